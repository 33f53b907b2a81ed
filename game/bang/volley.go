package bang

// volley is wounds that strike together, while players answer to them: all the shots of a turn, or
// the Gatling. Dynamite takes the same road from the landing on.
type volley struct {
	cause Cause
	// choices counts the answers that each seat still has: before the landing, arrows to take in
	// place of wounds; after it, arrows to send back.
	choices Points
	// arrowsOwed is what the roller must take for those hurt.
	arrowsOwed int8
}

func (p *Position) fire(cause Cause) {
	tell(p, Fired{Roller: p.Roller, Cause: cause, Hits: p.Aimed})
	p.volley = volley{cause: cause}
	for seat := range p.Alive.Each() {
		if p.Aimed[seat] > 0 && p.Traits(seat).TakesArrowForWound {
			p.volley.choices[seat] = p.Aimed[seat]
		}
	}
	p.offerArrows()
}

// offerArrows lets Bart Cassidy choose point by point. He never takes the last arrow.
func (p *Position) offerArrows() {
	for seat := range p.volley.choosers().Each() {
		if p.Pile > 1 {
			p.ask(seat, AskBart)
			return
		}
	}
	p.landVolley()
}

func (p *Position) takeArrowForWound() {
	p.volley.choices[p.Asked]--
	p.Aimed[p.Asked]--
	p.takeArrow(p.Asked, ByBart)
	p.offerArrows()
}

func (p *Position) landVolley() {
	hits, cause := p.Aimed, p.volley.cause
	p.Aimed, p.volley = Points{}, volley{cause: cause}
	hurt := p.wound(hits, cause)
	if !p.turnGoesOn() {
		return
	}
	if cause == ByGatling {
		p.returnArrows(p.Roller, p.Players[p.Roller].Arrows, ByGatling)
	}
	for seat := range hurt.Each() {
		traits := p.Traits(seat)
		if traits.DiscardsWhenHurt {
			p.volley.choices[seat] = hits[seat]
		}
		if traits.GivesArrowWhenHurt && cause.IsVolley() {
			p.volley.arrowsOwed++
		}
	}
	p.offerDiscards()
}

// offerDiscards lets Pedro Ramirez choose, once for each life lost while he holds an arrow.
func (p *Position) offerDiscards() {
	for seat := range p.volley.choosers().Each() {
		if p.Players[seat].Arrows > 0 {
			p.ask(seat, AskPedro)
			return
		}
	}
	p.endVolley()
}

func (p *Position) discardForWound() {
	p.volley.choices[p.Asked]--
	p.returnArrows(p.Asked, 1, ByPedro)
	p.offerDiscards()
}

// endVolley has El Gringo hand over his arrow, and goes back to the turn.
func (p *Position) endVolley() {
	for range p.volley.arrowsOwed {
		p.takeArrow(p.Roller, ByGringo)
		if !p.turnGoesOn() {
			return
		}
	}
	switch p.volley.cause {
	case ByDynamite:
		p.useDice()
	case ByShots:
		p.beginBeer()
	default:
		p.endTurn()
	}
}

func (v *volley) choosers() Seats {
	var seats Seats
	if v.choices == (Points{}) {
		return seats
	}
	for seat, left := range v.choices {
		if left > 0 {
			seats = seats.With(Seat(seat))
		}
	}
	return seats
}
