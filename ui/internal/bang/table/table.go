// Package table draws the table of BANG!: the seats, the dice, the buttons and the sidebar with its
// log. It shows a [Scene] and passes clicks on; it decides nothing. An [Animator] plays events on it.
package table

import (
	"math"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/effects"
	"saloon/ui/internal/kit"
)

// Page is where BANG! is played.
type Page struct {
	// Object is the page on the canvas.
	Object *kit.Page
	// Scene is what the page shows. Change it, and the page follows.
	Scene   Live
	Log     *Log
	Effects *effects.Layer

	floor   *art.Backdrop
	ring    *ring
	sidebar *sidebar
	note    *note
	drawn   Scene
}

// New returns an empty page that tells input what the person does in it.
func New(input Input) *Page {
	p := &Page{Scene: NewLive(), floor: art.NewBackdrop(), ring: newRing(input), sidebar: newSidebar(input), note: newNote()}
	p.Log, p.Effects = p.sidebar.Log, effects.NewLayer(p.ring)
	objects := []fyne.CanvasObject{p.floor.Object, p.ring.Object, p.sidebar.Object, p.note.group, p.Effects.Object}
	p.Object = kit.NewPage(p.draw, objects...)
	p.Scene.Observe(p.CatchUp)
	return p
}

// CatchUp draws the latest scene now. The binding would, but perhaps a frame later, which shows
// where an effect hands over to the table.
func (p *Page) CatchUp() {
	if p.Scene.Get() != p.drawn {
		p.Object.Redraw()
	}
}

// Neighbour returns the seat to which an arrow key takes the cursor: of the two next to from among
// those lit, the one that lies more nearly that way. If neither does, it is the next clockwise.
func (p *Page) Neighbour(from bang.Seat, lit bang.Seats, way kit.Point) bang.Seat {
	if !lit.Has(from) {
		return lit.First()
	}
	here := p.ring.Card(from).Centre()
	alignment := func(seat bang.Seat) float64 {
		there := p.ring.Card(seat).Centre()
		x, y := there.X-here.X, there.Y-here.Y
		return float64(x*way.X+y*way.Y) / max(math.Hypot(float64(x), float64(y)), 1)
	}
	after, before := lit.After(from), lit.Before(from)
	if alignment(before) > max(alignment(after), 0) {
		return before
	}
	return after
}

func (p *Page) draw(page kit.Rect) {
	if p.drawn = p.Scene.Get(); p.drawn.View.Size() == 0 {
		return
	}
	p.Effects.Place(page)
	side := page.CutRight(sidebarWidth(page))
	p.ring.Draw(page, &p.drawn)
	p.floor.Draw(page, p.ring.Felt())
	p.sidebar.Draw(side, &p.drawn, func(column *kit.Rect) { p.drawNote(column, side) })
}

// drawNote lays the note at the head of the table or, if somebody sits there, over the log.
func (p *Page) drawNote(column *kit.Rect, side kit.Rect) {
	shown := p.drawn.Note
	switch head, free := p.ring.Head(); {
	case shown == Note{}:
		kit.Hide(p.note.group)
	case free:
		p.note.draw(head.Middle(head.W, min(noteHeight(head, shown, kit.Body), head.H)), shown, kit.Body)
	default:
		card := column.CutTop(min(noteHeight(*column, shown, kit.Body-1), column.H))
		column.CutTop(kit.GapS)
		p.note.draw(card.Shift(side.X, side.Y), shown, kit.Body-1)
	}
}
