// Package stage lets the table catch up with the rules. It queues a game's events and shows them a
// beat at a time, each with its effect, its sound and its sentence in the log.
package stage

import (
	"time"

	"saloon/game/bang"
	"saloon/ui/internal/bang/effects"
	"saloon/ui/internal/bang/room"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
	"saloon/ui/internal/text/bangtext"
)

// Stage shows one game's events in a room.
type Stage struct {
	// Tempo may change at any time. It counts from the next beat.
	Tempo Tempo

	env       kit.Env
	room      *room.Room
	caughtUp  func()
	diary     diary
	round     round
	metronome metronome

	queue []bang.Event
	// now is the beat under way. It is first moving, and then resting.
	now     *beat
	moving  *kit.Animation
	resting kit.Cancel
	held    bool
}

// New returns a stage that calls caughtUp whenever it has shown all that it was given.
func New(env kit.Env, in *room.Room, caughtUp func()) *Stage {
	return &Stage{env: env, room: in, caughtUp: caughtUp}
}

// Jump drops whatever is queued and shows a position at once, with the log of all that led to it.
func (s *Stage) Jump(view bang.View, name string, past []bang.Event) {
	s.Stop()
	s.diary, s.round = diary{narrator: bangtext.For(&view)}, round{}
	s.room.Scene.Set(scene.Scene{View: view, Name: name})
	s.room.Log.Clear()
	s.diary.write(s.room.Log, past)
}

// Introduce tells the viewer who they are, and leaves them time to read it before the first turn.
func (s *Stage) Introduce() {
	view := s.room.Scene.Get().View
	if s.Tempo == (Tempo{}) {
		return
	}
	s.room.Scene.Change(func(shown *scene.Scene) { shown.Prompt = bangtext.Identity(&view) })
	b := beat{rest: 1500 * ms}
	b.show(effects.Introduce(view.Role), 780*ms, sound.Click)
	s.begin(&b)
	s.round.begin(view.Roller, &view)
}

// Stop drops whatever is queued or moving.
func (s *Stage) Stop() {
	s.moving.Stop()
	s.resting.Stop()
	s.queue, s.now = nil, nil
	s.room.Effects.Draw(nil, 1)
}

// Play queues events. The stage may catch up before Play returns.
func (s *Stage) Play(events []bang.Event) {
	s.queue = append(s.queue, events...)
	s.advance()
}

// Busy reports whether there is more to show.
func (s *Stage) Busy() bool { return s.now != nil || len(s.queue) > 0 }

// Moving reports whether a beat is under way. A held stage is busy but still.
func (s *Stage) Moving() bool { return s.now != nil }

// Hold keeps the next beat from starting, or lets it start.
func (s *Stage) Hold(held bool) {
	if s.held = held; s.Busy() {
		s.advance()
	}
}

// Skip ends the beat under way, and reports whether there was one.
func (s *Stage) Skip() bool {
	b := s.now
	if b == nil {
		return false
	}
	b.rest, b.then = 0, nil
	if s.moving.Running() {
		s.moving.Finish()
	} else {
		s.resting.Stop()
		s.end()
	}
	return true
}

func (s *Stage) advance() {
	switch {
	case s.now != nil, s.held && len(s.queue) > 0:
	case len(s.queue) == 0:
		s.caughtUp()
	case s.Tempo == Tempo{}:
		s.follow(s.queue)
		s.queue = nil
		s.caughtUp()
	default:
		view := s.room.Scene.Get().View
		b := nextBeat(s.queue, &view)
		s.queue = s.queue[len(b.events):]
		s.begin(&b)
	}
}

func (s *Stage) begin(b *beat) {
	s.now = b
	s.time(b)
	for _, cue := range b.cues {
		s.env.Sound.Play(cue)
	}
	if b.lands = b.lands && s.env.Motion.Enabled(); b.lands {
		s.room.Scene.Change(func(shown *scene.Scene) { shown.Airborne = b.airborne })
	} else {
		s.follow(b.events)
	}
	s.room.CatchUp()
	s.moving = s.env.Motion.Play(b.length, func(progress float32) {
		if progress < 1 {
			s.room.Effects.Draw(b.effect, progress)
		}
	}, func() { s.land(b) })
}

// time scales a beat to the tempo. Without motion it keeps its time, so that it can still be read.
func (s *Stage) time(b *beat) {
	view := s.room.Scene.Get().View
	for _, event := range b.events {
		if began, ok := event.(bang.TurnBegan); ok {
			view.Roller = began.Roller
			s.round.begin(began.Roller, &view)
		}
	}
	share := s.Tempo.Others * s.round.allow(b.length+b.rest)
	if view.Roller == view.Seat {
		share, b.rest = s.Tempo.Own, 0
	}
	share *= s.metronome.allow(s.env.Scheduler.Now(), time.Duration(share*float64(b.length+b.rest)))
	b.length, b.rest = time.Duration(share*float64(b.length)), time.Duration(share*float64(b.rest))
	if !s.env.Motion.Enabled() {
		b.length, b.rest = 0, b.length+b.rest
	}
}

func (s *Stage) land(b *beat) {
	if b.lands {
		s.follow(b.events)
		s.room.CatchUp()
	}
	s.room.Effects.Draw(nil, 1)
	if b.rest > 0 {
		s.resting = s.env.Scheduler.After(b.rest, s.end)
		return
	}
	s.end()
}

func (s *Stage) end() {
	if then := s.now.then; then != nil {
		s.begin(then)
		return
	}
	s.now = nil
	s.advance()
}

// follow changes the table by events, writes them in the log, and says the last in the middle.
func (s *Stage) follow(events []bang.Event) {
	s.diary.write(s.room.Log, events)
	lines := s.diary.narrator.Tell(events)
	s.room.Scene.Change(func(shown *scene.Scene) {
		for _, event := range events {
			shown.Follow(event)
		}
		if len(lines) > 0 {
			shown.Prompt, shown.Refused = lines[len(lines)-1], false
		}
	})
}
