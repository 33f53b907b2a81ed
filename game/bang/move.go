package bang

import (
	"math/bits"
	"strconv"

	"saloon/game/bang/dice"
)

// Verb is the kind of a [Move].
type Verb uint8

// The verbs, each with the constructor of the same name. That of VerbDie is [ChooseDie].
const (
	VerbRoll Verb = iota + 1
	VerbStay
	VerbReroll
	VerbDouble
	VerbShoot
	VerbHeal
	VerbTakeArrow
	VerbDiscard
	VerbPass
	VerbDie
	VerbTakePlain
	VerbTakeChief
	VerbDiscardChief
	VerbGive
	VerbShield
	VerbHaunt
)

// noVerb is the verb of the zero [Move].
const noVerb = 0

var verbs = []string{
	"none", "roll", "stay", "reroll", "double", "shoot", "heal", "arrow", "discard", "pass",
	"die", "take plain", "take chief", "discard chief", "give", "shield", "haunt",
}

// verbSet is a set of verbs, as bits.
type verbSet uint32

// seatVerbs is the verbs that point at a seat.
const seatVerbs verbSet = 1<<VerbShoot | 1<<VerbHeal | 1<<VerbDiscard | 1<<VerbGive | 1<<VerbShield | 1<<VerbHaunt

func (s verbSet) has(verb Verb) bool { return s>>verb&1 != 0 }

// String returns the words that a move of this kind starts with.
func (v Verb) String() string { return verbs[v] }

// Move is one answer to an [Ask]. Moves compare with ==.
type Move struct {
	verb Verb
	// seat holds the kind of die in a [ChooseDie]: with a fifth field, Go would keep no Move in registers.
	seat  Seat
	dice  dice.Set
	faces faceList
}

// faceList is faces in order, packed into a number so that a whole Move fits in registers.
type faceList uint32

const faceBits = 4

// with puts face at index i. One that is no face, or past the last die, makes a list that fits no throw.
func (l faceList) with(i int, face dice.Face) faceList {
	if i >= dice.Most || !face.Valid() {
		return l | 1<<(dice.Most*faceBits)
	}
	return l | faceList(face)<<(i*faceBits)
}

func (l faceList) at(i int) dice.Face { return dice.Face(l >> (i * faceBits) & (1<<faceBits - 1)) }

func (l faceList) len() int { return (bits.Len32(uint32(l)) + faceBits - 1) / faceBits }

// plain reports whether all the faces are a plain die's. Adding one to each carries any other into the
// top one of its four bits.
func (l faceList) plain() bool { return (l+0x111111)&0x888888 == 0 }

// first returns the list's first n faces.
func (l faceList) first(n int) faceList { return l & (1<<(n*faceBits) - 1) }

// Roll throws the dice. With faces, one for each die being thrown, it sets them instead.
func Roll(faces ...dice.Face) Move {
	move := Move{verb: VerbRoll}
	for i, face := range faces {
		move.faces = move.faces.with(i, face)
	}
	return move
}

// Stay makes the dice final.
func Stay() Move { return Move{verb: VerbStay} }

// Reroll picks dice to throw again. With none picked it is [Stay].
func Reroll(set dice.Set) Move {
	if set == 0 {
		return Stay()
	}
	return Move{verb: VerbReroll, dice: set}
}

// Double spends a Beer to double one shot of that face.
func Double(face dice.Face) Move { return Move{verb: VerbDouble, faces: faceList(0).with(0, face)} }

// Shoot aims the next shot at seat.
func Shoot(seat Seat) Move { return Move{verb: VerbShoot, seat: seat} }

// Heal gives the next Beer, or Sid Ketchum's gift, to seat.
func Heal(seat Seat) Move { return Move{verb: VerbHeal, seat: seat} }

// TakeArrow takes an arrow in place of a wound.
func TakeArrow() Move { return Move{verb: VerbTakeArrow} }

// Discard sends one of seat's arrows back to the pile.
func Discard(seat Seat) Move { return Move{verb: VerbDiscard, seat: seat} }

// Pass declines an ability.
func Pass() Move { return Move{verb: VerbPass} }

// ChooseDie picks the special die for this turn, or with [dice.Plain] none.
func ChooseDie(die dice.Die) Move { return Move{verb: VerbDie, seat: Seat(die)} }

// TakePlain takes a plain arrow from the pile.
func TakePlain() Move { return Move{verb: VerbTakePlain} }

// TakeChief takes the Chief's Arrow.
func TakeChief() Move { return Move{verb: VerbTakeChief} }

// DiscardChief sends the Chief's Arrow back to the pile.
func DiscardChief() Move { return Move{verb: VerbDiscardChief} }

// Give has seat take one of the arrows that Elena Fuente just threw.
func Give(seat Seat) Move { return Move{verb: VerbGive, seat: seat} }

// Shield has Molly Stark take the wound that is coming to seat.
func Shield(seat Seat) Move { return Move{verb: VerbShield, seat: seat} }

// Haunt puts one of the Ghost's final faces on seat.
func Haunt(seat Seat, face dice.Face) Move {
	return Move{verb: VerbHaunt, seat: seat, faces: faceList(0).with(0, face)}
}

// Verb returns the kind of move.
func (m Move) Verb() Verb { return m.verb }

// Seat returns the seat that the move points at, or [NoSeat].
func (m Move) Seat() Seat {
	if seatVerbs.has(m.verb) {
		return m.seat
	}
	return NoSeat
}

// Dice returns the dice that a [Reroll] throws again.
func (m Move) Dice() dice.Set { return m.dice }

// Die returns the die that a [ChooseDie] picks.
func (m Move) Die() dice.Die {
	if m.verb != VerbDie {
		return dice.Plain
	}
	return dice.Die(m.seat)
}

// Face returns the face that a [Double] or a [Haunt] names.
func (m Move) Face() dice.Face { return m.faces.at(0) }

// Faces returns the faces that a [Roll] sets, in rising position.
func (m Move) Faces() []dice.Face {
	var faces []dice.Face
	for i := range m.faces.len() {
		faces = append(faces, m.faces.at(i))
	}
	return faces
}

// String spells the move as the engine protocol and a record do, such as "reroll 0 3".
func (m Move) String() string {
	text := m.verb.String()
	if m.Seat() != NoSeat {
		text += " " + strconv.Itoa(int(m.seat))
	}
	if m.verb == VerbDie {
		text += " " + m.Die().String()
	}
	for die := range m.dice.Each() {
		text += " " + strconv.Itoa(die)
	}
	for _, face := range m.Faces() {
		text += " " + face.String()
	}
	return text
}
