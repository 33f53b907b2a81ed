package match

import (
	"context"
	"errors"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/play"
)

// ErrIdle says that there is nobody to wait for: the game is over, or it is this screen's move.
var ErrIdle = errors.New("there is nobody to wait for")

// Table is a game as one screen plays it: snapshots out, moves in. Any goroutine may use it.
type Table interface {
	// Snapshot returns what this screen may know now.
	Snapshot() Snapshot
	// Play answers step for whichever of this screen's seats is asked. It does not block.
	Play(step play.Step, move bang.Move) error
	// Claim accuses a seat or vouches for it, for one of this screen's seats. It does not block.
	Claim(claim ai.Claim) error
	// Wait returns once the table is past the version seen. On this computer that takes one move by
	// a bot, so a screen sets the bots' pace by when it calls. It refuses with [ErrIdle] where
	// nothing can happen.
	Wait(ctx context.Context, seen Version) error
}
