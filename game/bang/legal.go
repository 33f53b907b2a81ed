package bang

import (
	"errors"
	"fmt"

	"saloon/game/bang/dice"
)

// Why a move is refused. [Table.Check] wraps one of these, so a screen can say why in its own words.
var (
	ErrOver        = errors.New("the game is over")
	ErrNotAsked    = errors.New("it does not answer what is asked")
	ErrFaces       = errors.New("it needs one face for each die being thrown")
	ErrLocked      = errors.New("a Dynamite cannot be thrown again")
	ErrNotShowing  = errors.New("no such shot is showing")
	ErrNoSuchSeat  = errors.New("there is no such seat")
	ErrSeatOut     = errors.New("that player is out")
	ErrSelf        = errors.New("nobody shoots themself")
	ErrOutOfReach  = errors.New("that player is not at this shot's distance")
	ErrNoArrow     = errors.New("that player holds no arrow")
	ErrOthersArrow = errors.New("only one's own arrow may go back")
)

// answers lists the verbs that answer each ask, as bits.
var answers = [Over + 1]uint16{
	AskSid:   1 << VerbHeal,
	AskRoll:  1 << VerbRoll,
	AskKeep:  1<<VerbStay | 1<<VerbReroll,
	AskSlab:  1<<VerbDouble | 1<<VerbPass,
	AskShoot: 1 << VerbShoot,
	AskBart:  1<<VerbTakeArrow | 1<<VerbPass,
	AskPedro: 1<<VerbDiscard | 1<<VerbPass,
	AskBeer:  1 << VerbHeal,
	AskKit:   1<<VerbDiscard | 1<<VerbPass,
}

// Targets returns the seats that the move now asked for may point at.
func (t *Table) Targets() Seats {
	switch t.Ask {
	case AskSid, AskBeer:
		return t.Alive
	case AskShoot:
		return t.Reach(t.Shot().Face)
	case AskPedro:
		return SeatsOf(t.Asked)
	case AskKit:
		return t.Holders()
	}
	return 0
}

// MoveAt returns the move that answers the ask by pointing at seat, legal or not.
func (t *Table) MoveAt(seat Seat) Move {
	switch t.Ask {
	case AskShoot:
		return Shoot(seat)
	case AskPedro, AskKit:
		return Discard(seat)
	}
	return Heal(seat)
}

// Legal returns every legal move. A throw is listed once, without faces.
func (t *Table) Legal() []Move { return t.AppendLegal(nil) }

// AppendLegal adds every legal move to moves, for callers that cannot afford to allocate.
func (t *Table) AppendLegal(moves []Move) []Move {
	for seat := range t.Targets().Each() {
		moves = append(moves, t.MoveAt(seat))
	}
	switch t.Ask {
	case AskRoll:
		moves = append(moves, Roll())
	case AskKeep:
		free := t.Rerollable()
		for set := range dice.All + 1 {
			if set&^free == 0 {
				moves = append(moves, Reroll(set))
			}
		}
	case AskSlab:
		for _, face := range [...]dice.Face{dice.One, dice.Two} {
			if t.Dice.Count(face) > 0 {
				moves = append(moves, Double(face))
			}
		}
	case AskBart:
		moves = append(moves, TakeArrow())
	}
	if answers[t.Ask]&(1<<VerbPass) != 0 {
		moves = append(moves, Pass())
	}
	return moves
}

// Check returns why move is illegal, or nil.
func (t *Table) Check(move Move) error {
	if err := t.refusal(move); err != nil {
		return fmt.Errorf("%q is illegal at %q: %w", move, t.Ask, err)
	}
	return nil
}

func (t *Table) refusal(move Move) error {
	if t.Over() {
		return ErrOver
	}
	if answers[t.Ask]&(1<<move.verb) == 0 {
		return ErrNotAsked
	}
	switch move.verb {
	case VerbRoll:
		if move != Roll() && move.faces.len() != t.Throwing.Len() {
			return ErrFaces
		}
	case VerbReroll:
		if move.dice&^t.Rerollable() != 0 {
			return ErrLocked
		}
	case VerbDouble:
		if face := move.Face(); face != dice.One && face != dice.Two || t.Dice.Count(face) == 0 {
			return ErrNotShowing
		}
	case VerbShoot, VerbHeal, VerbDiscard:
		if !t.Targets().Has(move.seat) {
			return t.whyNot(move.seat)
		}
	}
	return nil
}

// whyNot says why seat is not among the targets.
func (t *Table) whyNot(seat Seat) error {
	switch {
	case !t.Seats().Has(seat):
		return ErrNoSuchSeat
	case !t.Alive.Has(seat):
		return ErrSeatOut
	case t.Ask == AskPedro:
		return ErrOthersArrow
	case t.Ask == AskKit:
		return ErrNoArrow
	case seat == t.Roller:
		return ErrSelf
	}
	return ErrOutOfReach
}
