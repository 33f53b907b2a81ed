package bang

import "saloon/game/bang/dice"

func (p *Position) askThrow(set dice.Set) {
	p.Throwing = set
	p.ask(p.Roller, AskRoll)
}

// throw lands the dice being thrown on faces, in rising position.
func (p *Position) throw(faces faceList) {
	thrown, next := p.Throwing, 0
	for die := range thrown.Each() {
		p.Dice[die] = faces.at(next)
		next++
	}
	p.Throwing = 0
	tell(p, Thrown{Roller: p.Roller, Dice: p.Dice, Thrown: thrown, Rerolls: p.Rerolls})
	if p.takeThrownArrows((p.Dice.Showing(dice.Arrow) & thrown).Len()) {
		p.afterArrows()
	}
}

func (p *Position) takeThrownArrows(n int) (goesOn bool) {
	for range n {
		p.takeArrow(p.Roller, ByDice)
		if !p.turnGoesOn() {
			return false
		}
	}
	return true
}

func (p *Position) afterArrows() {
	switch {
	case p.Dice.Count(dice.Dynamite) >= DynamiteLimit:
		p.explode()
	case p.Rerolls > 0:
		p.ask(p.Roller, AskKeep)
	default:
		p.useDice()
	}
}

func (p *Position) keep(again dice.Set) {
	tell(p, Kept{Roller: p.Roller, Dice: p.Dice, Reroll: again})
	if again == 0 {
		p.useDice()
		return
	}
	p.Rerolls--
	p.askThrow(again)
}

// explode costs the roller one life and the rest of their throws.
func (p *Position) explode() {
	tell(p, Exploded{Roller: p.Roller})
	p.Rerolls = 0
	p.Aimed[p.Roller] = 1
	p.volley = volley{cause: ByDynamite}
	p.landVolley()
}
