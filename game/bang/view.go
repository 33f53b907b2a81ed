package bang

import "saloon/game/bang/roles"

// View is the game as one seat knows it: the public [Table] and that seat's own role. Once the game
// is over, the Table shows every role.
type View struct {
	Table
	Seat Seat
	Role roles.Role
}

// View returns what seat knows. [NoSeat] is an onlooker, who knows only the table.
func (p *Position) View(seat Seat) (view View) {
	view.Table, view.Seat = p.Table, seat
	if seat != NoSeat {
		view.Role = p.deal[seat]
	}
	return view
}

// RoleOf returns seat's role if this view knows it, or else [roles.Secret].
func (v *View) RoleOf(seat Seat) roles.Role {
	if seat == v.Seat {
		return v.Role
	}
	return v.Players[seat].Role
}

// Suppose returns the position that this table would be in if the roles were those of deal.
func (t *Table) Suppose(deal Deal) Position { return Position{Table: *t, deal: deal} }

// OutcomeIf returns how the game would stand, with these players alive, if the roles were those of deal.
func (t *Table) OutcomeIf(deal Deal) Outcome {
	if t.ThreeWay() {
		return t.Outcome // no role is secret, and who fired matters
	}
	supposed := t.Suppose(deal)
	return supposed.judge(0, ByDice)
}
