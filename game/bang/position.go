package bang

import "saloon/game/bang/dice"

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
	case VerbDiscard:
		p.discard(move.seat)
	case VerbPass:
		p.pass()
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

func (p *Position) discard(seat Seat) {
	if p.Ask == AskKit {
		p.discardForGatling(seat)
	} else {
		p.discardForWound()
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
	}
}

// SupposeArrows has the roller take n more arrows, with any attack that they set off. It reports
// whether the turn goes on. It is for a search that weighs throws not yet made.
func (p *Position) SupposeArrows(n int) (goesOn bool) { return p.takeThrownArrows(n) }

// SupposeFinal goes on from hand as the roller's final dice, with its Arrows already taken. A blank
// die does nothing. It is for a search that weighs throws not yet made.
func (p *Position) SupposeFinal(hand dice.Hand) {
	p.Dice, p.Throwing, p.Rerolls = hand, 0, 0
	p.afterArrows()
}
