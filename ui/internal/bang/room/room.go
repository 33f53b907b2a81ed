// Package room puts BANG!'s table, its sidebar and its effects together as one page, bound to a
// live scene. A game, the lesson and a replay all use the same room.
package room

import (
	"math"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/ui/internal/bang/backdrop"
	"saloon/ui/internal/bang/board"
	"saloon/ui/internal/bang/effects"
	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/bang/sidebar"
	"saloon/ui/internal/kit"
)

// Room is the page on which BANG! is played.
type Room struct {
	// Page is the room on the canvas.
	Page *look.Sheet
	// Scene is what the room shows. Change it, and the room follows.
	Scene   scene.Live
	Log     *sidebar.Log
	Effects *effects.Layer

	floor   *backdrop.Backdrop
	board   *board.Board
	sidebar *sidebar.Sidebar
	note    *note
	drawn   scene.Scene
}

// New returns an empty room that tells input what the person does in it.
func New(input scene.Input) *Room {
	r := &Room{Scene: scene.NewLive(), floor: backdrop.New(), board: board.New(input), sidebar: sidebar.New(input), note: newNote()}
	r.Log, r.Effects = r.sidebar.Log, effects.NewLayer(r.board)
	objects := []fyne.CanvasObject{r.floor.Object, r.board.Object, r.sidebar.Object, r.note.group, r.Effects.Object}
	r.Page = look.NewSheet(r.draw, objects...)
	r.Scene.Observe(r.CatchUp)
	return r
}

// CatchUp draws the latest scene now. The binding would, but perhaps a frame later, which shows
// where an effect hands over to the table.
func (r *Room) CatchUp() {
	if r.Scene.Get() != r.drawn {
		r.Page.Redraw()
	}
}

// Neighbour returns the seat to which an arrow key takes the cursor: of the two next to from among
// those lit, the one that lies more nearly that way. If neither does, it is the next clockwise.
func (r *Room) Neighbour(from bang.Seat, lit bang.Seats, way look.Point) bang.Seat {
	if !lit.Has(from) {
		return lit.First()
	}
	here := r.board.Card(from).Centre()
	alignment := func(seat bang.Seat) float64 {
		there := r.board.Card(seat).Centre()
		x, y := there.X-here.X, there.Y-here.Y
		return float64(x*way.X+y*way.Y) / max(math.Hypot(float64(x), float64(y)), 1)
	}
	after, before := lit.After(from), lit.Before(from)
	if alignment(before) > max(alignment(after), 0) {
		return before
	}
	return after
}

func (r *Room) draw(page look.Box) {
	if r.drawn = r.Scene.Get(); r.drawn.View.Size() == 0 {
		return
	}
	r.Effects.Place(page)
	side := page.CutRight(sidebar.Width(page))
	r.board.Draw(page, &r.drawn)
	r.floor.Draw(page, r.board.Felt())
	r.sidebar.Draw(side, &r.drawn, func(column *look.Box) { r.drawNote(column, side) })
}

// drawNote lays the note at the head of the table or, if somebody sits there, over the log.
func (r *Room) drawNote(column *look.Box, side look.Box) {
	shown := r.drawn.Note
	switch head, free := r.board.Head(); {
	case shown == scene.Note{}:
		look.Hide(r.note.group)
	case free:
		r.note.draw(head.Middle(head.W, min(noteHeight(head, shown, kit.Body), head.H)), shown, kit.Body)
	default:
		card := column.CutTop(min(noteHeight(*column, shown, kit.Body-1), column.H))
		column.CutTop(kit.GapS)
		r.note.draw(card.Shift(side.X, side.Y), shown, kit.Body-1)
	}
}
