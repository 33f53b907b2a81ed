package table

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

// roleStrip is the foot of a seat's card: the role or, while that is secret, the odds of it, the
// person's guess, and a way to accuse or vouch for the player.
type roleStrip struct {
	group         *fyne.Container
	ground        *canvas.Rectangle
	badge, pin    *kit.Picture
	words, aside  *kit.Label
	stop          *kit.TabStop
	accuse, vouch iconButton
}

// iconButton is a small picture that takes a click, and says what it does under the pointer.
type iconButton struct {
	area    *kit.ClickArea
	picture *kit.Picture
}

func (b iconButton) draw(place kit.Rect, picture, about string) {
	side := kit.Target / min(place.Zoom, 1)
	place.Middle(side, side).Put(b.area)
	place.Middle(19, 19).Draw(b.picture, picture)
	b.area.Live, b.area.About = true, about
}

func newRoleStrip(seat bang.Seat, input Input, tips *tooltip) *roleStrip {
	claim := func(name string, command Command) iconButton {
		return iconButton{tips.area(fmt.Sprint(name, seat), func() { input.Press(Button{Command: command, Seat: seat}) }), kit.NewBlankPicture()}
	}
	r := &roleStrip{
		ground: kit.NewShape(), badge: kit.NewBlankPicture(), pin: kit.NewBlankPicture(), words: kit.NewLabel(), aside: kit.NewLabel(),
		stop:   kit.NewTabStop(fmt.Sprint("role ", seat), func() { input.TapRole(seat) }),
		accuse: claim("accuse ", Accuse), vouch: claim("vouch ", Vouch),
	}
	r.group = kit.Group(r.ground, r.stop, r.badge, r.pin, r.words, r.aside, r.accuse.picture, r.accuse.area, r.vouch.picture, r.vouch.area)
	return r
}

func (r *roleStrip) draw(card, strip kit.Rect, seat *present.Seat, f *frame) {
	card.Put(r.group)
	fill, ink := art.RoleColors(seat.Role)
	strip.Paint(r.ground, kit.ShapeStyle{Fill: fill, Radius: kit.GapXS + 1})
	badge := strip.CutLeft(kit.Target-kit.GapXS).Middle(kit.Target, kit.Target)
	badge.Inset(3, 3).Draw(r.badge, seat.RolePicture)
	if seat.Role == roles.Secret {
		kit.Hide(r.aside)
		r.drawSecret(badge, strip, seat, f)
		return
	}
	kit.Hide(r.stop, r.pin)
	r.hideClaims()
	font, aside := kit.DisplayFont(kit.Body, ink), seat.Mark
	if seat.You {
		aside = f.lang.Say("table-window.you")
	}
	strip.CutLeft(kit.GapXS)
	most := strip.W
	if aside != "" {
		most *= 0.52
	}
	strip.CutLeft(min(strip.Width(seat.RoleWords, font)+2, most)).Write(r.words, seat.RoleWords, font)
	strip.Inset(kit.GapXS, 0).Write(r.aside, aside, kit.BoldFont(kit.Caption, ink).Trailing())
}

func (r *roleStrip) drawSecret(badge, strip kit.Rect, seat *present.Seat, f *frame) {
	side := kit.Target / min(badge.Zoom, 1)
	badge.Middle(side, side).Put(r.stop)
	if seat.Guess == roles.Secret {
		kit.Hide(r.pin)
	} else {
		badge.At(badge.Right()-16, badge.Y-2, 16, 16).Draw(r.pin, art.Pin)
	}
	words, help := seat.RoleWords, &f.scene.Help
	if help.showsOdds() {
		words = f.presenter.Words().SeatReading(help.Odds[seat.Seat], seat.Guess)
	}
	// The odds need all of the strip, and a click meant for the seat must not make a claim.
	speaksOfSelf := f.scene.Sharing != 0 && seat.Seat == f.scene.View.Asked
	if f.scene.CanClaim && !help.showsOdds() && !f.picking() && !speaksOfSelf {
		name := lang.Parts{"Name": seat.Name}
		r.vouch.draw(strip.CutRight(kit.Target-kit.GapXS), art.Heart, f.lang.Say("table-window.vouch-about", name))
		r.accuse.draw(strip.CutRight(kit.Target-kit.GapXS).Shift(-kit.GapXS, 0), art.Crosshair, f.lang.Say("table-window.accuse-about", name))
	} else {
		r.hideClaims()
	}
	strip.Inset(3, 0).Shift(1, 0).Write(r.words, words, kit.PlainFont(kit.Caption, kit.Ink))
}

func (r *roleStrip) hideClaims() {
	kit.Hide(r.accuse.area, r.accuse.picture, r.vouch.area, r.vouch.picture)
}
