package table

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

// roleStrip is the foot of a seat's card: the role, or the odds of it and the person's guess.
type roleStrip struct {
	seat         bang.Seat
	group        *fyne.Container
	ground       *canvas.Rectangle
	badge, pin   *kit.Picture
	words, owner *kit.Label
	stop         *kit.TabStop
}

func newRoleStrip(seat bang.Seat, input Input) *roleStrip {
	r := &roleStrip{
		seat: seat, ground: kit.NewShape(), badge: kit.NewBlankPicture(), pin: kit.NewBlankPicture(),
		words: kit.NewLabel(), owner: kit.NewLabel(),
		stop: kit.NewTabStop(fmt.Sprint("role ", seat), func() { input.TapRole(seat) }),
	}
	r.group = kit.Group(r.ground, r.stop, r.badge, r.pin, r.words, r.owner)
	return r
}

func (r *roleStrip) draw(card, strip kit.Rect, s *Scene) {
	card.Put(r.group)
	role, reading := s.View.RoleOf(r.seat), s.Readings[r.seat]
	fill, ink := art.RoleColors(role)
	strip.Paint(r.ground, kit.ShapeStyle{Fill: fill, Radius: kit.GapXS + 1})

	badge := strip.CutLeft(kit.Target-kit.GapXS).Middle(kit.Target, kit.Target)
	kit.Hide(r.pin, r.owner)
	if role == roles.Secret {
		side := kit.Target / min(badge.Zoom, 1)
		badge.Middle(side, side).Put(r.stop)
		badge.Inset(3, 3).Draw(r.badge, art.Badge(reading.Guess))
		if reading.Guess != roles.Secret {
			badge.At(badge.Right()-16, badge.Y-2, 16, 16).Draw(r.pin, art.Pin)
		}
		strip.Inset(3, 0).Shift(1, 0).Write(r.words, bangtext.SeatReading(reading.Odds, reading.Guess), kit.PlainFont(kit.Caption, ink))
		return
	}
	kit.Hide(r.stop)
	badge.Inset(3, 3).Draw(r.badge, art.Badge(role))
	name, face := bangtext.Role(role), kit.DisplayFont(kit.Body, ink)
	strip.CutLeft(kit.GapXS)
	strip.CutLeft(strip.Width(name, face)+kit.GapS).Write(r.words, name, face)
	if r.seat == s.View.Seat {
		strip.Inset(kit.GapS, 0).Write(r.owner, bangtext.You(s.Name), kit.BoldFont(kit.Body-1, ink).Trailing().OnOneLine())
	}
}
