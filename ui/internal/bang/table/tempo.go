package table

import (
	"time"

	"saloon/game/bang"
	"saloon/ui/internal/kit"
)

// Tempo is how long things take, as a share of their time at normal speed. The zero Tempo shows
// everything at once.
type Tempo struct {
	// Own is for the viewer's turns, and Others for everybody else's.
	Own, Others float64
}

// Brisk is the tempo of a replay.
var Brisk = Tempo{Own: 0.7, Others: 0.7}

// TempoOf returns the tempo of a speed. The person knows what they did themself, so their own turn
// is never slowed, nor hurried into a blur.
func TempoOf(speed kit.Speed) Tempo {
	switch speed {
	case kit.Slow:
		return Tempo{Own: 1, Others: 1.7}
	case kit.Fast:
		return Tempo{Own: 0.6, Others: 0.28}
	case kit.Instant:
		return Tempo{}
	}
	return Tempo{Own: 1, Others: 1}
}

// mostLate is the longest delay that is made up for. A longer one was a pause, or the person's move.
const mostLate = 400 * time.Millisecond

// timekeeper keeps beats on time. Each ends on the first frame after it is due, and on a slow machine
// those overruns would add seconds to a round.
type timekeeper struct{ due time.Time }

// allow returns the share of its time that a beat starting now gets.
func (m *timekeeper) allow(now time.Time, want time.Duration) float64 {
	const leastShare = 0.3
	late := now.Sub(m.due)
	if late < 0 || late > mostLate {
		late = 0
	}
	if m.due = now.Add(want - late); want == 0 {
		return 1
	}
	return max(1-float64(late)/float64(want), leastShare)
}

// turnAllowance is the most that a round may take for each bot in it, at normal speed.
const turnAllowance = 4400 * time.Millisecond

// round keeps the bots' turns from dragging. Most rounds fit their allowance as they are; one full
// of attacks and eliminations quickens towards its end.
type round struct {
	played bang.Seats
	left   time.Duration
}

// begin notes whose turn it is. A round starts after the viewer's turn or, if they are out, when
// the turn comes round again.
func (r *round) begin(roller bang.Seat, view *bang.View) {
	if roller == view.Seat {
		*r = round{}
		return
	}
	if r.played == 0 || r.played.Has(roller) {
		*r = round{left: turnAllowance * time.Duration(view.Alive.Without(view.Seat).Len())}
	}
	r.played = r.played.With(roller)
}

// allow returns the share of its time that a beat gets, and counts that time as spent.
func (r *round) allow(want time.Duration) float64 {
	const mostOfWhatIsLeft = 4
	if r.played == 0 || want == 0 {
		return 1
	}
	given := min(want, r.left/mostOfWhatIsLeft)
	r.left -= given
	return float64(given) / float64(want)
}
