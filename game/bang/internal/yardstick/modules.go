package yardstick

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

// The rules of thumb for the Old Saloon modules, as docs/old-saloon.md states them.

func pickDie(table *bang.Table) dice.Die {
	life, sixth := table.Players[table.Roller].Life, table.Traits(table.Roller).SixthDie
	switch {
	case sixth == dice.Coward, sixth == dice.Loudmouth && life > lowLife:
		return sixth
	case life <= 3:
		return dice.Coward
	case life >= 5:
		return dice.Loudmouth
	}
	return dice.Plain
}

// pickArrow takes the Chief's Arrow if that gives it more arrows than anybody else.
func pickArrow(table *bang.Table) bang.Move {
	_, most := best(table.Alive.Without(table.Asked), func(seat bang.Seat) int { return int(table.Players[seat].Arrows) })
	if int(table.Players[table.Asked].Arrows+bang.ChiefCounts) > most {
		return bang.TakeChief()
	}
	return bang.TakePlain()
}

// chiefHurts reports whether the seat asked holds the Chief's Arrow and would not be spared by it.
func chiefHurts(table *bang.Table) bool {
	return table.Players[table.Asked].Chief && table.Spared() != table.Asked
}

func (p player) giveArrow() bang.Move {
	if target, score := best(p.Targets(), p.urge); score > worthwhile {
		return bang.Give(target)
	}
	return bang.Pass()
}

func (p player) shield() bang.Move {
	seat := p.Targets().First()
	theirs := p.Players[seat].Life - p.Aimed[seat]
	mine := p.Players[p.Seat].Life - p.Aimed[p.Seat] - p.Aimed[seat]
	if p.ally(seat) && mine > max(theirs, 0) || p.Role == roles.Deputy && seat == p.Sheriff && theirs <= 0 {
		return bang.Shield(seat)
	}
	return bang.Pass()
}

func (p player) ghostDiceToThrow() dice.Set { return p.Rerollable() &^ p.Dice.Showing(dice.Arrow) }

func (p player) haunt() bang.Move {
	view := *p.View
	view.Role = roles.Deputy
	if p.SideOf(p.Seat, p.Role) == roles.Outlaws {
		view.Role = roles.Outlaw
	}
	ghost := player{&view, p.grudges}
	for _, face := range [...]dice.Face{dice.Dynamite, dice.Arrow} {
		if p.Dice.Count(face) > 0 {
			foe, _ := best(p.Alive, ghost.urge)
			return bang.Haunt(foe, face)
		}
	}
	friend, _ := best(p.Alive, func(seat bang.Seat) int { return -ghost.urge(seat) })
	if p.Dice.Count(dice.Beer) > 0 {
		return bang.Haunt(friend, dice.Beer)
	}
	return bang.Haunt(friend, p.Dice[0])
}
