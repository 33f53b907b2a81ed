package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// DoubleClickTime is how long after a page appears a click may still be the end of a double click on the
// page before. It allows for the time that the new page takes to draw.
const DoubleClickTime = 500 * time.Millisecond

// Page is a whole page. It draws itself again when its size or the theme changes.
type Page struct {
	widget.BaseWidget
	objects []fyne.CanvasObject
	draw    func(page Rect)
}

// NewPage returns a page of objects, which draw places.
func NewPage(draw func(page Rect), objects ...fyne.CanvasObject) *Page {
	s := &Page{objects: objects, draw: draw}
	s.ExtendBaseWidget(s)
	return s
}

// Redraw draws the page again, touching only what changed.
func (s *Page) Redraw() {
	s.draw(RectOf(s.Size()))
	AskForFrame()
}

// CreateRenderer implements [fyne.Widget].
func (s *Page) CreateRenderer() fyne.WidgetRenderer {
	return &redrawer{drawing: drawing{s.objects}, owner: s, draw: func(size fyne.Size) { s.draw(RectOf(size)) }}
}

// redrawer leaves refreshing to the drawing calls: Fyne's own would drop every picture's texture.
type redrawer struct {
	drawing
	owner fyne.CanvasObject
	draw  func(fyne.Size)
}

func (r *redrawer) Layout(size fyne.Size) { r.draw(size) }
func (r *redrawer) Refresh()              { r.draw(r.owner.Size()) }
func (*redrawer) MinSize() fyne.Size      { return fyne.Size{} }
