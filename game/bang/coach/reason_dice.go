package coach

import (
	"cmp"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
)

// noticeable is the least difference between two chances that is worth giving as a reason.
const noticeable = 0.02

// lowLife is the life at which a player needs looking after.
const lowLife = 3

// diceTheories lists what could make one choice of dice better than another.
func (m comparison) diceTheories() []theory {
	if m.view.Players[m.view.Seat].Ghost {
		return nil
	}
	a, b := ThrowOdds(&m.view.Table, m.better.Dice()), ThrowOdds(&m.view.Table, m.worse.Dice())
	return slices.Concat(
		m.gatlingHarms(a.Gatling, b.Gatling),
		m.finishing(),
		m.attack(a.Attack, b.Attack),
		m.beer(a.Attack),
		m.dynamite(a.Dynamite, b.Dynamite),
		m.ability(m.view.Seat),
		m.gatlingHelps(a.Gatling, b.Gatling),
		m.shots(dice.One, dice.Two),
		m.shots(dice.Two, dice.One),
		m.idleDice(b.Gatling),
	)
}

// keepsMore returns how many more dice with that face, or its double, the better move keeps than the worse.
func (m comparison) keepsMore(face dice.Face) int {
	showing := m.view.Row().WithSymbol(face) | m.view.Row().Showing(face)
	return (showing &^ m.better.Dice()).Len() - (showing &^ m.worse.Dice()).Len()
}

// mostUrgent orders seats with the Sheriff first, and then by least life.
func (m comparison) mostUrgent(seats bang.Seats) []bang.Seat {
	urgency := func(seat bang.Seat) int8 {
		if seat == m.view.Sheriff {
			return 0
		}
		return m.view.Players[seat].Life
	}
	return slices.SortedStableFunc(seats.Each(), func(a, b bang.Seat) int { return cmp.Compare(urgency(a), urgency(b)) })
}

func (m comparison) gatlingHarms(better, worse float64) (theories []theory) {
	if worse-better < noticeable {
		return nil
	}
	for _, seat := range m.mostUrgent(m.sides.friends(m.view)) {
		if !m.view.Traits(seat).GatlingProof {
			theories = append(theories, theory{
				Reason{Cause: GatlingHitsFriend, Seat: seat, Chance: better, Otherwise: worse},
				[]change{playedAs(bang.SeatsOf(seat), characters.PaulRegret)},
			})
		}
	}
	return theories
}

func (m comparison) gatlingHelps(better, worse float64) (theories []theory) {
	if better-worse < noticeable {
		return nil
	}
	me := m.view.Seat
	if m.view.Players[me].Arrows > 0 {
		theories = append(theories, theory{
			Reason{Cause: GatlingReturnsArrows, Seat: me, Chance: better, Otherwise: worse}, []change{arrowsDown(me, 0)},
		})
	}
	return append(theories, theory{
		Reason{Cause: GatlingHitsEnemies, Seat: bang.NoSeat, Chance: better, Otherwise: worse},
		[]change{playedAs(m.view.Alive.Without(me)&^m.sides.friends(m.view), characters.PaulRegret)},
	})
}

func (m comparison) finishing() (theories []theory) {
	for _, seat := range m.mostUrgent(m.sides.enemies(m.view)) {
		better, worse := m.prospects.chance(seat, m.better), m.prospects.chance(seat, m.worse)
		if better-worse >= 2*noticeable {
			theories = append(theories, theory{
				Reason{Cause: TakesOut, Seat: seat, Chance: better, Otherwise: worse}, []change{atFullLife(bang.SeatsOf(seat))},
			})
		}
	}
	return theories
}

// attackCosts returns what an attack would cost each seat if the roller took the whole pile.
func attackCosts(table bang.Table) bang.Points {
	table.Players[table.Roller].Arrows += table.Pile
	table.Players[table.Roller].Chief = table.Players[table.Roller].Chief || table.ChiefInPile()
	costs := table.AttackWounds()
	for seat := range table.Alive.Each() {
		costs[seat] = min(costs[seat], table.Players[seat].Life)
	}
	return costs
}

func (m comparison) attack(better, worse float64) (theories []theory) {
	costs := attackCosts(m.view.Table)
	add := func(cause Cause, seat bang.Seat, without change) {
		if costs[seat] > 0 {
			reason := Reason{Cause: cause, Seat: seat, Chance: better, Otherwise: worse, Life: int(costs[seat])}
			theories = append(theories, theory{reason, []change{without}})
		}
	}
	switch {
	case worse-better >= noticeable:
		for _, seat := range m.mostUrgent(m.sides.friends(m.view)) {
			add(AttackIsNear, seat, arrowsDown(seat, 0))
		}
		add(AttackIsNear, m.view.Seat, arrowsBack)
	case better-worse >= noticeable:
		for _, seat := range m.mostUrgent(m.sides.enemies(m.view)) {
			add(AttackHurtsEnemy, seat, arrowsDown(seat, 0))
		}
	}
	return theories
}

func (m comparison) dynamite(better, worse float64) []theory {
	if worse-better < noticeable {
		return nil
	}
	return []theory{{
		Reason{Cause: DynamiteIsNear, Seat: m.view.Seat, Chance: better, Otherwise: worse},
		[]change{turned(dice.Dynamite, dice.Arrow)},
	}}
}

func (m comparison) beer(attack float64) []theory {
	cared := m.sides.friends(m.view).With(m.view.Seat)
	hurt := slices.DeleteFunc(m.byLife(cared), func(seat bang.Seat) bool { return !m.view.Players[seat].Hurt() })
	more := m.keepsMore(dice.Beer)
	if more < 0 {
		return m.lifeToSpare()
	}
	if len(hurt) == 0 {
		return nil
	}
	reason := Reason{Cause: NeedsLife, Seat: hurt[0], Chance: attack}
	switch {
	case more > 0:
		reason.Face = dice.Beer
	case m.better.Dice().Len() <= m.worse.Dice().Len() || m.view.Players[hurt[0]].Life > lowLife:
		return nil // nor does it throw more dice in the hope of one
	}
	return []theory{{reason, []change{atFullLife(bang.SeatsOf(hurt[0])), atFullLife(cared)}}}
}

// byLife orders seats by least life.
func (m comparison) byLife(seats bang.Seats) []bang.Seat {
	return slices.SortedStableFunc(seats.Each(), func(a, b bang.Seat) int {
		return cmp.Compare(m.view.Players[a].Life, m.view.Players[b].Life)
	})
}

func (m comparison) lifeToSpare() []theory {
	me := m.view.Seat
	reason := Reason{Cause: HealthyEnough, Seat: me}
	switch player := m.view.Players[me]; {
	case player.Life <= lowLife:
		return nil
	case !player.Hurt():
		reason.Cause = FullLife
	}
	return []theory{{reason, []change{withLife(me, lowLife), withLife(me, 1)}}}
}

func (m comparison) shots(face, other dice.Face) (theories []theory) {
	reach, enemies := m.view.Reach(face), m.sides.enemies(m.view)
	switch more := m.keepsMore(face); {
	case more > 0 && reach&enemies != 0:
		seat := m.mostUrgent(reach & enemies)[0]
		// A kept Arrow stands for a die that hits nobody.
		return []theory{{Reason{Cause: ShotHitsEnemy, Seat: seat, Face: face}, []change{turned(face, dice.Arrow)}}}
	case more < 0 && reach&enemies == 0:
		seat := m.mostUrgent(reach)[0]
		theories = append(theories, theory{Reason{Cause: ShotHitsFriend, Seat: seat, Face: face}, onOtherSide(m.view, seat, false)})
		fallthrough
	case more < 0:
		if better := m.view.Reach(other) & enemies &^ reach; better != 0 {
			theories = append(theories, theory{
				Reason{Cause: BetterTarget, Seat: m.mostUrgent(better)[0], Face: other}, []change{turned(face, other)},
			})
		}
	}
	return theories
}

// idleDice is about dice that the worse move keeps for nothing. gatling is its chance to fire.
func (m comparison) idleDice(gatling float64) (theories []theory) {
	useful := func(face dice.Face) []change {
		return []change{turned(face, dice.One), turned(face, dice.Two), turned(face, dice.Beer)}
	}
	if m.keepsMore(dice.Gatling) < 0 && gatling < 0.5 {
		theories = append(theories, theory{Reason{Cause: GatlingIsFar, Seat: bang.NoSeat, Otherwise: gatling}, useful(dice.Gatling)})
	}
	for _, face := range [...]dice.Face{dice.Arrow, dice.Bullet, dice.BrokenArrow} {
		if m.keepsMore(face) < 0 {
			theories = append(theories, theory{Reason{Cause: IdleDie, Seat: bang.NoSeat, Face: face}, useful(face)})
		}
	}
	return theories
}
