// Package table draws the table of BANG!: the seats, the dice, the buttons and the sidebar with its
// log. It shows a [Scene] and passes clicks on; it decides nothing. An [Animator] plays events on it.
package table

import (
	"math"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/effects"
	"saloon/ui/internal/bang/present"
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

	env     kit.Env
	floor   *art.Backdrop
	ring    *ring
	sidebar *sidebar
	note    *note
	tooltip *tooltip
	drawn   Scene
	logged  logWriter
}

// New returns an empty page that tells input what the person does on it.
func New(env kit.Env, input Input) *Page {
	p := &Page{Scene: NewLive(), env: env, floor: art.NewBackdrop(), note: newNote()}
	p.tooltip = newTooltip(env.Scheduler, func() {
		p.tooltip.draw(kit.RectOf(p.Object.Size()), p.Object)
		kit.AskForFrame()
	})
	guides := guides{deeds: p.showDeeds, dice: p.showDiceGuide}
	p.ring, p.sidebar = newRing(input, p.tooltip, guides), newSidebar(env.Lang, input, guides)
	p.Log, p.Effects = p.sidebar.Log, effects.NewLayer(env.Lang, p.ring)
	p.Object = kit.NewPage(p.draw, p.floor.Object, p.ring.Object, p.sidebar.Object, p.note.group, p.Effects.Object, p.tooltip.group)
	p.Scene.Observe(p.CatchUp)
	return p
}

// Presenter returns the presenter of the game as far as it has been shown.
func (p *Page) Presenter() present.Presenter { return present.New(p.env.Lang, p.Scene.Get().Snapshot) }

// Key takes the keys that are the same whoever is using the table, and reports whether key was one.
func (p *Page) Key(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyPageUp:
		p.Log.Page(-1)
	case fyne.KeyPageDown:
		p.Log.Page(1)
	case fyne.KeyW:
		p.showDeeds()
	case fyne.KeyD:
		p.showDiceGuide()
	default:
		return false
	}
	return true
}

// CatchUp draws the latest scene now. The binding would, but perhaps a frame later, which shows
// where an effect hands over to the table.
func (p *Page) CatchUp() {
	if !sameScene(p.Scene.Get(), p.drawn) {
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
	f, felt := newFrame(p.env.Lang, &p.drawn), page
	p.logged.write(p.Log, f)
	p.Effects.Place(page)
	side := felt.CutRight(sidebarWidth(page))
	p.ring.draw(felt, f)
	p.floor.Draw(felt, p.ring.Felt())
	p.drawSidebar(side, f)
	p.tooltip.draw(page, p.Object)
}

// drawSidebar also lays the note: at the head of the table or, if somebody sits there or its words
// would come out too small, over the log.
func (p *Page) drawSidebar(side kit.Rect, f *frame) {
	shown := p.drawn.Note
	switch head, free := p.ring.Head(); {
	case shown == Note{}:
		kit.Hide(p.note.group)
		p.sidebar.draw(side, f, Note{})
	case free && noteHeight(head, shown, kit.Caption) <= head.H:
		p.note.draw(head.Middle(head.W, min(noteHeight(head, shown, kit.Body), head.H)), shown, kit.Body)
		p.sidebar.draw(side, f, Note{})
	default:
		p.note.draw(p.sidebar.draw(side, f, shown).Shift(side.X, side.Y), shown, sideNoteSize)
	}
}
