package playing

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/host"
	"saloon/game/bang/match"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit/sound"
)

// Remote is a table that is run elsewhere, with what goes on around its games.
type Remote struct {
	Table match.Table
	// Send says something to everybody there. If it is nil, there is no box for messages.
	Send func(words string)
	// Talk, if set, opens the latest messages and the taunts.
	Talk func()
	// PlayAgain deals the next game. It is nil for those who must wait for the owner to.
	PlayAgain func()
	// Replay returns the finished game, or nil while there is none to give.
	Replay func() *host.Replay
	// Ready, if set, hears that the person has seen their role.
	Ready func()
	// Lobby answers the button that shows who is at the table, and Leave the one for leaving it.
	Lobby, Leave func()
}

// NewRemote returns a game at a remote table, which it follows from deal to deal.
func NewRemote(config Config, remote Remote) *Game {
	g := newGame(config, remote.Table)
	g.remote = &remote
	g.roles.deal(&g.now)
	return g
}

// IsRemote reports whether the game is run elsewhere.
func (g *Game) IsRemote() bool { return g.remote != nil }

// Hear puts a message in the log, and in a bubble if it comes from a seat. One that was said after
// events still to be shown waits for them.
func (g *Game) Hear(message present.Message) {
	message.After = max(message.After, len(g.now.Events))
	if g.messages = append(slices.Clip(g.messages), message); g.entered {
		g.drawTalk()
	}
}

// SetPlayAgain changes [Remote.PlayAgain], as when the table gets a new owner.
func (g *Game) SetPlayAgain(playAgain func()) {
	g.remote.PlayAgain = playAgain
	g.Refresh()
}

// Refresh follows a change that did not come by a move: to the options, or to what a [Remote] can give.
func (g *Game) Refresh() {
	if g.entered {
		g.update()
	}
}

// claim accuses or vouches for a seat, in the name of whoever speaks at this screen.
func (g *Game) claim(about bang.Seat, stance ai.Stance) {
	if err := g.game.Claim(ai.Claim{Speaker: g.speaker(), About: about, Stance: stance}); err != nil {
		g.complain(g.Env.Lang.Say("table-window.no-claim"))
		return
	}
	g.Env.Sound.Play(sound.Click)
	g.Refresh()
}

// speaker returns who may make a claim at this screen now, or [bang.NoSeat]. Of several people it is
// the one who is asked.
func (g *Game) speaker() bang.Seat {
	seat := g.now.View.Seat
	if g.now.Shared() && g.phase == asking {
		seat = g.now.View.Asked
	}
	if g.now.Over() || g.IsLesson() || !g.now.View.Alive.Has(seat) {
		return bang.NoSeat
	}
	return seat
}
