package effects

import (
	"saloon/game/bang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

// Aim draws a line of sight from one seat to another, along which the crosshair travels.
func Aim(from, to bang.Seat) Effect {
	return func(l *Layer, progress float32) {
		eye := l.Portrait(from).Centre()
		at := eye.Toward(l.Portrait(to).Centre(), kit.EaseOut(progress))
		l.line(eye, at, 3, kit.Alpha(kit.Ember, 0.9))
		l.sprite(art.Crosshair, at, 56, 1)
	}
}

// Shots fires a seat's shots, all together.
func Shots(from bang.Seat, hits bang.Points) Effect {
	return func(l *Layer, progress float32) {
		for seat, count := range hits {
			for shot := range count {
				start := 0.3 * float32(shot) / float32(count)
				l.bullet(from, bang.Seat(seat), kit.Span(progress, start, start+0.7))
			}
		}
	}
}

// Gatling sweeps fire clockwise round the table from a seat.
func Gatling(from bang.Seat, hits bang.Points) Effect {
	var targets []bang.Seat
	for i := range bang.Seat(bang.MaxSeats) {
		if seat := (from + i) % bang.MaxSeats; hits[seat] > 0 {
			targets = append(targets, seat)
		}
	}
	return func(l *Layer, progress float32) {
		const rounds = 2
		for i := range rounds * len(targets) {
			start := 0.6 * float32(i) / float32(rounds*len(targets))
			l.bullet(from, targets[i/rounds], kit.Span(progress, start, start+0.4))
		}
		l.banner(l.lang.Say("table-window.banner-gatling"), kit.Brass, kit.Ink, progress)
	}
}

// bullet is one shot: the flash at the muzzle, the streak, and the burst where it strikes.
func (l *Layer) bullet(from, to bang.Seat, progress float32) {
	const strikes = 0.7
	if progress <= 0 || progress >= 1 {
		return
	}
	muzzle, target := l.Portrait(from).Centre(), l.Portrait(to).Centre()
	if progress >= strikes {
		l.sprite(art.Burst, target, 48+32*kit.Span(progress, strikes, 1), 1)
		return
	}
	flown := progress / strikes
	head := muzzle.Toward(target, flown)
	l.line(muzzle.Toward(target, max(0, flown-0.35)), head, 5, kit.Lighten(kit.Brass, 0.4))
	l.disc(head, 16, kit.ShapeStyle{Fill: kit.Brass, Edge: kit.Ink, Stroke: kit.Stroke})
	if flown < 0.4 {
		l.sprite(art.Burst, muzzle, 40, 1)
	}
}
