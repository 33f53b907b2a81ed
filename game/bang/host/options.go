package host

import (
	"cmp"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
	"saloon/game/internal/chance"
)

// What the host draws from a game's seed. The numbers are far from any step.
const (
	drawSeat uint64 = 1<<62 + iota
	drawPractice
)

// Options is what a person chooses before a game.
type Options struct {
	Players int
	Name    string
	// Role is dealt at random if it is [roles.Secret].
	Role roles.Role
	// Character is dealt at random if it is [characters.Any].
	Character characters.ID
	// Level is how well every bot plays: [ai.Normal] if it is empty.
	Level ai.Level
	// Seed decides the deal, the person's seat and every throw.
	Seed uint64
}

func (o Options) setup() (bang.Setup, error) {
	setup, err := bang.Shuffle(o.Players, o.Seed)
	if err != nil {
		return bang.Setup{}, err
	}
	level, err := ai.ParseLevel(string(cmp.Or(o.Level, ai.Normal)))
	if err != nil {
		return bang.Setup{}, err
	}
	draws := chance.At(o.Seed, drawSeat)
	seat := bang.Seat(draws.IntN(o.Players))
	for i := range setup.Chairs {
		setup.Chairs[i].Driver = level.Driver()
	}
	setup.Chairs[seat].Driver, setup.Chairs[seat].Name = bang.Person, o.Name
	err = setup.Grant(seat, o.Role, o.Character)
	return setup, err
}

// levelOf returns the level that a driver names. A record may name a bot that this release lacks,
// and the game must still go on.
func levelOf(driver bang.Driver) ai.Level {
	level, err := ai.ParseLevel(string(driver))
	if err != nil {
		return ai.Normal
	}
	return level
}
