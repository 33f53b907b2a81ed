package cazador

import (
	"errors"
	"fmt"

	"saloon/game/cazador/internal/grid"
	"saloon/game/cazador/internal/solver"
	"saloon/game/play"
)

// FullHP is the health that a hunter starts with.
const FullHP = 100

// Why a step is refused. A refused step costs nothing.
var (
	ErrOffGrid     = errors.New("that square is off the grid")
	ErrAlreadyOpen = errors.New("that square is already open")
)

// Score is how a hunt stands.
type Score struct {
	// HP is the hunter's health points, and CP the catch points: one for each prey.
	HP, CP                  int
	PreyLeft, PredatorsLeft int
}

// Outcome says whether and how a hunt has ended.
type Outcome uint8

// The outcomes of a hunt.
const (
	Hunting Outcome = iota
	Lost
	Won
	WonUnhurt
)

// IsWin reports whether every prey was caught.
func (o Outcome) IsWin() bool { return o == Won || o == WonUnhurt }

// Game is one hunt.
type Game struct {
	setup Setup
	board *board // nil until a fair hunt's first step
	open  grid.Set
	hp    int
}

// New starts a hunt.
func New(setup Setup) (*Game, error) {
	if err := setup.Kind().check(); err != nil {
		return nil, err
	}
	g := &Game{setup: setup, hp: FullHP}
	if !setup.Fair {
		g.board = classicBoard(setup.Size, setup.Seed)
	}
	return g, nil
}

// Setup returns what the hunt was started with.
func (g *Game) Setup() Setup { return g.setup }

// Clone returns a copy that can be played on without touching the original.
func (g *Game) Clone() *Game {
	clone := *g
	return &clone
}

// Score returns how the hunt stands.
func (g *Game) Score() Score {
	each := g.setup.Size.Animals()
	caught, met := g.found(solver.Prey).Len(), g.found(solver.Predator).Len()
	return Score{HP: g.hp, CP: caught, PreyLeft: each - caught, PredatorsLeft: each - met}
}

func (g *Game) found(kind solver.Kind) grid.Set {
	if g.board == nil {
		return grid.Set{}
	}
	return g.board.animals[kind].And(g.open)
}

// Outcome says whether and how the hunt has ended.
func (g *Game) Outcome() Outcome {
	switch {
	case g.hp == 0:
		return Lost
	case g.Score().PreyLeft > 0:
		return Hunting
	case g.hp == FullHP:
		return WonUnhurt
	}
	return Won
}

// Over reports whether the hunt has ended.
func (g *Game) Over() bool { return g.Outcome() != Hunting }

// Play makes a move. The first move of a fair hunt comes back with the animals that were placed.
func (g *Game) Play(move Move) (Move, []Event, error) {
	if err := g.check(move); err != nil {
		return Move{}, nil, err
	}
	if g.board == nil {
		if move.board == nil {
			move.board = fairBoard(g.setup, move.squares[0])
		}
		g.board = move.board
	}
	var events []Event
	for _, at := range move.squares {
		if g.open.Has(at.cell()) {
			continue // an earlier square's clearing reached it
		}
		events = append(events, g.step(at))
		if g.Over() {
			return move, append(events, Ended{g.Outcome()}), nil
		}
	}
	return move, events, nil
}

func (g *Game) check(move Move) error {
	if g.Over() {
		return play.ErrOver
	}
	if len(move.squares) == 0 {
		return errors.New("a step needs a square")
	}
	for _, at := range move.squares {
		if !g.setup.Size.Holds(at) {
			return fmt.Errorf("%v: %w", at, ErrOffGrid)
		}
		if g.open.Has(at.cell()) {
			return fmt.Errorf("%v: %w", at, ErrAlreadyOpen)
		}
	}
	switch {
	case move.board == nil:
		return nil
	case g.board != nil:
		return errors.New("the animals are already placed")
	case !move.board.quiet(g.setup.Size).Has(move.squares[0].cell()):
		return errors.New("the first step of a fair hunt must open a clearing")
	}
	return move.board.check(g.setup.Size)
}

// step opens one closed square.
func (g *Game) step(at Square) Event {
	cell := at.cell()
	g.open = g.open.With(cell)
	switch d := g.board.contents[cell]; {
	case d.animal.IsPrey():
		return Caught{at, d.animal, g.Score()}
	case d.animal.IsPredator():
		lost := min(int(d.damage), g.hp)
		if g.setup.Mode == OneBite {
			lost = g.hp
		}
		g.hp -= lost
		return Attacked{at, d.animal, lost, g.Score()}
	}
	return Cleared{at, g.board.clue(cell), g.spread(cell)}
}

// spread opens the neighbours of a square that shows +0,-0, and so on outwards.
func (g *Game) spread(from grid.Cell) (rings [][]Square) {
	quiet := g.board.quiet(g.setup.Size)
	for ring := from.Set(); ; {
		ring = ring.And(quiet).Grown().And(g.setup.Size.cells()).Minus(g.open)
		if ring.Empty() {
			return rings
		}
		g.open = g.open.Or(ring)
		rings = append(rings, squaresOf(ring))
	}
}
