package online

import (
	"context"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/bang/playing"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/remote"
	"saloon/ui/internal/text/roomtext"
)

// deal is the table's latest game.
type deal struct {
	number int
	// game is nil until it is shown, and again after a change of language.
	game *playing.Game
	// heard is the number of the last message that the game has been given.
	heard int
	// owner and scored are what the game has been told.
	owner, scored bool
	// missed is the line on whom the table waits for, while it does.
	missed string

	fetching bool
	replay   *host.Replay
}

func (o *Online) showGame() {
	v := o.visit
	d := v.deal
	if d.game != nil {
		o.screen.ResumeRemote(d.game)
		return
	}
	table := playing.Remote{
		Table: v.client.Game(), Replay: func() *host.Replay { return d.replay }, Leave: o.askToLeave, Lobby: o.showLobby,
	}
	if _, joined := v.state.Me(); joined {
		table.Send, table.Talk = o.say, func() { o.openTalk("") }
		table.Ready = func() {
			if v.state.Dealing {
				o.request(func(ctx context.Context, c *remote.Client) error { return c.Ready(ctx) })
			}
		}
	}
	d.game, d.heard, d.owner, d.scored = o.screen.ShowRemote(table), 0, false, false
	o.greet()
	o.followGame()
}

// tell adds a line of the window's own to the end of the game's log.
func (o *Online) tell(words string) {
	o.visit.deal.game.Hear(present.Message{Seat: bang.NoSeat, Words: words, After: len(o.visit.state.Match.Events)})
}

// greet tells a latecomer why they have no seat, and has a TV show how to join.
func (o *Online) greet() {
	v, say := o.visit, o.env.Lang.Say
	switch me, joined := v.state.Me(); {
	case !joined || me.Seat != bang.NoSeat || v.state.Phase != room.Playing:
	case !me.Watches:
		o.tell(say("bang-join.next-deal"))
	case v.server != nil:
		o.tell(say("online.latecomers", lang.Parts{"Link": v.shortInvitation()}))
	}
}

// followGame tells the game what goes on around it.
func (o *Online) followGame() {
	d, state := o.visit.deal, &o.visit.state
	if d == nil || d.game == nil {
		return
	}
	for _, message := range state.Messages {
		if message.Number > d.heard && message.Game == d.number {
			d.heard = message.Number
			d.game.Hear(o.word(message))
		}
	}
	if missed := roomtext.Missed(o.env.Lang, &state.State); missed != d.missed {
		if d.missed = missed; missed != "" {
			o.tell(missed)
		}
	}
	if me, _ := state.Me(); me.Owner != d.owner {
		var playAgain func()
		if d.owner = me.Owner; d.owner {
			playAgain = o.dealNext
		}
		d.game.SetPlayAgain(playAgain)
	}
	if state.Phase == room.Over {
		o.tellScore()
		o.fetchReplay()
	}
}

func (o *Online) word(message room.Message) present.Message {
	p, members := o.env.Lang, o.visit.state.Members
	spoken := present.Message{Seat: bang.NoSeat, Name: message.Name, Words: message.Text, After: message.After}
	switch message.Kind {
	case room.Said:
	case room.Taunted:
		spoken.Words = roomtext.Taunt(p, room.Taunt(message.Text))
	default:
		return present.Message{Seat: bang.NoSeat, Words: roomtext.Message(p, message), After: message.After}
	}
	if i := slices.IndexFunc(members, func(m room.Member) bool { return m.ID == message.From }); i >= 0 {
		spoken.Seat = members[i].Seat
	}
	return spoken
}

func (o *Online) tellScore() {
	d := o.visit.deal
	if d.scored {
		return
	}
	d.scored = true
	for _, member := range o.visit.state.Members {
		if member.Games > 0 {
			o.tell(roomtext.Score(o.env.Lang, member))
		}
	}
}

// fetchReplay gets the finished game, for Review and Replay. A failure is tried again at the next news.
func (o *Online) fetchReplay() {
	d, client := o.visit.deal, o.visit.client
	if d.fetching || d.replay != nil {
		return
	}
	d.fetching = true
	o.env.Scheduler.Go(func(ctx context.Context) func() {
		ctx, stop := context.WithTimeout(ctx, answerTime)
		defer stop()
		replay, err := client.Replay(ctx)
		return func() {
			if d.fetching = false; err != nil {
				return
			}
			if d.replay = replay; d.game != nil {
				d.game.Refresh()
			}
		}
	})
}

// followAway says so, for as long as a bot stands in for the person.
func (o *Online) followAway() {
	v, say := o.visit, o.env.Lang.Say
	if me, _ := v.state.Me(); !me.Away || v.state.Phase != room.Playing {
		v.dismissAway()
		return
	}
	if v.away != nil {
		return
	}
	v.away = o.env.ShowDialog(kit.Dialog{
		Title: say("online.away-title"), Message: say("online.away-about"),
		Choices: []kit.Choice{{Label: say("online.i-am-back"), Default: true}},
		OnClosed: func() {
			if v.away != nil { // it was the person who closed it
				o.request(func(ctx context.Context, c *remote.Client) error { return c.Back(ctx) })
			}
		},
	})
}

func (v *visit) dismissAway() {
	if dismiss := v.away; dismiss != nil {
		v.away = nil
		dismiss()
	}
}
