package coach

import (
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/throws"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/bang/roles"
)

// Finish is the chance of putting one player out this turn, for a roller who goes on to play for that.
type Finish struct {
	// Seat is [bang.NoSeat] when no enemy can fall.
	Seat   bang.Seat
	Chance float64
}

// likelyEnemy is the odds from which a secret seat is worth naming as a target.
const likelyEnemy = 0.6

// prospects holds, for each enemy, the chance of finishing them with every choice of dice.
type prospects [bang.MaxSeats]*throws.Solver

func prospectsOf(view *bang.View, belief ai.Belief) (p prospects) {
	for seat := range view.Alive.Without(view.Seat).Each() {
		if isEnemy(view, seat, belief.Odds(seat)) {
			p[seat] = new(throws.Solver)
			p[seat].Solve(&view.Table, func(final dice.Tally, worth *throws.Worth) {
				for arrows := range worth {
					worth[arrows] = 0
					if falls(&view.Table, seat, arrows, final.Hand()) {
						worth[arrows] = 1
					}
				}
			})
		}
	}
	return p
}

func (p prospects) best(hand dice.Hand, again dice.Set) Finish {
	best := Finish{Seat: bang.NoSeat}
	for seat, solver := range p {
		if solver == nil {
			continue
		}
		if chance := min(float64(solver.Worth(hand, again)), 1); chance > best.Chance {
			best = Finish{bang.Seat(seat), chance}
		}
	}
	return best
}

func isEnemy(view *bang.View, seat bang.Seat, odds ai.Odds) bool {
	switch {
	case view.Alive.Len() == 2:
		return true
	case view.ThreeWay():
		return view.RoleOf(seat) == view.Role.Quarry()
	case view.Role == roles.Renegade:
		return seat != view.Sheriff
	case view.Role == roles.Outlaw:
		return 1-odds[roles.Outlaw] >= likelyEnemy
	}
	return odds[roles.Outlaw]+odds[roles.Renegade] >= likelyEnemy
}

// falls plays out a final hand with everything turned on target.
func falls(table *bang.Table, target bang.Seat, arrows int, final dice.Hand) bool {
	var shown bang.Deal
	for seat, player := range table.Players {
		shown[seat] = player.Role
	}
	p := table.Suppose(shown)
	if p.SupposeArrows(arrows) {
		p.SupposeFinal(final)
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
	case bang.AskBart, bang.AskPedro:
		return yardstick.Answer(table)
	case bang.AskBeer:
		return bang.Heal(table.Roller)
	case bang.AskShoot:
		if table.Targets().Has(target) {
			return bang.Shoot(target)
		}
		return bang.Shoot(table.Targets().First())
	case bang.AskSlab:
		for _, face := range [...]dice.Face{dice.One, dice.Two} {
			if table.Dice.Count(face) > 0 && table.Reach(face).Has(target) {
				return bang.Double(face)
			}
		}
	}
	return bang.Pass()
}
