package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"saloon/game/play"
)

// ReplayMark is a step worth finding on a [ReplayBar]'s slider.
type ReplayMark struct {
	Step play.Step
	// Picture names a drawing to go over the slider. Without one the mark is a notch under it.
	Picture string
}

const (
	markSide = 15
	// roomForMarks is the length of slider under which the counter gives up its place to it.
	roomForMarks = 8 * Target
)

// SetMarks shows marks, which must be in the order of their steps, along the slider. Up and Down go from
// one to the next. Call it after [ReplayBar.Load].
func (b *ReplayBar) SetMarks(marks []ReplayMark) {
	b.marks, b.marked.Objects = marks, nil
	for _, mark := range marks {
		if mark.Picture == "" {
			AddTo(b.marked, &canvas.Rectangle{FillColor: Info, CornerRadius: 1})
		} else {
			AddTo(b.marked, NewPicture(mark.Picture, markSide))
		}
	}
	b.placeMarks(b.marked.Size())
	b.marked.Refresh()
	b.Refresh()
}

// Marks returns the marks on show.
func (b *ReplayBar) Marks() []ReplayMark { return b.marks }

func (b *ReplayBar) placeMarks(size fyne.Size) {
	end := (theme.IconInlineSize()-4)/2 + theme.InnerPadding() - 1.5 // where Fyne's slider starts its rail
	for i, mark := range b.marks {
		x := end + (size.Width-2*end)*float32(mark.Step)/float32(max(b.last, 1))
		if object := b.marked.Objects[i]; mark.Picture == "" {
			Place(object, x-1.5, size.Height/2+GapXS+1, 3, GapS+1)
		} else {
			Place(object, x-markSide/2, size.Height/2-GapXS-markSide, markSide, markSide)
		}
	}
}

// nextMark returns the step of the nearest mark after the step on show, or else the last step.
func (b *ReplayBar) nextMark() play.Step {
	if i := slices.IndexFunc(b.marks, func(mark ReplayMark) bool { return mark.Step > b.step }); i >= 0 {
		return b.marks[i].Step
	}
	return b.last
}

// previousMark returns the step of the nearest mark before the step on show, or else 0.
func (b *ReplayBar) previousMark() play.Step {
	for _, mark := range slices.Backward(b.marks) {
		if mark.Step < b.step {
			return mark.Step
		}
	}
	return 0
}
