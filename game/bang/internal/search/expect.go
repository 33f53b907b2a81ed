package search

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/belief"
	"saloon/game/bang/internal/styles"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/internal/chance"
)

// Foresee returns the roller's chance of winning just before a turn's first throw, if it plays the
// turn by search.
func (s *Searcher) Foresee(k Knowledge) float32 {
	root := s.begin(k)
	root.Rerolls++ // the first throw is one more, with nothing to keep
	s.solveThrows(&root)
	return s.solver.First()
}

// Trial is a turn to be played out by simple bots, with every role known.
type Trial struct {
	From    *bang.Position
	Grudges *yardstick.Grudges
	Skilled bang.Seats
	// Roller is whose turn it is. If From is past that turn, nothing is played.
	Roller   bang.Seat
	Style    styles.Style
	Playouts int
	Key      uint64
}

// Expect returns seat's mean chance of winning at the end of the trial's playouts. Its expectation
// before a throw is exactly the mean of its values after.
func (s *Searcher) Expect(seat bang.Seat, t Trial) float32 {
	s.guesses = append(s.guesses[:0], belief.Guess{Deal: t.From.Deal(), Weight: 1})
	s.judge.Begin(&t.From.Table, seat, s.guesses, t.Skilled)
	draws, total := chance.From(t.Key), float32(0)
	for range t.Playouts {
		l := &s.trial
		l.Position, l.grudges = *t.From, *t.Grudges
		for !l.Over() && l.Roller == t.Roller {
			if l.Ask == bang.AskRoll {
				l.play(throw(&l.Table, &draws))
				continue
			}
			s.me = l.View(l.Asked)
			l.play(t.Style(&s.me, &l.grudges, draws.Uint64()))
		}
		total += s.judge.Chance(&l.Table, &l.grudges)
	}
	return total / float32(t.Playouts)
}

// Hindsight values a later table as the last call to [Searcher.Foresee] or [Searcher.Expect] would have.
func (s *Searcher) Hindsight(table *bang.Table, grudges *yardstick.Grudges) float32 {
	return s.judge.Chance(table, grudges)
}

func throw(table *bang.Table, draws *chance.Stream) bang.Move {
	faces, row := make([]dice.Face, 0, dice.Most), table.Row()
	for die := range table.Throwing.Each() {
		faces = append(faces, row.Die(die).Side(draws.IntN(dice.Sides)))
	}
	return bang.Roll(faces...)
}
