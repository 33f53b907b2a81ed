package host

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/play"
)

// history is all that follows from the moves made. Resuming and undoing build it again.
type history struct {
	person bang.Seat
	events []bang.Event
	// memory is what every bot remembers: it holds only what is public, so one serves them all.
	memory ai.Memory
	// choices are the steps at which the person chose something that can still be taken back.
	choices []play.Step
}

func recall(session *bang.Session, person bang.Seat) history {
	before, step := *session.At(0).Table(), play.Step(0)
	past := history{person: person, events: []bang.Event{bang.TurnBegan{Roller: before.Roller}}}
	session.Replay(session.Step(), func(after *bang.Game, move bang.Move, events []bang.Event) {
		past.add(step, &before, move, events)
		before, step = *after.Table(), step+1
	})
	return past
}

func (p *history) add(step play.Step, before *bang.Table, move bang.Move, events []bang.Event) {
	p.events = append(p.events, events...)
	p.memory.Observe(before, move)
	switch {
	case before.Asked != p.person || slices.ContainsFunc(events, teaches):
		p.choices = nil
	case len(before.Legal()) > 1:
		p.choices = append(p.choices, step)
	}
}

// teaches reports whether an event tells what the table did not already imply. The end of the game
// is tested only at an elimination, so no other move can show that the game goes on.
func teaches(event bang.Event) bool {
	switch event.(type) {
	case bang.Thrown, bang.Eliminated:
		return true
	}
	return false
}

// CanUndo reports whether the person's last choice can be taken back: since it, no die has been
// thrown, no role shown and no other player has answered. So an undo never teaches anything.
func (h *Host) CanUndo() bool { return len(h.past.choices) > 0 && !h.Over() && h.script == nil }

// Undo takes back the person's last choice, with any forced moves after it. Decisions that bots
// were still thinking about become stale.
func (h *Host) Undo() error {
	if !h.CanUndo() {
		return ErrNoUndo
	}
	h.session.Rewind(h.past.choices[len(h.past.choices)-1])
	h.past = recall(h.session, h.seat)
	h.version++
	return nil
}
