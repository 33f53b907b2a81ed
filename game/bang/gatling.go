package bang

func (p *Position) beginGatling() {
	if p.Traits(p.Roller).DiscardsPerGatling {
		p.unused.discards = p.unused.gatlings
	}
	p.nextDiscard()
}

func (p *Position) nextDiscard() {
	if p.unused.discards > 0 && (p.Pile < Arrows || p.Chief() != NoSeat) {
		p.ask(p.Roller, AskKit)
		return
	}
	p.fireGatling()
}

func (p *Position) discardForGatling(discard Move) {
	p.unused.discards--
	p.sendBack(discard, ByKit)
	p.nextDiscard()
}

// fireGatling fires once if enough dice show, however many more there are.
func (p *Position) fireGatling() {
	if int(p.unused.gatlings) < p.GatlingNeeds() {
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
