package bang

func (p *Position) beginBeer() {
	p.healForShots()
	p.unused.beerForSelf = 1
	if p.Players[p.Roller].Life <= p.Traits(p.Roller).DoubleBeerAt {
		p.unused.beerForSelf = 2
	}
	p.nextBeer()
}

func (p *Position) nextBeer() {
	if p.unused.beers > 0 {
		p.ask(p.Roller, AskBeer)
		return
	}
	p.beginGatling()
}

func (p *Position) giveBeer(seat Seat) {
	gain := int8(1)
	if seat == p.Roller {
		gain = p.unused.beerForSelf
	}
	p.unused.beers--
	p.heal(seat, gain, ByBeer)
	p.nextBeer()
}

// heal never takes a player past their starting life.
func (p *Position) heal(seat Seat, gain int8, cause Cause) {
	player := &p.Players[seat]
	gain = min(gain, player.MaxLife-player.Life)
	player.Life += gain
	tell(p, Healed{Seat: seat, Roller: p.Roller, Cause: cause, Gained: gain, Life: player.Life})
}
