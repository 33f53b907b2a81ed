package bang

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"saloon/game/bang/dice"
)

// Verb is the kind of a [Move].
type Verb uint8

// The verbs, each with the constructor of the same name.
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
)

var verbs = []string{"none", "roll", "stay", "reroll", "double", "shoot", "heal", "arrow", "discard", "pass"}

// String returns the word that a move of this kind starts with.
func (v Verb) String() string { return verbs[v] }

// Move is one answer to an [Ask]. Moves compare with ==.
type Move struct {
	verb  Verb
	seat  Seat
	dice  dice.Set
	faces dice.Hand
}

// Roll throws the dice. With faces, one for each die being thrown, it sets them instead.
func Roll(faces ...dice.Face) Move {
	move := Move{verb: VerbRoll}
	copy(move.faces[:], faces)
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
func Double(face dice.Face) Move { return Move{verb: VerbDouble, faces: dice.Hand{face}} }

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

// Verb returns the kind of move.
func (m Move) Verb() Verb { return m.verb }

// Seat returns the seat that the move points at, or [NoSeat].
func (m Move) Seat() Seat {
	if m.verb == VerbShoot || m.verb == VerbHeal || m.verb == VerbDiscard {
		return m.seat
	}
	return NoSeat
}

// Dice returns the dice that a [Reroll] throws again.
func (m Move) Dice() dice.Set { return m.dice }

// Face returns the face that a [Double] names.
func (m Move) Face() dice.Face { return m.faces[0] }

// Faces returns the faces that a [Roll] sets, in rising position.
func (m Move) Faces() []dice.Face { return m.faces[:dice.Count-m.faces.Count(dice.None)] }

// String spells the move as the engine protocol and a record do, such as "reroll 0 3".
func (m Move) String() string {
	text := m.verb.String()
	if m.Seat() != NoSeat {
		text += " " + strconv.Itoa(int(m.seat))
	}
	for die := range m.dice.Each() {
		text += " " + strconv.Itoa(die)
	}
	if m.faces != (dice.Hand{}) {
		text += " " + m.faces.String()
	}
	return text
}

// ParseMove reads a move as [Move.String] spells it, in any letter case.
func ParseMove(text string) (Move, error) {
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 0 {
		return Move{}, errors.New("the move is empty")
	}
	index := slices.Index(verbs[1:], words[0])
	if index < 0 {
		return Move{}, fmt.Errorf("%.40q is not a move: one starts with %s", words[0], strings.Join(verbs[1:], ", "))
	}
	move := Move{verb: Verb(index + 1)}
	if err := move.parseDetails(words[1:]); err != nil {
		return Move{}, fmt.Errorf("%.40q: %w", text, err)
	}
	return move, nil
}

func (m *Move) parseDetails(words []string) error {
	switch m.verb {
	case VerbRoll:
		return m.parseFaces(words)
	case VerbDouble:
		if len(words) != 1 {
			return errors.New("name one face, 1 or 2")
		}
		return m.parseFaces(words)
	case VerbReroll:
		return m.parseDice(words)
	case VerbShoot, VerbHeal, VerbDiscard:
		if len(words) != 1 || !isDigitUnder(words[0], MaxSeats) {
			return fmt.Errorf("name one seat, from 0 to %d", MaxSeats-1)
		}
		m.seat = Seat(words[0][0] - '0')
	default:
		if len(words) != 0 {
			return fmt.Errorf("nothing follows %q", m.verb)
		}
	}
	return nil
}

func (m *Move) parseFaces(words []string) (err error) {
	if len(words) > dice.Count {
		return fmt.Errorf("there are only %d dice", dice.Count)
	}
	for i, word := range words {
		if m.faces[i], err = dice.ParseFace(word); err != nil {
			return err
		}
	}
	return nil
}

func (m *Move) parseDice(words []string) error {
	if len(words) == 0 {
		return errors.New("name the dice to throw again")
	}
	for i, word := range words {
		if !isDigitUnder(word, dice.Count) || i > 0 && word <= words[i-1] {
			return fmt.Errorf("name dice from 0 to %d, in rising order", dice.Count-1)
		}
		m.dice |= dice.SetOf(int(word[0] - '0'))
	}
	return nil
}

func isDigitUnder(word string, limit byte) bool { return len(word) == 1 && word[0]-'0' < limit }
