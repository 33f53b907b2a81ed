package bang

import "saloon/game/bang/dice"

func (p *Position) beginTurn(roller Seat) {
	traits := p.Traits(roller)
	p.Roller, p.Dice, p.Rerolls = roller, dice.Hand{}, rerolls+traits.ExtraRerolls
	p.unused, p.volley = unusedDice{}, volley{}
	tell(p, TurnBegan{Roller: roller})
	if traits.HealsBeforeThrowing {
		p.ask(roller, AskSid)
		return
	}
	p.askThrow(dice.All)
}

func (p *Position) giveGift(seat Seat) {
	p.heal(seat, 1, BySid)
	p.askThrow(dice.All)
}

// useDice starts on the final dice: shots, then Beer, then the Gatling.
func (p *Position) useDice() {
	tally := p.Dice.Tally()
	p.Rerolls = 0
	p.unused = unusedDice{ones: tally[dice.One], twos: tally[dice.Two], beers: tally[dice.Beer]}
	if p.Traits(p.Roller).DoublesShot && p.unused.beers > 0 && p.unused.ones+p.unused.twos > 0 {
		p.ask(p.Roller, AskSlab)
		return
	}
	p.nextShot()
}

func (p *Position) endTurn() {
	if gain := p.Traits(p.Roller).HealsWithoutShots; gain > 0 && p.Dice.Count(dice.One)+p.Dice.Count(dice.Two) == 0 {
		p.heal(p.Roller, gain, BySuzy)
	}
	p.beginTurn(p.Alive.After(p.Roller))
}

// turnGoesOn is asked after any wound. If the roller is out it hands the turn on, and the remaining
// dice do nothing.
func (p *Position) turnGoesOn() bool {
	if p.Over() {
		return false
	}
	if !p.Alive.Has(p.Roller) {
		p.beginTurn(p.Alive.After(p.Roller))
		return false
	}
	return true
}
