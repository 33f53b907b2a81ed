package help

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"saloon/ui/internal/kit"
)

// columns is the layout that all rows of one table share.
type columns struct {
	// wanted is the width at which each column would need no wrapping.
	wanted []float32
}

func (c *columns) fit(column int, width float32) {
	if column == len(c.wanted) {
		c.wanted = append(c.wanted, 0)
	}
	c.wanted[column] = max(c.wanted[column], width)
}

// widest finds the cap on a column at which all fit in room: narrow ones keep what they want, and
// the wide ones share the rest.
func (c *columns) widest(room float32) float32 {
	for i, width := range slices.Sorted(slices.Values(c.wanted)) {
		if share := room / float32(len(c.wanted)-i); width > share {
			return share
		}
		room -= width
	}
	return slices.Max(c.wanted)
}

func (c *columns) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	x, limit := float32(0), c.widest(size.Width-kit.GapL*float32(len(c.wanted)-1))
	for i, cell := range cells {
		width := min(c.wanted[i], limit)
		height := kit.HeightAt(cell, width)
		kit.Place(cell, x, (size.Height-height)/2, width, height)
		x += width + kit.GapL
	}
}

func (*columns) MinSize(cells []fyne.CanvasObject) (size fyne.Size) {
	for _, cell := range cells {
		size.Height = max(size.Height, cell.MinSize().Height)
	}
	return size
}

// middle centres an object from top to bottom, at full width.
func middle(object fyne.CanvasObject) fyne.CanvasObject {
	return kit.Column(0, layout.NewSpacer(), object, layout.NewSpacer())
}
