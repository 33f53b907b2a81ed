// Package yardstick is the rule-of-thumb player: the easy level, and the fixed opponent that every
// stronger level is measured against. Its numbers are never tuned. Ties go to the lowest seat.
package yardstick

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/game/internal/chance"
)

// Choose returns the yardstick's move for the seat of view, which must be the one asked.
func Choose(view *bang.View, grudges *Grudges, key uint64) bang.Move {
	p := player{view, grudges}
	switch view.Ask {
	case bang.AskKeep:
		return bang.Reroll(p.diceToThrow())
	case bang.AskSlab:
		return p.double()
	case bang.AskShoot:
		return bang.Shoot(p.aim(key))
	case bang.AskSid, bang.AskBeer:
		return bang.Heal(p.patient())
	case bang.AskKit, bang.AskBroken:
		return p.discard()
	case bang.AskElena:
		return p.giveArrow()
	case bang.AskMolly:
		return p.shield()
	case bang.AskHaunt:
		return p.haunt()
	case bang.AskRoll, bang.AskBart, bang.AskPedro, bang.AskDie, bang.AskTake, bang.Over:
	}
	return Answer(&view.Table)
}

// Answer returns the yardstick's move where that is the same for every role: as Bart Cassidy or Pedro
// Ramirez, and in picking a die or an arrow. To any other ask it gives a legal move that needs no role:
// it passes or stays if it may.
func Answer(table *bang.Table) bang.Move {
	switch table.Ask {
	case bang.AskBart:
		if table.Players[table.Asked].Life <= 3 || table.ArrowsLeft() >= 5 {
			return bang.TakeArrow()
		}
	case bang.AskPedro:
		if chiefHurts(table) {
			return bang.DiscardChief()
		}
		if table.Players[table.Asked].Arrows > 0 {
			return bang.Discard(table.Asked)
		}
	case bang.AskDie:
		return bang.ChooseDie(pickDie(table))
	case bang.AskTake:
		return pickArrow(table)
	case bang.AskRoll, bang.Over:
		return bang.Roll()
	case bang.AskKeep:
		return bang.Stay()
	case bang.AskSid, bang.AskShoot, bang.AskBeer, bang.AskBroken, bang.AskHaunt:
		if table.Targets().Has(table.Asked) {
			return table.MoveAt(table.Asked)
		}
		return table.MoveAt(table.Targets().First())
	case bang.AskSlab, bang.AskKit, bang.AskElena, bang.AskMolly:
	}
	return bang.Pass()
}

const (
	// lowLife is the life at or under which a player is low.
	lowLife = 2
	// worthwhile is the score that a target must beat to be worth a die.
	worthwhile = 8
)

type player struct {
	*bang.View
	grudges *Grudges
}

func (p player) low(seat bang.Seat) bool { return p.Players[seat].Life <= lowLife }

// urge is how much the player wants to shoot target.
func (p player) urge(target bang.Seat) int {
	life, grudge := int(p.Players[target].Life), int(p.grudges[target])
	switch {
	case p.ThreeWay() && (p.Alive.Len() == 2 || p.Players[target].Role == p.Role.Quarry()):
		return 100 - 2*life
	case p.ThreeWay():
		return 5 - life
	case target == p.Sheriff:
		return p.urgeForSheriff(life)
	case p.Role == roles.Outlaw:
		return 18 - 5*grudge + when(p.low(target), 12)
	case p.Role == roles.Deputy:
		return 18 + 8*grudge + when(p.low(target), 6)
	case p.Role == roles.Sheriff:
		return 20 + 8*grudge + when(p.low(target), 8)
	}
	return 35 + 3*life + 2*grudge
}

func (p player) urgeForSheriff(life int) int {
	switch {
	case p.Role == roles.Outlaw:
		return 120 - 2*life
	case p.Role == roles.Deputy:
		return -999
	case p.Alive.Len() == 2:
		return 130
	case p.low(p.Sheriff):
		return -30
	}
	return 5
}

func (p player) aim(key uint64) bang.Seat {
	targets := p.Targets()
	if targets.Len() == 1 {
		return targets.First()
	}
	draws := chance.From(key)
	target, _ := best(targets, func(seat bang.Seat) int { return p.urge(seat) + draws.IntN(5) })
	return target
}

func (p player) double() bang.Move {
	move, toBeat := bang.Pass(), 25
	for _, face := range [...]dice.Face{dice.One, dice.Two} {
		_, score := best(p.Reach(face), func(seat bang.Seat) int { return p.urge(seat) + when(p.low(seat), 35) })
		if p.CanDouble(face) && score > toBeat {
			move, toBeat = bang.Double(face), score
		}
	}
	return move
}

// patient is who gets a Beer, or Sid Ketchum's gift.
func (p player) patient() bang.Seat {
	if p.Alive.Len() == 2 {
		return p.Seat
	}
	seat, _ := best(p.Alive, p.need)
	return seat
}

func (p player) need(seat bang.Seat) int {
	score := 10*int(p.Players[seat].MaxLife-p.Players[seat].Life) + when(seat == p.Seat, 28)
	switch sheriff := seat == p.Sheriff; {
	case p.ThreeWay():
		return score - when(seat != p.Seat, 20)
	case p.Role == roles.Renegade:
		return score + when(sheriff && p.low(seat), 25)
	case p.Role == roles.Outlaw && sheriff:
		return -200
	case p.Role == roles.Outlaw:
		return score + when(p.grudges[seat] > 1, 7)
	case sheriff:
		return score + 35
	case p.grudges[seat] < 0:
		return score + 8
	}
	return score - 5
}

// discard answers for Kit Carlson, or for a Broken Arrow.
func (p player) discard() bang.Move {
	switch {
	case p.Ask == bang.AskKit && chiefHurts(&p.Table):
		return bang.DiscardChief()
	case p.Pile == bang.Arrows:
		return bang.Pass()
	}
	return bang.Discard(p.burdened())
}

// burdened is whose plain arrow goes back.
func (p player) burdened() bang.Seat {
	holders := p.Holders()
	switch {
	case holders.Has(p.Seat):
		return p.Seat
	case holders.Has(p.Sheriff) && p.Role != roles.Outlaw:
		return p.Sheriff
	}
	seat, _ := best(holders, func(seat bang.Seat) int { return int(p.Players[seat].Arrows) })
	return seat
}

func best(seats bang.Seats, score func(bang.Seat) int) (bang.Seat, int) {
	winner, top := bang.NoSeat, math.MinInt
	for ; seats != 0; seats &= seats - 1 {
		if s := score(seats.First()); s > top {
			winner, top = seats.First(), s
		}
	}
	return winner, top
}

func when(holds bool, points int) int {
	if holds {
		return points
	}
	return 0
}
