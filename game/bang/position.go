package bang

import "fmt"

// Position is a [Table] with its secret roles: all that the rules need. It is a small plain value,
// so a search copies it to try a move.
type Position struct {
	Table
	deal Deal
	// events collects what happens, during a move that somebody listens to.
	events *[]Event
}

// Deal returns every seat's role, secret or not.
func (p *Position) Deal() Deal { return p.deal }

// Apply plays a move without telling what happened, and allocates nothing. A throw must name its
// faces. An illegal move changes nothing.
func (p *Position) Apply(move Move) error {
	if p.refusal(move) != nil {
		return p.Check(move)
	}
	switch move.verb {
	case VerbRoll:
		if move == Roll() {
			return ErrFaces
		}
		p.throw(move.faces)
	case VerbStay, VerbReroll:
		p.keep(move.dice)
	case VerbDouble:
		p.double(move.Face())
	case VerbShoot:
		p.aim(move.seat)
	case VerbHeal:
		p.give(move.seat)
	case VerbTakeArrow:
		p.takeArrowForWound()
	case VerbDiscard, VerbDiscardChief:
		p.discard(move)
	case VerbPass:
		p.pass()
	case VerbDie:
		p.chooseDie(move.Die())
	case VerbTakePlain, VerbTakeChief:
		p.chooseArrow(move.verb == VerbTakeChief)
	case VerbGive:
		p.giveArrow(move.seat)
	case VerbShield:
		p.shield(move.seat)
	case VerbHaunt:
		p.haunt(move.seat, move.Face())
	}
	return nil
}

func (p *Position) give(seat Seat) {
	if p.Ask == AskSid {
		p.giveGift(seat)
	} else {
		p.giveBeer(seat)
	}
}

func (p *Position) discard(move Move) {
	switch p.Ask {
	case AskKit:
		p.discardForGatling(move)
	case AskPedro:
		p.discardForWound(move)
	case AskBroken:
		p.discardForBrokenArrow(move.seat)
	case AskSid, AskRoll, AskKeep, AskSlab, AskShoot, AskBart, AskBeer, Over, AskDie, AskTake, AskElena, AskMolly, AskHaunt:
		panic(p.unanswered(move))
	}
}

func (p *Position) pass() {
	tell(p, Passed{Seat: p.Asked, Ask: p.Ask})
	switch p.Ask {
	case AskSlab:
		p.nextShot()
	case AskBart:
		p.volley.choices[p.Asked]--
		p.offerArrows()
	case AskPedro:
		p.volley.choices[p.Asked] = 0
		p.offerDiscards()
	case AskKit:
		p.fireGatling()
	case AskElena:
		p.nextArrow()
	case AskMolly:
		p.declineShield()
	case AskSid, AskRoll, AskKeep, AskShoot, AskBeer, Over, AskDie, AskTake, AskBroken, AskHaunt:
		panic(p.unanswered(Pass()))
	}
}

// unanswered is the fault of an ask whose entry in asks takes a move that it has no rule for.
func (p *Position) unanswered(move Move) string {
	return fmt.Sprintf("bang: %q has no rule at %q", move, p.Ask)
}
