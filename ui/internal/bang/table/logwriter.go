package table

import "saloon/ui/internal/bang/present"

// logWriter keeps the log up with the scene. It words the turn under way afresh at each change, so
// that like deeds make one sentence, and a game reads the same whether it was watched or resumed.
type logWriter struct {
	// turn is where the latest turn starts among the events, and lines how many it fills.
	turn, lines int
	written     logState
}

// logState changes whenever there is more to tell.
type logState struct {
	events, talk int
	resigned     bool
}

func (w *logWriter) write(log *Log, f *frame) {
	game := &f.scene.Snapshot
	state := logState{len(game.Events), len(game.Remarks) + len(f.scene.Messages), game.Resigned}
	if state == w.written {
		return
	}
	if state.talk != w.written.talk { // a remark may belong to the turn before
		w.turn, w.lines = 0, len(log.Lines())
	}
	lines := f.presenter.Log(w.turn)
	log.Rewrite(w.lines, lines...)
	if turn := present.TurnStart(game.Events); turn != w.turn {
		w.turn, lines = turn, f.presenter.Log(turn)
	}
	w.lines, w.written = len(lines), state
}
