// Package ai holds BANG!'s bots.
//
// A [Bot] is handed one seat's [bang.View], the table's public [Memory] and a [Key] for its own
// draws, and nothing else: it cannot see a secret role, a coming throw or which seat is the person.
// It keeps nothing between moves, so undo and resume need no care.
package ai

import (
	"saloon/game/bang"
	"saloon/game/bang/internal/styles"
	"saloon/game/bang/internal/yardstick"
)

// Bot picks moves. One bot may play any number of seats, from one goroutine at a time.
type Bot interface {
	// Choose returns a legal move for the seat of view, which must be the one asked. The same
	// arguments always give the same move.
	Choose(view *bang.View, memory *Memory, key Key) bang.Move
}

// New returns a bot of that level or style. A name that it does not know plays as [Easy].
func New(level Level) Bot {
	switch level {
	case Random:
		return habit(styles.Random)
	case Normal:
		return &reasoner{blur: normalBlur}
	case Hard:
		return &reasoner{}
	case Expert:
		return &expert{}
	case Sloppy:
		return habit(styles.Sloppy)
	case Bluffer:
		return habit(styles.Bluffer)
	case Sleeper:
		return habit(styles.Sleeper)
	case Brawler:
		return habit(styles.Brawler)
	case Timid:
		return habit(styles.Timid)
	}
	return habit(yardstick.Choose)
}

// habit is a bot that follows rules of thumb, and so needs no belief.
type habit styles.Style

func (h habit) Choose(view *bang.View, memory *Memory, key Key) bang.Move {
	if memory.claims.Silent() {
		return h(view, &memory.grudges, uint64(key))
	}
	swayed := yardstick.Grudges(memory.claims.Sway(view, memory.grudges))
	return h(view, &swayed, uint64(key))
}
