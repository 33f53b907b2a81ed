package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Tag is what a [Pill] shows.
type Tag struct {
	Words string
	// Icon names a drawing, or is "".
	Icon      string
	Fill, Ink color.Color
}

// Pill is a small rounded tag: a drawing and a word or two.
type Pill struct {
	// Object is the pill on the canvas.
	Object *fyne.Container

	ground *canvas.Rectangle
	icon   *Picture
	label  *Label
}

// NewPill returns a pill for [Rect.Pin], hidden until then.
func NewPill() *Pill {
	p := &Pill{ground: NewShape(), icon: NewBlankPicture(), label: NewLabel()}
	p.Object = Group(p.ground, p.icon, p.label)
	p.Object.Hidden = true
	return p
}

// PillWidth returns the width that a tag needs at the box's height.
func (b Rect) PillWidth(tag Tag) float32 {
	return b.Width(tag.Words, tag.face(b.H)) + tag.iconSide(b.H) + 0.7*b.H
}

func (t Tag) face(height float32) Font { return BoldFont(TextSize(height*0.6), t.Ink).Centred() }

func (t Tag) iconSide(height float32) float32 {
	if t.Icon == "" {
		return 0
	}
	return height - GapXS
}

// Pin shows a tag in the middle of the box, as tall as the box and no wider than it needs. A tag
// with no words hides the pill.
func (b Rect) Pin(pill *Pill, tag Tag) {
	if tag.Words == "" {
		Hide(pill.Object)
		return
	}
	inside := b.Middle(min(b.W, b.PillWidth(tag)), b.H).Enter(pill.Object)
	inside.Paint(pill.ground, ShapeStyle{Fill: tag.Fill, Edge: Ink, Stroke: 1, Radius: Round})
	inside = inside.Inset(b.H/5, 0)
	if side := tag.iconSide(b.H); side > 0 {
		inside.CutLeft(side).Middle(side, side).Draw(pill.icon, tag.Icon)
	} else {
		Hide(pill.icon)
	}
	inside.Write(pill.label, tag.Words, tag.face(b.H))
}
