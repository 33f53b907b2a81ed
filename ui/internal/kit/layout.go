package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Place moves and resizes an object.
func Place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

// SetVisible shows or hides an object, if that is a change.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
		return
	case visible:
		object.Show()
	default:
		object.Hide()
	}
	AskForFrame()
}

// Column stacks objects with gap between them. It gives each its width before asking its height,
// so wrapped text is right at once. A layout.Spacer takes the spare height.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(columnLayout{layout.NewCustomPaddedVBoxLayout(gap)}, objects...)
}

type columnLayout struct{ stack fyne.Layout }

func (c columnLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return c.stack.MinSize(objects) }

func (c columnLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		if object.Visible() {
			object.Resize(fyne.NewSize(size.Width, object.Size().Height))
		}
	}
	c.stack.Layout(objects, size)
}

// Row lines objects up with gap between them. A layout.Spacer takes the spare width. With too
// little, the wide objects give way in proportion and the small ones keep their size.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(rowLayout{layout.NewCustomPaddedHBoxLayout(gap), gap}, objects...)
}

// rigidWidth is how much of an object's width a row never takes away.
const rigidWidth = 2 * Target

type rowLayout struct {
	line fyne.Layout
	gap  float32
}

func (r rowLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return r.line.MinSize(objects) }

func (r rowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	lack := r.MinSize(objects).Width - size.Width
	if lack <= slack || size.Width <= 0 {
		r.line.Layout(objects, size)
		return
	}
	var give, x float32
	for _, object := range objects {
		if object.Visible() {
			give += max(object.MinSize().Width-rigidWidth, 0)
		}
	}
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		width := object.MinSize().Width
		if width > rigidWidth {
			width -= (width - rigidWidth) * min(lack/give, 1)
		}
		Place(object, x, 0, width, size.Height)
		if _, spacer := object.(layout.SpacerObject); !spacer {
			x += width + r.gap
		}
	}
}

// Inset puts gap around an object.
func Inset(gap float32, object fyne.CanvasObject) *fyne.Container { return InsetXY(gap, gap, object) }

// InsetXY puts x beside an object, and y above and below it.
func InsetXY(x, y float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(y, y, x, x), object)
}

// Arrange returns a container that place lays out, and that asks for at least minimum.
func Arrange(minimum fyne.Size, place func(size fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: placedLayout{minimum, place}, Objects: objects}
}

type placedLayout struct {
	minimum fyne.Size
	place   func(fyne.Size)
}

func (p placedLayout) MinSize([]fyne.CanvasObject) fyne.Size        { return p.minimum }
func (p placedLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) { p.place(size) }

// ResizeVisible gives a size to the pages that are shown. It leaves hidden ones alone, so that a
// resize costs no more with every page built.
func ResizeVisible(pages []fyne.CanvasObject, size fyne.Size) {
	for _, page := range pages {
		if page.Visible() {
			page.Resize(size)
		}
	}
}

// HeightAt gives an object a width, and returns the height that it then needs.
func HeightAt(object fyne.CanvasObject, width float32) float32 {
	object.Resize(fyne.NewSize(width, object.Size().Height))
	return object.MinSize().Height
}

// drawing is the part that all renderers here share.
type drawing struct{ objects []fyne.CanvasObject }

func (d *drawing) Objects() []fyne.CanvasObject { return d.objects }
func (*drawing) Destroy()                       {}

// Beside puts side at its least width on the left of main, which takes the rest.
func Beside(gap float32, side, main fyne.CanvasObject) *fyne.Container {
	return container.New(besideLayout{gap}, side, main)
}

type besideLayout struct{ gap float32 }

func (b besideLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	side, main := objects[0].MinSize(), objects[1].MinSize()
	return fyne.NewSize(side.Width+b.gap+main.Width, max(side.Height, main.Height))
}

func (b besideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := objects[0].MinSize().Width
	Place(objects[0], 0, 0, width, size.Height)
	Place(objects[1], width+b.gap, 0, size.Width-width-b.gap, size.Height)
}

// Columns puts the visible objects side by side in equal shares of the width, with gap between them.
func Columns(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(columnsLayout{gap}, objects...)
}

type columnsLayout struct{ gap float32 }

func (columnsLayout) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, object := range objects {
		if object.Visible() {
			size.Height = max(size.Height, object.MinSize().Height)
		}
	}
	return size
}

func (c columnsLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var shown []fyne.CanvasObject
	for _, object := range objects {
		if object.Visible() {
			shown = append(shown, object)
		}
	}
	step := (size.Width + c.gap) / float32(len(shown))
	for i, object := range shown {
		Place(object, float32(i)*step, 0, step-c.gap, size.Height)
	}
}
