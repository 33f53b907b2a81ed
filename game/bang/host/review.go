package host

import (
	"context"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/play"
)

// Review judges seat's part in the game, or refuses with [coach.ErrUnfinished]. It does not use the
// cursor, so it can run on any goroutine.
func (r *Replay) Review(ctx context.Context, seat bang.Seat) (coach.Report, error) {
	c := coaches.Get().(*coach.Coach)
	defer coaches.Put(c)
	return c.Review(ctx, r.session, seat)
}

// Reading is the coach's view of one move by any seat.
type Reading struct {
	coach.Decision
	// Person is the person's seat, or [bang.NoSeat] among bots alone.
	Person bang.Seat
	// OfPerson is what the seat that moved could tell of the person's role.
	OfPerson ai.Odds
}

// Reading judges the move that answered step, by what its maker knew. It is false for a move that
// was no choice, and for any move of an unfinished game. It can run on any goroutine.
func (r *Replay) Reading(step play.Step) (Reading, bool) {
	if !r.Finished() {
		return Reading{}, false
	}
	c := coaches.Get().(*coach.Coach)
	defer coaches.Put(c)
	decision, ok := c.Read(r.session, step)
	reading := Reading{Decision: decision, Person: r.Seat()}
	if ok && r.Seat() != bang.NoSeat {
		memory := ai.Recall(r.session, step)
		reading.OfPerson = memory.Belief(&decision.View).Odds(r.Seat())
	}
	return reading, ok
}
