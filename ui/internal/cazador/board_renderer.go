package cazador

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
)

// boardRenderer draws the frame, the labels, the tiles, and rings over them. Its shapes are made
// once and reused.
type boardRenderer struct {
	board         *board
	shadow, frame *canvas.Rectangle
	edge          *canvas.Rectangle
	columns, rows [cazador.MaxSize]canvas.Text
	hunter        *kit.Picture
	paws          []*kit.Picture
	rings         []*canvas.Rectangle
	ringsUsed     int
	objects       []fyne.CanvasObject
}

// CreateRenderer implements [fyne.Widget].
func (b *board) CreateRenderer() fyne.WidgetRenderer {
	r := &boardRenderer{
		board: b, shadow: kit.NewBox(kit.Shadow, nil), frame: kit.NewBox(woodFrame, kit.Outline),
		edge:   &canvas.Rectangle{FillColor: gridLine, StrokeColor: kit.Outline, StrokeWidth: kit.Stroke},
		hunter: kit.NewPicture("hunt/hunter", 0),
	}
	b.redraw = r.redraw
	return kit.LaidOut(b, r)
}

func (r *boardRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (*boardRenderer) Destroy()                       {}
func (*boardRenderer) MinSize() fyne.Size             { return fyne.Size{} }
func (r *boardRenderer) Refresh()                     { r.Layout(r.board.Size()) }

func (r *boardRenderer) Layout(size fyne.Size) {
	b, dark := r.board, kit.IsDark()
	kit.PlaceShadow(r.shadow, size, kit.GapXS)
	r.frame.Resize(size)
	span := b.side()*float32(b.view.Size) + 2*kit.Stroke - seam(b.side())
	kit.Place(r.edge, gutter-kit.Stroke, gutter-kit.Stroke, span, span)
	for at := range b.view.Size.Squares() {
		b.tile(at).draw(b.lookOf(at, dark))
	}
	r.redraw()
}

func (r *boardRenderer) redraw() {
	b := r.board
	r.objects, r.ringsUsed = append(r.objects[:0], r.shadow, r.frame, r.edge), 0
	for at := range b.view.Size.Squares() {
		r.objects = b.tile(at).shapes(r.objects)
	}
	pointed := b.cursor
	if pointed == nowhere {
		pointed = b.hover
	}
	r.label(pointed)
	r.lightHint()
	r.lightHover()
	if b.cursor != nowhere {
		// It lies around the square, since an animal's name reaches the edge.
		r.ring(b.cursor, b.cursor, 4, kit.Ink, 4, color.Transparent)
		r.ring(b.cursor, b.cursor, 3, kit.Lighten(kit.Brass, 0.25), 2, color.Transparent)
	}
	r.lightBite()
	kit.Repaint(b)
}

// label numbers the columns and the rows, and picks out those of one square.
func (r *boardRenderer) label(pointed cazador.Square) {
	b := r.board
	number := func(line *canvas.Text, n int, lit bool, x, y, width, height float32) {
		ink := kit.Forest.Muted
		if lit {
			ink = kit.Forest.Accent
		}
		write(line, strconv.Itoa(n), kit.Caption.Points(), lit, ink)
		line.Alignment = fyne.TextAlignCenter
		kit.Place(line, x, y, width, height)
		r.objects = append(r.objects, line)
	}
	for n := 1; n <= int(b.view.Size); n++ {
		corner := b.corner(cazador.Square{X: n, Y: n})
		number(&r.columns[n-1], n, n == pointed.X, corner.X, 1, b.side(), gutter-kit.Stroke)
		number(&r.rows[n-1], n, n == pointed.Y, 1, corner.Y, gutter-kit.Stroke, b.side())
	}
}

// lightHint rings a hint's clues, marks the predators that it relies on, and shows the hunter on its step.
func (r *boardRenderer) lightHint() {
	hint := r.board.hint
	if hint == nil {
		return
	}
	for _, at := range hint.Clues() {
		r.ring(at, at, 0, kit.Info, 3, kit.Alpha(kit.Sky, 0.1))
	}
	for i, at := range hint.Pinned {
		if i == len(r.paws) {
			r.paws = append(r.paws, kit.NewPicture("hunt/mark-predator", 0))
		}
		r.stamp(at, predatorGround, r.paws[i])
	}
	r.stamp(hint.Step, kit.Brass, r.hunter)
}

// lightBite rings the square of a bite, the clues that could have spared it, and any safer step.
func (r *boardRenderer) lightBite() {
	bite := r.board.bite
	if bite == nil {
		return
	}
	for _, at := range bite.Clues {
		r.ring(at, at, 0, kit.Info, 3, kit.Alpha(kit.Sky, 0.1))
	}
	if bite.Blame == cazador.Needless {
		r.ring(bite.Better.Step, bite.Better.Step, 0, kit.Brass, 3, kit.Alpha(kit.Brass, 0.25))
	}
	r.ring(bite.At, bite.At, 5, kit.Paper, 5, color.Transparent)
	r.ring(bite.At, bite.At, 4, kit.Red, 3, color.Transparent)
}

// stamp covers a square with a picture on a ground.
func (r *boardRenderer) stamp(at cazador.Square, ground color.Color, picture *kit.Picture) {
	r.ring(at, at, 0, kit.Ink, 1, ground)
	r.board.tile(at).put(picture, 0.08, 0.08, 0.84, 0.84)
	r.objects = append(r.objects, picture)
}

// lightHover brightens a closed square under the pointer, or outlines the squares that a clue counts.
func (r *boardRenderer) lightHover() {
	b := r.board
	at, last := b.hover, int(b.view.Size)
	switch spot := b.view.At(at); {
	case !b.view.Size.Holds(at):
	case spot.IsClue() && spot.Clue != cazador.Clue{}:
		from := cazador.Square{X: max(at.X-1, 1), Y: max(at.Y-1, 1)}
		to := cazador.Square{X: min(at.X+1, last), Y: min(at.Y+1, last)}
		// Two tones, since the outline crosses both dark bushes and pale ground.
		r.ring(from, to, 2, kit.Ink, 3.5, color.Transparent)
		r.ring(from, to, 1, kit.Paper, 1.5, color.Transparent)
	case !spot.Open && !b.view.Revealed:
		r.ring(at, at, 0, kit.Paper, 2, kit.Alpha(kit.Paper, 0.18))
	}
}

// ring outlines the block of squares between two corners, reaching a little beyond it.
func (r *boardRenderer) ring(from, to cazador.Square, beyond float32, edge color.Color, width float32, fill color.Color) {
	if r.ringsUsed == len(r.rings) {
		r.rings = append(r.rings, &canvas.Rectangle{CornerRadius: kit.GapXS})
	}
	ring, b := r.rings[r.ringsUsed], r.board
	ring.StrokeColor, ring.StrokeWidth, ring.FillColor = edge, width, fill
	reach := b.side() - seam(b.side()) + beyond
	start, end := b.corner(from).SubtractXY(beyond, beyond), b.corner(to).AddXY(reach, reach)
	kit.Place(ring, start.X, start.Y, end.X-start.X, end.Y-start.Y)
	r.objects, r.ringsUsed = append(r.objects, ring), r.ringsUsed+1
}
