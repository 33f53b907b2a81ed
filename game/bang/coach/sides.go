package coach

import (
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
)

// sides is, for each seat, the chance that the viewer wants it out as things stand.
type sides [bang.MaxSeats]float64

// The odds from which a secret seat is worth calling an enemy, and under which a friend.
const (
	likelyEnemy  = 0.6
	likelyFriend = 0.5
)

func sidesOf(view *bang.View, belief ai.Belief) (s sides) {
	for seat := range view.Alive.Without(view.Seat).Each() {
		for _, role := range roles.All() {
			if wantsOut(view, role) {
				s[seat] += belief.Odds(seat)[role]
			}
		}
	}
	return s
}

// wantsOut reports whether the viewer gains by the end of another player with that role.
func wantsOut(view *bang.View, role roles.Role) bool {
	side := view.SideOf(view.Seat, view.Role)
	switch {
	case view.ThreeWay():
		return view.Alive.Len() == 2 || role == view.Role.Quarry()
	case side == roles.Renegades:
		return role != roles.Sheriff || view.Alive.Len() == 2
	}
	return role.Side() != side
}

func (s sides) enemies(view *bang.View) (seats bang.Seats) {
	for seat := range view.Alive.Without(view.Seat).Each() {
		if s[seat] >= likelyEnemy {
			seats = seats.With(seat)
		}
	}
	return seats
}

// friends is the others whom the viewer would rather keep alive.
func (s sides) friends(view *bang.View) (seats bang.Seats) {
	for seat := range view.Alive.Without(view.Seat).Each() {
		if s[seat] < likelyFriend {
			seats = seats.With(seat)
		}
	}
	return seats
}
