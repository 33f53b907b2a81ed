package ai

import (
	"saloon/game/bang"
	"saloon/game/bang/internal/search"
	"saloon/game/bang/internal/study"
)

// ExpertBelief is what an expert in the seat of view makes of everybody's role.
func (m *Memory) ExpertBelief(view *bang.View) Belief { return m.belief(view, m.evidence()) }

// Insider is a study that tries each move with the expert's own net and belief, where a memory's study
// uses the hard bot's. It reads a table of experts as well as we know how.
type Insider struct {
	study  study.Study
	expert expert
}

// Observe takes in a move, with the memory as it stood before it.
func (i *Insider) Observe(memory *Memory, before *bang.Table, move bang.Move) {
	sight := study.Sight{Table: before, Grudges: &memory.grudges, Tracks: &memory.tracks, Move: move}
	i.study.Observe(sight, func(view *bang.View) []search.Choice { return i.expert.rank(view, memory) })
}

// Belief is what the insider makes of everybody's role, from the seat of view.
func (i *Insider) Belief(view *bang.View) Belief { return new(Memory).belief(view, &i.study) }

// ErrNoStance is for the tests in package ai_test.
var ErrNoStance = errNoStance
