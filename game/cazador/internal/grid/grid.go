// Package grid holds sets of squares as 256 bits, so that one operation covers a whole board.
package grid

import (
	"iter"
	"math/bits"
)

// Width is the side of the largest board, and Cells its number of squares.
const (
	Width = 16
	Cells = Width * Width
)

// Cell is one square. Cells count up in reading order.
type Cell uint8

// At returns the cell in a column and a row, both counted from 0.
func At(column, row int) Cell { return Cell(row*Width + column) }

// Column returns the cell's column, counted from 0.
func (c Cell) Column() int { return int(c) % Width }

// Row returns the cell's row, counted from 0.
func (c Cell) Row() int { return int(c) / Width }

// Around returns the cell's neighbours on the largest board.
func (c Cell) Around() Set { return around[c] }

// Set returns the set of this cell alone.
func (c Cell) Set() Set { return alone[c] }

var alone, around = func() (alone, around [Cells]Set) {
	for c := range Cells {
		var words [4]uint64
		words[c/64] = 1 << (c % 64)
		alone[c] = Set{words[0], words[1], words[2], words[3]}
		around[c] = alone[c].Grown().Minus(alone[c])
	}
	return alone, around
}()

// Set is a set of cells, four rows to a word. It is a struct because Go keeps a struct in
// registers and an array in memory.
type Set struct{ a, b, c, d uint64 }

// Board returns every cell of a board with that side.
func Board(side int) Set { return boards[side] }

var boards = func() (boards [Width + 1]Set) {
	boards[1] = alone[0]
	for side := 2; side <= Width; side++ {
		boards[side] = boards[side-1].Grown()
	}
	return boards
}()

// Or returns the cells in either set.
func (s Set) Or(t Set) Set { return Set{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }

// And returns the cells in both sets.
func (s Set) And(t Set) Set { return Set{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }

// Minus returns the cells of s that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d} }

// With returns s and one more cell.
func (s Set) With(c Cell) Set { return s.Or(alone[c]) }

// Without returns s less one cell.
func (s Set) Without(c Cell) Set { return s.Minus(alone[c]) }

// Has reports whether c is in the set.
func (s Set) Has(c Cell) bool { return !s.And(alone[c]).Empty() }

// Empty reports whether the set has no cell.
func (s Set) Empty() bool { return s.a|s.b|s.c|s.d == 0 }

// Len counts the cells.
func (s Set) Len() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// First returns the first cell, in reading order, of a set that is not empty.
func (s Set) First() Cell {
	switch {
	case s.a != 0:
		return Cell(bits.TrailingZeros64(s.a))
	case s.b != 0:
		return Cell(64 + bits.TrailingZeros64(s.b))
	case s.c != 0:
		return Cell(128 + bits.TrailingZeros64(s.c))
	}
	return Cell(192 + bits.TrailingZeros64(s.d))
}

// All yields the cells in reading order.
func (s Set) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i, word := range [...]uint64{s.a, s.b, s.c, s.d} {
			for ; word != 0; word &= word - 1 {
				if !yield(Cell(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Grown returns the cells and all their neighbours on the largest board.
func (s Set) Grown() Set {
	const row, rest = Width, 64 - Width
	a, b, c, d := widen(s.a), widen(s.b), widen(s.c), widen(s.d)
	return Set{
		a | a<<row | a>>row | b<<rest,
		b | b<<row | b>>row | c<<rest | a>>rest,
		c | c<<row | c>>row | d<<rest | b>>rest,
		d | d<<row | d>>row | c>>rest,
	}
}

// widen adds each cell's left and right neighbour, without wrapping from row to row.
func widen(rows uint64) uint64 {
	const leftEdge, rightEdge = 0x0001000100010001, 0x8000800080008000
	return rows | (rows&^rightEdge)<<1 | (rows&^leftEdge)>>1
}
