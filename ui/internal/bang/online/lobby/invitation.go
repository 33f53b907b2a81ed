package lobby

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/internal/lang"
	"saloon/ui/internal/kit"
)

// invitation is the card with the QR code and the link.
type invitation struct {
	card
	frame       *canvas.Rectangle
	qr          *QR
	about, link *kit.Label
	copy, other *kit.Button
}

func newInvitation(p lang.Printer, view *View, actions Actions) *invitation {
	c := &invitation{
		card: newCard(p, view), frame: kit.NewShape(), qr: NewQR(), about: kit.NewLabel(), link: kit.NewLabel(),
		copy: kit.NewButton("", actions.Copy), other: kit.NewButton("", actions.ChooseAddress),
	}
	kit.AddTo[fyne.CanvasObject](c.group, c.frame, c.qr.Object, c.about, c.link, c.copy, c.other)
	return c
}

func (c *invitation) draw(box kit.Rect) {
	const aboutHeight, linkHeight = 62, 44
	v, say := c.view, c.lang.Say
	box = c.open(box, say("online.invite"))

	buttons := box.CutBottom(buttonHeight)
	if v.OtherAddresses {
		buttons.CutRight(buttons.W*0.55).Fit(c.other, kit.ButtonLook{Label: say("online.other-address"), Size: kit.Body})
		buttons.CutRight(kit.GapS)
	} else {
		kit.Hide(c.other)
	}
	buttons.Fit(c.copy, kit.ButtonLook{Label: say("online.copy"), Key: "C", Size: kit.Body})

	side := min(box.W, box.H-aboutHeight-linkHeight)
	code := box.CutTop(side).Middle(side, side)
	code.Paint(c.frame, kit.ShapeStyle{Fill: kit.Ink, Radius: kit.GapXS})
	code.Inset(kit.Stroke, kit.Stroke).Put(c.qr.Object)
	c.qr.SetLink(v.Link)

	box = box.Middle(box.W, aboutHeight+linkHeight)
	about := kit.PlainFont(kit.Body, kit.Muted).Centred()
	if v.LinkNote != "" {
		about.Ink = kit.Danger
	}
	box.CutTop(aboutHeight).Write(c.about, cmp.Or(v.LinkNote, say("online.scan")), about)
	size := kit.Heading * kit.TextSize(min(1, 0.96*box.W/box.Width(v.ShortLink, kit.BoldFont(kit.Heading, nil))))
	box.Write(c.link, v.ShortLink, kit.BoldFont(max(size, kit.Body), kit.Foreground).Centred().FromTop())
}
