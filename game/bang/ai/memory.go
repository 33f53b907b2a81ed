package ai

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/internal/belief"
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
	// habitsOnly skips all but the grudges. The tracks cost more than all the rest of a yardstick's game.
	habitsOnly bool
}

// MemoryFor returns an empty memory that keeps only what those bots will read.
func MemoryFor(bots ...Bot) Memory {
	for _, bot := range bots {
		if _, simple := bot.(habit); !simple {
			return Memory{}
		}
	}
	return Memory{habitsOnly: true}
}

// Recall returns the memory of a session's first step moves.
func Recall(session *bang.Session, step play.Step) Memory {
	var memory Memory
	before := *session.At(0).Table()
	session.Replay(step, func(after *bang.Game, move bang.Move, _ []bang.Event) {
		memory.Observe(&before, move)
		before = *after.Table()
	})
	return memory
}

// Observe takes in a legal move, with the table as it stood before it.
func (m *Memory) Observe(before *bang.Table, move bang.Move) {
	if !m.habitsOnly {
		m.tracks.Observe(before, &m.grudges, move)
		if before.Ask == bang.AskShoot {
			hits := &m.shots[before.Roller][move.Seat()]
			*hits = uint8(min(int(*hits)+int(before.Shot().Hits), math.MaxUint8))
		}
	}
	m.grudges.Observe(before, move)
}

// Shots returns how many hits shooter has aimed at target so far.
func (m *Memory) Shots(shooter, target bang.Seat) int { return int(m.shots[shooter][target]) }

// Odds is a chance for each [roles.Role].
type Odds [roles.Renegade + 1]float64

// Belief is what one seat makes of everybody's role.
type Belief struct{ odds [bang.MaxSeats]Odds }

// Belief weighs every deal of roles that fits view by how well it explains the moves so far.
func (m *Memory) Belief(view *bang.View) Belief {
	var formed belief.Belief
	formed.Form(view, &m.tracks, &m.claims)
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
