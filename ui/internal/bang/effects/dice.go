package effects

import (
	"math"

	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

// Tumble throws some dice, which spin, bounce and settle on the faces of row.
func Tumble(thrown dice.Set, row dice.Row) Effect {
	return func(l *Layer, progress float32) {
		for die := range thrown.Each() {
			l.tumble(die, row.Die(die), row.Face(die), kit.Span(progress, 0, 0.8+0.05*float32(die*3%dice.Count)))
		}
	}
}

func (l *Layer) tumble(die int, kind dice.Die, face dice.Face, progress float32) {
	const flips, settles, firstBounce = 6, 0.75, 0.62
	rest := l.Die(die)
	height := 34 * arch(kit.Span(progress, 0, firstBounce))
	height += 9 * arch(kit.Span(progress, firstBounce, 1))
	at := rest.Centre().Plus(float32(die%3-1)*kit.GapS*arch(progress), -height)
	if progress < settles {
		face = kind.Side((int(face) + die + int(progress/settles*flips)*(dice.Sides-1)) % dice.Sides)
	}

	// A polygon is measured from one rounded corner to the opposite one.
	cube, reach := l.cubes.take(), (rest.W-2*art.DieRadius)*math.Sqrt2+2*art.DieRadius
	cube.FillColor, cube.StrokeColor = art.DieColor(kind), art.Die.Edge
	cube.StrokeWidth, cube.CornerRadius = art.Die.Stroke*rest.Zoom, art.DieRadius*rest.Zoom
	cube.Angle = 45 + float32(1-die%2*2)*270*(1-kit.EaseOut(progress))
	rest.Around(at, reach, reach).Put(cube)
	cube.Refresh()
	side := rest.W * (1 - 2*art.DieMargin)
	l.picture(rest.Around(at, side, side), present.FacePicture(face), 1)
}

// Explosion sets off the dice that show Dynamite.
func Explosion(dynamite dice.Set) Effect {
	return func(l *Layer, progress float32) {
		for die := range dynamite.Each() {
			at := l.Die(die).Centre()
			l.disc(at, 60+200*kit.EaseOut(progress), kit.ShapeStyle{Edge: kit.Alpha(kit.Ember, 1-progress), Stroke: 6})
			l.sprite(art.Burst, at, 48+64*kit.EaseOut(kit.Span(progress, 0, 0.4)), 1-kit.Span(progress, 0.6, 1))
		}
		l.banner(l.lang.Say("table-window.banner-dynamite"), kit.Red, kit.Paper, progress)
	}
}
