package bang

import "saloon/game/bang/dice"

// The characters module: the abilities that need a rule of their own. Jose Delgado and Tequila Joe are
// in [Table.CupWith], and Apache Kid in canChooseArrow, beside the modules that they need.

// takeArrowsShowing is Bill Noface's: he takes his arrows only when he has stopped throwing.
func (p *Position) takeArrowsShowing() { p.takeArrows(p.Row().Showing(dice.Arrow).Len(), ByBill) }

// offerToGiveArrow lets Elena Fuente have another player take one of the arrows just thrown.
func (p *Position) offerToGiveArrow(thrown int) {
	p.owed = owedArrows{count: int8(thrown), cause: ByDice}
	p.ask(p.Roller, AskElena)
}

// giveArrow has target take one of Elena Fuente's arrows, before she takes the rest.
func (p *Position) giveArrow(target Seat) {
	tell(p, ArrowGiven{Roller: p.Roller, Target: target})
	p.owed.count--
	p.drawArrow(target, ByElena)
}

// dodge is Vera Custer's: a turn's shots cost her less, in all.
func (p *Position) dodge(seat Seat) {
	p.Aimed[seat] = max(p.Aimed[seat]-p.Traits(seat).DodgesShots, 0)
	tell(p, Dodged{Seat: seat})
}

// healForShots is Doc Holyday's, between the shots and the Beer.
func (p *Position) healForShots() {
	const shotsNeeded = 3
	if gain := p.Traits(p.Roller).HealsWithManyShots; gain > 0 && p.unused.shotsShown >= shotsNeeded {
		p.heal(p.Roller, gain, ByDoc)
	}
}

// shielder returns Molly Stark's seat if she is alive, or else [NoSeat].
func (t *Table) shielder() Seat {
	for seat := range t.Alive.Each() {
		if t.Traits(seat).TakesOthersWounds {
			return seat
		}
	}
	return NoSeat
}

// offerShields asks Molly Stark about the next wounded player, clockwise from the roller, whose whole
// wound she has the life left to take. When there is none, the wounds land.
func (p *Position) offerShields() {
	if molly := p.shielder(); molly != NoSeat {
		for p.strike.unasked = p.strike.unasked.Without(molly); p.strike.unasked != 0; {
			seat := p.strike.unasked.from(p.Roller)
			if wound := p.Aimed[seat]; wound > 0 && wound <= p.Players[molly].Life-p.Aimed[molly] {
				p.ask(molly, AskMolly)
				return
			}
			p.strike.unasked = p.strike.unasked.Without(seat)
		}
	}
	p.landWounds()
}

// shieldable returns the player whom Molly Stark is being asked about.
func (t *Table) shieldable() Seat { return t.strike.unasked.from(t.Roller) }

func (p *Position) shield(seat Seat) {
	tell(p, Shielded{Seat: p.Asked, Saved: seat, Wound: p.Aimed[seat]})
	p.Aimed[p.Asked] += p.Aimed[seat]
	p.Aimed[seat] = 0
	p.offerShields()
}

func (p *Position) declineShield() {
	p.strike.unasked = p.strike.unasked.Without(p.shieldable())
	p.offerShields()
}

// LifeAtStake reports whether passing could cost somebody their last life. At [AskMolly] the wound
// would put its player out. At [AskElena] an attack would put her out if she kept all the new arrows.
// It is for a player who wants to be asked only then.
func (t *Table) LifeAtStake() bool {
	if t.Ask == AskMolly {
		return t.Aimed[t.shieldable()] >= t.Players[t.shieldable()].Life
	}
	if t.Ask == AskElena {
		kept := *t
		kept.Players[t.Roller].Arrows += t.owed.count
		return kept.AttackWounds()[t.Roller] >= t.Players[t.Roller].Life
	}
	return false
}
