package today

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/internal/rating"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/todaytext"
)

// mostPoints is how many ratings a chart draws. A longer history is thinned evenly.
const mostPoints = 60

const (
	// bandSlices is how many upright strips make the band. They are narrow, so that its edge looks even.
	bandSlices = 120
	endSide    = 10
)

// chart draws a rating as a line, over a band that shows how far off it may have been.
type chart struct {
	points    rating.History
	bands     []*canvas.Rectangle
	lines     []*canvas.Line
	end       *canvas.Circle
	high, low *kit.Text
	content   *fyne.Container
}

func newChart(ink color.Color) *chart {
	scale := func() *kit.Text { return kit.NewText("", kit.Caption).Colored(kit.Muted) }
	c := &chart{
		bands: kit.Several(bandSlices, func() *canvas.Rectangle { return canvas.NewRectangle(ink) }),
		lines: kit.Several(mostPoints-1, func() *canvas.Line { return &canvas.Line{StrokeColor: kit.Foreground, StrokeWidth: kit.Stroke} }),
		end:   canvas.NewCircle(kit.Foreground),
		high:  scale(), low: scale(),
	}
	c.content = kit.Arrange(fyne.Size{}, c.place, c.high, c.low)
	kit.AddTo(c.content, c.bands...)
	kit.AddTo(c.content, c.lines...)
	c.content.Add(c.end)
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
	x := func(part, whole int) float32 {
		return left + float32(math.Round(float64(size.Width-left-endSide/2)*float64(part)/float64(whole)))
	}
	y := func(value float64) float32 {
		return size.Height * float32((high-min(max(value, low), high))/(high-low))
	}
	// The strips overlap, since a seam shows where they only meet. So their ink must be opaque.
	for i, band := range c.bands {
		at := c.between((float64(i) + 0.5) / bandSlices)
		top := y(at.Value + at.Margin())
		kit.Place(band, x(i, bandSlices), top, x(i+1, bandSlices)-x(i, bandSlices)+kit.Stroke, y(at.Value-at.Margin())-top)
	}
	last := len(c.points) - 1
	for i, line := range c.lines {
		if line.Hidden = i >= last; !line.Hidden {
			line.Position1, line.Position2 = fyne.NewPos(x(i, last), y(c.points[i].Value)), fyne.NewPos(x(i+1, last), y(c.points[i+1].Value))
		}
	}
	kit.Place(c.end, x(last, last)-endSide/2, y(c.points.Now().Value)-endSide/2, endSide, endSide)
}

// between returns the rating at a share of the way along the line, which is less than 1.
func (c *chart) between(share float64) rating.Rating {
	whole, part := math.Modf(share * float64(len(c.points)-1))
	from, to := c.points[int(whole)], c.points[int(whole)+1]
	return rating.Rating{Value: from.Value + part*(to.Value-from.Value), Deviation: from.Deviation + part*(to.Deviation-from.Deviation)}
}
