package bang

import (
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

// Event is one thing that happened. Every event is public, and carries the figures that it left
// behind, so a screen can catch up with the rules one event at a time.
//
//sumtype:decl
type Event interface{ event() }

// Cause is why life or an arrow changed hands.
type Cause uint8

// The causes: first the dice and the rules, then the characters' abilities, then the modules.
const (
	ByDice Cause = iota
	ByShots
	ByGatling
	ByDynamite
	ByAttack
	ByBeer
	ByElimination
	ByBart
	ByGringo
	ByKit
	ByPedro
	BySid
	BySuzy
	ByVulture
	ByBullet
	ByBrokenArrow
	ByBill
	ByElena
	ByDoc
)

// IsVolley reports whether the wounds are the roller's own doing: shots or the Gatling.
func (c Cause) IsVolley() bool { return c == ByShots || c == ByGatling }

// TurnBegan says whose turn it now is. The game's first turn has none.
type TurnBegan struct{ Roller Seat }

// Thrown says that the dice in Thrown landed, leaving Dice showing and Rerolls to go.
type Thrown struct {
	Roller  Seat
	Dice    dice.Hand
	Thrown  dice.Set
	Rerolls int8
	// Cup and Sixth complete Dice in a game with modules: see [Thrown.Row].
	Cup   dice.Cup
	Sixth dice.Face
	// Haunted is the dice that show the Ghost's face. They were not thrown, and act as if they were.
	Haunted dice.Set
}

// Row returns all the dice as they landed.
func (e Thrown) Row() dice.Row { return e.Cup.Row(e.Dice, e.Sixth) }

// Kept says which of Dice the roller will throw again. With none, the roller stayed.
type Kept struct {
	Roller Seat
	Dice   dice.Hand
	Reroll dice.Set
	// Cup and Sixth complete Dice in a game with modules: see [Kept.Row].
	Cup   dice.Cup
	Sixth dice.Face
}

// Row returns all the dice that the roller chose from.
func (e Kept) Row() dice.Row { return e.Cup.Row(e.Dice, e.Sixth) }

// ArrowTaken says that Seat took a plain arrow [ByDice], [ByBart], [ByGringo], [ByBill] or [ByElena],
// and now has Held.
type ArrowTaken struct {
	Seat       Seat
	Cause      Cause
	Held, Pile int8
}

// ArrowsReturned says that Count of Seat's arrows went back [ByAttack], [ByGatling],
// [ByElimination], [ByKit], [ByPedro] or [ByBrokenArrow].
type ArrowsReturned struct {
	Seat              Seat
	Cause             Cause
	Count, Held, Pile int8
}

// Attacked says that the last arrow was taken, in Roller's turn. The arrows go back, then the wounds follow.
type Attacked struct{ Roller Seat }

// Exploded says that three Dynamite are showing. The wound follows.
type Exploded struct{ Roller Seat }

// Doubled says that the roller spent a Beer to double one shot of Face.
type Doubled struct {
	Roller Seat
	Face   dice.Face
}

// Aimed says where one shot will go.
type Aimed struct {
	Roller, Target Seat
	Shot           Shot
}

// Fired says that a volley is on its way, [ByShots] or [ByGatling]. The wounds follow.
type Fired struct {
	Roller Seat
	Cause  Cause
	Hits   Points
}

// Wounded says that Seat lost life [ByShots], [ByGatling], [ByDynamite], [ByAttack] or [ByBullet].
type Wounded struct {
	Seat, Roller Seat
	Cause        Cause
	Lost, Life   int8
}

// Healed says that Seat was healed [ByBeer], [BySid], [BySuzy], [ByVulture] or [ByDoc]. At full life
// Gained is 0.
type Healed struct {
	Seat, Roller Seat
	Cause        Cause
	Gained, Life int8
}

// Passed says that Seat declined the ability offered by Ask.
type Passed struct {
	Seat Seat
	Ask  Ask
}

// Eliminated says that Seat is out, and shows its role.
type Eliminated struct {
	Seat, Roller Seat
	Cause        Cause
	Role         roles.Role
}

// Ended says how the game ended, and shows every role.
type Ended struct {
	Outcome Outcome
	Roles   Deal
}

func (TurnBegan) event()      {}
func (Thrown) event()         {}
func (Kept) event()           {}
func (ArrowTaken) event()     {}
func (ArrowsReturned) event() {}
func (Attacked) event()       {}
func (Exploded) event()       {}
func (Doubled) event()        {}
func (Aimed) event()          {}
func (Fired) event()          {}
func (Wounded) event()        {}
func (Healed) event()         {}
func (Passed) event()         {}
func (Eliminated) event()     {}
func (Ended) event()          {}

// tell is generic so that an event is boxed, and so allocated, only when somebody listens.
func tell[E Event](p *Position, event E) {
	if p.events != nil {
		*p.events = append(*p.events, event)
	}
}
