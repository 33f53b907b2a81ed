package bang

import (
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

// The numbers of the rule sheet.
const (
	// Arrows is the number of plain arrows in the game.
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
	Role roles.Role
	// Arrows counts plain arrows only.
	Life, MaxLife, Arrows int8
	// Chief says that the player holds the Chief's Arrow, and Ghost that they are out and the Ghost.
	Chief, Ghost bool
	Haunted      Haunting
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
	// Pile counts plain arrows only: see [Table.ArrowsLeft].
	Pile  int8
	Rules Rules

	// Roller is whose turn it is. Asked is who must answer Ask, which may be somebody else.
	Roller, Asked Seat
	Ask           Ask

	// Dice is blank before a turn's first throw, and shows the old faces until a reroll lands. It
	// has no room for a sixth die: [Table.Row] has all the dice of any turn.
	Dice dice.Hand
	// Throwing is the dice about to be thrown, at [AskRoll].
	Throwing dice.Set
	Rerolls  int8
	// Aimed is the wounds that have yet to land.
	Aimed Points

	// Outcome is set once Ask is [Over].
	Outcome Outcome

	size int8
	turn
}

// turn is how far the roller's turn has got.
type turn struct {
	cup dice.Cup
	// sixth is what a sixth die shows, and freshFace what the special die was just thrown to.
	sixth, freshFace dice.Face
	owed             owedArrows
	unused           unusedDice
	strike           strike
	volley           volley
}

// unusedDice is what the final dice have still to do.
type unusedDice struct {
	doubled            dice.Face
	ones, twos         int8
	beers, beerForSelf int8
	discards           int8
	// These are never used up.
	shotsShown, gatlings, dynamite int8
}

func (u *unusedDice) fill(symbols *dice.Tally) {
	u.ones, u.twos, u.beers = symbols[dice.One], symbols[dice.Two], symbols[dice.Beer]
	u.shotsShown, u.gatlings, u.dynamite = u.ones+u.twos, symbols[dice.Gatling], symbols[dice.Dynamite]
}

// Row returns the roller's dice, however many and of whatever kind.
func (t *Table) Row() dice.Row { return t.cup.Row(t.Dice, t.sixth) }

// showing is [dice.Row.Showing] without making the row, for the rules' busiest paths.
func (t *Table) showing(face dice.Face) dice.Set {
	set := t.Dice.Showing(face)
	if t.sixth == face {
		set |= 1 << dice.Count
	}
	return set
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

// Traits returns the traits of the character at seat. The Ghost has no ability.
func (t *Table) Traits(seat Seat) *characters.Traits {
	if t.Players[seat].Ghost {
		return characters.Plain.Traits()
	}
	return t.Players[seat].Character.Traits()
}

// GatlingNeeds returns how many Gatling dice the roller needs to fire it.
func (t *Table) GatlingNeeds() int { return int(gatlingDice - t.Traits(t.Roller).GatlingDiscount) }

// Rerollable returns the dice that the roller may throw again.
func (t *Table) Rerollable() dice.Set {
	if t.Traits(t.Roller).RerollsDynamite {
		return t.cup.All()
	}
	return t.cup.All() &^ t.showing(dice.Dynamite)
}

// Holders returns the seats that hold a plain arrow.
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
// to aim, Beers to give, or arrows that may be taken or sent back. At [AskElena] it is the
// number of new arrows.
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
	case AskElena:
		return int(t.owed.count)
	case Over:
		return 0
	case AskSid, AskRoll, AskKeep, AskSlab, AskDie, AskTake, AskBroken, AskMolly, AskHaunt:
	}
	return 1
}
