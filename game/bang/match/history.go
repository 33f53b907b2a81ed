package match

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/regulars"
	"saloon/game/play"
)

// history is all that follows from the moves made. Resuming and undoing build a new one, so its
// slices only ever grow, and a snapshot can share them.
type history struct {
	moves  []bang.Move
	events []bang.Event
	// memory is what every bot remembers, so one serves them all.
	memory ai.Memory
	// choices are the steps at which chooser chose something that can still be taken back.
	choices []play.Step
	chooser bang.Seat

	talk    regulars.Talk
	remarks []Remark
	// claims counts the claims that people have made.
	claims int
}

func (m *Match) recall() history {
	first := m.session.At(0)
	before := *first.Table()
	var drivers []bang.Driver
	var bots []ai.Bot
	for _, chair := range m.setup.Chairs {
		drivers, bots = append(drivers, chair.Driver), append(bots, botFor(chair.Driver).Bot())
	}
	past := history{
		events: []bang.Event{bang.TurnBegan{Roller: before.Roller}},
		memory: ai.RecallFor(m.session, 0, bots...), talk: regulars.NewTalk(drivers, m.chance.talkKey()),
	}
	past.hearNoted(m.session, first)
	m.session.Replay(m.session.Step(), func(after *bang.Game, move bang.Move, events []bang.Event) {
		past.add(&before, after, move, events, m.people)
		past.hearNoted(m.session, after)
		before = *after.Table()
	})
	return past
}

func (h *history) add(before *bang.Table, after *bang.Game, move bang.Move, events []bang.Event, people bang.Seats) {
	if before.Asked != h.chooser {
		h.chooser, h.choices = before.Asked, nil
	}
	switch {
	case !people.Has(before.Asked) || slices.ContainsFunc(events, teaches):
		h.choices = nil
	case len(before.Legal()) > 1:
		h.choices = append(h.choices, play.Step(len(h.moves)))
	}
	h.moves, h.events = append(h.moves, move), append(h.events, events...)
	h.memory.Observe(before, move)
	h.remark(h.talk.After(events, after.View, &h.memory))
}

// teaches reports whether an event tells what the table did not already imply. The end of the game
// is tested only at an elimination, so no other move can show that the game goes on.
func teaches(event bang.Event) bool {
	switch event.(type) {
	case bang.Thrown, bang.Eliminated:
		return true
	default:
		return false
	}
}

// canUndo reports whether the last choice is that of one of these seats, and can be taken back: since
// it, no die has been thrown, no role shown, no other player has answered, and no other person has
// been asked. So an undo never teaches anything, and is never of somebody else's choice.
func (m *Match) canUndo(mine bang.Seats) bool {
	others := m.people.Without(m.past.chooser)
	return len(m.past.choices) > 0 && mine.Has(m.past.chooser) && !others.Has(m.table().Asked) &&
		!m.session.Over() && m.script == nil && !m.rated()
}

// Undo takes back the last choice of one of these seats, with any forced moves after it. Decisions
// that bots were still thinking about become stale.
func (m *Match) Undo(mine bang.Seats) error {
	if !m.canUndo(mine) {
		return ErrNoUndo
	}
	m.session.Rewind(m.past.choices[len(m.past.choices)-1])
	m.past = m.recall()
	m.version++
	return nil
}
