package mine

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/internal/belief"
	"saloon/game/bang/internal/puzzlefile"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/internal/chance"
)

const (
	// Playouts come in rounds, so that a plain case is settled early.
	round, mostRounds = 400, 8
	// proof is how many standard errors the best move must lead by. It is high because it is tested
	// after every round.
	proof = 2.5
)

// holdsUp reports whether the first answer wins clearly more playouts than each of the others.
//
// A playout deals the secret roles by the seat's belief and goes on to the end of the game by rules of
// thumb. It never asks the value network or the search, so it cannot share their mistakes. Every move
// meets the same deals and the same stream of dice.
func holdsUp(session *bang.Session, answers []puzzlefile.Answer) bool {
	view := session.Game().View(session.Game().Table().Asked)
	var tracks belief.Tracks
	var grudges yardstick.Grudges
	before := *session.At(0).Table()
	session.Replay(session.Step(), func(after *bang.Game, move bang.Move, _ []bang.Event) {
		tracks.Observe(&before, &grudges, move)
		grudges.Observe(&before, move)
		before = *after.Table()
	})
	var believed belief.Belief
	believed.Form(&view, &tracks, nil)

	draws := chance.At(session.Game().Setup().Seed, seedSpace)
	open := make([]duel, len(answers)-1)
	for i := range open {
		open[i].rival = answers[i+1].Moves[0]
	}
	for range mostRounds {
		for range round {
			p := playout{view.Suppose(believed.Draw(draws.Float64())), grudges, chance.From(draws.Uint64())}
			won := p.wins(answers[0].Moves[0])
			for i := range open {
				open[i].count(won, p.wins(open[i].rival))
			}
		}
		var undecided []duel
		for _, d := range open {
			if lead := d.lead(); lead < 0 {
				return false
			} else if lead < proof {
				undecided = append(undecided, d)
			}
		}
		if open = undecided; len(open) == 0 {
			return true
		}
	}
	return false
}

// duel counts the playouts that only the best move won, and those that only its rival did.
type duel struct {
	rival        bang.Move
	gained, lost float64
}

func (d *duel) count(bestWon, rivalWon bool) {
	if bestWon && !rivalWon {
		d.gained++
	} else if rivalWon && !bestWon {
		d.lost++
	}
}

// lead is in standard errors.
func (d duel) lead() float64 { return (d.gained - d.lost) / math.Sqrt(max(d.gained+d.lost, 1)) }

// playout is one way that the game may go on.
type playout struct {
	position bang.Position
	grudges  yardstick.Grudges
	draws    chance.Stream
}

// wins plays a copy to the end, and reports whether the seat that makes move wins.
func (p playout) wins(move bang.Move) bool {
	table, seat := &p.position.Table, p.position.Asked
	for {
		p.grudges.Observe(table, move)
		if err := p.position.Apply(move); err != nil {
			panic(err) // the yardstick makes only legal moves
		}
		if table.Over() {
			return table.Outcome.Winners.Has(seat)
		}
		if table.Ask == bang.AskRoll {
			move = table.RollFrom(&p.draws)
		} else {
			view := p.position.View(table.Asked)
			move = yardstick.Choose(&view, &p.grudges, p.draws.Uint64())
		}
	}
}
