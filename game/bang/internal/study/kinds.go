package study

import (
	"saloon/game/bang"
	"saloon/game/bang/roles"
)

// method is a way of picking a move for a role.
type method uint8

const (
	// bestMove always plays what the search finds best.
	bestMove method = iota
	// usuallyBest now and then prefers a move that is nearly as good.
	usuallyBest
	// roughlyBest misjudges every move a little.
	roughlyBest
	// byThumb follows the yardstick's rules of thumb.
	byThumb
	// sloppyThumb does so with many slips.
	sloppyThumb
	// byMotive picks targets that suit its role, and its dice tell nothing. It stands for anybody else.
	byMotive
	methods
)

// conduct is how truly a player acts its role.
type conduct uint8

const (
	honest conduct = iota
	// bluffing acts a false role now and then, all game long.
	bluffing
	// lyingLow acts a false role while the Sheriff is strong and everybody is alive.
	lyingLow
)

// kind is one kind of player, and how common it is.
type kind struct {
	method  method
	conduct conduct
	share   float64
}

var kinds = [...]kind{
	{bestMove, honest, 0.16},
	{usuallyBest, honest, 0.08},
	{usuallyBest, bluffing, 0.05},
	{usuallyBest, lyingLow, 0.03},
	{roughlyBest, honest, 0.12},
	{byThumb, honest, 0.14},
	{byThumb, bluffing, 0.07},
	{byThumb, lyingLow, 0.09},
	{sloppyThumb, honest, 0.08},
	{byMotive, honest, 0.12},
	{byMotive, bluffing, 0.04},
	{byMotive, lyingLow, 0.02},
}

// masked returns how often a player of that conduct and role acts a false role at table.
func (c conduct) masked(table *bang.Table, role roles.Role) float64 {
	const sometimes = 1.0 / 3
	switch life := table.Players[table.Sheriff].Life; {
	case c == honest || role == roles.Sheriff:
		return 0
	case c == bluffing:
		return sometimes
	case table.Alive != table.Seats() || life <= 4:
		return 0.02
	case life <= 6:
		return 0.2
	case role == roles.Deputy:
		return sometimes
	}
	return 0.95
}

// mask returns the role that a player of role pretends to hold.
func mask(role roles.Role) roles.Role {
	if role == roles.Deputy {
		return roles.Outlaw
	}
	return roles.Deputy
}
