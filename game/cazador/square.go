package cazador

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"saloon/game/cazador/internal/grid"
)

// Size is the number of squares along a board's side.
type Size int

// The smallest and the largest board.
const (
	MinSize Size = 9
	MaxSize Size = grid.Width
)

// ErrSize refuses a board that is too small or too large.
var ErrSize = fmt.Errorf("the size must be from %d to %d", MinSize, MaxSize)

// Valid reports whether a hunt can have this size.
func (s Size) Valid() bool { return MinSize <= s && s <= MaxSize }

// Animals returns the number of prey on the board, which is also the number of predators: a tenth of
// the squares, to the nearest whole animal.
func (s Size) Animals() int { return int(s*s+5) / 10 }

// Holds reports whether the square is on the board.
func (s Size) Holds(at Square) bool {
	return 1 <= at.X && at.X <= int(s) && 1 <= at.Y && at.Y <= int(s)
}

// Squares yields the board's squares in reading order.
func (s Size) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for i := range int(s * s) {
			if !yield(Square{i%int(s) + 1, i/int(s) + 1}) {
				return
			}
		}
	}
}

// Around returns the neighbours of a square on the board, in reading order.
func (s Size) Around(at Square) []Square {
	if !s.Valid() || !s.Holds(at) {
		return nil
	}
	return squaresOf(at.cell().Around().And(s.cells()))
}

// draw spells a board with one letter for each square, and "/" between the rows.
func (s Size) draw(letter func(Square) byte) string {
	rows := make([]byte, 0, s*s+s)
	for at := range s.Squares() {
		if at.X == 1 && at.Y > 1 {
			rows = append(rows, '/')
		}
		rows = append(rows, letter(at))
	}
	return string(rows)
}

func (s Size) cells() grid.Set { return grid.Board(int(s)) }

// Square is a place on the board. X is the column from the left and Y the row from the top, and
// both start at 1.
type Square struct{ X, Y int }

// String spells the square as "x,y".
func (s Square) String() string { return strconv.Itoa(s.X) + "," + strconv.Itoa(s.Y) }

func parseSquare(text string) (Square, error) {
	column, row, _ := strings.Cut(text, ",")
	x, errX := strconv.Atoi(column)
	y, errY := strconv.Atoi(row)
	if errors.Join(errX, errY) != nil {
		return Square{}, fmt.Errorf("%.40q is not a square such as 3,4", text)
	}
	return Square{x, y}, nil
}

func (s Square) cell() grid.Cell { return grid.At(s.X-1, s.Y-1) }

func squareOf(c grid.Cell) Square { return Square{c.Column() + 1, c.Row() + 1} }

func squaresOf(cells grid.Set) []Square {
	var squares []Square
	for cell := range cells.All() {
		squares = append(squares, squareOf(cell))
	}
	return squares
}

// compare puts squares in reading order.
func (s Square) compare(t Square) int { return cmp.Or(cmp.Compare(s.Y, t.Y), cmp.Compare(s.X, t.X)) }
