package effects

import (
	"saloon/game/bang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

const flyingArrow = 48

// ArrowsTo flies count arrows from the pile to a seat.
func ArrowsTo(seat bang.Seat, count int) Effect {
	return func(l *Layer, progress float32) {
		l.flight(l.Pile().Centre(), l.Quiver(seat).Centre(), count, progress)
	}
}

// ArrowsBack flies arrows from their seats back to the pile.
func ArrowsBack(counts bang.Points) Effect {
	return func(l *Layer, progress float32) {
		for seat, count := range counts {
			if count > 0 {
				l.flight(l.Quiver(bang.Seat(seat)).Centre(), l.Pile().Centre(), int(count), progress)
			}
		}
	}
}

// ChiefsArrow flies the Chief's Arrow from one seat to another. [bang.NoSeat] is the pile.
func ChiefsArrow(from, to bang.Seat) Effect {
	return func(l *Layer, progress float32) {
		place := func(seat bang.Seat) kit.Point {
			if seat == bang.NoSeat {
				return l.Pile().Centre()
			}
			return l.Quiver(seat).Centre()
		}
		l.sprite(present.ChiefPicture, lob(place(from), place(to), progress), flyingArrow+kit.GapL, 1)
	}
}

// flight sends arrows one close behind another.
func (l *Layer) flight(from, to kit.Point, count int, progress float32) {
	lag := min(0.15, 0.4/float32(count))
	for i := range count {
		start := lag * float32(i)
		if flown := kit.Span(progress, start, start+1-lag*float32(count-1)); flown > 0 {
			l.sprite(art.Arrow, lob(from, to, flown), flyingArrow, 1)
		}
	}
}

// Attack sweeps a flight of arrows over the whole table, and reddens the seats that it will hurt.
func Attack(holders bang.Seats) Effect {
	const arrows = 18
	return func(l *Layer, progress float32) {
		table := l.Felt()
		for seat := range holders.Each() {
			l.flash(seat, kit.Red, 1-arch(progress))
		}
		for i := range arrows {
			start := 0.4 * float32(i*7%arrows) / arrows
			// They fly up and to the right, the way that the drawing points.
			flown, rise := kit.Span(progress, start, start+0.6), table.H*0.45
			from := kit.Point{X: table.X + (table.W-rise)*float32(i)/(arrows-1), Y: table.Bottom() - (table.H-rise)*float32(i%4)/3}
			l.sprite(art.Arrow, from.Plus(rise*flown, -rise*flown), 64, min(1, 3*arch(flown)))
		}
		l.banner(l.lang.Say("table-window.banner-attack"), kit.Red, kit.Paper, progress)
	}
}
