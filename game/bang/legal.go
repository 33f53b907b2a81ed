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

	ErrWrongFace    = errors.New("that is not a face of these dice")
	ErrNoSuchDie    = errors.New("there is no such die")
	ErrChiefNotHeld = errors.New("the Chief's Arrow is not there to send back")
	ErrNotWounded   = errors.New("that is not the player whose wound may be taken now")
	ErrGiveToSelf   = errors.New("the arrow must go to another player")
)

// errNeedsModule is why a character is refused at a table that is not playing with its modules.
var errNeedsModule = errors.New("needs a module that is not in play")

// Targets returns the seats that the move now asked for may point at.
func (t *Table) Targets() Seats {
	switch t.Ask {
	case AskSid, AskBeer, AskHaunt:
		return t.Alive
	case AskShoot:
		return t.Reach(t.Shot().Face)
	case AskPedro:
		return t.Holders() & SeatsOf(t.Asked)
	case AskKit, AskBroken:
		return t.Holders()
	case AskElena:
		return t.Alive.Without(t.Roller)
	case AskMolly:
		return SeatsOf(t.shieldable())
	case AskRoll, AskKeep, AskSlab, AskBart, Over, AskDie, AskTake:
	}
	return 0
}

// MoveAt returns the move that answers the ask by pointing at seat, legal or not. The Ghost haunts with
// its first die.
func (t *Table) MoveAt(seat Seat) Move {
	switch verb := asks[t.Ask].pointing; {
	case verb == noVerb:
		return Heal(seat)
	case t.Ask == AskHaunt:
		return Haunt(seat, t.Dice[0])
	default:
		return Move{verb: verb, seat: seat}
	}
}

// Legal returns every legal move. A throw is listed once, without faces.
func (t *Table) Legal() []Move { return t.AppendLegal(nil) }

// AppendLegal adds every legal move to moves, for callers that cannot afford to allocate.
func (t *Table) AppendLegal(moves []Move) []Move {
	switch t.Ask {
	case AskSid, AskShoot, AskBeer, AskPedro, AskKit, AskElena, AskBroken, AskMolly:
		for seat := range t.Targets().Each() {
			moves = append(moves, t.MoveAt(seat))
		}
	case AskRoll:
		moves = append(moves, Roll())
	case AskKeep:
		moves = t.appendRerolls(moves)
	case AskSlab:
		moves = t.appendDoubles(moves)
	case AskBart:
		moves = append(moves, TakeArrow())
	case AskDie:
		moves = append(moves, ChooseDie(dice.Plain), ChooseDie(dice.Loudmouth), ChooseDie(dice.Coward))
	case AskTake:
		moves = append(moves, TakePlain(), TakeChief())
	case AskHaunt:
		moves = t.appendHaunts(moves)
	case Over:
	}
	if t.mayDiscardChief() {
		moves = append(moves, DiscardChief())
	}
	if t.Ask.takes(VerbPass) {
		moves = append(moves, Pass())
	}
	return moves
}

func (t *Table) appendRerolls(moves []Move) []Move {
	free := t.Rerollable()
	for set := range free + 1 {
		if set&^free == 0 {
			moves = append(moves, Reroll(set))
		}
	}
	return moves
}

func (t *Table) appendDoubles(moves []Move) []Move {
	for _, face := range [...]dice.Face{dice.One, dice.Two} {
		if t.CanDouble(face) {
			moves = append(moves, Double(face))
		}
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
	switch {
	case t.Over():
		return ErrOver
	case !t.Ask.takes(move.verb):
		return ErrNotAsked
	case move.verb == VerbRoll:
		return t.checkFaces(move.faces)
	case move.verb == VerbReroll:
		return t.checkReroll(move.dice)
	case seatVerbs.has(move.verb) && !t.Targets().Has(move.seat):
		return t.whyNot(move.seat)
	case detailVerbs.has(move.verb):
		return t.checkDetail(move)
	}
	return nil
}

func (t *Table) checkFaces(faces faceList) error {
	count := t.Throwing.Len()
	switch {
	case faces == 0:
		return nil // they will be drawn
	case faces.len() != count:
		return ErrFaces
	case t.throwsSpecial():
		if !t.cup.Special().Has(faces.at(count - 1)) {
			return ErrWrongFace
		}
		faces = faces.first(count - 1)
	}
	if !faces.plain() {
		return ErrWrongFace
	}
	return nil
}

func (t *Table) checkReroll(set dice.Set) error {
	switch {
	case set&^t.cup.All() != 0:
		return ErrNoSuchDie
	case set&^t.Rerollable() != 0:
		return ErrLocked
	}
	return nil
}

// detailVerbs is the verbs that name a face, a die or an arrow, which checkDetail checks.
const detailVerbs verbSet = 1<<VerbDouble | 1<<VerbHaunt | 1<<VerbDie | 1<<VerbDiscardChief

func (t *Table) checkDetail(move Move) error {
	switch {
	case move.verb == VerbDouble && !t.CanDouble(move.Face()):
		return ErrNotShowing
	case move.verb == VerbHaunt && move.Face() != t.Dice[0] && move.Face() != t.Dice[1]:
		return ErrWrongFace
	case move.verb == VerbDie && !move.Die().Valid():
		return ErrNoSuchDie
	case move.verb == VerbDiscardChief && !t.mayDiscardChief():
		return ErrChiefNotHeld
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
	case t.Ask == AskPedro && seat != t.Asked:
		return ErrOthersArrow
	case asks[t.Ask].pointing == VerbDiscard:
		return ErrNoArrow
	case t.Ask == AskMolly:
		return ErrNotWounded
	case t.Ask == AskElena:
		return ErrGiveToSelf
	case seat == t.Roller:
		return ErrSelf
	}
	return ErrOutOfReach
}
