package bang

// The chief module: the Chief's Arrow lies in the pile beside the nine plain ones.

// ChiefCounts is how many arrows the Chief's Arrow counts as in an attack.
const ChiefCounts = 2

// MostArrows returns how many plain arrows can be held at once: all nine only if the Chief's Arrow can
// be the one left in the pile.
func (r Rules) MostArrows() int {
	if r.Has(ModuleChief) {
		return Arrows
	}
	return Arrows - 1
}

// Chief returns who holds the Chief's Arrow, or [NoSeat].
func (t *Table) Chief() Seat {
	if t.Rules.Has(ModuleChief) {
		for seat := range t.Alive.Each() {
			if t.Players[seat].Chief {
				return seat
			}
		}
	}
	return NoSeat
}

// ChiefInPile reports whether the Chief's Arrow is in the game and nobody holds it.
func (t *Table) ChiefInPile() bool { return t.Rules.Has(ModuleChief) && t.Chief() == NoSeat }

// canChooseArrow reports whether seat could have either kind of arrow.
func (t *Table) canChooseArrow(seat Seat, cause Cause) bool {
	if !t.Rules.Has(ModuleChief) || t.Pile == 0 {
		return false
	}
	holder := t.Chief()
	return holder == NoSeat || holder != seat && cause == ByDice && t.Traits(seat).TakesChiefFromHolder
}

// takeChief gives seat the Chief's Arrow, from the pile or from its holder.
func (p *Position) takeChief(seat Seat, cause Cause) {
	from := p.Chief()
	if from != NoSeat {
		p.Players[from].Chief = false
	}
	p.Players[seat].Chief = true
	tell(p, ChiefTaken{Seat: seat, From: from, Cause: cause})
}

// returnChief sends the Chief's Arrow back, if seat holds it.
func (p *Position) returnChief(seat Seat, cause Cause) {
	if p.Players[seat].Chief {
		p.Players[seat].Chief = false
		tell(p, ChiefReturned{Seat: seat, Cause: cause})
	}
}

// mayDiscardChief reports whether the ask can be answered with [DiscardChief].
func (t *Table) mayDiscardChief() bool {
	return t.Ask == AskKit && t.Chief() != NoSeat || t.Ask == AskPedro && t.Players[t.Asked].Chief
}

// Spared returns who would lose nothing to an attack now: the holder of the Chief's Arrow, if they
// have more arrows than every other player. Otherwise it returns [NoSeat].
func (t *Table) Spared() Seat {
	holder := t.Chief()
	if holder == NoSeat {
		return NoSeat
	}
	for seat := range t.Alive.Without(holder).Each() {
		if t.Players[seat].Arrows >= t.Players[holder].Arrows+ChiefCounts {
			return NoSeat
		}
	}
	return holder
}
