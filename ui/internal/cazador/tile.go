package cazador

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// A look is everything that decides how a square is drawn. A tile is drawn again only when its
// look changes.
type look struct {
	spot cazador.Spot
	mark cazador.Mark
	// exposed says that a closed square shows what it hid, as at the end of a hunt.
	exposed bool
	// preyDone and predatorsDone say that a number of a clue has nothing more to tell.
	preyDone, predatorsDone bool
	// rated says that a closed square shows its odds, which are prey and risk, in points.
	rated      bool
	prey, risk int

	corner  fyne.Position
	side    float32
	chequer int
	// bushSize is the size of the bush, which varies so that the forest does not look planted.
	bushSize float32
	dark     bool
}

// A tile draws one square. It is a handful of shapes and not a widget, since a board has 256.
type tile struct {
	look           look
	ground, plate  *canvas.Rectangle
	bush, figure   *kit.Picture
	badge          *kit.Picture
	prey, predator number
	name           *canvas.Text
	// restsAt is where the figure rests.
	restsAt fyne.Position
}

func newTile() *tile {
	return &tile{
		ground: &canvas.Rectangle{}, plate: &canvas.Rectangle{FillColor: kit.Alpha(kit.Ink, 0.88)},
		bush: kit.NewPicture("hunt/bush", 0), figure: kit.NewPicture("", 0), badge: kit.NewPicture("", 0),
		prey: newNumber(), predator: newNumber(),
		name: &canvas.Text{Alignment: fyne.TextAlignCenter},
	}
}

// shapes returns the shapes on show, from the back. Fyne visits even hidden ones at every frame.
func (t *tile) shapes(into []fyne.CanvasObject) []fyne.CanvasObject {
	for _, shape := range [...]fyne.CanvasObject{t.ground, t.figure, t.plate, t.name, t.prey.plate, t.prey.text, t.predator.plate, t.predator.text, t.bush, t.badge} {
		if shape.Visible() {
			into = append(into, shape)
		}
	}
	return into
}

func (t *tile) draw(l look) {
	if l == t.look {
		return
	}
	t.look = l
	t.plate.Hidden, t.name.Hidden = true, true
	t.prey.clear()
	t.predator.clear()
	t.bush.Hidden, t.figure.Hidden, t.badge.Hidden = true, true, true
	kit.Place(t.ground, l.corner.X, l.corner.Y, l.side-seam(l.side), l.side-seam(l.side))
	switch shown := l.spot.Open || l.exposed; {
	case shown && l.spot.Animal != cazador.NoAnimal:
		t.drawAnimal()
	case shown:
		t.drawClue()
	case l.rated:
		t.drawOdds()
	default:
		t.ground.FillColor = closedGround[l.chequer]
		if l.mark == cazador.NoMark {
			t.showBush(1)
		}
	}
	t.drawMark()
}

// seam is the gap that parts two squares, so that each one's numbers are seen to belong together.
func seam(side float32) float32 { return 1 + float32(int(side/56)) }

// put places a shape by fractions of the square.
func (t *tile) put(shape fyne.CanvasObject, x, y, width, height float32) {
	side := t.look.side - seam(t.look.side)
	kit.Place(shape, t.look.corner.X+x*side, t.look.corner.Y+y*side, width*side, height*side)
}

func (t *tile) showBush(scale float32) {
	t.bush.Hidden, t.bush.Frozen = scale <= 0, scale < 1
	if scale > 0 {
		scale *= t.look.bushSize
		t.put(t.bush, (1-scale)/2, (1-scale)/2, scale, scale)
	}
}

// uncover shows a square that has just opened part of the way there: its bush shrinks away.
func (t *tile) uncover(progress float32) {
	ground := t.openGround()
	if progress < 1 {
		ground = kit.Mix(closedGround[t.look.chequer], ground, progress)
	}
	t.ground.FillColor = ground
	t.showBush(1 - kit.EaseInOut(progress))
	if t.look.spot.Animal == cazador.NoAnimal {
		t.prey.reveal(progress > 0)
		t.predator.reveal(progress > 0)
	} else {
		for _, shape := range [...]fyne.CanvasObject{t.figure, t.plate, t.name} {
			kit.SetVisible(shape, progress > 0)
		}
	}
}

func (t *tile) openGround() color.Color {
	switch l := t.look; {
	case l.spot.Animal != cazador.NoAnimal && !l.spot.Open:
		return kit.Darken(groundOf(l.spot.Animal), 0.2)
	case l.spot.Animal != cazador.NoAnimal:
		return groundOf(l.spot.Animal)
	case !l.spot.Open:
		return closedGround[l.chequer]
	default:
		return clueGround[l.chequer]
	}
}

func write(line *canvas.Text, words string, points float32, bold bool, ink color.Color) {
	if shade, ok := ink.(kit.Shade); ok {
		ink = shade.Now()
	}
	line.Text, line.TextSize, line.TextStyle.Bold, line.Color, line.Hidden = words, float32(int(points)), bold, ink, false
}

// hop lifts an animal by a fraction of the square.
func (t *tile) hop(height float32) { t.figure.Move(t.restsAt.SubtractXY(0, height*t.look.side)) }

// smallest is the least size of any words on a square.
const smallest = 9

// centreOn gives a line a part of the square's width, with its middle that far down.
func (t *tile) centreOn(line *canvas.Text, x, down, width float32) {
	height := line.MinSize().Height / t.look.side
	t.put(line, x, down-height/2, width, height)
}

func (t *tile) drawOdds() {
	l := t.look
	t.ground.FillColor = kit.Darken(oddsGround(l.prey, l.risk), 0.14*float32(l.chequer))
	points := max(l.side*0.25, smallest)
	write(t.prey.text, "+"+strconv.Itoa(l.prey)+"%", points, l.prey > 0, preyOddsInk)
	write(t.predator.text, "−"+strconv.Itoa(l.risk)+"%", points, l.risk > 0, kit.Paper)
	t.prey.text.Alignment, t.predator.text.Alignment = fyne.TextAlignLeading, fyne.TextAlignTrailing
	t.centreOn(t.prey.text, 0.08, 0.29, 0.84)
	t.centreOn(t.predator.text, 0.08, 0.71, 0.84)
}

func (t *tile) drawAnimal() {
	animal := t.look.spot.Animal
	t.ground.FillColor = t.openGround()
	t.figure.Hidden, t.plate.Hidden = false, false
	t.figure.SetName(pictureOf(animal))
	points := max(t.look.side*0.19, smallest)
	write(t.name, fitName(animal, points, t.look.side-3), points, true, kit.Lighten(inkOf(animal).Dark, 0.5))
	band := 1.25 * points / t.look.side
	side := 1.04 - band
	t.put(t.figure, (1-side)/2, 0.01, side, side)
	t.restsAt = t.figure.Position()
	t.put(t.plate, 0, 1-band, 1, band)
	height := t.name.MinSize().Height / t.look.side
	t.put(t.name, 0, 1-band/2-height/2, 1, height)
}

// fitName returns the longest form of an animal's signed name that fits a width.
func fitName(animal cazador.Animal, points, width float32) string {
	names, sign := text.NamesOf(animal), "+"
	if animal.IsPredator() {
		sign = "−"
	}
	for _, name := range []string{names.Whole, names.Short} {
		if fyne.MeasureText(sign+name, float32(int(points)), fyne.TextStyle{Bold: true}).Width < width {
			return sign + name
		}
	}
	return sign + names.Tiny
}

// drawMark lays the player's mark on a closed square, and at the end says whether it was right.
func (t *tile) drawMark() {
	l := t.look
	if l.spot.Open || l.mark == cazador.NoMark {
		return
	}
	picture := map[cazador.Mark]string{cazador.PredatorMark: "hunt/mark-predator", cazador.PreyMark: "hunt/mark-prey"}[l.mark]
	t.badge.Hidden = false
	switch {
	case l.exposed && !l.mark.Fits(l.spot.Animal):
		picture = "hunt/wrong"
		t.put(t.badge, 0.15, 0.08, 0.7, 0.7)
	case l.rated && !l.exposed: // small enough to leave the odds in view
		t.put(t.badge, 0.71, 0.01, 0.28, 0.28)
	case l.exposed:
		t.put(t.badge, 0.62, 0.02, 0.36, 0.36)
	default:
		t.put(t.badge, 0.06, 0.06, 0.88, 0.88)
	}
	t.badge.SetName(picture)
}
