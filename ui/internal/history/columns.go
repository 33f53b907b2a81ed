package history

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/kit"
)

const (
	widestColumn float32 = 56
	columnTile   float32 = 34
	guideDashes          = 48
)

// columns is a chart of upright bars from zero, in groups, each group with a label or a picture
// under it. A dashed guide may cross it.
type columns struct {
	groups   []*columnGroup
	guide    float64
	dashes   [guideDashes]*canvas.Rectangle
	axis     *canvas.Rectangle
	progress float32
	content  *fyne.Container
}

type columnGroup struct {
	columns []*column
	foot    fyne.CanvasObject
}

type column struct {
	value  float64
	shape  *canvas.Rectangle
	figure *kit.Text
}

// newColumns returns a chart with one group for each foot, and in each a column for each ink.
func newColumns(feet []fyne.CanvasObject, guide float64, inks ...color.Color) *columns {
	c := &columns{guide: guide, axis: canvas.NewRectangle(kit.Muted), progress: 1}
	c.content = kit.Arrange(fyne.Size{}, c.place)
	for _, foot := range feet {
		group := &columnGroup{foot: foot}
		for _, ink := range inks {
			one := &column{shape: kit.NewBox(ink, kit.Outline), figure: kit.NewText("", kit.Caption).Bold().Centered()}
			one.shape.CornerRadius = kit.GapXS
			group.columns = append(group.columns, one)
			c.content.Objects = append(c.content.Objects, one.shape, one.figure)
		}
		c.groups, c.content.Objects = append(c.groups, group), append(c.content.Objects, foot)
	}
	for i := range c.dashes {
		c.dashes[i] = &canvas.Rectangle{FillColor: kit.Foreground}
		c.dashes[i].Hidden = guide == 0
		c.content.Objects = append(c.content.Objects, c.dashes[i])
	}
	c.content.Objects = append(c.content.Objects, c.axis)
	return c
}

func (c *columns) set(group, index int, value float64, figure string) {
	one := c.groups[group].columns[index]
	one.value, one.figure.Text = value, figure
}

func (c *columns) grow(progress float32) {
	c.progress = progress
	c.place(c.content.Size())
}

func (c *columns) place(size fyne.Size) {
	tallest := c.guide
	for _, group := range c.groups {
		for _, one := range group.columns {
			tallest = max(tallest, one.value)
		}
	}
	figure, foot := c.groups[0].columns[0].figure.MinSize().Height, c.groups[0].foot.MinSize().Height
	floor := size.Height - foot - kit.GapXS
	heightOf := func(value float64) float32 {
		if value <= 0 {
			return 0
		}
		return max(2*kit.Stroke, float32(value/tallest)*(floor-figure-kit.GapXS))
	}
	step := size.Width / float32(len(c.groups))
	for i, group := range c.groups {
		count := float32(len(group.columns))
		width := min((step-kit.GapM)/count, widestColumn)
		left := float32(i)*step + (step-width*count)/2
		for k, one := range group.columns {
			x, height := left+float32(k)*width, heightOf(one.value)*c.progress
			kit.SetVisible(one.shape, height > 0)
			kit.Place(one.shape, x+1, floor-height, width-2, height)
			// A figure stays clear of the guide, which would strike it through.
			kit.Place(one.figure, x-kit.GapM, floor-max(height, heightOf(c.guide))-figure-kit.Stroke, width+2*kit.GapM, figure)
		}
		kit.Place(group.foot, float32(i)*step, floor+kit.GapXS, step, foot)
	}
	kit.Place(c.axis, 0, floor-kit.Stroke, size.Width, kit.Stroke)
	for i, dash := range c.dashes {
		length := size.Width / guideDashes
		kit.Place(dash, float32(i)*length, floor-heightOf(c.guide), length*0.6, kit.Stroke)
	}
}
