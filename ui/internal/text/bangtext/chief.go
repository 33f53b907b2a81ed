package bangtext

import "saloon/game/bang"

// chiefsArrow is where the Chief's Arrow is. Events count only plain arrows, but the table counts
// this one too, and the log must agree with the table.
type chiefsArrow struct {
	inGame bool
	holder bang.Seat
}

// After returns the narrator for the events that come next, when past is the game so far.
func (n Narrator) After(past []bang.Event) Narrator {
	n.chief.holder = bang.NoSeat
	n.chief.follow(past)
	return n
}

func (c *chiefsArrow) follow(events []bang.Event) {
	if !c.inGame {
		return
	}
	for _, event := range events {
		switch e := event.(type) {
		case bang.ChiefTaken:
			c.holder = e.Seat
		case bang.ChiefReturned:
			c.holder = bang.NoSeat
		default:
		}
	}
}

// held returns how many arrows seat counts as having, with that many plain ones.
func (c *chiefsArrow) held(seat bang.Seat, plain int8) int8 {
	if c.inGame && c.holder == seat {
		return plain + bang.ChiefCounts
	}
	return plain
}

// pile returns how many arrows are left to take, with that many plain ones.
func (c *chiefsArrow) pile(plain int8) int8 {
	if c.inGame && c.holder == bang.NoSeat {
		return plain + 1
	}
	return plain
}
