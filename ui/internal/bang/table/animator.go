package table

import (
	"slices"
	"time"

	"saloon/game/bang"
	"saloon/game/bang/match"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

// Animator shows one game's events on a table.
type Animator struct {
	// Tempo may change at any time. It counts from the next beat.
	Tempo Tempo

	env        kit.Env
	table      *Page
	caughtUp   func()
	round      round
	timekeeper timekeeper

	queue []bang.Event
	// now is the beat under way. It is first moving, and then resting.
	now     *beat
	moving  *kit.Animation
	resting kit.Cancel
	held    bool
}

// NewAnimator returns an animator that calls caughtUp whenever it has shown all that it was given.
func NewAnimator(env kit.Env, in *Page, caughtUp func()) *Animator {
	return &Animator{env: env, table: in, caughtUp: caughtUp}
}

// Jump drops whatever is queued and shows a game at once, with the log of all that led to it.
func (a *Animator) Jump(game match.Snapshot) {
	a.Stop()
	a.table.logged = logWriter{}
	a.round = round{}
	a.round.begin(game.View.Roller, &game.View)
	a.table.Log.Clear()
	a.table.drawn = Scene{}
	game.Mine = 0
	a.table.Scene.Set(Scene{Snapshot: game})
	a.table.CatchUp()
}

// Stop drops whatever is queued or moving.
func (a *Animator) Stop() {
	a.moving.Stop()
	a.resting.Stop()
	a.queue, a.now = nil, nil
	a.table.Effects.Draw(nil, 1)
}

// Play queues events. The animator may catch up before Play returns.
func (a *Animator) Play(events []bang.Event) {
	a.queue = append(a.queue, events...)
	a.advance()
}

// Busy reports whether there is more to show.
func (a *Animator) Busy() bool { return a.now != nil || len(a.queue) > 0 }

// Moving reports whether a beat is under way. A held animator is busy but still.
func (a *Animator) Moving() bool { return a.now != nil }

// Hold keeps the next beat from starting, or lets it start.
func (a *Animator) Hold(held bool) {
	if a.held = held; a.Busy() {
		a.advance()
	}
}

// Skip ends the beat under way, and reports whether there was one.
func (a *Animator) Skip() bool {
	b := a.now
	if b == nil {
		return false
	}
	b.rest, b.then = 0, nil
	if a.moving.Running() {
		a.moving.Finish()
	} else {
		a.resting.Stop()
		a.end()
	}
	return true
}

func (a *Animator) advance() {
	switch {
	case a.now != nil, a.held && len(a.queue) > 0:
	case len(a.queue) == 0:
		a.caughtUp()
	case a.Tempo == Tempo{}:
		a.follow(a.queue)
		a.queue = nil
		a.caughtUp()
	default:
		view := a.table.Scene.Get().View
		b := nextBeat(a.queue, &view)
		a.queue = a.queue[len(b.events):]
		a.begin(&b)
	}
}

func (a *Animator) begin(b *beat) {
	a.now = b
	a.time(b)
	for _, cue := range b.cues {
		a.env.Sound.Play(cue)
	}
	if b.lands = b.lands && a.env.Motion.Enabled(); b.lands {
		a.table.Scene.Change(func(shown *Scene) { shown.Airborne = b.airborne })
	} else {
		a.follow(b.events)
	}
	a.table.CatchUp()
	a.moving = a.env.Motion.Play(b.length, func(progress float32) {
		if progress < 1 {
			a.table.Effects.Draw(b.effect, progress)
		}
	}, func() { a.land(b) })
}

// time scales a beat to the tempo. Without motion it keeps its time, so that it can still be read.
func (a *Animator) time(b *beat) {
	shown := a.table.Scene.Get()
	view := shown.View
	for _, event := range b.events {
		if began, ok := event.(bang.TurnBegan); ok {
			view.Roller = began.Roller
			a.round.begin(began.Roller, &view)
		}
	}
	share := a.Tempo.Others * a.round.allow(b.length+b.rest)
	if view.Roller == view.Seat || shown.Sharing.Has(view.Roller) {
		a.round = round{}
		share, b.rest = a.Tempo.Own, 0
	}
	share *= a.timekeeper.allow(a.env.Scheduler.Now(), time.Duration(share*float64(b.length+b.rest)))
	b.length, b.rest = time.Duration(share*float64(b.length)), time.Duration(share*float64(b.rest))
	if !a.env.Motion.Enabled() {
		b.length, b.rest = 0, b.length+b.rest
	}
}

func (a *Animator) land(b *beat) {
	if b.lands {
		a.follow(b.events)
		a.table.CatchUp()
	}
	a.table.Effects.Draw(nil, 1)
	if b.rest > 0 {
		a.resting = a.env.Scheduler.After(b.rest, a.end)
		return
	}
	a.end()
}

func (a *Animator) end() {
	if then := a.now.then; then != nil {
		a.begin(then)
		return
	}
	a.now = nil
	a.advance()
}

// follow changes the table by events, and says the last of them in the middle.
func (a *Animator) follow(events []bang.Event) {
	lines := a.table.Presenter().Words().Tell(events)
	a.table.Scene.Change(func(shown *Scene) {
		shown.Airborne = 0
		for _, event := range events {
			present.Follow(&shown.View, event)
		}
		if shown.Events = append(slices.Clip(shown.Events), events...); len(lines) > 0 {
			shown.Prompt, shown.Refused = lines[len(lines)-1], false
		}
	})
}
