package solver

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/cazador/internal/grid"
	"saloon/game/internal/chance"
)

// seen returns what a hunter sees of the animals with those cells open.
func seen(board grid.Set, animals Sets, open grid.Set) *Position {
	p := &Position{Closed: board.Minus(open), Clues: open.Minus(animals.Either()), Total: animals.count()}
	for _, kind := range kinds {
		p.Found[kind] = animals[kind].And(open)
		for clue := range p.Clues.All() {
			p.Shown[clue][kind] = uint8(clue.Around().And(animals[kind]).Len())
		}
	}
	return p
}

func scatter(draws *chance.Stream, board grid.Set, total Count) (animals Sets) {
	cells := slices.Collect(board.All())
	chance.Shuffle(draws, cells)
	for _, kind := range kinds {
		for _, cell := range cells[:total[kind]] {
			animals[kind] = animals[kind].With(cell)
		}
		cells = cells[total[kind]:]
	}
	return animals
}

// smallPosition deals a crowded board of side 4 to 6, and opens all but a dozen or so of its cells.
// Most predators stay hidden, as they do in play.
func smallPosition(seed uint64) *Position {
	draws := chance.At(seed, 0)
	side := 4 + draws.IntN(3)
	board := grid.Board(side)
	animals := scatter(&draws, board, Count{1 + draws.IntN(side), 1 + draws.IntN(side+2)})
	closed := animals[Predator].Minus(scatter(&draws, board, Count{3, 0})[Prey])
	for want := 6 + draws.IntN(7); closed.Len() < want; {
		closed = closed.With(grid.At(draws.IntN(side), draws.IntN(side)))
	}
	return seen(board, animals, board.Minus(closed))
}

// bruteForce tries every layout of the hidden animals, and visits those that the clues allow.
func bruteForce(p *Position, visit func(Sets)) {
	var place func(cells []grid.Cell, layout Sets, left Count)
	place = func(cells []grid.Cell, layout Sets, left Count) {
		if left == (Count{}) && agrees(p, layout) {
			visit(layout)
		}
		for i, cell := range cells {
			for _, kind := range kinds {
				if left[kind] > 0 && len(cells)-i >= left[Prey]+left[Predator] {
					next, rest := layout, left
					next[kind], rest[kind] = next[kind].With(cell), rest[kind]-1
					place(cells[i+1:], next, rest)
				}
			}
		}
	}
	place(slices.Collect(p.Closed.All()), p.Found, p.Total.minus(p.Found.count()))
}

func agrees(p *Position, layout Sets) bool {
	for clue := range p.Clues.All() {
		for _, kind := range kinds {
			if clue.Around().And(layout[kind]).Len() != int(p.Shown[clue][kind]) {
				return false
			}
		}
	}
	return true
}

func bruteOdds(p *Position) *Odds {
	odds, layouts := &Odds{}, 0.0
	bruteForce(p, func(layout Sets) {
		layouts++
		for _, kind := range kinds {
			for cell := range layout[kind].And(p.Closed).All() {
				odds[cell][kind]++
			}
		}
	})
	for cell := range p.Closed.All() {
		odds[cell] = [2]float64{odds[cell][Prey] / layouts, odds[cell][Predator] / layouts}
	}
	return odds
}

func TestOddsEqualBruteForce(t *testing.T) {
	for seed := range uint64(1500) {
		p := smallPosition(seed)
		got, err := p.Odds(t.Context(), p.Given())
		require.NoError(t, err)
		want := bruteOdds(p)
		for cell := range p.Closed.All() {
			for _, kind := range kinds {
				tolerance := 1e-12
				if w := want[cell][kind]; w == 0 || w == 1 {
					tolerance = 0
				}
				require.InDelta(t, want[cell][kind], got[cell][kind], tolerance, "seed %d, cell %d", seed, cell)
			}
		}
	}
}

func TestVerdictsEqualBruteForce(t *testing.T) {
	reasons := map[Reason]int{}
	for seed := range uint64(3000) {
		p := smallPosition(seed)
		// Play on past the easy steps, to where the reasoning is harder.
		p.Clues = p.Clues.Minus(easyClues(p, seed))
		proof, err := p.Advise(t.Context())
		require.NoError(t, err)
		odds, least := bruteOdds(p), 1.0
		for cell := range p.Closed.All() {
			least = min(least, odds[cell][Predator])
		}
		require.Equal(t, least == 0, proof.Reason < Guess, "seed %d: a safe step is found just when there is one", seed)
		require.InDelta(t, least, odds[proof.Step][Predator], 1e-12, "seed %d", seed)
		if proof.Reason < Guess {
			requireProves(t, *p, proof)
		}
		reasons[proof.Reason]++
	}
	for reason := Accounted; reason < Estimate; reason++ {
		assert.Positive(t, reasons[reason], "reason %d was never needed", reason)
	}
}

// easyClues returns, for three seeds in four, the clues that prove a safe step alone.
func easyClues(p *Position, seed uint64) (clues grid.Set) {
	for d := range p.singles(p.Given()) {
		if seed%4 != 0 && (d.kind == Predator) == d.placed.Empty() {
			clues = clues.With(d.full)
		}
	}
	return clues
}

// requireProves checks that the clues which a proof names are enough, with no totals unless it says so.
func requireProves(t *testing.T, p Position, proof Proof) {
	t.Helper()
	p.Clues = proof.Support
	if proof.Reason < Contradiction {
		p.Clues = p.Clues.With(proof.Clue).With(proof.Other)
	}
	r := refutation{Position: p, ctx: t.Context(), step: proof.Step, totals: proof.Reason >= AllPlaced}
	require.True(t, r.holds(p.Clues, fullBudget), "%+v", proof)
	require.Zero(t, bruteOdds(&p)[proof.Step][Predator], "%+v", proof)
}

// lattice opens every other cell of every other row, on a board twice as crowded as any hunt's.
func lattice() *Position {
	draws, board := chance.At(1, 0), grid.Board(grid.Width)
	var open grid.Set
	for cell := range board.All() {
		if cell.Column()%2 == 1 && cell.Row()%2 == 1 {
			open = open.With(cell)
		}
	}
	return seen(board, scatter(&draws, board.Minus(open), Count{50, 50}), open)
}

func TestCountStopsAtItsBudgetOrWhenCancelled(t *testing.T) {
	p := lattice()
	_, err := p.count(t.Context(), p.Given(), 500)
	require.ErrorIs(t, err, ErrTangled)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = p.Odds(ctx, p.Given())
	require.ErrorIs(t, err, context.Canceled)
}

func TestEstimateTrustsTheMostWorryingClue(t *testing.T) {
	animals := Sets{grid.At(4, 4).Set(), grid.At(1, 0).Set()}
	p := seen(grid.Board(5), animals, grid.At(0, 0).Set().With(grid.At(2, 1)))
	odds := p.estimate()
	assert.InDelta(t, 1.0/3, odds[grid.At(1, 1)][Predator], 1e-9)
	assert.InDelta(t, 1.0/8, odds[grid.At(3, 1)][Predator], 1e-9)
	assert.Zero(t, odds[grid.At(3, 1)][Prey])
	assert.Equal(t, grid.At(4, 0), p.bestStep(odds, Estimate).Step)
}

func TestContradictoryCluesAreRefused(t *testing.T) {
	p := seen(grid.Board(3), Sets{Predator: grid.At(1, 1).Set()}, grid.At(0, 0).Set())
	p.Total[Predator] = 0
	_, err := p.Odds(t.Context(), p.Given())
	require.ErrorIs(t, err, ErrImpossible)
	p.Total[Predator], p.Shown[0][Predator] = 4, 4
	_, err = p.Advise(t.Context())
	require.ErrorIs(t, err, ErrImpossible)
}

func TestCompareAndProveFindOnlySafeCells(t *testing.T) {
	compared := 0
	for seed := range uint64(600) {
		p := smallPosition(seed)
		p.Clues = p.Clues.Minus(easyClues(p, 1))
		var safe grid.Set
		for cell, odds := range bruteOdds(p) {
			if odds[Predator] == 0 {
				safe = safe.With(grid.Cell(cell)).And(p.Closed)
			}
		}
		f := p.Given()
		if p.Compare(&f) {
			compared++
		}
		require.True(t, p.Safe(&f).Minus(safe).Empty(), "seed %d", seed)
		f = p.Given()
		require.Equal(t, !safe.Empty(), p.Prove(t.Context(), &f), "seed %d", seed)
		require.Equal(t, safe, p.Safe(&f), "seed %d", seed)
	}
	assert.Positive(t, compared)
}
