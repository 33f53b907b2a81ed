package bang

import "saloon/game/bang/dice"

func (p *Position) beginGatling() {
	if p.Traits(p.Roller).DiscardsPerGatling {
		p.unused.discards = int8(p.Dice.Count(dice.Gatling))
	}
	p.nextDiscard()
}

func (p *Position) nextDiscard() {
	if p.unused.discards > 0 && p.Pile < Arrows {
		p.ask(p.Roller, AskKit)
		return
	}
	p.fireGatling()
}

func (p *Position) discardForGatling(seat Seat) {
	p.unused.discards--
	p.returnArrows(seat, 1, ByKit)
	p.nextDiscard()
}

// fireGatling fires once if enough dice show, however many more there are.
func (p *Position) fireGatling() {
	if p.Dice.Count(dice.Gatling) < p.GatlingNeeds() {
		p.endTurn()
		return
	}
	for seat := range p.Alive.Without(p.Roller).Each() {
		if !p.Traits(seat).GatlingProof {
			p.Aimed[seat] = 1
		}
	}
	p.fire(ByGatling)
}
