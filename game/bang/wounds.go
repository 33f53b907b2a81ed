package bang

// strike is the wounds in [Table.Aimed], of any cause, just before they land.
type strike struct {
	cause Cause
	// unasked is the players whose wound Molly Stark has yet to be asked about.
	unasked Seats
}

func (p *Position) beginStrike(cause Cause) {
	p.strike.cause = cause
	if p.Rules.Has(ModuleCharacters) {
		p.strike.unasked = p.Alive
		p.offerShields()
		return
	}
	p.landWounds()
}

func (p *Position) landWounds() {
	hits, cause := p.Aimed, p.strike.cause
	p.Aimed, p.strike = Points{}, strike{}
	if cause != ByAttack {
		p.landVolley(hits, cause)
		return
	}
	p.wound(hits, cause)
	if p.turnGoesOn() {
		p.nextArrow()
	}
}

// wound lands hits together, puts out those left with no life, and returns who lost any.
func (p *Position) wound(hits Points, cause Cause) (hurt Seats) {
	var fallen Seats
	for seat := range p.Alive.Each() {
		if hits[seat] == 0 {
			continue
		}
		player := &p.Players[seat]
		lost := min(hits[seat], player.Life)
		player.Life -= lost
		hurt = hurt.With(seat)
		tell(p, Wounded{Seat: seat, Roller: p.Roller, Cause: cause, Lost: lost, Life: player.Life})
		if player.Life == 0 {
			fallen = fallen.With(seat)
		}
	}
	if fallen != 0 {
		p.eliminate(fallen, cause)
	}
	return hurt
}

// eliminate shows the fallen players' roles, sends their arrows back, and tests for the end.
func (p *Position) eliminate(fallen Seats, cause Cause) {
	p.Alive &^= fallen
	for seat := range fallen.Each() {
		p.Players[seat].Role, p.Players[seat].Haunted = p.deal[seat], 0
		tell(p, Eliminated{Seat: seat, Roller: p.Roller, Cause: cause, Role: p.deal[seat]})
		p.returnAllArrows(seat, ByElimination)
	}
	p.raiseGhost(fallen, cause)
	for seat := range p.Alive.Each() {
		if gain := p.Traits(seat).HealsPerFallen; gain > 0 {
			p.heal(seat, gain*int8(fallen.Len()), ByVulture)
		}
	}
	if outcome := p.judge(fallen, cause); outcome.Reason != Undecided {
		p.end(outcome)
	}
}
