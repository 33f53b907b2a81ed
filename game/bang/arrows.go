package bang

// owedArrows is the arrows that the roller has still to take. They are taken one at a time, and any of
// them may stop the turn for a choice.
type owedArrows struct {
	count int8
	cause Cause
	// drawing is why the arrow now being taken is taken, whoever takes it.
	drawing Cause
}

// ArrowsLeft returns how many arrows of either kind are in the pile. Taking the last sets off the attack.
func (t *Table) ArrowsLeft() int {
	if t.ChiefInPile() {
		return int(t.Pile) + 1
	}
	return int(t.Pile)
}

// AttackWounds returns the wound that an attack would give each player now. One may be more than the
// life that its player has.
func (t *Table) AttackWounds() Points {
	var wounds Points
	for seat := range t.Alive.Without(t.Spared()).Each() {
		player := &t.Players[seat]
		wounds[seat] = player.Arrows
		if player.Chief {
			wounds[seat] += ChiefCounts
		}
		if limit := player.Character.Traits().AttackCap; limit > 0 {
			wounds[seat] = min(wounds[seat], limit)
		}
	}
	return wounds
}

// takeArrows has the roller take count arrows. The turn then goes on from where cause says it stood.
func (p *Position) takeArrows(count int, cause Cause) {
	p.owed = owedArrows{count: int8(count), cause: cause}
	p.nextArrow()
}

func (p *Position) nextArrow() {
	switch {
	case p.owed.count > 0:
		p.owed.count--
		p.drawArrow(p.Roller, p.owed.cause)
	case p.owed.cause == ByDice:
		p.actOnSpecialFace()
	case p.owed.cause == ByBill:
		p.checkDynamite()
	default:
		p.endVolley()
	}
}

// drawArrow has seat take one arrow, and asks which if there is a choice.
func (p *Position) drawArrow(seat Seat, cause Cause) {
	p.owed.drawing = cause
	if p.canChooseArrow(seat, cause) {
		p.ask(seat, AskTake)
		return
	}
	p.takeAnyArrow(seat, cause)
	p.afterArrow()
}

func (p *Position) chooseArrow(chief bool) {
	if chief {
		p.takeChief(p.Asked, p.owed.drawing)
	} else {
		p.takeAnyArrow(p.Asked, p.owed.drawing)
	}
	p.afterArrow()
}

// takeAnyArrow moves one arrow from the pile to seat: a plain one, unless none is left.
func (p *Position) takeAnyArrow(seat Seat, cause Cause) {
	if p.Pile == 0 {
		p.takeChief(seat, cause)
		return
	}
	p.Pile--
	p.Players[seat].Arrows++
	tell(p, ArrowTaken{Seat: seat, Cause: cause, Held: p.Players[seat].Arrows, Pile: p.Pile})
}

func (p *Position) afterArrow() {
	switch {
	case p.owed.drawing == ByBart:
		p.offerArrows()
	case p.Pile == 0 && !p.ChiefInPile():
		p.Aimed = p.attack()
		p.beginStrike(ByAttack)
	default:
		p.nextArrow()
	}
}

// attack sends all arrows back, and returns the wounds that they give.
func (p *Position) attack() Points {
	tell(p, Attacked{Roller: p.Roller})
	if spared := p.Spared(); spared != NoSeat {
		tell(p, ChiefSpared{Seat: spared})
	}
	wounds := p.AttackWounds()
	for seat := range p.Alive.Each() {
		p.returnAllArrows(seat, ByAttack)
	}
	return wounds
}

func (p *Position) returnAllArrows(seat Seat, cause Cause) {
	p.returnArrows(seat, p.Players[seat].Arrows, cause)
	p.returnChief(seat, cause)
}

func (p *Position) returnArrows(seat Seat, count int8, cause Cause) {
	if count == 0 {
		return
	}
	p.Pile += count
	p.Players[seat].Arrows -= count
	tell(p, ArrowsReturned{Seat: seat, Cause: cause, Count: count, Held: p.Players[seat].Arrows, Pile: p.Pile})
}

// sendBack returns the one arrow that a discard names.
func (p *Position) sendBack(discard Move, cause Cause) {
	if discard.verb == VerbDiscardChief {
		p.returnChief(p.Chief(), cause)
	} else {
		p.returnArrows(discard.seat, 1, cause)
	}
}
