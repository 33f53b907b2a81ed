package lesson

import (
	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
)

// Beat is one thing that the lesson teaches, with the moves that show it.
type Beat uint8

// The beats, in order. The player only watches during WatchRoles and WatchRenegade, and at the end of Staying.
const (
	Welcome Beat = iota
	Keeping
	Arrows
	ShootingOne
	FinishingOff
	Drinking
	WatchRoles
	PileRunsLow
	Attack
	ShootingTwo
	SharingBeer
	WatchRenegade
	LastTurn
	ChasingGatling
	Staying
	Won
)

// script holds each beat's moves.
var script = [Won]string{
	Welcome:      "roll 1 G B 2 G",
	Keeping:      "reroll 1 3 4, roll 1 A D",
	Arrows:       "reroll 3, roll G",
	ShootingOne:  "shoot 3",
	FinishingOff: "shoot 3",
	Drinking:     "heal 2",
	WatchRoles: `roll A 1 1 B G, stay, shoot 0, shoot 0, heal 4,
		roll A 2 2 G D, stay, shoot 2, shoot 2,
		roll 1 B B G D, stay, shoot 0, heal 2, heal 2`,
	PileRunsLow: "roll A A 2 D D",
	Attack:      "reroll 0 1, roll D B",
	ShootingTwo: "shoot 0",
	SharingBeer: "heal 1",
	WatchRenegade: `roll 2 2 B D D, stay, shoot 1, shoot 1, heal 4,
		roll 2 1 D D G, stay, shoot 1, shoot 2,
		roll 2 2 B G D, stay, shoot 4, shoot 4, heal 2`,
	LastTurn:       "roll G D G A A",
	ChasingGatling: "reroll 3 4, roll G D",
	Staying: `stay,
		roll 1 G G D D, stay, shoot 2,
		roll 1 G G D D, stay, shoot 4`,
}

// setup is a fight already under way. No ability here ever comes into play, so that the lesson
// shows the plain rules.
func setup() bang.Setup {
	return bang.Setup{Turn: bang.NoSeat, Chairs: []bang.Chair{
		{Role: roles.Outlaw, Character: characters.WillyTheKid, Arrows: 2},
		{Role: roles.Deputy, Character: characters.SuzyLafayette, Wounds: 2},
		{Role: roles.Sheriff, Character: characters.PaulRegret, Wounds: 2, Driver: bang.Person},
		{Role: roles.Outlaw, Character: characters.BlackJack, Wounds: 6},
		{Role: roles.Renegade, Character: characters.LuckyDuke, Wounds: 3, Arrows: 2},
	}}
}
