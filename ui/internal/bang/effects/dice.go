package effects

import (
	"math"

	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

// Tumble throws some dice, which spin, bounce and settle on the faces of hand.
func Tumble(thrown dice.Set, hand dice.Hand) Effect {
	return func(l *Layer, progress float32) {
		for die := range thrown.Each() {
			l.tumble(die, hand[die], span(progress, 0, 0.8+0.05*float32(die*3%dice.Count)))
		}
	}
}

func (l *Layer) tumble(die int, face dice.Face, progress float32) {
	const flips, settles, firstBounce = 6, 0.75, 0.62
	rest := l.Die(die)
	height := 34 * arch(span(progress, 0, firstBounce))
	height += 9 * arch(span(progress, firstBounce, 1))
	at := rest.Centre().Plus(float32(die%3-1)*kit.GapS*arch(progress), -height)
	if progress < settles {
		face = dice.Faces()[(int(face)+die+int(progress/settles*flips)*(dice.Sides-1))%dice.Sides]
	}

	// A polygon is measured from one rounded corner to the opposite one.
	cube, reach := l.cubes.take(), (rest.W-2*art.DieRadius)*math.Sqrt2+2*art.DieRadius
	cube.FillColor, cube.StrokeColor = art.Die.Fill, art.Die.Edge
	cube.StrokeWidth, cube.CornerRadius = art.Die.Stroke*rest.Zoom, art.DieRadius*rest.Zoom
	cube.Angle = 45 + float32(1-die%2*2)*270*(1-kit.EaseOut(progress))
	rest.Around(at, reach, reach).Put(cube)
	cube.Refresh()
	side := rest.W * (1 - 2*art.DieMargin)
	l.picture(rest.Around(at, side, side), art.Face(face), 1)
}

// Explosion sets off the Dynamite among the dice.
func Explosion(hand dice.Hand) Effect {
	return func(l *Layer, progress float32) {
		for die := range hand.Showing(dice.Dynamite).Each() {
			at := l.Die(die).Centre()
			l.disc(at, 60+200*kit.EaseOut(progress), kit.ShapeStyle{Edge: kit.Alpha(kit.Ember, 1-progress), Stroke: 6})
			l.sprite(art.Burst, at, 48+64*kit.EaseOut(span(progress, 0, 0.4)), 1-span(progress, 0.6, 1))
		}
		l.banner("Dynamite!", kit.Red, kit.Paper, progress)
	}
}
