package bang

import "saloon/game/bang/dice"

// The methods here skip ahead in a turn, for a search that weighs throws not yet made.

// SupposeArrows has the roller take n more arrows, with any attack that they set off. Nobody is asked
// anything: a plain arrow is taken while there is one, and no wound is shielded. It reports whether the
// turn goes on.
func (p *Position) SupposeArrows(n int) (goesOn bool) {
	for range n {
		p.takeAnyArrow(p.Roller, ByDice)
		if p.ArrowsLeft() > 0 {
			continue
		}
		p.wound(p.attack(), ByAttack)
		if !p.turnGoesOn() {
			return false
		}
	}
	return true
}

// SupposeBullet has the roller lose the life that a Bullet costs, with nobody asked anything. It reports
// whether the turn goes on.
func (p *Position) SupposeBullet() (goesOn bool) {
	var hits Points
	hits[p.Roller] = 1
	p.wound(hits, ByBullet)
	return p.turnGoesOn()
}

// SupposeFinal goes on from hand as the roller's final dice, with its Arrows already taken. A blank
// die does nothing.
func (p *Position) SupposeFinal(hand dice.Hand) {
	p.Dice = hand
	p.supposeSymbols(hand.Tally())
}

// SupposeSymbols is [Position.SupposeFinal] for dice of any number and kind, by the symbols that they
// show. The roller must be alive. The dice on the table are left blank.
func (p *Position) SupposeSymbols(symbols dice.Tally) {
	p.Dice = dice.Hand{}
	p.supposeSymbols(symbols)
}

func (p *Position) supposeSymbols(symbols dice.Tally) {
	p.Throwing, p.Rerolls, p.turn = 0, 0, turn{}
	p.unused.fill(&symbols)
	p.checkDynamite()
}
