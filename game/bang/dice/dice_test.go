package dice_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/dice"
)

func TestHand(t *testing.T) {
	hand := dice.Hand{dice.Gatling, dice.One, dice.None, dice.Gatling, dice.Arrow}
	assert.Equal(t, "G 1 G A", hand.String())
	assert.Equal(t, 2, hand.Count(dice.Gatling))
	assert.Equal(t, []int{0, 3}, slices.Collect(hand.Showing(dice.Gatling).Each()))
	assert.True(t, hand.Showing(dice.Arrow).Has(4))
	assert.Equal(t, dice.Hand{dice.Arrow, dice.One, dice.Gatling, dice.Gatling}, hand.Tally().Hand())
}

func TestRowOfSixWithADouble(t *testing.T) {
	row := dice.CupOf(6, dice.Loudmouth).Row(dice.Hand{dice.One, dice.Arrow, dice.One, dice.Beer, dice.Two}, dice.DoubleOne)
	assert.Equal(t, "1 A 1 B 2 11", row.String())
	assert.Equal(t, []dice.Die{dice.Plain, dice.Loudmouth}, []dice.Die{row.Die(4), row.Die(5)})
	assert.Equal(t, dice.SetOf(0, 2), row.Showing(dice.One))
	assert.Equal(t, dice.SetOf(0, 2, 5), row.WithSymbol(dice.One))
	assert.Equal(t, dice.Tally{dice.One: 4, dice.Arrow: 1, dice.Beer: 1, dice.Two: 1}, row.Symbols())
}

func TestZeroCupIsFivePlainDice(t *testing.T) {
	assert.Zero(t, dice.CupOf(dice.Count, dice.Plain))
	assert.Equal(t, dice.All, dice.Row{}.Showing(dice.None))
	assert.Equal(t, dice.SetOf(0, 1), dice.CupOf(2, dice.Plain).All())
}

func TestFacesReadBack(t *testing.T) {
	for _, face := range dice.AllFaces() {
		read, err := dice.ParseFace(face.String())
		require.NoError(t, err)
		assert.Equal(t, face, read)
	}
	_, err := dice.ParseFace(dice.None.String())
	assert.ErrorContains(t, err, "is not a face")
}
