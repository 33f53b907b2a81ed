package term

import (
	"context"
	"slices"
	"strings"

	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/remote"
	"saloon/ui/internal/text/roomtext"
)

// visit is a stay at a table on another computer, over any number of games. The person may type
// while others play, so it listens to both.
type visit struct {
	speaker
	ctx    context.Context // lasts as long as the visit
	client *remote.Client
	typed  *typing
	news   <-chan struct{}

	// state is the table as last told, and game the deal being played, or nil between games.
	state remote.State
	game  *bangGame
	// dealt is the number of the last game shown, and lastMessage that of the last message.
	dealt, lastMessage int
	// kept is the file of the last game that the person was told of.
	kept string
	left bool
}

func newVisit(ctx context.Context, c *Console, client *remote.Client) *visit {
	news := make(chan struct{}, 1)
	state := client.State()
	go func() {
		for seen := state; client.Wait(ctx, seen.Version) == nil && seen.Ended == nil; {
			seen = client.State()
			select {
			case news <- struct{}{}:
			default: // the news that is waiting will lead to this too
			}
		}
	}()
	return &visit{speaker: speaker{c}, ctx: ctx, client: client, typed: c.listen(ctx), news: news, state: state}
}

func (v *visit) run() error {
	v.sayKey("bang-join.welcome", lang.Parts{"Code": string(v.state.Code)})
	v.listMembers()
	for v.catchUp(); !v.ended(); v.catchUp() {
		if v.hasNewGame() {
			if err := v.playGame(); err != nil {
				return v.tableFault(err)
			}
		} else {
			v.awaitDeal()
		}
	}
	if v.state.Ended != nil {
		return v.tableFault(v.state.Ended)
	}
	return nil
}

func (v *visit) ended() bool { return v.left || v.state.Ended != nil }

func (v *visit) hasNewGame() bool { return v.state.Phase == room.Playing && v.state.Game != v.dealt }

func (v *visit) playGame() error {
	g := newBangGame(v.Console, v.client.Game())
	g.visit, v.game, v.dealt = v, g, v.state.Game
	v.say("")
	g.introduce()
	if g.now.Mine != 0 {
		v.report(v.client.Ready(v.ctx)) // the role stays on the screen, so nobody need wait
	} else if _, member := v.state.Me(); member {
		v.sayKey("bang-join.next-deal")
	}
	if err := g.run(v.ctx); err != nil {
		return err
	}
	v.game, v.left = nil, v.left || g.left && v.state.Game == v.dealt
	if v.catchUp(); !v.ended() {
		v.listMembers()
	}
	return nil
}

// awaitDeal takes commands until there is a new game.
func (v *visit) awaitDeal() {
	var said lang.Key
	for !v.ended() && !v.hasNewGame() {
		key := lang.Key("bang-join.wait-for-deal")
		if me, _ := v.state.Me(); me.Owner {
			key = "bang-join.you-deal"
		}
		if key != said {
			said = key
			v.sayKey(key)
		}
		v.idle(v.obeyBetweenGames)
	}
}

// awaitOthers takes commands until something happens in the game.
func (v *visit) awaitOthers() {
	v.catchUp()
	if !v.game.now.Over() && (!v.game.now.MyMove() || v.game.forced()) && !v.gameGone() {
		v.idle(v.game.obey)
	}
	v.game.left = v.game.left || v.gameGone() && !v.game.now.Over()
}

// gameGone reports whether the game being played can go no further here.
func (v *visit) gameGone() bool { return v.ended() || v.state.Game != v.dealt }

// idle waits for news or a line. A line that obey does not take is no answer to anything yet.
func (v *visit) idle(obey func(line string) bool) {
	select {
	case <-v.ctx.Done():
		v.left = true
	case <-v.news:
		v.catchUp()
	case line, ok := <-v.typed.unlessHolding():
		switch {
		case !ok:
			v.left = true
		case obey(line):
		case !v.typed.live:
			v.typed.hold(line) // a script answers ahead of the questions
		case strings.TrimSpace(line) != "":
			v.sayKey("bang-join.not-now")
		}
	}
}

// answer reads a line at a prompt. It gives up, with false, if the game goes on without the person.
func (v *visit) answer(prompt string) (line string, ok bool) {
	if line, held := v.typed.release(); held {
		v.print(prompt)
		return line, true
	}
	v.print(prompt)
	for step := v.game.now.Step; ; {
		select {
		case <-v.ctx.Done():
			v.left = true
		case line, ok = <-v.typed.lines:
			if v.left = !ok; ok {
				return line, true
			}
		case <-v.news:
			if next := v.client.State(); next.Step == step && !v.hasNews(next) {
				continue
			}
		}
		v.println("")
		v.catchUp()
		if v.game.left = v.gameGone() && !v.game.now.Over(); v.game.left || v.game.now.Step != step {
			return "", false
		}
		v.print(prompt)
	}
}

// hasNews reports whether there is anything to print besides moves.
func (v *visit) hasNews(next remote.State) bool {
	return next.Offline != v.state.Offline || next.Ended != nil ||
		slices.ContainsFunc(next.Messages, func(m room.Message) bool { return m.Number > v.lastMessage }) ||
		next.Match != nil && len(next.Match.Remarks) > v.game.heard
}

// catchUp prints what is new at the table.
func (v *visit) catchUp() {
	before := v.state
	v.state = v.client.State()
	if v.game != nil && v.state.Game == v.dealt {
		v.game.refresh()
		v.game.tell()
	}
	for _, message := range v.state.Messages {
		if message.Number > v.lastMessage {
			v.lastMessage = message.Number
			v.say(v.paint(yellow, roomtext.Message(v.lang, message)))
		}
	}
	if missed := roomtext.Missed(v.lang, &v.state.State); missed != "" && missed != roomtext.Missed(v.lang, &before.State) {
		v.say(v.paint(yellow, missed))
	}
	was, _ := before.Me()
	if me, _ := v.state.Me(); me.Away && !was.Away {
		v.sayKey("bang-join.away")
	}
	if v.game == nil && v.state.Kept != "" && v.state.Kept != v.kept {
		v.kept = v.state.Kept
		v.sayKey("bang-join.kept", lang.Parts{"File": v.kept})
	}
	switch {
	case v.state.Offline && !before.Offline:
		v.sayKey("bang-join.offline")
	case before.Offline && !v.state.Offline:
		v.sayKey("bang-join.online")
	}
}

// report says why the table refused something, if it did.
func (v *visit) report(err error) {
	if err != nil {
		v.say(roomtext.Explain(v.lang, err))
	}
}
