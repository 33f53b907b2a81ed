package table

import (
	"fyne.io/fyne/v2"

	"saloon/ui/internal/kit"
)

const (
	mainHeight    = 44
	sideHeight    = 35
	buttonsHeight = mainHeight + kit.GapXS + sideHeight
	mostMainWidth = 270
	sideWidth     = 124
)

// buttons is the middle's two rows of buttons.
type buttons struct {
	group      *fyne.Container
	main, side []*slot
}

// slot is a button that stands for one thing after another.
type slot struct {
	widget *kit.Button
	shows  Button
}

func newButtons(input Input) *buttons {
	b := &buttons{group: kit.Group()}
	newSlot := func() *slot {
		s := &slot{}
		s.widget = kit.NewButton("", func() { input.Press(s.shows) })
		kit.AddTo(b.group, s.widget)
		return s
	}
	var rows Buttons
	b.main, b.side = kit.Several(len(rows.Main), newSlot), kit.Several(len(rows.Side), newSlot)
	return b
}

func (b *buttons) draw(box kit.Rect, shown Buttons) {
	box = box.Enter(b.group)
	drawRow(box.CutTop(mainHeight), b.main, shown.Main[:], mostMainWidth, kit.Lead-1)
	drawRow(box.CutBottom(sideHeight), b.side, shown.Side[:], sideWidth, kit.Body-1)
}

// drawRow gives equal room to the buttons in use, so that none moves when its label changes.
func drawRow(row kit.Rect, slots []*slot, shown []Button, width float32, size kit.TextSize) {
	count := 0
	for _, button := range shown {
		if button.Command != 0 {
			count++
		}
	}
	row = row.Middle(min(row.W, float32(count)*(width+kit.GapS)-kit.GapS), row.H)
	column := 0
	for i, slot := range slots {
		if slot.shows = shown[i]; slot.shows.Command == 0 {
			kit.Hide(slot.widget)
			continue
		}
		look := kit.ButtonLook{Label: shown[i].Label, Key: shown[i].Key, Size: size, Disabled: shown[i].Disabled}
		if shown[i].Default {
			look.Key, look.Style = "Enter", kit.Primary
		}
		row.Column(column, count, kit.GapS).Fit(slot.widget, look)
		column++
	}
}
