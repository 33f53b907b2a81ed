package coach

import (
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

// position is all that a seat's advice rests on.
type position struct {
	bang.View
	memory ai.Memory
}

// change takes one fact away from a position, to see whether the advice rests on it.
type change func(*position)

func withLife(seat bang.Seat, life int8) change {
	return func(v *position) { v.Players[seat].Life = min(life, v.Players[seat].MaxLife) }
}

func atFullLife(seats bang.Seats) change {
	return func(v *position) {
		for seat := range seats.Each() {
			v.Players[seat].Life = v.Players[seat].MaxLife
		}
	}
}

func livesSwapped(a, b bang.Seat) change {
	return func(v *position) {
		lifeOfA, lifeOfB := v.Players[a].Life, v.Players[b].Life
		withLife(a, lifeOfB)(v)
		withLife(b, lifeOfA)(v)
	}
}

// arrowsDown leaves seat that many arrows at most, and the pile as it is.
func arrowsDown(seat bang.Seat, arrows int8) change {
	return func(v *position) { v.Players[seat].Arrows = min(arrows, v.Players[seat].Arrows) }
}

func arrowsBack(v *position) {
	for seat := range v.Alive.Each() {
		v.Players[seat].Arrows = 0
	}
	v.Pile = bang.Arrows
}

// pileNearlyEmpty leaves two arrows, the fewest from which one can be taken without an attack.
func pileNearlyEmpty(v *position) { v.Pile = min(v.Pile, 2) }

func playedAs(seats bang.Seats, character characters.ID) change {
	return func(v *position) {
		for seat := range seats.Each() {
			v.Players[seat].Character = character
		}
	}
}

// turned makes every die of one face show another, if it has that face.
func turned(from, to dice.Face) change {
	return func(v *position) {
		for die := range v.Dice.Showing(from).Each() {
			if v.Row().Die(die).Has(to) {
				v.Dice[die] = to
			}
		}
	}
}

// doneBefore has the table remember that the viewer made this move twice already.
func doneBefore(move bang.Move) change {
	return func(v *position) {
		v.memory.Observe(&v.Table, move)
		v.memory.Observe(&v.Table, move)
	}
}

// onOtherSide returns the ways to make a friend of an enemy, or an enemy of a friend. A secret seat
// gets another role. Where its role is known, the viewer does.
func onOtherSide(view *bang.View, seat bang.Seat, nowEnemy bool) (changes []change) {
	if view.ThreeWay() {
		return []change{func(v *position) {
			left, right := &v.Players[v.Seats().Before(v.Seat)], &v.Players[v.Seats().After(v.Seat)]
			left.Role, right.Role = right.Role, left.Role
		}}
	}
	unseen := roles.Deck(view.Size())
	for other := range view.Seats().Each() {
		unseen[view.RoleOf(other)]--
	}
	known := view.RoleOf(seat)
	for _, role := range roles.All() {
		recast := *view
		recast.Role = role
		switch {
		case unseen[role] <= 0:
		case known == roles.Secret && wantsOut(view, role) != nowEnemy:
			changes = append(changes, func(v *position) { v.Players[seat].Role = role })
		case known != roles.Secret && view.Players[view.Seat].Role == roles.Secret && wantsOut(&recast, known) != nowEnemy:
			changes = append(changes, func(v *position) { v.Role = role })
		}
	}
	return changes
}
