package board

import (
	"fyne.io/fyne/v2"

	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/scene"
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
	shows  scene.Button
}

func newButtons(input scene.Input) *buttons {
	b := &buttons{group: look.Group()}
	newSlot := func() *slot {
		s := &slot{}
		s.widget = kit.NewButton("", func() { input.Press(s.shows) })
		look.Add(b.group, s.widget)
		return s
	}
	var rows scene.Buttons
	b.main, b.side = look.Several(len(rows.Main), newSlot), look.Several(len(rows.Side), newSlot)
	return b
}

func (b *buttons) draw(box look.Box, shown scene.Buttons) {
	box = box.Enter(b.group)
	drawRow(box.CutTop(mainHeight), b.main, shown.Main[:], mostMainWidth, kit.Lead-1)
	drawRow(box.CutBottom(sideHeight), b.side, shown.Side[:], sideWidth, kit.Body-1)
}

// drawRow gives equal room to the buttons in use, so that none moves when its label changes.
func drawRow(row look.Box, slots []*slot, shown []scene.Button, width float32, size kit.TextSize) {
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
			look.Hide(slot.widget)
			continue
		}
		dress := look.Dress{Label: shown[i].Label, Key: shown[i].Key, Size: size, Disabled: shown[i].Disabled}
		if shown[i].Default {
			dress.Key, dress.Style = "Enter", kit.Primary
		}
		row.Column(column, count, kit.GapS).Fit(slot.widget, dress)
		column++
	}
}
