package bang

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"saloon/game/bang/dice"
)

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

func (m *Move) parseFaces(words []string) error {
	if len(words) > dice.Count {
		return fmt.Errorf("there are only %d dice", dice.Count)
	}
	for i, word := range words {
		face, err := dice.ParseFace(word)
		if err != nil {
			return err
		}
		m.faces = m.faces.with(i, face)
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
