package effects

import (
	"fmt"
	"image/color"
	"math"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

// Turn draws the eye to the seat whose turn begins.
func Turn(seat bang.Seat) Effect {
	return func(l *Layer, progress float32) {
		spread := 4 + 18*kit.EaseOut(progress)
		ring := kit.ShapeStyle{Edge: kit.Alpha(kit.Brass, 1-progress), Stroke: 5, Radius: kit.Radius + spread}
		l.shape(l.Card(seat).Inset(-spread, -spread), ring)
	}
}

// Drain flashes each wounded seat and drops the bullets that it lost.
func Drain(wounds []bang.Wounded) Effect {
	return func(l *Layer, progress float32) {
		for _, wound := range wounds {
			l.flash(wound.Seat, kit.Red, progress)
			for bullet := wound.Life; bullet < wound.Life+wound.Lost; bullet++ {
				l.picture(l.Bullet(wound.Seat, bullet).Shift(0, 44*progress*progress), art.Bullet, 1-progress*progress)
			}
			l.figure(wound.Seat, fmt.Sprint("–", wound.Lost), kit.Red, progress)
		}
	}
}

// Pour carries a Beer, or a gift of life, from the dice to a seat.
func Pour(heal bang.Healed) Effect {
	name := art.Heart
	if heal.Cause == bang.ByBeer {
		name = present.FacePicture(dice.Beer)
	}
	return func(l *Layer, progress float32) {
		l.sprite(name, lob(l.Tray().Centre(), l.Portrait(heal.Seat).Centre(), progress), 56, 1)
	}
}

// Refill flashes a healed seat and shows what it gained.
func Refill(heal bang.Healed) Effect {
	return func(l *Layer, progress float32) {
		l.flash(heal.Seat, kit.Leaf, progress)
		l.figure(heal.Seat, fmt.Sprint("+", heal.Gained), kit.Felt, progress)
	}
}

// Spare flashes a seat that has escaped a wound.
func Spare(seat bang.Seat) Effect {
	return func(l *Layer, progress float32) { l.flash(seat, kit.Sky, progress) }
}

// Carry flies a picture from one seat's portrait to another's.
func Carry(picture string, from, to bang.Seat) Effect {
	return func(l *Layer, progress float32) {
		l.sprite(picture, lob(l.Portrait(from).Centre(), l.Portrait(to).Centre(), progress), 64, 1)
	}
}

// Rise floats the Ghost up from its seat.
func Rise(seat bang.Seat) Effect {
	return func(l *Layer, progress float32) {
		l.flash(seat, kit.Sky, progress)
		l.sprite(present.GhostPicture, l.Portrait(seat).Centre().Plus(0, -kit.GapXL*arch(progress)), 88, min(1, 3*progress))
	}
}

func (l *Layer) flash(seat bang.Seat, tint color.Color, progress float32) {
	l.shape(l.Card(seat), kit.ShapeStyle{Fill: kit.Alpha(tint, 0.45*(1-progress)), Radius: kit.Radius})
}

// figure floats a change of life up from a seat's portrait.
func (l *Layer) figure(seat bang.Seat, words string, fill color.Color, progress float32) {
	box := l.Portrait(seat).Middle(52, 40).Shift(0, kit.GapM-kit.GapL*kit.EaseOut(progress))
	l.shape(box, kit.ShapeStyle{Fill: fill, Edge: kit.Paper, Stroke: kit.Stroke, Radius: kit.Round})
	l.write(box, words, kit.DisplayFont(kit.Heading+2, kit.Paper).Centred())
}

// Reveal turns over the role cards of a deal. Seats left [roles.Secret] in it have none.
func Reveal(shown bang.Deal) Effect {
	return func(l *Layer, progress float32) {
		for seat, role := range shown {
			if role != roles.Secret {
				l.turnOver(l.Card(bang.Seat(seat)).Middle(104, 128), role, kit.Span(progress, 0, 0.55))
			}
		}
	}
}

func (l *Layer) turnOver(card kit.Rect, role roles.Role, progress float32) {
	if progress < 0.5 {
		role = roles.Secret
	}
	facing := float32(math.Abs(math.Cos(math.Pi * float64(progress))))
	card = card.Middle(max(card.W*facing, kit.GapXS), card.H).Shift(0, -kit.GapS*arch(progress))
	fill, ink := art.RoleColors(role)
	l.shape(card.Shift(0, kit.GapS-2), art.Shadow)
	l.shape(card, art.Paper)
	card = card.Inset(6*facing, 6)
	l.shape(card, kit.ShapeStyle{Fill: fill, Radius: kit.GapXS})
	name := card.CutBottom(30)
	l.sprite(present.RolePicture(role), card.Centre(), card.H*0.84*facing, 1)
	if progress == 1 {
		l.write(name.Shift(0, -kit.GapXS), bangtext.In(l.lang).Role(role), kit.DisplayFont(kit.Lead, ink).Centred())
	}
}
