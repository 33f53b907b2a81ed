package cazador

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// nowhere is no square: the pointer is off the board, or the keyboard has not been used.
var nowhere cazador.Square

// The margins of the board's frame. The wide one holds the labels.
const (
	gutter float32 = 22
	rim    float32 = 7
)

var bushSizes = [...]float32{1, 0.86, 0.93}

// A boardState is what the board shows.
type boardState struct {
	view   *cazador.View
	marks  cazador.Marks
	odds   *cazador.Odds // nil unless they are on show
	hint   *cazador.Hint
	bite   *cazador.Bite
	paused bool
}

// boardActions is what the board asks of the screen.
type boardActions struct {
	// These are for the left, the right and the middle button.
	step, mark, sweep func(cazador.Square)
	// pointed follows each move of the pointer or the cursor to another square.
	pointed func()
}

// A board draws the grid, and turns clicks into squares.
type board struct {
	kit.Control
	do    boardActions
	press kit.Press[cazador.Square]

	boardState
	tiles         []*tile
	cursor, hover cazador.Square
	// redraw repaints without working out the tiles again, for the pointer and for a frame of motion.
	redraw func()
}

func newBoard(do boardActions) *board {
	b := &board{do: do, boardState: boardState{view: &cazador.View{Size: cazador.MinSize}}, redraw: func() {}}
	b.Extend(b)
	return b
}

func (b *board) show(s boardState) {
	b.boardState = s
	if !s.view.Size.Holds(b.cursor) {
		b.cursor = nowhere
	}
	b.Refresh()
}

// fit returns the side of the largest board, with squares of a whole size, that a room holds.
func (b *board) fit(room float32) float32 {
	squares := float32(b.view.Size)
	return max(1, float32(int((room-gutter-rim)/squares)))*squares + gutter + rim
}

func (b *board) side() float32 {
	return max(1, (b.Size().Width-gutter-rim)/float32(b.view.Size))
}

func (b *board) corner(at cazador.Square) fyne.Position {
	return fyne.NewPos(gutter+float32(at.X-1)*b.side(), gutter+float32(at.Y-1)*b.side())
}

func (b *board) centre(at cazador.Square) fyne.Position {
	return b.corner(at).AddXY(b.side()/2, b.side()/2)
}

func (b *board) squareAt(point fyne.Position) cazador.Square {
	at := cazador.Square{X: 1 + int((point.X-gutter)/b.side()), Y: 1 + int((point.Y-gutter)/b.side())}
	if point.X < gutter || point.Y < gutter || !b.view.Size.Holds(at) {
		return nowhere
	}
	return at
}

func (b *board) tile(at cazador.Square) *tile {
	index := (at.Y-1)*int(b.view.Size) + at.X - 1
	for len(b.tiles) <= index {
		b.tiles = append(b.tiles, newTile())
	}
	return b.tiles[index]
}

func (b *board) lookOf(at cazador.Square, dark bool) look {
	l := look{
		spot: b.view.At(at), mark: b.marks.At(at), exposed: b.view.Revealed,
		corner: b.corner(at), side: b.side(), chequer: (at.X + at.Y) % 2, dark: dark,
		bushSize: bushSizes[(at.X*at.X*7+at.Y*at.Y*3+at.X*at.Y*5)%11%len(bushSizes)],
	}
	if l.spot.IsClue() {
		// Marked prey has yet to be caught, so only marked predators satisfy a clue.
		l.preyDone, l.predatorsDone = b.view.Missing(at, cazador.Marks{}).Prey == 0, b.view.Missing(at, b.marks).Predators == 0
	}
	if b.odds != nil && !l.spot.Open {
		chance := b.odds.At(at)
		l.rated, l.prey, l.risk = true, text.Points(chance.Prey), text.Points(chance.Predator)
	}
	return l
}

// point puts the keyboard's cursor on a square.
func (b *board) point(at cazador.Square) {
	b.cursor = at
	b.do.pointed()
	b.redraw()
}

// nudge moves the cursor. The first key only shows it, under the pointer or else in the middle.
func (b *board) nudge(across, down int) {
	size := int(b.view.Size)
	switch {
	case b.cursor != nowhere:
		b.point(cazador.Square{X: min(max(b.cursor.X+across, 1), size), Y: min(max(b.cursor.Y+down, 1), size)})
	case b.view.Size.Holds(b.hover):
		b.point(b.hover)
	default:
		b.point(cazador.Square{X: (size + 1) / 2, Y: (size + 1) / 2})
	}
}

// Tapped implements [fyne.Tappable].
func (b *board) Tapped(event *fyne.PointEvent) { b.click(event, b.do.step) }

// TappedSecondary implements [fyne.SecondaryTappable].
func (b *board) TappedSecondary(event *fyne.PointEvent) { b.click(event, b.do.mark) }

// MouseDown implements [desktop.Mouseable].
func (b *board) MouseDown(event *desktop.MouseEvent) { b.press.Begin(b.squareAt(event.Position)) }

// MouseUp implements [desktop.Mouseable]. Fyne has no tap for the middle button.
func (b *board) MouseUp(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonTertiary {
		b.click(&event.PointEvent, b.do.sweep)
	}
}

// click acts on the square under the pointer, unless the press began on another.
func (b *board) click(event *fyne.PointEvent, act func(cazador.Square)) {
	kit.Unfocus(b)
	b.point(nowhere)
	if at := b.squareAt(event.Position); b.press.EndsOn(at) && at != nowhere {
		act(at)
	}
}

// FocusGained shows the cursor, which is the board's mark of the focus.
func (b *board) FocusGained() {
	b.Control.FocusGained()
	b.nudge(0, 0)
}

// MouseIn implements [desktop.Hoverable].
func (b *board) MouseIn(event *desktop.MouseEvent) { b.MouseMoved(event) }

// MouseMoved implements [desktop.Hoverable].
func (b *board) MouseMoved(event *desktop.MouseEvent) { b.hoverOver(b.squareAt(event.Position)) }

// MouseOut implements [desktop.Hoverable].
func (b *board) MouseOut() { b.hoverOver(nowhere) }

func (b *board) hoverOver(at cazador.Square) {
	if at != b.hover {
		b.hover = at
		b.do.pointed()
		b.redraw()
	}
}
