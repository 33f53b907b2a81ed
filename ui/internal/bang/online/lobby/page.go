// Package lobby draws the page of a network table between its games: how to join, who has, and the
// choices for the next deal. It knows no network: it draws a [View], and calls [Actions].
package lobby

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

const (
	widest        = 1200
	tallest       = 560
	footHeight    = 76
	headingHeight = 30
	buttonHeight  = 36
)

// Page is the lobby.
type Page struct {
	// Object is the page on the canvas.
	Object *kit.Page

	lang lang.Printer
	view View

	floor                   *art.Backdrop
	counter                 *canvas.Rectangle
	invitation              *invitation
	people                  *people
	choices                 *choices
	status                  *kit.Label
	talk, deal, back, leave *kit.Button
}

// New returns the page, which is empty until [Page.Show].
func New(p lang.Printer, actions Actions) *Page {
	page := &Page{
		lang: p, floor: art.NewBackdrop(), counter: kit.NewShape(), status: kit.NewLabel(), talk: kit.NewButton("", actions.Talk),
		deal: kit.NewButton("", actions.Deal), back: kit.NewButton("", actions.Back), leave: kit.NewButton("", actions.Leave),
	}
	page.invitation = newInvitation(p, &page.view, actions)
	page.people = newPeople(p, &page.view, actions)
	page.choices = newChoices(p, &page.view, actions)
	page.Object = kit.NewPage(page.draw, page.floor.Object, page.counter,
		page.invitation.group, page.people.group, page.choices.group, page.status, page.leave, page.talk, page.back, page.deal)
	return page
}

// Show draws a view.
func (p *Page) Show(view View) {
	p.view = view
	p.Object.Redraw()
}

// Key takes a key. Dealing has a key of its own, so that an Enter meant for a dialog deals nothing.
func (p *Page) Key(key fyne.KeyName) {
	switch key {
	case fyne.KeyD:
		p.deal.Press()
	case fyne.KeyT:
		p.talk.Press()
	case fyne.KeyC:
		p.invitation.copy.Press()
	case fyne.KeyEscape:
		p.back.Press()
	}
}

func (p *Page) draw(page kit.Rect) {
	p.floor.Draw(page, kit.Rect{})
	foot := page.CutBottom(footHeight)
	foot.Inset(-kit.GapXS, 0).Shift(0, kit.GapXS).Paint(p.counter, kit.ShapeStyle{Fill: kit.Saloon.Rim, Edge: kit.Outline, Stroke: kit.Stroke})
	width := min(page.W-kit.GapXL, widest)
	p.drawFoot(foot.Middle(width, 52).Shift(0, kit.Stroke))

	cards := page.Middle(width, min(page.H-2*kit.GapM, tallest))
	p.invitation.draw(cards.CutLeft(width * 0.29))
	p.choices.draw(cards.CutRight(width * 0.3))
	p.people.draw(cards.Inset(kit.GapM, 0))
}

func (p *Page) drawFoot(row kit.Rect) {
	v, say := &p.view, p.lang.Say
	back := kit.ButtonLook{Label: say("online.back"), Key: kit.KeyLabel(p.lang, fyne.KeyEscape), Size: kit.Body}
	if v.Owner && v.Phase != room.Playing {
		deal := kit.ButtonLook{Label: say("online.deal"), Key: "D", Size: kit.Heading - 2, Style: kit.Primary, Disabled: v.players() == 0}
		if v.Phase == room.Over {
			deal.Label = say("online.deal-again")
		}
		row.CutRight(230).Fit(p.deal, deal)
		row.CutRight(kit.GapM)
	} else {
		kit.Hide(p.deal)
		back.Style = kit.Primary
	}
	if v.Phase != room.Lobby {
		row.CutRight(200).Inset(0, kit.GapXS).Fit(p.back, back)
		row.CutRight(kit.GapM)
	} else {
		kit.Hide(p.back)
	}
	leave := say("online.leave")
	if v.Hosting {
		leave = say("online.close")
	}
	row.CutLeft(170).Inset(0, kit.GapXS).Fit(p.leave, kit.ButtonLook{Label: leave, Size: kit.Body})
	if v.CanTalk {
		row.CutLeft(kit.GapS)
		row.CutLeft(110).Inset(0, kit.GapXS).Fit(p.talk, kit.ButtonLook{Label: say("page.talk"), Key: "T", Size: kit.Body})
	} else {
		kit.Hide(p.talk)
	}
	row.Inset(kit.GapM, 0).Write(p.status, v.Status, kit.BoldFont(kit.Body+1, kit.Paper).Centred())
}

// card is the paper and the heading that the page's three parts share.
type card struct {
	lang          lang.Printer
	view          *View
	group         *fyne.Container
	shadow, paper *canvas.Rectangle
	heading       *kit.Label
}

func newCard(p lang.Printer, view *View) card {
	c := card{lang: p, view: view, shadow: kit.NewShape(), paper: kit.NewShape(), heading: kit.NewLabel()}
	c.group = kit.Group(c.shadow, c.paper, c.heading)
	return c
}

// open draws the card, and returns the room under its heading.
func (c card) open(box kit.Rect, heading string) kit.Rect {
	box = box.Enter(c.group)
	box.Shift(0, kit.GapXS).Paint(c.shadow, art.Shadow)
	box.Paint(c.paper, art.Panel)
	box = box.Inset(kit.GapM+kit.Stroke, kit.GapM)
	box.CutTop(headingHeight).Write(c.heading, heading, kit.DisplayFont(kit.Lead+2, kit.Accent).FromTop())
	return box
}
