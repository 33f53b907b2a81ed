package grid

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNeighboursNeverWrap(t *testing.T) {
	for c := range Board(Width).All() {
		var want Set
		for d := range Board(Width).Without(c).All() {
			across, down := c.Column()-d.Column(), c.Row()-d.Row()
			if across*across <= 1 && down*down <= 1 {
				want = want.With(d)
			}
		}
		assert.Equal(t, want, c.Around(), "cell %d", c)
		assert.Equal(t, c, c.Set().First())
	}
}

func TestBoardIsASquareInReadingOrder(t *testing.T) {
	assert.Equal(t, []Cell{At(0, 0), At(1, 0), At(0, 1), At(1, 1)}, slices.Collect(Board(2).All()))
	for side := range Width + 1 {
		assert.Equal(t, side*side, Board(side).Len())
	}
}

func TestSetHoldsWhatWasPutInIt(t *testing.T) {
	corners := At(0, 0).Set().With(At(15, 15))
	assert.True(t, corners.Has(At(15, 15)))
	assert.False(t, corners.Has(At(15, 14)))
	assert.Equal(t, At(0, 0).Set(), corners.And(Board(9)))
	assert.True(t, corners.Minus(Board(Width)).Empty())
}
