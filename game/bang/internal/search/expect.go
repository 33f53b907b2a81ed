package search

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/belief"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/internal/chance"
)

// Expect returns seat's chance of winning from the middle of anybody's turn, with every role known.
// It is the mean of that many playouts by the yardstick to the end of roller's turn, so its
// expectation before a throw is exactly the mean of its values after.
func (s *Searcher) Expect(from *bang.Position, grudges *yardstick.Grudges, seat, roller bang.Seat, playouts int, key uint64) float32 {
	s.guesses = append(s.guesses[:0], belief.Guess{Deal: from.Deal(), Weight: 1})
	s.judge.Begin(&from.Table, seat, s.guesses, from.Seats())
	draws, total := chance.From(key), float32(0)
	for range playouts {
		l := line{Position: *from, grudges: *grudges}
		for !l.Over() && l.Roller == roller {
			l.play(l.ruleOfThumb(&draws))
		}
		total += s.judge.Chance(&l.Table, &l.grudges)
	}
	return total / float32(playouts)
}

func (l *line) ruleOfThumb(draws *chance.Stream) bang.Move {
	if l.Ask != bang.AskRoll {
		view := l.View(l.Asked)
		return yardstick.Choose(&view, &l.grudges, draws.Uint64())
	}
	var faces dice.Hand
	for i := range l.Throwing.Len() {
		faces[i] = dice.Faces()[draws.IntN(dice.Sides)]
	}
	return bang.Roll(faces[:]...)
}
