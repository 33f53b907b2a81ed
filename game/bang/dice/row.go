package dice

import "strings"

// Most is the largest number of dice that anybody throws.
const Most = Count + 1

// Cup says which dice a turn is played with. Its zero value is the five plain dice.
type Cup struct {
	last Die
	// extra is how many dice there are over five, or under.
	extra int8
}

// CupOf returns a cup of count dice, at most [Most]. All are plain but the last, which is of that kind.
func CupOf(count int, last Die) Cup { return Cup{last, int8(min(count, Most) - Count)} }

// Len returns the number of dice.
func (c Cup) Len() int { return Count + int(c.extra) }

// All returns the position of every die.
func (c Cup) All() Set { return 1<<uint8(c.Len()) - 1 }

// Special returns the kind of the last die, which is the only one that may not be [Plain].
func (c Cup) Special() Die { return c.last }

// Die returns the kind of the die at that position.
func (c Cup) Die(position int) Die {
	if position == c.Len()-1 {
		return c.last
	}
	return Plain
}

// Row returns these dice lying on the table: the first five show hand, and a sixth shows sixth.
func (c Cup) Row(hand Hand, sixth Face) Row { return Row{c, hand, sixth} }

// Row is a turn's dice as they lie on the table, however many and of whatever kind. Before the first
// throw every face is [None].
type Row struct {
	Cup
	hand  Hand
	sixth Face
}

// Face returns what the die at that position shows.
func (r Row) Face(position int) Face {
	if position == Count {
		return r.sixth
	}
	return r.hand[position]
}

// Faces returns what each die shows, in order.
func (r Row) Faces() []Face {
	faces := make([]Face, r.Len())
	for position := range faces {
		faces[position] = r.Face(position)
	}
	return faces
}

// Showing returns the positions that show exactly that face: a [DoubleOne] is not a [One] here.
func (r Row) Showing(face Face) Set {
	set := r.hand.Showing(face)
	if r.sixth == face {
		set |= 1 << Count
	}
	return set & r.All()
}

// Symbols counts what the dice will do once they are final. A double is two symbols.
func (r Row) Symbols() Tally {
	tally := r.hand.Tally()
	tally.Add(r.sixth)
	tally[None] = 0
	return tally
}

// String returns the faces thrown, separated by spaces.
func (r Row) String() string {
	return strings.TrimSpace(r.hand.String() + " " + Hand{r.sixth}.String())
}

// WithSymbol returns the positions that show that plain face, once or as a double.
func (r Row) WithSymbol(symbol Face) Set {
	var set Set
	for position := range r.Len() {
		if faces[r.Face(position)].symbol == symbol {
			set |= 1 << position
		}
	}
	return set
}
