package bang

// volley is wounds that strike together, while players answer to them: all the shots of a turn, or
// the Gatling. Dynamite and the Bullet take the same road from the landing on.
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
		if p.Aimed[seat] == 0 {
			continue
		}
		traits := p.Traits(seat)
		if traits.DodgesShots > 0 && cause == ByShots {
			p.dodge(seat)
		}
		if traits.TakesArrowForWound {
			p.volley.choices[seat] = p.Aimed[seat]
		}
	}
	p.offerArrows()
}

// offerArrows lets Bart Cassidy choose point by point. He never takes the last arrow.
func (p *Position) offerArrows() {
	for seat := range p.volley.choosers().Each() {
		if p.ArrowsLeft() > 1 {
			p.ask(seat, AskBart)
			return
		}
	}
	p.beginStrike(p.volley.cause)
}

func (p *Position) takeArrowForWound() {
	p.volley.choices[p.Asked]--
	p.Aimed[p.Asked]--
	p.drawArrow(p.Asked, ByBart)
}

func (p *Position) landVolley(hits Points, cause Cause) {
	p.volley = volley{cause: cause}
	hurt := p.wound(hits, cause)
	if p.Over() {
		return
	}
	if cause == ByGatling {
		p.returnAllArrows(p.Roller, ByGatling)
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
// Then El Gringo makes the roller take one.
func (p *Position) offerDiscards() {
	for seat := range p.volley.choosers().Each() {
		if p.Players[seat].Arrows > 0 || p.Players[seat].Chief {
			p.ask(seat, AskPedro)
			return
		}
	}
	if p.turnGoesOn() {
		p.takeArrows(int(p.volley.arrowsOwed), ByGringo)
	}
}

func (p *Position) discardForWound(discard Move) {
	p.volley.choices[p.Asked]--
	p.sendBack(discard, ByPedro)
	p.offerDiscards()
}

// endVolley goes back to the turn.
func (p *Position) endVolley() {
	switch p.volley.cause {
	case ByBullet:
		p.offerReroll()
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
