package look

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"saloon/ui/internal/kit"
)

// Settling is how long after a page appears a click may still be the end of a double click on the
// page before. It allows for the time that the new page takes to draw.
const Settling = 500 * time.Millisecond

// Sheet is a whole page. It draws itself again when its size or the theme changes.
type Sheet struct {
	widget.BaseWidget
	objects []fyne.CanvasObject
	draw    func(page Box)
}

// NewSheet returns a page of objects, which draw places.
func NewSheet(draw func(page Box), objects ...fyne.CanvasObject) *Sheet {
	s := &Sheet{objects: objects, draw: draw}
	s.ExtendBaseWidget(s)
	return s
}

// Redraw draws the page again, touching only what changed.
func (s *Sheet) Redraw() {
	s.draw(Page(s.Size()))
	kit.AskForFrame()
}

// CreateRenderer implements [fyne.Widget].
func (s *Sheet) CreateRenderer() fyne.WidgetRenderer {
	return &renderer{objects: s.objects, owner: s, draw: func(size fyne.Size) { s.draw(Page(size)) }}
}

// renderer leaves refreshing to the drawing calls: Fyne's own would drop every picture's texture.
type renderer struct {
	objects []fyne.CanvasObject
	owner   fyne.CanvasObject
	draw    func(fyne.Size)
}

func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) Layout(size fyne.Size)        { r.draw(size) }
func (r *renderer) Refresh()                     { r.draw(r.owner.Size()) }
func (*renderer) MinSize() fyne.Size             { return fyne.Size{} }
func (*renderer) Destroy()                       {}
