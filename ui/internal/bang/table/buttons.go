package table

import (
	"fyne.io/fyne/v2"

	"saloon/internal/lang"
	"saloon/ui/internal/kit"
)

const (
	mainHeight    = 44
	sideHeight    = 35
	mostMainWidth = 270
	mostSideWidth = 160
)

// buttonRow is a row of buttons in the middle.
type buttonRow []*slot

// slot is a button that stands for one thing after another.
type slot struct {
	widget *kit.Button
	shows  Button
	// held says that the mouse is down on it, and changed that it has since come to stand for something else.
	held, changed bool
}

func newButtonRow(input Input, into *fyne.Container) buttonRow {
	return kit.Several(mostInRow, func() *slot {
		s := &slot{}
		s.widget = kit.NewButton("", func() {
			if !s.changed {
				input.Press(s.shows)
			}
			s.changed = false
		})
		s.widget.OnHeld = func(down bool) { s.held, s.changed = down, s.changed && !down }
		kit.AddTo(into, s.widget)
		return s
	})
}

// draw gives equal room to the buttons in use, so that none moves when its label changes.
func (r buttonRow) draw(row kit.Rect, p lang.Printer, shown []Button, width float32, size kit.TextSize) {
	row = row.Middle(min(row.W, float32(len(shown))*(width+kit.GapS)-kit.GapS), row.H)
	for i, slot := range r {
		if i >= len(shown) {
			kit.Hide(slot.widget)
			continue
		}
		button := shown[i]
		slot.changed = slot.held && (slot.changed || button.Command != slot.shows.Command || button.Move != slot.shows.Move)
		slot.shows = button
		look := kit.ButtonLook{Label: button.Label, Key: button.Key, Size: size, Disabled: button.Disabled}
		if button.Default {
			look.Key = kit.KeyLabel(p, fyne.KeyReturn)
		}
		if button.Default || button.Bright {
			look.Style = kit.Primary
		}
		row.Column(i, len(shown), kit.GapS).Fit(slot.widget, look)
	}
}
