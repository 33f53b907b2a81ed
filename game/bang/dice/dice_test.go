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

func TestFacesReadBack(t *testing.T) {
	for _, face := range dice.Faces() {
		read, err := dice.ParseFace(face.String())
		require.NoError(t, err)
		assert.Equal(t, face, read)
	}
	_, err := dice.ParseFace(dice.None.String())
	assert.ErrorContains(t, err, "is not a face")
}
