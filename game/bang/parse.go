package bang

import (
	"cmp"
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
	verb, details := parseVerb(words)
	if verb == noVerb {
		return Move{}, fmt.Errorf("%.40q is not a move: one starts with %s", words[0], strings.Join(verbs[1:], ", "))
	}
	move := Move{verb: verb}
	if err := move.parseDetails(details); err != nil {
		return Move{}, fmt.Errorf("%.40q: %w", text, err)
	}
	return move, nil
}

// parseVerb takes the verb off the front of words. One of two words comes before one of one.
func parseVerb(words []string) (verb Verb, details []string) {
	for length := min(2, len(words)); length > 0; length-- {
		if index := slices.Index(verbs, strings.Join(words[:length], " ")); index > 0 {
			return Verb(index), words[length:]
		}
	}
	return noVerb, nil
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
	case VerbShoot, VerbHeal, VerbDiscard, VerbGive, VerbShield:
		return m.parseSeat(words)
	case VerbHaunt:
		if len(words) != 2 {
			return errors.New("name one seat and one face")
		}
		return cmp.Or(m.parseSeat(words[:1]), m.parseFaces(words[1:]))
	case VerbDie:
		die, err := dice.ParseDie(strings.Join(words, " "))
		*m = ChooseDie(die)
		return err
	case VerbStay, VerbTakeArrow, VerbPass, VerbTakePlain, VerbTakeChief, VerbDiscardChief:
	}
	if len(words) != 0 {
		return fmt.Errorf("nothing follows %q", m.verb)
	}
	return nil
}

func (m *Move) parseSeat(words []string) error {
	if len(words) != 1 || !isDigitUnder(words[0], MaxSeats) {
		return fmt.Errorf("name one seat, from 0 to %d", MaxSeats-1)
	}
	m.seat = Seat(words[0][0] - '0')
	return nil
}

func (m *Move) parseFaces(words []string) error {
	if len(words) > dice.Most {
		return fmt.Errorf("there are only %d dice, or %d with a sixth", dice.Count, dice.Most)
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
		if !isDigitUnder(word, dice.Most) || i > 0 && word <= words[i-1] {
			return fmt.Errorf("name dice from 0 to %d, or %d for a sixth, in rising order", dice.Count-1, dice.Most-1)
		}
		m.dice |= dice.SetOf(int(word[0] - '0'))
	}
	return nil
}

func isDigitUnder(word string, limit byte) bool { return len(word) == 1 && word[0]-'0' < limit }
