package room

import (
	"cmp"
	"context"
	"errors"
	"time"

	"saloon/game/bang"
	"saloon/game/bang/match"
)

// How long a bot leaves for the table to take in what has just happened, at the normal pace.
const (
	movePause    = 700 * time.Millisecond
	throwPause   = 1300 * time.Millisecond
	turnPause    = 1500 * time.Millisecond
	shockPause   = 2400 * time.Millisecond
	restartPause = time.Second
)

const (
	// dealPause is the longest that bots wait for people to read their roles.
	dealPause = 20 * time.Second
	// grace is how long a stand-in waits at each turn, for the person to take over again.
	grace = 3 * time.Second
	// ownerPatience is how long an owner may be gone from a table that otherwise waits for ever.
	ownerPatience = time.Minute
)

// clock is when things last happened at a table. It starts afresh after a restart.
type clock struct {
	dealt, moved time.Time
	// pause is how long the last move takes to follow.
	pause time.Duration
	// standingIn says that the last move was a stand-in's, and that the same seat is asked again.
	standingIn bool
}

func (c *clock) tick(events []bang.Event) {
	c.moved, c.pause, c.standingIn = time.Now(), movePause, false
	for _, event := range events {
		switch event.(type) {
		case bang.Thrown:
			c.pause = max(c.pause, throwPause)
		case bang.TurnBegan:
			c.pause = max(c.pause, turnPause)
		case bang.Attacked, bang.Eliminated:
			c.pause = shockPause
		default:
		}
	}
}

func (r *Room) restartPatience(m *member) {
	if r.phase() == Playing && m.Seat == r.table().Asked && (m.Away || !m.Ready) {
		r.clock.moved = time.Now()
	}
}

// plan sets going whatever happens next if nobody does anything, in place of any earlier plan.
func (r *Room) plan() {
	r.stop()
	var ctx context.Context
	ctx, r.stop = context.WithCancel(context.Background())
	r.planSuccession(ctx)
	if r.phase() != Playing {
		return
	}
	if r.dealing() {
		r.later(ctx, r.clock.dealt.Add(dealPause), func() {})
	}
	if asked := r.table().Asked; r.match.People().Has(asked) {
		r.planStandIn(ctx, r.at(asked))
	} else if !r.dealing() {
		go r.think(ctx, r.paced(r.match.Think()), r.botsDue())
	}
}

// later changes the room at a time, unless the plan has been called off by then.
func (r *Room) later(ctx context.Context, when time.Time, do func()) {
	timer := time.AfterFunc(time.Until(when), func() {
		_ = r.change(func() error { // a failure is logged, and planned for again
			if ctx.Err() == nil {
				do()
			}
			return ctx.Err()
		})
	})
	context.AfterFunc(ctx, func() { timer.Stop() })
}

func (r *Room) paced(thought match.Thought) match.Thought {
	if r.Settings.Pace == Instant {
		return thought.Ahead()
	}
	return thought
}

func (r *Room) botsDue() time.Time {
	if r.Settings.Pace == Instant {
		return r.clock.moved
	}
	return r.clock.moved.Add(r.clock.pause)
}

// think decides at once and moves when it is due, so that how long a bot thinks tells nothing of its role.
func (r *Room) think(ctx context.Context, thought match.Thought, due time.Time) {
	decision, err := thought.Run(ctx)
	if err != nil {
		if !errors.Is(err, context.Canceled) {
			r.hall.log.Error("a bot cannot move", "table", r.code, "error", err)
		}
		return
	}
	r.later(ctx, due, func() {
		seat := r.table().Asked
		events, _ := r.match.Accept(decision) // any change since the thought would have called this off
		r.clock.tick(events)
		r.clock.standingIn = r.match.People().Has(seat) && r.table().Asked == seat
	})
}

// planStandIn has a bot play for somebody who has walked off, but only while another player waits.
func (r *Room) planStandIn(ctx context.Context, asked *member) {
	waiting := func(m *member) bool { return m.Seat != bang.NoSeat && r.present(m) }
	if r.nextAfter(asked, waiting) == nil || r.Settings.Patience == 0 && !asked.gone() {
		return
	}
	if !asked.Away {
		r.later(ctx, r.clock.moved.Add(r.Settings.Patience), func() {
			asked.Away = true
			r.announce(StoodIn, asked, "")
		})
		return
	}
	due := r.botsDue()
	if !asked.gone() && !r.clock.standingIn {
		due = r.clock.moved.Add(min(grace, r.Settings.Patience))
	}
	go r.think(ctx, r.match.Think().StandingIn(asked.Seat), due)
}

// planSuccession passes the table on from an owner who has walked off.
func (r *Room) planSuccession(ctx context.Context) {
	owner := r.find(func(m *member) bool { return m.Owner })
	if r.FixedOwner || owner == nil || r.present(owner) {
		return
	}
	if heir := r.nextAfter(owner, r.present); heir != nil {
		due := owner.seen.Add(cmp.Or(r.Settings.Patience, ownerPatience))
		r.later(ctx, due, func() { r.crown(heir) })
	}
}

// dealing reports whether somebody at a screen has still to read their role.
func (r *Room) dealing() bool {
	if r.phase() != Playing || r.Settings.Pace == Instant || time.Since(r.clock.dealt) >= dealPause {
		return false
	}
	for viewer := range r.viewers {
		if m := r.holder(viewer.token); viewer.showsDeal && m != nil && m.Seat != bang.NoSeat && !m.Ready {
			return true
		}
	}
	return false
}
