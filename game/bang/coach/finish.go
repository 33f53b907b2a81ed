package coach

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/throws"
	"saloon/game/bang/internal/yardstick"
)

// Finish is the chance of putting one player out this turn, for a roller who goes on to play for that.
type Finish struct {
	// Seat is [bang.NoSeat] when no enemy can fall.
	Seat   bang.Seat
	Chance float64
}

// prospects holds, for each enemy, the chance of finishing them with every choice of dice.
type prospects [bang.MaxSeats]*throws.Solver

func prospectsOf(view *bang.View, enemies bang.Seats) (p prospects) {
	if view.Ask != bang.AskKeep || view.Players[view.Seat].Ghost {
		return p
	}
	for seat := range enemies.Each() {
		p[seat] = new(throws.Solver)
		p[seat].Solve(&view.Table, func(final dice.Tally, worth *throws.Worth) {
			for arrows := range worth {
				worth[arrows] = 0
				if falls(&view.Table, seat, arrows, final) {
					worth[arrows] = 1
				}
			}
		})
	}
	return p
}

func (p prospects) chance(seat bang.Seat, move bang.Move) float64 {
	if p[seat] == nil {
		return 0
	}
	return min(float64(p[seat].Again(move.Dice())), 1)
}

func (p prospects) best(move bang.Move) Finish {
	best := Finish{Seat: bang.NoSeat}
	for seat := range bang.Seat(bang.MaxSeats) {
		if chance := p.chance(seat, move); chance > best.Chance {
			best = Finish{seat, chance}
		}
	}
	return best
}

// falls plays out a final hand with everything turned on target.
func falls(table *bang.Table, target bang.Seat, arrows int, final dice.Tally) bool {
	var shown bang.Deal
	for seat, player := range table.Players {
		shown[seat] = player.Role
	}
	p := table.Suppose(shown)
	if p.SupposeArrows(arrows) {
		p.SupposeSymbols(final)
	}
	for !p.Over() && p.Roller == table.Roller {
		if err := p.Apply(hunt(&p.Table, target)); err != nil {
			panic(err) // hunt offers only legal moves
		}
	}
	return !p.Alive.Has(target)
}

func hunt(table *bang.Table, target bang.Seat) bang.Move {
	switch table.Ask {
	case bang.AskBeer:
		return bang.Heal(table.Roller)
	case bang.AskShoot:
		if table.Targets().Has(target) {
			return bang.Shoot(target)
		}
		return bang.Shoot(table.Targets().First())
	case bang.AskSlab:
		for _, face := range [...]dice.Face{dice.One, dice.Two} {
			if table.CanDouble(face) && table.Reach(face).Has(target) {
				return bang.Double(face)
			}
		}
		return bang.Pass()
	case bang.AskSid, bang.AskRoll, bang.AskKeep, bang.AskBart, bang.AskPedro, bang.AskKit, bang.Over,
		bang.AskDie, bang.AskTake, bang.AskElena, bang.AskBroken, bang.AskMolly, bang.AskHaunt:
	}
	return yardstick.Answer(table)
}
