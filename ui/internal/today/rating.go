package today

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"saloon/internal/lang"
	"saloon/internal/rating"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/todaytext"
)

// ratingWords is the sentences that tell one rating from the other.
type ratingWords struct{ title, invite, after, play lang.Key }

var (
	puzzleWords = ratingWords{"today.puzzles", "today.invite-puzzles", "today.after-puzzles", "today.next-puzzle"}
	ratedWords  = ratingWords{"today.rated-games", "today.invite-rated", "today.after-games", "today.play-rated"}
)

// ratingCard shows a rating with its chart, and the way to raise it.
type ratingCard struct {
	words                todaytext.Words
	keys                 ratingWords
	value, after, invite *kit.Text
	chart                *chart
	play                 *kit.Button
	content              fyne.CanvasObject
}

func newRatingCard(words todaytext.Words, keys ratingWords, ink color.Color, key string, play func()) *ratingCard {
	c := &ratingCard{
		words: words, keys: keys,
		value:  kit.NewText("", kit.Lead).Bold().Colored(kit.Accent),
		after:  kit.NewText("", kit.Caption).Colored(kit.Muted),
		invite: kit.NewParagraph(words.Say(keys.invite), kit.Body).Colored(kit.Muted),
		chart:  newChart(ink),
		play:   kit.NewButton(words.Say(keys.play), play).WithHint(key),
	}
	c.after.Align = fyne.TextAlignTrailing
	head := container.NewBorder(nil, nil, nil, c.value, kit.NewTitle(words.Say(keys.title), kit.Lead).Fitted(kit.Shrink))
	c.content = kit.NewCard(container.NewBorder(head, kit.Column(kit.GapXS, c.after, c.play), nil, nil, c.chart.content, c.invite))
	return c
}

func (c *ratingCard) show(history rating.History) {
	rated := history.Results() > 0
	c.value.Text, c.after.Text = c.words.Rating(history), c.words.Count(c.keys.after, history.Results())
	c.chart.set(history)
	kit.SetVisible(c.value, rated)
	kit.SetVisible(c.after, rated)
	kit.SetVisible(c.chart.content, rated)
	kit.SetVisible(c.invite, !rated)
}

// mostPoints is how many ratings a chart draws. A longer history is thinned evenly.
const mostPoints = 60

// chart draws a rating as a line, over a band that shows how far off it may have been.
type chart struct {
	points    rating.History
	bands     []*canvas.Rectangle
	lines     []*canvas.Line
	high, low *kit.Text
	content   *fyne.Container
}

func newChart(ink color.Color) *chart {
	scale := func() *kit.Text { return kit.NewText("", kit.Caption).Colored(kit.Muted) }
	c := &chart{
		bands: kit.Several(mostPoints-1, func() *canvas.Rectangle { return canvas.NewRectangle(kit.Alpha(ink, 0.35)) }),
		lines: kit.Several(mostPoints-1, func() *canvas.Line { return &canvas.Line{StrokeColor: kit.Foreground, StrokeWidth: kit.Stroke} }),
		high:  scale(), low: scale(),
	}
	c.content = kit.Arrange(fyne.Size{}, c.place, c.high, c.low)
	kit.AddTo(c.content, c.bands...)
	kit.AddTo(c.content, c.lines...)
	return c
}

func (c *chart) set(history rating.History) {
	c.points = history
	if len(history) > mostPoints {
		c.points = make(rating.History, mostPoints)
		for i := range c.points {
			c.points[i] = history[i*(len(history)-1)/(mostPoints-1)]
		}
	}
	low, high := c.bounds()
	c.low.Text, c.high.Text = todaytext.Points(low), todaytext.Points(high)
}

// bounds holds the whole line and the latest margin, in round hundreds. The wide early band is cut.
func (c *chart) bounds() (low, high float64) {
	now := c.points.Now()
	low, high = now.Value-now.Margin(), now.Value+now.Margin()
	for _, point := range c.points {
		low, high = min(low, point.Value), max(high, point.Value)
	}
	return 100 * math.Floor(low/100), 100 * math.Ceil(high/100)
}

func (c *chart) place(size fyne.Size) {
	if len(c.points) < 2 {
		return
	}
	low, high := c.bounds()
	label := c.high.MinSize()
	kit.Place(c.high, 0, 0, label.Width, label.Height)
	kit.Place(c.low, 0, size.Height-label.Height, label.Width, label.Height)
	left := label.Width + kit.GapS
	x := func(i int) float32 {
		return left + float32(math.Round(float64(size.Width-left)*float64(i)/float64(len(c.points)-1)))
	}
	y := func(value float64) float32 {
		return size.Height * float32((high-min(max(value, low), high))/(high-low))
	}
	for i, line := range c.lines {
		band := c.bands[i]
		if line.Hidden, band.Hidden = i+1 >= len(c.points), i+1 >= len(c.points); line.Hidden {
			continue
		}
		from, to := c.points[i], c.points[i+1]
		line.Position1, line.Position2 = fyne.NewPos(x(i), y(from.Value)), fyne.NewPos(x(i+1), y(to.Value))
		kit.Place(band, x(i), y(to.Value+to.Margin()), x(i+1)-x(i), y(to.Value-to.Margin())-y(to.Value+to.Margin()))
	}
}
