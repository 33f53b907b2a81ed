package cazador

// Event is something that a step caused: [Cleared], [Caught], [Attacked] or [Ended].
type Event interface{ event() }

// Cleared tells of a step on a square with no animal.
type Cleared struct {
	At   Square
	Clue Clue
	// Rings is the other squares that the clearing opened, nearest first.
	Rings [][]Square
}

// Spread counts the squares that opened beside the one stepped on.
func (c Cleared) Spread() (squares int) {
	for _, ring := range c.Rings {
		squares += len(ring)
	}
	return squares
}

// Caught tells of a catch, and the score after it.
type Caught struct {
	At     Square
	Animal Animal
	Score  Score
}

// Attacked tells of a predator's attack, and the score after it.
type Attacked struct {
	At     Square
	Animal Animal
	// Lost is the HP taken: the animal's damage, or all that the hunter had if that was less.
	Lost  int
	Score Score
}

// Ended tells that the hunt is won or lost.
type Ended struct{ Outcome Outcome }

func (Cleared) event()  {}
func (Caught) event()   {}
func (Attacked) event() {}
func (Ended) event()    {}
