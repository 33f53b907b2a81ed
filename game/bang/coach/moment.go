package coach

import (
	"iter"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/play"
)

// moment is a recorded move with the game and the memory as they stood before it.
type moment struct {
	game   *bang.Game
	memory ai.Memory
	move   bang.Move
}

// moments walks a session's first step moves. Each moment is good until the next.
func moments(session *bang.Session, step play.Step) iter.Seq[*moment] {
	return func(yield func(*moment) bool) {
		at := moment{game: session.At(0), memory: ai.Recall(session, 0)}
		for _, at.move = range session.Moves()[:min(max(step, 0), session.Step())] {
			if !yield(&at) {
				return
			}
			at.memory.Observe(at.game.Table(), at.move)
			if _, err := at.game.Apply(at.move); err != nil {
				panic(err) // a session holds only legal moves
			}
		}
	}
}
