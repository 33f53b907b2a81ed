package bang

import (
	"slices"

	"saloon/game/internal/chance"
	"saloon/game/play"
	"saloon/game/record"
)

// Game is a [Position] that throws its own dice. It holds every secret: hand out a [View] instead.
type Game struct {
	setup    Setup
	position Position
	step     play.Step
}

// NewGame starts a game. It refuses a set-up that no game could reach.
func NewGame(setup Setup) (*Game, error) {
	position, err := setup.position()
	if err != nil {
		return nil, err
	}
	setup.Chairs = slices.Clone(setup.Chairs)
	for i := range setup.Chairs {
		setup.Chairs[i].Name = cutName(setup.Chairs[i].Name)
	}
	return &Game{setup: setup, position: position}, nil
}

// Setup returns what the game started from.
func (g *Game) Setup() Setup {
	setup := g.setup
	setup.Chairs = slices.Clone(setup.Chairs)
	return setup
}

// Table returns what everybody can see. It changes as the game goes on: read it, or copy it.
func (g *Game) Table() *Table { return &g.position.Table }

// Position returns a copy of the position, secrets included.
func (g *Game) Position() Position { return g.position }

// View returns what seat knows. [NoSeat] is an onlooker.
func (g *Game) View(seat Seat) View { return g.position.View(seat) }

// Step returns the number of moves made.
func (g *Game) Step() play.Step { return g.step }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.position.Over() }

// Play makes a move and tells what happened. A throw comes back with its faces.
func (g *Game) Play(move Move) (settled Move, events []Event, err error) {
	g.position.events = &events
	settled, err = g.Apply(move)
	g.position.events = nil
	return settled, events, err
}

// Apply is [Game.Play] for when nobody listens. It allocates nothing.
func (g *Game) Apply(move Move) (settled Move, err error) {
	if move == Roll() && g.position.Ask == AskRoll {
		move.faces = g.position.drawFaces(chance.At(g.setup.Seed, uint64(g.step)))
	}
	if err := g.position.Apply(move); err != nil {
		return Move{}, err
	}
	g.step++
	return move, nil
}

// Clone returns a copy that can be played on without touching g.
func (g *Game) Clone() *Game {
	clone := *g
	return &clone
}

// Kind names the game in a record.
func (*Game) Kind() record.Kind { return record.Bang }

// RecordVersion returns the record format that the game needs: 2 with modules, which the first release
// cannot play, and else 1.
func (g *Game) RecordVersion() int {
	if g.setup.Rules != 0 {
		return 2
	}
	return 1
}

// Fields returns the set-up as a record holds it.
func (g *Game) Fields() record.Fields { return g.setup.fields() }

// ParseMove reads a move of a record.
func (*Game) ParseMove(text string) (Move, error) { return ParseMove(text) }

// Session is a game of BANG! with its moves, to save, undo and replay.
type Session = play.Session[*Game, Move, Event]

// NewSession starts a game that keeps its moves.
func NewSession(setup Setup) (*Session, error) {
	game, err := NewGame(setup)
	if err != nil {
		return nil, err
	}
	return play.New(game), nil
}

// OpenSession replays a record. At an illegal move it returns the game up to there, with a
// [record.LineError].
func OpenSession(rec record.Record) (*Session, error) {
	setup, err := ParseSetup(rec.Setup)
	if err != nil {
		return nil, err
	}
	game, err := NewGame(setup)
	if err != nil {
		return nil, err
	}
	return play.Load(game, rec)
}
