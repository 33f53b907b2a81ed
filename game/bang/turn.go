package bang

import "saloon/game/bang/dice"

func (p *Position) beginTurn(roller Seat) {
	traits := p.Traits(roller)
	p.Roller, p.Dice, p.Rerolls = roller, dice.Hand{}, rerolls+traits.ExtraRerolls
	p.turn = turn{}
	tell(p, TurnBegan{Roller: roller})
	switch {
	case p.Players[roller].Ghost:
		p.beginGhostTurn()
	case traits.HealsBeforeThrowing:
		p.ask(roller, AskSid)
	default:
		p.offerDie()
	}
}

func (p *Position) giveGift(seat Seat) {
	p.heal(seat, 1, BySid)
	p.offerDie()
}

// useDice starts on the final dice: shots, then Beer, then the Gatling.
func (p *Position) useDice() {
	if p.Traits(p.Roller).DoublesShot && p.unused.beers > 0 && p.unused.shotsShown > 0 {
		p.ask(p.Roller, AskSlab)
		return
	}
	p.nextShot()
}

func (p *Position) endTurn() {
	if gain := p.Traits(p.Roller).HealsWithoutShots; gain > 0 && p.unused.shotsShown == 0 {
		p.heal(p.Roller, gain, BySuzy)
	}
	p.passTurn()
}

func (p *Position) passTurn() { p.beginTurn(p.TurnTakers().After(p.Roller)) }

// TurnTakers returns the seats that take turns: the living, and the Ghost.
func (t *Table) TurnTakers() Seats { return t.Alive.With(t.Ghost()) }

// turnGoesOn is asked after any wound. If the roller is out it hands the turn on, and the remaining
// dice do nothing.
func (p *Position) turnGoesOn() bool {
	if p.Over() {
		return false
	}
	if !p.Alive.Has(p.Roller) {
		p.passTurn()
		return false
	}
	return true
}
