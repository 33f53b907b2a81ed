package bang

import (
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

// The events that only a game with modules has.

// DieChosen says which die the roller throws this turn beside the plain ones, and whether it is a sixth.
type DieChosen struct {
	Roller Seat
	Die    dice.Die
	Sixth  bool
}

// ChiefTaken says that Seat took the Chief's Arrow, for the same causes as in [ArrowTaken]. From is
// who held it, or [NoSeat] for the pile.
type ChiefTaken struct {
	Seat, From Seat
	Cause      Cause
}

// ChiefReturned says that the Chief's Arrow went back from Seat [ByAttack], [ByGatling],
// [ByElimination], [ByKit] or [ByPedro].
type ChiefReturned struct {
	Seat  Seat
	Cause Cause
}

// ChiefSpared says that the attack costs Seat nothing: it held the Chief's Arrow and the most arrows.
type ChiefSpared struct{ Seat Seat }

// ArrowGiven says that Target must take one of the arrows that Elena Fuente threw. The taking follows.
type ArrowGiven struct{ Roller, Target Seat }

// Dodged says that the shots just fired cost Vera Custer, at Seat, one life fewer.
type Dodged struct{ Seat Seat }

// Shielded says that Molly Stark, at Seat, takes the Wound that was coming to Saved.
type Shielded struct {
	Seat, Saved Seat
	Wound       int8
}

// GhostRose says that Seat, just out, is the Ghost, and which side it now wins with. If the same fall
// ends the game, it is told only of a Renegade, whose change of side decides who wins.
type GhostRose struct {
	Seat Seat
	Side roles.Side
}

// Haunted says that the Ghost has haunted Target. That ends when Target is [Eliminated], or with a
// [Thrown] that has haunted dice.
type Haunted struct {
	Ghost, Target Seat
	Haunting      Haunting
}

func (DieChosen) event()     {}
func (ChiefTaken) event()    {}
func (ChiefReturned) event() {}
func (ChiefSpared) event()   {}
func (ArrowGiven) event()    {}
func (Dodged) event()        {}
func (Shielded) event()      {}
func (GhostRose) event()     {}
func (Haunted) event()       {}
