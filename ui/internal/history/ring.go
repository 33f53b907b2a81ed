package history

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/archive"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/historytext"
)

const (
	widestRing float32 = 260
	ringHole   float32 = 0.68
	fullTurn   float32 = 360
)

var trackInk = kit.Shade{Light: kit.Mix(kit.Paper, kit.Tan, 0.45), Dark: kit.Ink}

// ring is a chart of the share of games won, with the figures in its middle and under it.
type ring struct {
	words                  historytext.Words
	share                  float32
	track, won             *canvas.Arc
	percent, unit, caption *kit.Text
	content                fyne.CanvasObject
}

func newRing(words historytext.Words, ink color.Color) *ring {
	r := &ring{
		words:   words,
		unit:    footnote("").Centered(),
		track:   &canvas.Arc{FillColor: trackInk, EndAngle: fullTurn, CutoutRatio: ringHole},
		won:     &canvas.Arc{FillColor: ink, CutoutRatio: ringHole, StrokeColor: kit.Outline, StrokeWidth: kit.Stroke},
		percent: kit.NewTitle("", kit.Title).Centered(),
		caption: kit.NewText("", kit.Body).Centered(),
	}
	r.content = kit.Arrange(fyne.Size{}, r.place, r.track, r.won, r.percent, r.unit, r.caption)
	return r
}

func (r *ring) set(tally archive.Tally) {
	r.share = float32(tally.Share())
	r.percent.Text, r.unit.Text, r.caption.Text = "–", "", r.words.Wins(tally)
	if tally.Played > 0 {
		r.percent.Text, r.unit.Text = r.words.Percent(tally.Share()), r.words.Say("history.ring-won")
	}
	r.grow(1)
}

func (r *ring) grow(progress float32) {
	r.won.EndAngle = fullTurn * r.share * progress
	kit.SetVisible(r.won, r.won.EndAngle > 0)
	r.won.Refresh()
}

func (r *ring) place(size fyne.Size) {
	caption := r.caption.MinSize().Height + kit.GapS
	side := max(0, min(size.Width-kit.GapL, size.Height-caption-kit.GapXL, widestRing))
	left, top := (size.Width-side)/2, (size.Height-side-caption)/2
	for _, object := range []fyne.CanvasObject{r.track, r.won, r.percent} {
		kit.Place(object, left, top, side, side)
	}
	kit.Place(r.unit, left, top+(side+r.percent.MinSize().Height)/2-kit.GapS, side, r.unit.MinSize().Height)
	kit.Place(r.caption, 0, top+side+kit.GapXS, size.Width, caption)
}
