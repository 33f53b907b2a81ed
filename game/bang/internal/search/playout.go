package search

import (
	"saloon/game/bang"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/bang/roles"
)

// line is a position reached by trying moves. It carries the grudges, so that the search foresees how
// a move changes the way that its maker looks.
type line struct {
	bang.Position
	grudges yardstick.Grudges
	// last is the choice just made, which the next one may repeat.
	last repeat
}

// repeat tells whether an ask is one more of the same: another Beer, or another shot of one face.
type repeat struct {
	ask  bang.Ask
	shot bang.Shot
	seat bang.Seat
}

func (l *line) play(move bang.Move) {
	l.grudges.Observe(&l.Table, move)
	if err := l.Apply(move); err != nil {
		panic(err) // the search offers only legal moves
	}
}

// try returns the chance of winning after a first move, with every later choice left open.
func (s *Searcher) try(from *line, move bang.Move) float32 {
	next := *from
	if move != bang.Roll() {
		next.play(move)
	}
	return s.finish(&next)
}

// finish plays l, in place, to the end of the turn: this seat's choices at their best, and other
// seats' by habit.
func (s *Searcher) finish(l *line) float32 {
	for !l.Over() && l.Roller == s.roller && l.Ask != bang.AskRoll && l.Ask != bang.AskKeep && l.Ask != bang.AskDie {
		switch {
		case l.Asked != s.me.Seat || l.Ask == bang.AskHaunt || s.hasty && minor(l.Ask):
			l.play(s.habit(&l.Table))
		case l.Ask == bang.AskShoot || l.Ask == bang.AskBeer:
			targets := s.worthTrying(l)
			if targets.Len() > 1 {
				return s.bestTarget(l, targets)
			}
			l.pointAt(targets.First())
		default:
			return s.bestMove(l)
		}
	}
	return s.judge.Chance(&l.Table, &l.grudges)
}

// minor reports whether a hasty playout leaves the seat's own answer to habit.
func minor(ask bang.Ask) bool {
	return ask == bang.AskKit || ask == bang.AskPedro || ask == bang.AskTake || ask == bang.AskMolly
}

func (l *line) pointAt(seat bang.Seat) {
	l.last = repeat{l.Ask, l.Shot(), seat}
	l.play(l.MoveAt(seat))
}

func (s *Searcher) bestTarget(from *line, targets bang.Seats) (best float32) {
	for ; targets != 0; targets &= targets - 1 {
		next := *from
		next.pointAt(targets.First())
		if chance := s.finish(&next); chance > best {
			best = chance
		}
	}
	return best
}

func (s *Searcher) bestMove(from *line) (best float32) {
	var room [bang.MaxSeats + 2]bang.Move
	sensible := sensibleTargets(&from.Table, s.me.Role)
	for _, move := range from.AppendLegal(room[:0]) {
		if move.Seat() == bang.NoSeat || sensible.Has(move.Seat()) {
			best = max(best, s.try(from, move))
		}
	}
	return best
}

// worthTrying narrows the targets of a shot or a Beer. Like dice are handed out in rising order of
// seats, since any other order ends the same. In haste they all go to one seat for as long as they
// do anything there.
func (s *Searcher) worthTrying(l *line) bang.Seats {
	again := l.last == repeat{l.Ask, l.Shot(), l.last.seat}
	targets := sensibleTargets(&l.Table, s.me.Role)
	if s.hasty {
		if again && targets.Has(l.last.seat) && l.stillMatters(l.last.seat) {
			return bang.SeatsOf(l.last.seat)
		}
		if l.Ask == bang.AskBeer {
			targets &= s.toHeal
		}
		return targets
	}
	if later := targets &^ (bang.SeatsOf(l.last.seat) - 1); again && later != 0 {
		return later
	}
	return targets
}

func (l *line) stillMatters(seat bang.Seat) bool {
	if l.Ask == bang.AskBeer {
		return l.Players[seat].Hurt()
	}
	return l.Aimed[seat] < l.Players[seat].Life
}

// habit is the likely answer of whoever is asked, without a search.
func (s *Searcher) habit(table *bang.Table) bang.Move {
	if table.Ask == bang.AskKit {
		holders := table.Holders()
		if holders.Has(table.Asked) {
			return bang.Discard(table.Asked)
		}
		if table.Asked == s.me.Seat && s.me.Role == roles.Deputy && holders.Has(table.Sheriff) {
			return bang.Discard(table.Sheriff)
		}
	}
	return yardstick.Answer(table)
}
