package bang

import (
	"math/rand/v2"

	"saloon/game/bang/dice"
	"saloon/game/internal/chance"
)

// RollFrom returns a [Roll] with a face for each die being thrown, drawn from source. It is for a game
// whose throws must not follow from a seed.
func (t *Table) RollFrom(source rand.Source) Move {
	random, move, next := rand.New(source), Roll(), 0
	for die := range t.Throwing.Each() {
		move.faces = move.faces.with(next, t.cup.Die(die).Side(random.IntN(dice.Sides)))
		next++
	}
	return move
}

// drawFaces is [Table.RollFrom] for a seed. Its draws are fixed for good, and it allocates nothing.
func (t *Table) drawFaces(draws chance.Stream) (faces faceList) {
	plain, throwsSpecial := t.Throwing.Len(), t.throwsSpecial()
	if throwsSpecial {
		plain--
	}
	for i := range uint8(plain) {
		faces |= faceList(int(dice.Arrow)+draws.IntN(dice.Sides)) << (i * faceBits % 32)
	}
	if throwsSpecial {
		faces = faces.with(plain, t.cup.Special().Side(draws.IntN(dice.Sides)))
	}
	return faces
}

// throwsSpecial reports whether a special die is among those being thrown. It is then the last of them.
func (t *Table) throwsSpecial() bool {
	return t.cup.Special() != dice.Plain && t.Throwing.Has(t.cup.Len()-1)
}

func (p *Position) askFirstThrow() { p.askThrow(p.cup.All() &^ p.Players[p.Roller].Haunted.Dice()) }

func (p *Position) askThrow(set dice.Set) {
	p.Throwing = set
	p.ask(p.Roller, AskRoll)
}

// throw lands the dice being thrown on faces, in rising position.
func (p *Position) throw(faces faceList) {
	thrown, rest := p.Throwing, faces
	for die := range (thrown & dice.All).Each() {
		p.Dice[die], rest = rest.at(0), rest>>faceBits
	}
	if thrown.Has(dice.Count) {
		p.sixth = rest.at(0)
	}
	if p.throwsSpecial() {
		p.freshFace = faces.at(thrown.Len() - 1)
	}
	p.Throwing = 0
	haunted := p.layHauntedDice()
	if p.events != nil { // even making an event this large slows a simulation
		tell(p, Thrown{Roller: p.Roller, Dice: p.Dice, Thrown: thrown, Rerolls: p.Rerolls, Cup: p.cup, Sixth: p.sixth, Haunted: haunted})
	}
	if p.Players[p.Roller].Ghost {
		p.afterGhostThrow()
		return
	}
	p.takeThrownArrows((p.showing(dice.Arrow) & (thrown | haunted)).Len())
}

func (p *Position) takeThrownArrows(count int) {
	switch traits := p.Traits(p.Roller); {
	case count == 0 || traits.TakesArrowsLast:
		p.actOnSpecialFace()
	case traits.GivesThrownArrow:
		p.offerToGiveArrow(count)
	default:
		p.takeArrows(count, ByDice)
	}
}

func (p *Position) offerReroll() {
	if p.Rerolls > 0 && p.showing(dice.Dynamite).Len() < DynamiteLimit {
		p.ask(p.Roller, AskKeep)
		return
	}
	p.stopThrowing()
}

func (p *Position) keep(again dice.Set) {
	tell(p, Kept{Roller: p.Roller, Dice: p.Dice, Reroll: again, Cup: p.cup, Sixth: p.sixth})
	switch {
	case again != 0:
		p.Rerolls--
		p.askThrow(again)
	case p.Players[p.Roller].Ghost:
		p.askHaunt()
	default:
		p.stopThrowing()
	}
}

// stopThrowing makes the dice final.
func (p *Position) stopThrowing() {
	symbols := p.Dice.Tally()
	symbols.Add(p.sixth)
	p.Rerolls = 0
	p.unused.fill(&symbols)
	if p.Traits(p.Roller).TakesArrowsLast {
		p.takeArrowsShowing()
		return
	}
	p.checkDynamite()
}

// checkDynamite costs the roller one life if enough is showing. The other dice still count.
func (p *Position) checkDynamite() {
	if p.unused.dynamite < DynamiteLimit {
		p.useDice()
		return
	}
	tell(p, Exploded{Roller: p.Roller})
	p.woundRoller(ByDynamite)
}

// woundRoller costs the roller one life, which is nobody's volley.
func (p *Position) woundRoller(cause Cause) {
	p.Aimed[p.Roller] = 1
	p.beginStrike(cause)
}
