package history

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/archive"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/historytext"
)

// chart is a drawing of figures.
type chart interface {
	// grow draws the figures at progress, from 0 to 1, of their size.
	grow(progress float32)
}

// bar is one line of a [bars] chart: what it is, and how large a part of its whole.
type bar struct {
	picture, label string
	ink            color.Color
	part, whole    int
	// usual is a share to mark on the bar, or 0.
	usual float64
}

func winsBar(label string, ink color.Color, tally archive.Tally) bar {
	return bar{label: label, ink: ink, part: tally.Won, whole: tally.Played}
}

// bars is a chart of shares, one to a line, each with its figures in words too.
type bars struct {
	words   historytext.Words
	lines   []*barLine
	content *fyne.Container
}

type barLine struct {
	share, usual          float32
	mark                  *canvas.Rectangle
	picture               *kit.Picture
	label, percent, count *kit.Text
	meter                 *kit.Meter
}

func newBars(words historytext.Words) *bars {
	b := &bars{words: words}
	b.content = kit.Arrange(fyne.Size{}, b.place)
	return b
}

func (b *bars) addLine() {
	line := &barLine{
		picture: kit.NewPicture("", 0), meter: kit.NewMeter(kit.Brass), mark: canvas.NewRectangle(kit.Foreground),
		label: kit.NewText("", kit.Body), percent: kit.NewText("", kit.Body).Bold(), count: footnote(""),
	}
	line.percent.Align, line.count.Align = fyne.TextAlignTrailing, fyne.TextAlignTrailing
	b.lines = append(b.lines, line)
}

func (b *bars) set(values []bar) {
	for len(b.lines) < len(values) {
		b.addLine()
	}
	b.lines, b.content.Objects = b.lines[:len(values)], nil
	for i, value := range values {
		line := b.lines[i]
		share := float64(value.part) / float64(max(1, value.whole))
		line.share, line.meter.Color = float32(share), value.ink
		line.usual, line.mark.Hidden = float32(value.usual), value.usual == 0
		line.picture.SetName(value.picture)
		line.label.Text = value.label
		if line.percent.Text, line.count.Text = "–", b.words.Say("history.no-bar"); value.whole > 0 {
			line.percent.Text, line.count.Text = b.words.Percent(share), b.words.OutOf(value.part, value.whole)
		}
		b.content.Objects = append(b.content.Objects, line.picture, line.label, line.meter, line.mark, line.percent, line.count)
	}
	b.grow(1)
}

func (b *bars) grow(progress float32) {
	for _, line := range b.lines {
		line.meter.SetShare(line.share * progress)
	}
}

func (b *bars) place(size fyne.Size) {
	height := min(size.Height/float32(len(b.lines)), ems(7.5))
	var side, labels, percents, counts float32
	for _, line := range b.lines {
		labels, counts = max(labels, line.label.NaturalWidth()), max(counts, line.count.NaturalWidth())
		percents = max(percents, line.percent.NaturalWidth())
		if line.picture.Name() != "" {
			side = min(height-kit.GapXS, size.Width/10, ems(4.5))
		}
	}
	labels, counts = min(labels, size.Width*0.36), min(counts, size.Width*0.26)
	labelLeft := side + min(side, kit.GapXS)
	meterLeft, countLeft := labelLeft+labels+kit.GapS, size.Width-counts
	percentLeft := countLeft - kit.GapS - percents
	thickness := min(height*0.6, ems(1.8))
	for i, line := range b.lines {
		top := (size.Height-height*float32(len(b.lines)))/2 + float32(i)*height
		kit.Place(line.picture, 0, top+(height-side)/2, side, side)
		kit.Place(line.label, labelLeft, top, labels, height)
		kit.Place(line.meter, meterLeft, top+(height-thickness)/2, max(0, percentLeft-kit.GapS-meterLeft), thickness)
		kit.Place(line.mark, meterLeft+line.usual*line.meter.Size().Width-1, top+(height-thickness)/2-kit.Stroke, 1.5*kit.Stroke, thickness+2*kit.Stroke)
		kit.Place(line.percent, percentLeft, top, percents, height)
		kit.Place(line.count, countLeft, top, counts, height)
	}
}

// barColumns is a long list of bars, in two columns.
type barColumns struct {
	left, right *bars
	content     fyne.CanvasObject
}

func newBarColumns(words historytext.Words) *barColumns {
	c := &barColumns{left: newBars(words), right: newBars(words)}
	c.content = kit.Columns(kit.GapXL, c.left.content, c.right.content)
	return c
}

func (c *barColumns) set(values []bar) {
	half := (len(values) + 1) / 2
	c.left.set(values[:half])
	c.right.set(values[half:])
}

func (c *barColumns) grow(progress float32) {
	c.left.grow(progress)
	c.right.grow(progress)
}
