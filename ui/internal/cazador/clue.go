package cazador

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/kit"
)

// A number is one of a clue's two counts, on a plate of its kind's colour and shape.
type number struct {
	text  *canvas.Text
	plate *canvas.Rectangle
}

func newNumber() number { return number{&canvas.Text{}, &canvas.Rectangle{}} }

func (n number) clear() {
	n.text.Text, n.plate.FillColor = "", nil
	n.reveal(false)
}

// reveal shows or hides whatever the number has to show.
func (n number) reveal(shown bool) {
	n.text.Hidden, n.plate.Hidden = !shown || n.text.Text == "", !shown || n.plate.FillColor == nil
}

// A numberStyle is how one kind of count is drawn. A higher count has a deeper plate, so that counts
// differ by more than their digit.
type numberStyle struct {
	sign string
	// roundness is the plate's corner, as a share of its side.
	roundness float32
	plates    [3]plateColours
}

type plateColours struct{ ground, ink color.Color }

var (
	preyNumbers = numberStyle{"+", 0.5, [...]plateColours{
		{kit.Lighten(kit.Sky, 0.3), kit.Darken(kit.Deep, 0.35)}, {kit.Mix(kit.Deep, kit.Sky, 0.12), kit.Paper}, {kit.Darken(kit.Deep, 0.55), kit.Lighten(kit.Sky, 0.6)},
	}}
	predatorNumbers = numberStyle{"−", 0.12, [...]plateColours{
		{kit.Mix(kit.Ember, kit.Paper, 0.5), kit.Darken(kit.Red, 0.5)}, {kit.Red, kit.Paper}, {kit.Darken(kit.Red, 0.6), kit.Brass},
	}}
)

// drawClue leaves a zero blank. A number alone takes the middle; of two, the prey's goes to the top
// left and the predators' to the bottom right.
func (t *tile) drawClue() {
	t.ground.FillColor = t.openGround()
	clue, side, preyAt, predatorsAt := t.look.spot.Clue, float32(0.7), float32(0.15), float32(0.15)
	if clue.Prey > 0 && clue.Predators > 0 {
		side, preyAt, predatorsAt = 0.54, 0.02, 0.44
	}
	t.drawNumber(t.prey, preyNumbers, clue.Prey, t.look.preyDone, preyAt, side)
	t.drawNumber(t.predator, predatorNumbers, clue.Predators, t.look.predatorsDone, predatorsAt, side)
}

// drawNumber draws a count at a place on the square's diagonal. One that is done has no plate.
func (t *tile) drawNumber(n number, style numberStyle, count int, done bool, at, side float32) {
	if count == 0 {
		return
	}
	colours, points := style.plates[min(count, len(style.plates))-1], t.look.side*side*0.68
	switch {
	case !t.look.spot.Open:
		colours, points = plateColours{ink: kit.Forest.Muted}, t.look.side*0.28
	case done:
		colours, points = plateColours{ink: doneInk}, t.look.side*0.3
	}
	write(n.text, style.sign+strconv.Itoa(count), max(points, smallest), colours.ground != nil, colours.ink)
	n.text.Alignment = fyne.TextAlignCenter
	n.plate.FillColor, n.plate.CornerRadius = colours.ground, style.roundness*side*(t.look.side-seam(t.look.side))
	t.put(n.plate, at, at, side, side)
	t.centreOn(n.text, at, at+side/2, side)
	n.reveal(true)
}
