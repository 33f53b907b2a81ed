package match

import (
	"math/rand/v2"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/regulars"
	"saloon/game/play"
)

// chance is where a match's throws and its bots' keys come from.
type chance interface {
	// settle fills in a throw's faces, or leaves that to the game's seed.
	settle(table *bang.Table, move bang.Move) bang.Move
	botKey(bot regulars.Player, step play.Step) ai.Key
	talkKey() ai.Key
}

// seeded draws from the game's seed, so that reloading cannot change a draw.
type seeded uint64

func (seeded) settle(_ *bang.Table, move bang.Move) bang.Move { return move }

func (s seeded) botKey(bot regulars.Player, step play.Step) ai.Key { return bot.Key(uint64(s), step) }

func (s seeded) talkKey() ai.Key { return ai.SealedKeyFor(uint64(s), -1) }

// unseeded draws afresh each time, so that there is no seed to leak.
type unseeded struct {
	source rand.Source
	talk   ai.Key
}

func (u unseeded) settle(table *bang.Table, move bang.Move) bang.Move {
	if move == bang.Roll() {
		return table.RollFrom(u.source)
	}
	return move
}

func (u unseeded) botKey(regulars.Player, play.Step) ai.Key { return ai.Key(u.source.Uint64()) }

func (u unseeded) talkKey() ai.Key { return u.talk }
