package table

import (
	"time"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/effects"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit/sound"
)

// beat is one thing for the eye to follow: some events that happen together, and their effect.
type beat struct {
	events []bang.Event
	effect effects.Effect
	// lands says that the events show once the effect ends, as when something flies to its place.
	lands    bool
	airborne dice.Set
	// length is the effect's time at normal speed, and rest the stillness after it.
	length, rest time.Duration
	cues         []sound.Cue
	// then is a beat that follows at once.
	then *beat
}

const ms = time.Millisecond

// nextBeat takes the first beat off events, which the table of view is about to see.
func nextBeat(events []bang.Event, view *bang.View) beat {
	b := beat{events: events[:1]}
	switch e := events[0].(type) {
	case bang.TurnBegan:
		b.effect, b.length = effects.Turn(e.Roller), 320*ms
		if e.Roller == view.Seat {
			b.sound(sound.YourTurn)
		}
	case bang.Thrown:
		b.fly(effects.Tumble(e.Thrown, e.Row()), 450*ms, sound.Dice)
		b.airborne, b.rest = e.Thrown, 200*ms
	case bang.Kept:
		b.rest = 280 * ms
	case bang.ArrowTaken:
		taken := b.gather(events, func(next bang.Event) bool {
			other, ok := next.(bang.ArrowTaken)
			return ok && other.Seat == e.Seat
		})
		b.fly(effects.ArrowsTo(e.Seat, taken), 340*ms, sound.Arrow)
	case bang.ArrowsReturned:
		var counts bang.Points
		for _, returned := range run[bang.ArrowsReturned](&b, events) {
			counts[returned.Seat] += returned.Count
		}
		b.fly(effects.ArrowsBack(counts), 400*ms, sound.Arrow)
	case bang.Attacked:
		b.show(effects.Attack(view.Holders()), 780*ms, sound.Attack)
	case bang.Exploded:
		b.show(effects.Explosion(view.Dice.Showing(dice.Dynamite)), 650*ms, sound.Dynamite)
	case bang.Aimed:
		b.fly(effects.Aim(e.Roller, e.Target), 260*ms, sound.Click)
	case bang.Fired:
		b.fire(e)
	case bang.Wounded:
		b.show(effects.Drain(run[bang.Wounded](&b, events)), 520*ms, sound.Wound)
	case bang.Healed:
		b.heal(e)
	case bang.Eliminated, bang.Ended:
		b.reveal(events, view)
	default:
		b.module(e)
	}
	return b
}

// module gives an effect to the events of the expansion. Any other event only takes a moment to read.
func (b *beat) module(event bang.Event) {
	switch e := event.(type) {
	case bang.ChiefTaken:
		b.fly(effects.ChiefsArrow(e.From, e.Seat), 480*ms, sound.Arrow)
	case bang.ChiefReturned:
		b.fly(effects.ChiefsArrow(e.Seat, bang.NoSeat), 400*ms, sound.Arrow)
	case bang.ChiefSpared:
		b.show(effects.Spare(e.Seat), 600*ms, sound.Heal)
	case bang.Dodged:
		b.show(effects.Spare(e.Seat), 450*ms, sound.Click)
	case bang.Shielded:
		b.fly(effects.Carry(art.Crosshair, e.Saved, e.Seat), 600*ms, sound.Click)
	case bang.GhostRose:
		b.fly(effects.Rise(e.Seat), 780*ms, sound.Click)
		b.rest = 400 * ms
	case bang.Haunted:
		b.fly(effects.Carry(present.GhostPicture, e.Ghost, e.Target), 700*ms, sound.Click)
	default:
		b.rest = 350 * ms
	}
}

// show plays an effect over events that have already changed the table.
func (b *beat) show(effect effects.Effect, length time.Duration, cue sound.Cue) {
	b.effect, b.length = effect, length
	b.sound(cue)
}

// fly plays an effect that brings its events with it.
func (b *beat) fly(effect effects.Effect, length time.Duration, cue sound.Cue) {
	b.show(effect, length, cue)
	b.lands = true
}

func (b *beat) sound(cue sound.Cue) { b.cues = append(b.cues, cue) }

func (b *beat) fire(e bang.Fired) {
	if e.Cause == bang.ByGatling {
		b.show(effects.Gatling(e.Roller, e.Hits), 780*ms, sound.Gatling)
		return
	}
	b.show(effects.Shots(e.Roller, e.Hits), 360*ms, sound.Shot)
}

func (b *beat) heal(e bang.Healed) {
	if e.Cause != bang.ByBeer && e.Cause != bang.BySid {
		if e.Gained > 0 {
			b.show(effects.Refill(e), 450*ms, sound.Heal)
		}
		return
	}
	b.effect, b.length, b.lands = effects.Pour(e), 260*ms, true
	b.then = &beat{}
	b.then.show(effects.Refill(e), 300*ms, sound.Heal)
}

// reveal turns over the cards of those who are out or, at the end, all that are still face down.
func (b *beat) reveal(events []bang.Event, view *bang.View) {
	var shown bang.Deal
	if end, ok := events[0].(bang.Ended); ok {
		for seat := range view.Seats().Each() {
			if view.RoleOf(seat) == roles.Secret {
				shown[seat] = end.Roles[seat]
			}
		}
		if shown != (bang.Deal{}) {
			b.fly(effects.Reveal(shown), 780*ms, sound.Click)
		}
		return
	}
	for _, out := range run[bang.Eliminated](b, events) {
		shown[out.Seat] = out.Role
	}
	b.fly(effects.Reveal(shown), 780*ms, sound.Out)
	b.rest = 400 * ms
}

// gather gives the beat all the first events that belong, and returns how many those are.
func (b *beat) gather(events []bang.Event, belongs func(bang.Event) bool) int {
	count := 0
	for count < len(events) && belongs(events[count]) {
		count++
	}
	b.events = events[:count]
	return count
}

// run gives the beat all the first events of one kind, and returns them.
func run[E bang.Event](b *beat, events []bang.Event) (alike []E) {
	b.gather(events, func(event bang.Event) bool {
		e, ok := event.(E)
		if ok {
			alike = append(alike, e)
		}
		return ok
	})
	return alike
}
