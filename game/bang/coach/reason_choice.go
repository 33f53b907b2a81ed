package coach

import (
	"cmp"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

// clearly is the least difference in the odds of being an enemy that sets two seats apart.
const clearly = 0.1

// choiceTheories lists what could make one answer better than another, at any ask but that for dice.
// It looks at who is better off for the better move, and who is worse off.
func (m comparison) choiceTheories() []theory {
	winner, loser := bang.NoSeat, bang.NoSeat
	for _, side := range [...]struct {
		move bang.Move
		sign int
	}{{m.worse, -1}, {m.better, 1}} {
		switch seat, favour := m.favour(side.move); {
		case favour*side.sign > 0:
			winner = seat
		case favour*side.sign < 0:
			loser = seat
		}
	}
	return slices.Concat(
		m.waste(), m.deadlyShot(), m.bySide(winner, loser), m.secrecy(), m.arrows(winner), m.lifeOf(winner, loser),
		m.ability(loser), m.ability(winner), m.ability(m.view.Seat),
	)
}

// favour returns whom a move helps (1) or hurts (-1).
func (m comparison) favour(move bang.Move) (seat bang.Seat, favour int) {
	switch move.Verb() {
	case bang.VerbShoot, bang.VerbGive:
		return move.Seat(), -1
	case bang.VerbHeal, bang.VerbDiscard, bang.VerbShield:
		return move.Seat(), 1
	case bang.VerbTakeArrow:
		return m.view.Seat, 1
	case bang.VerbDouble:
		return m.view.Seat, -1
	case bang.VerbDie:
		return m.view.Seat, map[dice.Die]int{dice.Coward: 1, dice.Loudmouth: -1}[move.Die()]
	case bang.VerbHaunt:
		return move.Seat(), map[dice.Face]int{dice.Beer: 1, dice.Arrow: -1, dice.Dynamite: -1}[move.Face()]
	default:
		return bang.NoSeat, 0
	}
}

// waste is about a worse move that does nothing at all.
func (m comparison) waste() []theory {
	seat := m.worse.Seat()
	switch verb := m.worse.Verb(); {
	case verb == bang.VerbHeal && !m.view.Players[seat].Hurt():
		return []theory{{Reason{Cause: FullLife, Seat: seat}, []change{withLife(seat, lowLife), withLife(seat, 1)}}}
	case verb == bang.VerbShoot && m.view.Aimed[seat] >= m.view.Players[seat].Life:
		return []theory{{Reason{Cause: AlreadyOut, Seat: seat}, []change{withLife(seat, m.view.Aimed[seat]+1)}}}
	}
	return nil
}

func (m comparison) deadlyShot() []theory {
	if m.better.Verb() != bang.VerbShoot {
		return nil
	}
	seat := m.better.Seat()
	if left := m.view.Players[seat].Life - m.view.Aimed[seat]; left < 1 || left > m.view.Shot().Hits {
		return nil
	}
	return []theory{{Reason{Cause: TakesOut, Seat: seat, Chance: 1}, []change{atFullLife(bang.SeatsOf(seat)), livesSwapped(seat, m.worse.Seat())}}}
}

func (m comparison) bySide(winner, loser bang.Seat) (theories []theory) {
	other := func(seat bang.Seat) bool { return seat != bang.NoSeat && seat != m.view.Seat }
	// An Outlaw has many enemies, but only the Sheriff's end wins the game.
	if other(winner) && other(loser) && m.sides[loser]-m.sides[winner] < clearly && loser != m.view.Sheriff {
		return m.byDanger(winner, loser)
	}
	if other(loser) && m.sides[loser] >= likelyFriend {
		without := onOtherSide(m.view, loser, true)
		if m.worse == bang.Heal(loser) {
			without = append(without, atFullLife(bang.SeatsOf(loser))) // then the Beer helps no enemy
		}
		theories = append(theories, theory{Reason{Cause: Enemy, Seat: loser, Chance: m.sides[loser]}, without})
	}
	if other(winner) && m.sides[winner] < likelyEnemy {
		theories = append(theories, theory{Reason{Cause: Friend, Seat: winner, Chance: 1 - m.sides[winner]}, onOtherSide(m.view, winner, false)})
	}
	// Say first what the better move does, unless the point is to look after the Sheriff.
	if winner == m.better.Seat() || winner == m.view.Sheriff {
		slices.Reverse(theories)
	}
	return theories
}

func (m comparison) secrecy() []theory {
	if m.view.Sheriff == bang.NoSeat || m.worse != bang.Shoot(m.view.Sheriff) || m.sides[m.view.Sheriff] < likelyEnemy {
		return nil
	}
	return []theory{{Reason{Cause: ShowsRole, Seat: m.view.Sheriff}, []change{doneBefore(m.worse)}}}
}

// byDanger is about two seats that are on the same footing with the viewer, but not with each other.
func (m comparison) byDanger(winner, loser bang.Seat) []theory {
	spared, hit := m.likeliestRole(winner), m.likeliestRole(loser)
	if spared == hit || m.sides[loser] < likelyEnemy || m.view.RoleOf(winner) != roles.Secret || m.view.RoleOf(loser) != roles.Secret {
		return nil
	}
	return []theory{{
		Reason{Cause: GreaterDanger, Seat: loser, Role: hit, Chance: m.belief.Odds(loser)[hit]},
		[]change{func(v *position) { v.Players[winner].Role, v.Players[loser].Role = hit, spared }},
	}}
}

func (m comparison) likeliestRole(seat bang.Seat) roles.Role {
	odds := m.belief.Odds(seat)
	return roles.Role(slices.Index(odds[:], slices.Max(odds[:])))
}

func (m comparison) arrows(winner bang.Seat) []theory {
	me := m.view.Seat
	switch {
	case m.view.Ask == bang.AskTake:
		return m.chief()
	case m.better.Verb() == bang.VerbDiscard:
		return []theory{{Reason{Cause: HoldsArrows, Seat: winner}, []change{arrowsDown(winner, 1)}}}
	case m.worse.Verb() == bang.VerbTakeArrow && m.view.Players[me].Arrows > 0:
		return []theory{{Reason{Cause: HoldsArrows, Seat: me}, []change{arrowsBack}}}
	case m.better.Verb() == bang.VerbTakeArrow && m.view.Players[me].Life > lowLife:
		return []theory{{Reason{Cause: AttackIsFar, Seat: bang.NoSeat}, []change{pileNearlyEmpty}}}
	}
	return nil
}

func (m comparison) chief() []theory {
	me, players := m.view.Seat, &m.view.Players
	rival := slices.MaxFunc(slices.Collect(m.view.Alive.Without(me).Each()), func(a, b bang.Seat) int {
		return cmp.Compare(players[a].Arrows, players[b].Arrows)
	})
	withChief := players[me].Arrows + bang.ChiefCounts
	switch protects := withChief > players[rival].Arrows; {
	case m.better == bang.TakeChief() && protects:
		return []theory{{
			Reason{Cause: ChiefProtects, Seat: me},
			[]change{func(v *position) { v.Players[rival].Arrows = min(withChief+2, bang.Arrows-1) }},
		}}
	case m.better == bang.TakePlain() && !protects:
		return []theory{{Reason{Cause: ChiefCountsDouble, Seat: rival}, []change{func(v *position) {
			for seat := range v.Alive.Without(me).Each() {
				v.Players[seat].Arrows = 0
			}
		}}}}
	}
	return nil
}

func (m comparison) lifeOf(winner, loser bang.Seat) (theories []theory) {
	me, players := m.view.Seat, &m.view.Players
	needsLife := func(without ...change) theory { return theory{Reason{Cause: NeedsLife, Seat: winner}, without} }
	switch {
	case m.better.Verb() == bang.VerbShoot && players[loser].Life < players[winner].Life:
		return []theory{{Reason{Cause: Weakest, Seat: loser}, []change{livesSwapped(winner, loser)}}}
	case m.better.Verb() == bang.VerbShoot && players[loser].Life > players[winner].Life:
		if players[winner].Life <= lowLife && m.sides[winner] < likelyEnemy {
			theories = append(theories, needsLife(atFullLife(bang.SeatsOf(winner))))
		}
		return append(theories, theory{Reason{Cause: Strongest, Seat: loser}, []change{livesSwapped(winner, loser)}})
	case winner != bang.NoSeat && players[winner].Hurt() && m.better.Verb() != bang.VerbShoot:
		theories = append(theories, needsLife(atFullLife(bang.SeatsOf(winner))))
	case m.worse.Verb() == bang.VerbShield && players[me].Hurt():
		winner = me
		theories = append(theories, needsLife(atFullLife(bang.SeatsOf(me))))
	}
	if loser == me || m.better.Verb() == bang.VerbShield {
		theories = append(theories, m.lifeToSpare()...)
	}
	return theories
}

func (m comparison) ability(seat bang.Seat) []theory {
	if seat == bang.NoSeat || !m.view.Alive.Has(seat) || !m.abilityMatters(seat) {
		return nil
	}
	return []theory{{Reason{Cause: Ability, Seat: seat}, []change{playedAs(bang.SeatsOf(seat), characters.Plain)}}}
}

// abilityMatters reports whether seat's ability can act in this very turn. Any other still moves
// the figures a little, which is no reason to give a player.
func (m comparison) abilityMatters(seat bang.Seat) bool {
	traits := m.view.Traits(seat)
	if seat != m.view.Seat {
		return m.view.Ask == bang.AskShoot &&
			(traits.GivesArrowWhenHurt || traits.TakesArrowForWound || traits.DiscardsWhenHurt || traits.DodgesShots > 0)
	}
	if m.view.Ask != bang.AskKeep {
		return m.better == bang.Heal(seat) && m.view.Players[seat].Life <= traits.DoubleBeerAt
	}
	shots := m.keepsMore(dice.One) + m.keepsMore(dice.Two)
	return traits.HealsWithoutShots > 0 && shots < 0 || traits.HealsWithManyShots > 0 && shots > 0 ||
		traits.DoublesShot && m.keepsMore(dice.Beer) > 0 ||
		(traits.DiscardsPerGatling || traits.GatlingDiscount > 0) && m.keepsMore(dice.Gatling) > 0
}
