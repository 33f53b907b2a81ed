package bang

import "saloon/game/bang/dice"

// The dice module: the Loudmouth and the Coward. Their doubles need no rule here, since the turn
// counts symbols and not dice.

// offerDie lets the roller swap a plain die for a special one, for this turn.
func (p *Position) offerDie() {
	if p.Rules.Has(ModuleDice) {
		p.ask(p.Roller, AskDie)
		return
	}
	p.askFirstThrow()
}

// CupWith returns the dice that the roller would throw after choosing that die.
func (t *Table) CupWith(die dice.Die) dice.Cup {
	if die != dice.Plain && die == t.Traits(t.Roller).SixthDie {
		return dice.CupOf(dice.Count+1, die)
	}
	return dice.CupOf(dice.Count, die)
}

func (p *Position) chooseDie(die dice.Die) {
	p.cup = p.CupWith(die)
	tell(p, DieChosen{Roller: p.Roller, Die: die, Sixth: p.cup.Len() > dice.Count})
	p.askFirstThrow()
}

// actOnSpecialFace comes after a throw's Arrows. A Broken Arrow or a Bullet acts only when just thrown.
func (p *Position) actOnSpecialFace() {
	face := p.freshFace
	p.freshFace = dice.None
	switch {
	case face == dice.BrokenArrow && p.Pile < Arrows:
		p.ask(p.Roller, AskBroken)
	case face == dice.Bullet:
		p.woundRoller(ByBullet)
	default:
		p.offerReroll()
	}
}

func (p *Position) discardForBrokenArrow(seat Seat) {
	p.returnArrows(seat, 1, ByBrokenArrow)
	p.offerReroll()
}
