package ai

import (
	"math"
	"sync"

	"saloon/game/bang"
	"saloon/game/bang/internal/belief"
	"saloon/game/bang/internal/search"
	"saloon/game/bang/internal/study"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/bang/roles"
	"saloon/game/play"
)

// Memory is all that bots remember of a game. It is built from public moves alone, so one serves the
// whole table. It is a plain value, and its zero value is a game not yet begun.
type Memory struct {
	grudges yardstick.Grudges
	tracks  belief.Tracks
	claims  belief.Claims
	// shots counts the hits that each seat has aimed at each other.
	shots [bang.MaxSeats][bang.MaxSeats]uint8
	// study is kept only if studied is set, since it costs more than a hard bot's own thinking.
	study   study.Study
	studied bool
	// habitsOnly skips all but the grudges. The tracks cost more than all the rest of a yardstick's game.
	habitsOnly bool
}

// MemoryFor returns an empty memory that keeps only what those bots will read. Only this and [RecallFor]
// give a memory with the close study of each move that [Expert] reads; with any other, an expert reads
// roles no better than [Hard]. A bot that wraps another may have a method Unwrap() Bot to say so.
func MemoryFor(bots ...Bot) Memory {
	memory := Memory{habitsOnly: true}
	for _, bot := range bots {
		if _, simple := bot.(habit); !simple {
			memory.habitsOnly = false
		}
		memory.studied = memory.studied || studies(bot)
	}
	return memory
}

func studies(bot Bot) bool {
	if wrapper, ok := bot.(interface{ Unwrap() Bot }); ok {
		return studies(wrapper.Unwrap())
	}
	_, ok := bot.(*expert)
	return ok
}

// Recall returns the memory of a session's first step moves.
func Recall(session *bang.Session, step play.Step) Memory { return RecallFor(session, step) }

// RecallFor is [Recall] with whatever more those bots will read.
func RecallFor(session *bang.Session, step play.Step, bots ...Bot) Memory {
	memory := Memory{studied: MemoryFor(bots...).studied}
	before := *session.At(0).Table()
	session.Replay(step, func(after *bang.Game, move bang.Move, _ []bang.Event) {
		memory.Observe(&before, move)
		before = *after.Table()
	})
	return memory
}

// Observe takes in a legal move, with the table as it stood before it.
func (m *Memory) Observe(before *bang.Table, move bang.Move) {
	if m.studied {
		m.studyMove(before, move)
	}
	if !m.habitsOnly {
		m.tracks.Observe(before, &m.grudges, move)
		if before.Ask == bang.AskShoot {
			hits := &m.shots[before.Roller][move.Seat()]
			*hits = uint8(min(int(*hits)+int(before.Shot().Hits), math.MaxUint8))
		}
	}
	m.grudges.Observe(before, move)
}

// evaluators lends out evaluators for the study, so that a memory stays a plain value.
var evaluators = sync.Pool{New: func() any { return NewEvaluator() }}

func (m *Memory) studyMove(before *bang.Table, move bang.Move) {
	hard := evaluators.Get().(*Evaluator)
	defer evaluators.Put(hard)
	sight := study.Sight{Table: before, Grudges: &m.grudges, Tracks: &m.tracks, Move: move}
	m.study.Observe(sight, func(view *bang.View) []search.Choice { return hard.rank(view, m) })
}

// evidence returns the best evidence on roles that the memory keeps.
func (m *Memory) evidence() belief.Evidence {
	if m.studied {
		return &m.study
	}
	return &m.tracks
}

// Shots returns how many hits shooter has aimed at target so far.
func (m *Memory) Shots(shooter, target bang.Seat) int { return int(m.shots[shooter][target]) }

// Odds is a chance for each [roles.Role].
type Odds [roles.Renegade + 1]float64

// Belief is what one seat makes of everybody's role.
type Belief struct{ odds [bang.MaxSeats]Odds }

// Belief weighs every deal of roles that fits view by how well it explains the moves so far.
func (m *Memory) Belief(view *bang.View) Belief { return m.belief(view, &m.tracks) }

func (m *Memory) belief(view *bang.View, evidence belief.Evidence) Belief {
	var formed belief.Belief
	formed.Form(view, evidence, &m.claims)
	var result Belief
	for seat := range view.Seats().Each() {
		result.odds[seat] = Odds(formed.Odds(seat))
	}
	return result
}

// Odds returns the chance of each role at seat. They add up to 1.
func (b Belief) Odds(seat bang.Seat) Odds { return b.odds[seat] }

// Explain returns how well each role explains this move, as weights, and whether the move is evidence
// at all: only a secret seat's free choice of target or of dice is.
func (m *Memory) Explain(before *bang.Table, move bang.Move) (likelihood Odds, telling bool) {
	odds, telling := m.tracks.Explain(before, &m.grudges, move)
	return Odds(odds), telling
}
