package table

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/kit"
)

const (
	tipWidth = 250
	// tipDelay keeps tips away from a pointer that is only passing, or about to click.
	tipDelay = 600 * time.Millisecond
)

// tooltip says what the thing under the pointer means. Fyne has none of its own.
type tooltip struct {
	group *fyne.Container
	paper *canvas.Rectangle
	label *kit.Label
	// over is the area that the pointer is on, or nil.
	over      *kit.ClickArea
	changed   func()
	scheduler kit.Scheduler
	waiting   kit.Cancel
}

func newTooltip(scheduler kit.Scheduler, changed func()) *tooltip {
	t := &tooltip{paper: kit.NewShape(), label: kit.NewLabel(), scheduler: scheduler, changed: changed}
	t.group = kit.Group(t.paper, t.label)
	return t
}

// area returns a click area whose About is shown once the pointer has rested on it.
func (t *tooltip) area(name string, tapped func()) *kit.ClickArea {
	area := kit.NewClickArea(name, func() {
		t.show(nil)
		tapped()
	})
	area.OnHover = func(over bool) {
		if t.show(nil); over {
			t.waiting = t.scheduler.After(tipDelay, func() { t.show(area) })
		}
	}
	return area
}

func (t *tooltip) show(over *kit.ClickArea) {
	if t.waiting.Stop(); t.over != over {
		t.over = over
		t.changed()
	}
}

// draw puts the tip over its area, on the page that origin fills.
func (t *tooltip) draw(page kit.Rect, origin fyne.CanvasObject) {
	driver := fyne.CurrentApp().Driver()
	if t.over == nil || t.over.About == "" || driver.AbsolutePositionForObject(t.over).IsZero() { // as it is when hidden
		kit.Hide(t.group)
		return
	}
	at, font := driver.AbsolutePositionForObject(t.over).Subtract(driver.AbsolutePositionForObject(origin)), kit.PlainFont(kit.Body-1, kit.Paper).Centred()
	box := page.At(0, 0, min(page.Width(t.over.About, font)+kit.GapXS, tipWidth), 0)
	box.H = box.Height(t.over.About, font)
	box = box.Inset(-kit.GapS, -kit.GapXS)
	box.X = min(max((at.X+t.over.Size().Width/2)/page.Zoom-box.W/2, kit.GapXS), page.W-box.W-kit.GapXS)
	box.Y = max(at.Y/page.Zoom-box.H-2, kit.GapXS)
	box = box.Enter(t.group)
	box.Paint(t.paper, kit.ShapeStyle{Fill: kit.Ink, Edge: kit.Brass, Stroke: 1, Radius: kit.Radius})
	box.Inset(kit.GapS, kit.GapXS).Write(t.label, t.over.About, font)
}
