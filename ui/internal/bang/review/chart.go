package review

import (
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/vector"

	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/play"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

const (
	gridLines = 6
	faceSide  = 40
)

// fall marks one elimination: a face over the chart, and a line down to when it happened.
type fall struct {
	line            *canvas.Rectangle
	leader          *canvas.Line
	portrait, badge *kit.Picture
}

// chart is the chance of winning over a game.
type chart struct {
	group      *fyne.Container
	grid       []*canvas.Rectangle
	scale      []*kit.Label
	curve      *canvas.Raster
	falls      []fall
	marks      []*kit.Pill
	from, till *kit.Label

	points []coach.Point
	// ceiling is the chance at the top of the chart.
	ceiling float64
	dark    bool
}

func newChart() *chart {
	c := &chart{
		grid: kit.Several(gridLines, kit.NewShape), scale: kit.Several(gridLines, kit.NewLabel),
		falls: kit.Several(bang.MaxSeats, func() fall { return fall{kit.NewShape(), &canvas.Line{}, kit.NewBlankPicture(), kit.NewBlankPicture()} }),
		marks: kit.Several(mostDecisions, kit.NewPill), from: kit.NewLabel(), till: kit.NewLabel(),
	}
	c.curve = canvas.NewRaster(c.paint)
	c.group = kit.Group(c.from, c.till)
	kit.AddTo(c.group, c.grid...)
	kit.AddTo(c.group, c.scale...)
	kit.AddTo(c.group, c.curve)
	for _, f := range c.falls {
		kit.AddTo[fyne.CanvasObject](c.group, f.line, f.leader, f.portrait, f.badge)
	}
	for _, mark := range slices.Backward(c.marks) {
		kit.AddTo(c.group, mark.Object)
	}
	return c
}

func (c *chart) draw(box kit.Rect, p lang.Printer, end *bang.View, report coach.Report, costly []coach.Decision) {
	box = box.Enter(c.group)
	if !slices.Equal(report.Chart, c.points) || c.dark != kit.IsDark() {
		c.points, c.ceiling, c.dark = report.Chart, report.Ceiling(), kit.IsDark()
		kit.Repaint(c.curve)
	}
	axis, small := box.CutLeft(44), kit.PlainFont(kit.Caption, kit.Muted)
	box.CutRight(kit.GapM)
	faces, foot := box.CutTop(faceSide+kit.GapL), box.CutBottom(22)
	foot.Column(0, 2, 0).Write(c.from, p.Say("table-review.start"), small)
	foot.Column(1, 2, 0).Write(c.till, p.Say("table-review.end"), small.Trailing())
	for i, line := range c.grid {
		share := float32(i) / (gridLines - 1)
		y := box.Bottom() - share*box.H
		box.At(box.X, y, box.W, 1).Paint(line, kit.ShapeStyle{Fill: kit.Line})
		axis.At(axis.X, y-9, axis.W-6, 18).Write(c.scale[i], p.Percent(c.ceiling*float64(i)/(gridLines-1)), small.Trailing())
	}
	box.Put(c.curve)
	c.drawFalls(faces, box, end)
	c.drawMarks(box, costly)
}

// drawMarks puts each decision's number on the curve, or as near to it as the others leave room for.
func (c *chart) drawMarks(box kit.Rect, costly []coach.Decision) {
	const side = 24
	var taken []kit.Point
	for rank, mark := range c.marks {
		if rank >= len(costly) {
			kit.Hide(mark.Object)
			continue
		}
		step := costly[rank].Step
		at := kit.Point{X: box.X + c.across(step)*box.W, Y: box.Bottom() - c.heightAt(step)*box.H}
		away := float32(side)
		if at.Y < box.Centre().Y {
			away = -away
		}
		for slices.ContainsFunc(taken, func(p kit.Point) bool { return max(p.X-at.X, at.X-p.X, p.Y-at.Y, at.Y-p.Y) < side-2 }) {
			at.Y -= away
		}
		taken = append(taken, at)
		box.Around(at, side, side-2).Pin(mark, rankTag(rank))
	}
}

// drawFalls sets the faces from the right, each as near to its moment as the later ones allow.
func (c *chart) drawFalls(row, plot kit.Rect, end *bang.View) {
	var seats []bang.Seat
	var moments []float32
	for _, point := range c.points {
		for seat := range point.Out.Each() {
			seats, moments = append(seats, seat), append(moments, plot.X+c.across(point.Step)*plot.W)
		}
	}
	const pitch = faceSide + kit.GapS
	limit := row.Right() - faceSide/2 + kit.GapXS
	for i, f := range slices.Backward(c.falls) {
		if i >= len(seats) {
			kit.Hide(f.line, f.leader, f.portrait, f.badge)
			continue
		}
		x := min(max(moments[i], row.X+float32(i)*pitch), limit)
		limit = x - pitch
		face, player := row.At(x-faceSide/2, row.Y, faceSide, faceSide), end.Players[seats[i]]
		f.portrait.CornerRadius = kit.Radius * row.Zoom
		face.Draw(f.portrait, present.Portrait(player.Character))
		face.At(face.Right()-16, face.Bottom()-18, 22, 22).Draw(f.badge, present.RolePicture(player.Role))
		plot.At(moments[i]-0.5, plot.Y, 1, plot.H).Paint(f.line, kit.ShapeStyle{Fill: kit.Danger})
		row.Line(f.leader, kit.Point{X: x, Y: face.Bottom()}, kit.Point{X: moments[i], Y: plot.Y}, 1, kit.Danger)
	}
}

// across returns how far through the game a step is, from 0 to 1.
func (c *chart) across(step play.Step) float32 {
	if len(c.points) == 0 {
		return 0
	}
	return float32(step) / float32(max(c.points[len(c.points)-1].Step, 1))
}

// height returns how far up the chart a point is, from 0 to 1.
func (c *chart) height(point coach.Point) float32 { return float32(point.Chance / c.ceiling) }

// heightAt reads the curve between its points.
func (c *chart) heightAt(step play.Step) float32 {
	next := slices.IndexFunc(c.points, func(p coach.Point) bool { return p.Step > step })
	if next <= 0 {
		return 0
	}
	a, b := c.points[next-1], c.points[next]
	return kit.Lerp(c.height(a), c.height(b), float32(step-a.Step)/float32(b.Step-a.Step))
}

// paint draws the curve and the area under it, smooth at any size.
func (c *chart) paint(width, height int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	w, h := float32(width), float32(height)
	thick := max(h/200, 1.3)
	pen := vector.NewRasterizer(width, height)
	fill := func(ink color.Color) {
		pen.Draw(picture, picture.Rect, image.NewUniform(ink), image.Point{})
		pen.Reset(width, height)
	}
	corners := make([]kit.Point, len(c.points))
	pen.MoveTo(0, h)
	for i, point := range c.points {
		corners[i] = kit.Point{X: c.across(point.Step) * w, Y: thick + (1-c.height(point))*(h-2*thick)}
		pen.LineTo(corners[i].X, corners[i].Y)
	}
	pen.LineTo(w, h)
	pen.ClosePath()
	fill(kit.Alpha(kit.Leaf, 0.3))
	for i := 1; i < len(corners); i++ {
		stroke(pen, corners[i-1], corners[i], thick)
	}
	fill(kit.Good.Now())
	return picture
}

// stroke outlines a straight line, whose ends run on by its half width so that corners join.
func stroke(pen *vector.Rasterizer, from, to kit.Point, half float32) {
	length := max(float32(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y))), 1)
	x, y := (to.X-from.X)/length*half, (to.Y-from.Y)/length*half
	from, to = from.Plus(-x/2, -y/2), to.Plus(x/2, y/2)
	pen.MoveTo(from.X+y, from.Y-x)
	pen.LineTo(to.X+y, to.Y-x)
	pen.LineTo(to.X-y, to.Y+x)
	pen.LineTo(from.X-y, from.Y+x)
	pen.ClosePath()
}
