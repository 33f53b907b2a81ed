// Package styles holds simple players with habits unlike the yardstick's, to train and measure the
// strong bots against. People are not yardsticks.
package styles

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/bang/roles"
	"saloon/game/internal/chance"
)

// Style picks a move for the seat of view, which must be the one asked. [yardstick.Choose] is one.
type Style func(view *bang.View, grudges *yardstick.Grudges, key uint64) bang.Move

// Random picks any legal move with equal chance.
func Random(view *bang.View, _ *yardstick.Grudges, key uint64) bang.Move {
	var room [1 << dice.Most]bang.Move
	legal, draws := view.AppendLegal(room[:0]), chance.From(key)
	return legal[draws.IntN(len(legal))]
}

// Sloppy is a yardstick that plays one move in five at random.
func Sloppy(view *bang.View, grudges *yardstick.Grudges, key uint64) bang.Move {
	draws := chance.From(key)
	if draws.IntN(5) == 0 {
		return Random(view, grudges, draws.Uint64())
	}
	return yardstick.Choose(view, grudges, draws.Uint64())
}

// Bluffer acts a false role for one move in three, all game long: as an Outlaw or a Renegade it plays
// the Deputy, and as a Deputy the Outlaw.
func Bluffer(view *bang.View, grudges *yardstick.Grudges, key uint64) bang.Move {
	draws, mask := chance.From(key), *view
	if view.Players[view.Seat].Role == roles.Secret && view.Alive.Len() > 2 && draws.IntN(3) == 0 {
		mask.Role = roles.Deputy
		if view.Role == roles.Deputy {
			mask.Role = roles.Outlaw
		}
	}
	return yardstick.Choose(&mask, grudges, draws.Uint64())
}

// Sleeper lies low while everybody is alive and the Sheriff is strong: as an Outlaw or a Renegade it
// is a perfect Deputy, and as a Deputy it plays the Outlaw one move in three.
func Sleeper(view *bang.View, grudges *yardstick.Grudges, key uint64) bang.Move {
	draws, mask := chance.From(key), *view
	if view.Players[view.Seat].Role == roles.Secret && view.Alive == view.Seats() && view.Players[view.Sheriff].Life > 6 {
		if view.Role != roles.Deputy {
			mask.Role = roles.Deputy
		} else if draws.IntN(3) == 0 {
			mask.Role = roles.Outlaw
		}
	}
	return yardstick.Choose(&mask, grudges, draws.Uint64())
}

// Brawler holds no grudge. It keeps every shot, fires at the weakest player that its role allows,
// and drinks its own Beer. It always throws the Loudmouth.
func Brawler(view *bang.View, grudges *yardstick.Grudges, key uint64) bang.Move {
	switch {
	case view.Ask == bang.AskKeep && view.Alive.Has(view.Seat):
		row := view.Row()
		keep := row.WithSymbol(dice.One) | row.WithSymbol(dice.Two)
		if view.Players[view.Seat].Life <= 3 {
			keep |= row.WithSymbol(dice.Beer)
		}
		return bang.Reroll(view.Rerollable() &^ keep)
	case view.Ask == bang.AskShoot:
		return bang.Shoot(weakest(view))
	case view.Ask == bang.AskBeer, view.Ask == bang.AskSid:
		return bang.Heal(view.Seat)
	case view.Ask == bang.AskDie:
		return bang.ChooseDie(dice.Loudmouth)
	}
	return yardstick.Choose(view, grudges, key)
}

func weakest(view *bang.View) (target bang.Seat) {
	least := math.MaxInt
	for seat := range view.Targets().Each() {
		life := int(view.Players[seat].Life - view.Aimed[seat])
		switch {
		case life <= 0:
			life = 50
		case seat == view.Sheriff && view.Role == roles.Outlaw:
			life = 0
		case seat == view.Sheriff:
			life = 100
		}
		if life < least {
			target, least = seat, life
		}
	}
	return target
}

// Timid is a yardstick that fears the dice. It keeps every Beer, and stays as soon as two Dynamite
// show or the pile is down to two. It always throws the Coward.
func Timid(view *bang.View, grudges *yardstick.Grudges, key uint64) bang.Move {
	move := yardstick.Choose(view, grudges, key)
	switch {
	case view.Ask == bang.AskDie:
		return bang.ChooseDie(dice.Coward)
	case view.Ask != bang.AskKeep || !view.Alive.Has(view.Seat):
		return move
	case view.ArrowsLeft() <= 2 || view.Row().Showing(dice.Dynamite).Len() == 2:
		return bang.Stay()
	}
	return bang.Reroll(move.Dice() &^ view.Row().WithSymbol(dice.Beer))
}
