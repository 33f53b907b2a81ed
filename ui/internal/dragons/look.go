package dragons

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/dragons"
	"saloon/ui/internal/kit"
)

// look is how one dragon is drawn. That of [dragons.None] draws nothing.
type look struct {
	facingRight, facingLeft, emblem string
	// glow lies behind the dragon on its card, and band behind its name.
	glow, band color.NRGBA
}

var looks = map[dragons.Dragon]look{
	dragons.Fire:  {"dragons/fire", "dragons/fire-left", "dragons/flame", kit.Mix(kit.Brass, kit.Paper, 0.35), kit.Darken(kit.Red, 0.1)},
	dragons.Plant: {"dragons/plant", "dragons/plant-left", "dragons/leaf", kit.Mix(kit.Leaf, kit.Paper, 0.6), kit.Felt},
	dragons.Water: {"dragons/water", "dragons/water-left", "dragons/drop", kit.Mix(kit.Sky, kit.Paper, 0.5), kit.Deep},
}

func portraitOf(rival dragons.Rival) string {
	if rival == dragons.Random {
		return "dragons/rival"
	}
	return "dragons/" + rival.String()
}

// resultColors are for text on a card, and resultFills for a ribbon under paper-coloured text.
var (
	resultColors = map[dragons.Result]kit.Shade{dragons.Win: kit.Good, dragons.Tie: kit.Muted, dragons.Loss: kit.Danger}
	resultFills  = map[dragons.Result]color.NRGBA{dragons.Win: kit.Felt, dragons.Tie: kit.Deep, dragons.Loss: kit.Darken(kit.Red, 0.1)}
)

// newPlate returns the dark ground that words need over the arena's picture.
func newPlate() *canvas.Rectangle {
	return kit.NewBox(kit.Mix(kit.Plum, kit.Ink, 0.72), kit.Mix(kit.Plum, kit.Brass, 0.45))
}

func newLabel(text string, scale kit.TextSize) *kit.Text {
	return kit.NewText(text, scale).Colored(kit.Arena.Text).Centered().Fitted(kit.Shrink)
}

// frame maps a drawing of a fixed design size onto the room that it has, keeping its proportions.
type frame struct {
	origin fyne.Position
	zoom   float32
}

// fit centres design in room, as large as it can be.
func fit(design, room fyne.Size) frame {
	zoom := max(0.01, min(room.Width/design.Width, room.Height/design.Height))
	return frame{fyne.NewPos((room.Width-design.Width*zoom)/2, (room.Height-design.Height*zoom)/2), zoom}
}

func (f frame) at(x, y float32) fyne.Position { return f.origin.AddXY(x*f.zoom, y*f.zoom) }

// place puts an object at a rectangle of the design.
func (f frame) place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(f.at(x, y))
	object.Resize(fyne.NewSize(width*f.zoom, height*f.zoom))
}

// centre puts an object's middle at a point of the design.
func (f frame) centre(object fyne.CanvasObject, x, y, width, height float32) {
	f.place(object, x-width/2, y-height/2, width, height)
}

// letter sets a text's size. It follows the zoom in steps, since each size costs Fyne a texture.
func (f frame) letter(text *kit.Text, scale kit.TextSize) {
	const steps = 16
	scale *= kit.TextSize(max(1, math.Round(float64(f.zoom)*steps)) / steps)
	if text.Scale != scale {
		text.Scale = scale
		text.Refresh()
	}
}

// write puts a text, in a size of the scale, at a rectangle of the design.
func (f frame) write(text *kit.Text, scale kit.TextSize, x, y, width, height float32) {
	f.letter(text, scale)
	f.place(text, x, y, width, height)
}

// drawn returns a container that place fills from a design of a fixed size.
func drawn(design fyne.Size, place func(frame), objects ...fyne.CanvasObject) *fyne.Container {
	return kit.Arrange(fyne.Size{}, func(room fyne.Size) { place(fit(design, room)) }, objects...)
}

// relayout arranges a container again, without the Refresh that would repaint its pictures.
func relayout(c *fyne.Container) { c.Layout.Layout(c.Objects, c.Size()) }

func fill(shape *canvas.Rectangle, c color.Color) {
	if shape.FillColor != c {
		shape.FillColor = c
		shape.Refresh()
	}
}
