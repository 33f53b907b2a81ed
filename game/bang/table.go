package bang

import (
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

// The numbers of the rule sheet.
const (
	// Arrows is the number of arrows in the game.
	Arrows = 9
	// DynamiteLimit is how many Dynamite explode.
	DynamiteLimit = 3

	rerolls      = 2
	gatlingDice  = 3
	sheriffBonus = 2
)

// Player is what everybody can see of one seat.
type Player struct {
	Character characters.ID
	// Role is [roles.Secret] until the rules show it.
	Role                  roles.Role
	Life, MaxLife, Arrows int8
}

// Hurt reports whether the player is alive and could gain life.
func (p Player) Hurt() bool { return p.Life > 0 && p.Life < p.MaxLife }

// AttackCost returns the life that an attack would take if the player held that many arrows.
func (p Player) AttackCost(arrows int8) int8 {
	if limit := p.Character.Traits().AttackCap; limit > 0 {
		arrows = min(arrows, limit)
	}
	return min(arrows, p.Life)
}

// Table is everything that is public. It is a small plain value: copy it freely.
type Table struct {
	// Players holds the seats from 0; those past [Table.Size] are empty.
	Players [MaxSeats]Player
	Alive   Seats
	// Sheriff is [NoSeat] at a table of three.
	Sheriff Seat
	Pile    int8

	// Roller is whose turn it is. Asked is who must answer Ask, which may be somebody else.
	Roller, Asked Seat
	Ask           Ask

	// Dice is blank before a turn's first throw, and shows the old faces until a reroll lands.
	Dice dice.Hand
	// Throwing is the dice about to be thrown, at [AskRoll].
	Throwing dice.Set
	Rerolls  int8
	// Aimed is the volley that has yet to land.
	Aimed Points

	// Outcome is set once Ask is [Over].
	Outcome Outcome

	size   int8
	unused unusedDice
	volley volley
}

// unusedDice is what the final dice have still to do.
type unusedDice struct {
	doubled            dice.Face
	ones, twos         int8
	beers, beerForSelf int8
	discards           int8
}

// Size returns the number of players, alive or not.
func (t *Table) Size() int { return int(t.size) }

// Seats returns every seat, alive or not.
func (t *Table) Seats() Seats { return Seats(1<<t.size - 1) }

// Over reports whether the game has ended.
func (t *Table) Over() bool { return t.Ask == Over }

// ThreeWay reports whether the rules for three players apply.
func (t *Table) ThreeWay() bool { return t.size == roles.MinPlayers }

// InPlay returns the roles that living players hold, which follows from those shown.
func (t *Table) InPlay() roles.Tally {
	tally := roles.Deck(t.Size())
	for seat := range (t.Seats() &^ t.Alive).Each() {
		tally[t.Players[seat].Role]--
	}
	return tally
}

// Traits returns the traits of the character at seat.
func (t *Table) Traits(seat Seat) *characters.Traits { return t.Players[seat].Character.Traits() }

// GatlingNeeds returns how many Gatling dice the roller needs to fire it.
func (t *Table) GatlingNeeds() int { return int(gatlingDice - t.Traits(t.Roller).GatlingDiscount) }

// Rerollable returns the dice that the roller may throw again.
func (t *Table) Rerollable() dice.Set {
	if t.Traits(t.Roller).RerollsDynamite {
		return dice.All
	}
	return dice.All &^ t.Dice.Showing(dice.Dynamite)
}

// Holders returns the seats that hold an arrow.
func (t *Table) Holders() Seats {
	var holders Seats
	for seat := range t.Alive.Each() {
		if t.Players[seat].Arrows > 0 {
			holders = holders.With(seat)
		}
	}
	return holders
}

// Left returns how many answers of this kind are still due, counting the one now asked for: shots
// to aim, Beers to give, or arrows that may be taken or sent back.
func (t *Table) Left() int {
	switch t.Ask {
	case AskShoot:
		return int(t.unused.ones+t.unused.twos) + min(1, int(t.unused.doubled))
	case AskBeer:
		return int(t.unused.beers)
	case AskKit:
		return int(t.unused.discards)
	case AskBart, AskPedro:
		return int(t.volley.choices[t.Asked])
	case Over:
		return 0
	}
	return 1
}
