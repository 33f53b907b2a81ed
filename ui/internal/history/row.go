package history

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"saloon/game/archive"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/historytext"
)

const rowEmblem float32 = 44

func rowHeight() float32 { return max(rowEmblem+kit.GapS, ems(3.4)) }

// row is one game in the list.
type row struct {
	widget.BaseWidget
	words           historytext.Words
	index           int
	choose          func(index int)
	chosen, focused bool
	hovered         bool

	ground                *canvas.Rectangle
	emblem                *emblem
	headline, brief, date *kit.Text
	result                *chip
}

func newRow(words historytext.Words, choose func(int)) *row {
	r := &row{
		words:    words,
		choose:   choose,
		ground:   kit.NewBox(kit.Surface, nil),
		emblem:   newEmblem(rowEmblem),
		headline: kit.NewText("", kit.Body).Bold().Fitted(kit.Truncate),
		brief:    footnote("").Fitted(kit.Truncate),
		date:     footnote(""),
		result:   newChip(),
	}
	r.date.Align = fyne.TextAlignTrailing
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) show(index int, s *archive.Summary, now time.Time, chosen, focused bool) {
	r.index, r.chosen, r.focused = index, chosen, focused
	r.emblem.show(s)
	r.headline.SetText(r.words.Headline(s))
	r.brief.SetText(r.words.Game(s.Game) + " · " + r.words.Brief(s))
	r.date.SetText(r.words.When(s.Started, now))
	ground, ink := resultColours(s.Result)
	if s.Fault != nil {
		ground, ink = kit.Ember, kit.Ink
	}
	r.result.set(r.words.Result(s), ground, ink)
	r.paint()
}

func (r *row) paint() {
	r.ground.FillColor, r.ground.StrokeColor, r.ground.StrokeWidth = kit.Surface, kit.Accent, 0
	switch {
	case r.chosen && r.focused:
		r.ground.FillColor, r.ground.StrokeColor, r.ground.StrokeWidth = kit.Raised, kit.Info, 2*kit.Stroke
	case r.chosen:
		r.ground.FillColor, r.ground.StrokeWidth = kit.Raised, kit.Stroke
	case r.hovered:
		r.ground.FillColor = kit.Sunken
	}
	kit.Repaint(r.ground)
}

func (r *row) MinSize() fyne.Size { return fyne.NewSize(rowEmblem, rowHeight()) }

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	return kit.LaidOut(r, widget.NewSimpleRenderer(kit.Arrange(fyne.Size{}, r.place,
		r.ground, r.emblem.content, r.headline, r.brief, r.date, r.result.content)))
}

func (r *row) place(size fyne.Size) {
	r.ground.Resize(size)
	kit.Place(r.emblem.content, kit.GapXS, 0, rowEmblem, size.Height)
	resultLeft := size.Width - ems(7.5) - kit.GapL
	dateLeft, left := resultLeft-kit.GapM-ems(9), rowEmblem+kit.GapXS+kit.GapM
	kit.Place(r.result.content, resultLeft, 0, ems(7.5), size.Height)
	kit.Place(r.date, dateLeft, 0, ems(9), size.Height)
	upper, lower := r.headline.MinSize().Height, r.brief.MinSize().Height
	top := (size.Height - upper - lower) / 2
	kit.Place(r.headline, left, top, dateLeft-left, upper)
	kit.Place(r.brief, left, top+upper, dateLeft-left, lower)
}

// MouseDown chooses at once, because inside a scroll a tap is lost if the pointer moves a little.
func (r *row) MouseDown(*desktop.MouseEvent) { r.choose(r.index) }

// Tapped keeps the tap from Fyne's list, which would take the focus.
func (r *row) Tapped(*fyne.PointEvent) { r.choose(r.index) }

func (r *row) MouseUp(*desktop.MouseEvent)    {}
func (r *row) MouseMoved(*desktop.MouseEvent) {}
func (r *row) MouseIn(*desktop.MouseEvent)    { r.hovered = true; r.paint() }
func (r *row) MouseOut()                      { r.hovered = false; r.paint() }
