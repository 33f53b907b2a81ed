package bang

// takeArrow moves one arrow from the pile to seat. The last one sets off the attack.
func (p *Position) takeArrow(seat Seat, cause Cause) {
	p.Pile--
	p.Players[seat].Arrows++
	tell(p, ArrowTaken{Seat: seat, Cause: cause, Held: p.Players[seat].Arrows, Pile: p.Pile})
	if p.Pile == 0 {
		p.attack()
	}
}

func (p *Position) returnArrows(seat Seat, count int8, cause Cause) {
	if count == 0 {
		return
	}
	p.Pile += count
	p.Players[seat].Arrows -= count
	tell(p, ArrowsReturned{Seat: seat, Cause: cause, Count: count, Held: p.Players[seat].Arrows, Pile: p.Pile})
}

// attack costs every player one life for each arrow held, and all arrows go back.
func (p *Position) attack() {
	tell(p, Attacked{Roller: p.Roller})
	var hits Points
	for seat := range p.Alive.Each() {
		player := p.Players[seat]
		hits[seat] = player.AttackCost(player.Arrows)
		p.returnArrows(seat, player.Arrows, ByAttack)
	}
	p.wound(hits, ByAttack)
}
