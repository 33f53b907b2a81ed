package dragons

import (
	"fmt"
	"slices"

	"saloon/game/play"
	"saloon/game/record"
)

// Game is a single match or a tournament. It belongs to one goroutine.
type Game struct {
	setup   Setup
	matches []Match
	score   Score
	// reader is made when the master is first needed, so that a replay never runs it.
	reader *reader
}

// New returns a game before its first match.
func New(setup Setup) (*Game, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	return &Game{setup: setup}, nil
}

// Play fights one match. A move from [Send] meets the rival's dragon; a move from a record brings
// its own.
func (g *Game) Play(move Move) (Move, []Event, error) {
	if g.Over() {
		return move, nil, play.ErrOver
	}
	if move.Player > Water || move.Rival > Water {
		return move, nil, fmt.Errorf("%v names a dragon that does not exist", move)
	}
	if move.Rival == None {
		move.Rival = g.faceDown()
	}
	g.matches = append(g.matches, move)
	g.score.count(move.Result())
	return move, []Event{move}, nil
}

// Over reports whether the last match has been played.
func (g *Game) Over() bool { return g.setup.Format.endsAt(g.score) }

// View is all that the player may know: it holds neither the seed nor the dragon lying face down.
type View struct {
	Rival  Rival
	Format Format
	// Matches is the matches so far, oldest first.
	Matches []Match
	Score   Score
	Over    bool
	// Remembered is how many earlier matches the master knew as the game began.
	Remembered int
}

// View returns the game as the player sees it.
func (g *Game) View() View {
	view := View{
		Rival:   g.setup.Rival,
		Format:  g.setup.Format,
		Matches: slices.Clone(g.matches),
		Score:   g.score,
		Over:    g.Over(),
	}
	if view.Rival == Master {
		view.Remembered = g.setup.Memory.Matches()
	}
	return view
}

// Score returns the matches won, lost and tied so far.
func (g *Game) Score() Score { return g.score }

// Kind names the game.
func (g *Game) Kind() record.Kind { return record.Dragons }

// Fields is the set-up as a record holds it.
func (g *Game) Fields() record.Fields { return g.setup.fields() }

// RecordVersion is 2 for the rivals and the tournament of the ladder, which format 1 does not have.
func (g *Game) RecordVersion() int {
	if g.setup.Rival > Master || g.setup.Format.losses > 0 {
		return 2
	}
	return 1
}

// ParseMove reads a match as [Match.String] spells it, in any letter case.
func (g *Game) ParseMove(text string) (Move, error) { return parseMatch(text) }

// Clone returns a copy that can be played on without touching g.
func (g *Game) Clone() *Game {
	return &Game{setup: g.setup, matches: slices.Clone(g.matches), score: g.score}
}
