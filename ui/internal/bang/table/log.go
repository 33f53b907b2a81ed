package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

const (
	leastLogHeight = 36
	lineGap        = 3
	// wheelStep is how far the wheel turns for one sentence.
	wheelStep = 10
)

func lineFont(l present.Line) kit.Font {
	switch l.Weight {
	case present.Heading:
		return kit.DisplayFont(kit.Body-1, kit.Accent)
	case present.Minor:
		return kit.PlainFont(kit.Caption, kit.Muted)
	case present.Final:
		return kit.BoldFont(kit.Caption, kit.Foreground)
	case present.Grave:
		return kit.BoldFont(kit.Caption, kit.Danger)
	case present.Talk:
		return kit.BoldFont(kit.Caption, kit.Info)
	case present.Usual:
	}
	return kit.PlainFont(kit.Caption, kit.Foreground)
}

func lineHeight(l present.Line, page kit.Rect) float32 {
	switch {
	case l.Dice != nil:
		return smallDie
	case l.Weight == present.Heading:
		return page.Height(l.Words, lineFont(l)) + kit.GapS
	}
	return page.Height(l.Words, lineFont(l))
}

// Log tells the game in sentences, the latest at the foot. It scrolls by whole sentences, so that
// none is ever cut, and has widgets only for those in sight.
type Log struct {
	widget.BaseWidget
	lines []present.Line
	// back is how many of the latest lines are scrolled out of sight, and shown how many are in it.
	back, shown int
	wheel       float32

	box         kit.Rect
	points      float32
	group       *fyne.Container
	well, thumb *canvas.Rectangle
	rows        []*row
}

func newLog() *Log {
	l := &Log{well: kit.NewShape(), thumb: kit.NewShape()}
	l.group = kit.Group(l.well, l.thumb)
	l.ExtendBaseWidget(l)
	return l
}

// Lines returns the whole log.
func (l *Log) Lines() []present.Line { return l.lines }

// Clear empties the log.
func (l *Log) Clear() {
	l.lines, l.back = nil, 0
	l.draw()
}

// Add writes more lines.
func (l *Log) Add(lines ...present.Line) { l.Rewrite(0, lines...) }

// Rewrite puts lines in the place of the last few. A reader who has scrolled back keeps their place.
func (l *Log) Rewrite(last int, lines ...present.Line) {
	if l.lines = append(l.lines[:len(l.lines)-last], lines...); l.back > 0 {
		l.back = max(l.back+len(lines)-last, 0)
	}
	l.draw()
}

// Page scrolls by that many pages, towards the end if it is positive.
func (l *Log) Page(pages int) { l.scroll(pages * max(l.shown-1, 1)) }

// Scrolled implements [fyne.Scrollable].
func (l *Log) Scrolled(event *fyne.ScrollEvent) { l.turn(-event.Scrolled.DY / wheelStep) }

// Dragged moves the thumb with the pointer, and implements [fyne.Draggable].
func (l *Log) Dragged(event *fyne.DragEvent) {
	l.turn(event.Dragged.DY / max(l.Size().Height, 1) * float32(len(l.lines)))
}

// DragEnd implements [fyne.Draggable].
func (*Log) DragEnd() {}

// turn gathers fractions of a line, as a touchpad sends them.
func (l *Log) turn(lines float32) {
	l.wheel += lines
	whole := int(l.wheel)
	l.wheel -= float32(whole)
	l.scroll(whole)
}

func (l *Log) scroll(lines int) {
	for ; lines < 0 && l.back+l.shown < len(l.lines); lines++ {
		l.back++
		l.shown = len(l.measure())
	}
	l.back = max(l.back-max(lines, 0), 0)
	l.draw()
}

func (l *Log) place(box kit.Rect) {
	if box.H < leastLogHeight {
		kit.Hide(l)
		return
	}
	box.Put(l)
	if box, points := box.At(0, 0, box.W, box.H), kit.Body.Points(); box != l.box || points != l.points {
		l.box, l.points = box, points
		l.draw()
	}
}

func (l *Log) page() kit.Rect { return l.box.Inset(kit.GapS+1, kit.GapXS+2).Shift(-1, 0) }

// measure returns the heights of the lines that fit, from the lowest up.
func (l *Log) measure() (heights []float32) {
	page := l.page()
	for i := len(l.lines) - 1 - l.back; i >= 0; i-- {
		height := lineHeight(l.lines[i], page)
		if height > page.H {
			break
		}
		page.CutBottom(height + lineGap)
		heights = append(heights, height)
	}
	return heights
}

func (l *Log) draw() {
	if l.box.Zoom == 0 {
		return
	}
	l.box.Paint(l.well, kit.ShapeStyle{Fill: kit.Surface, Edge: kit.Line, Stroke: 1, Radius: kit.Radius})
	heights, page := l.measure(), l.page()
	l.shown = len(heights)
	for len(l.rows) < l.shown {
		l.rows = append(l.rows, newRow(l.group))
	}
	// A line keeps its row as it rises, and so is wrapped only once.
	first := len(l.lines) - l.back - l.shown
	for i := range l.rows {
		row := l.rows[(first+i)%len(l.rows)]
		if i >= l.shown {
			row.hide()
			continue
		}
		row.draw(page.CutTop(heights[l.shown-1-i]), l.lines[first+i])
		page.CutTop(lineGap)
	}
	l.drawThumb(first)
}

func (l *Log) drawThumb(first int) {
	hidden := len(l.lines) - l.shown
	if hidden == 0 {
		kit.Hide(l.thumb)
		return
	}
	track := l.box.Inset(3, kit.GapS)
	track = track.CutRight(kit.GapXS)
	height := max(track.H*float32(l.shown)/float32(len(l.lines)), min(kit.GapL, track.H))
	track.At(track.X, track.Y+(track.H-height)*float32(first)/float32(hidden), track.W, height).
		Paint(l.thumb, kit.ShapeStyle{Fill: kit.Line, Radius: kit.Round})
}

// CreateRenderer implements [fyne.Widget].
func (l *Log) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.group) }
