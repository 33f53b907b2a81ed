package bang_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/dice"
)

var spellings = map[string]bang.Move{
	"roll":         bang.Roll(),
	"roll A 1 B":   bang.Roll(dice.Arrow, dice.One, dice.Beer),
	"stay":         bang.Stay(),
	"reroll 0 3 4": bang.Reroll(dice.SetOf(0, 3, 4)),
	"double 2":     bang.Double(dice.Two),
	"shoot 0":      bang.Shoot(0),
	"heal 7":       bang.Heal(7),
	"arrow":        bang.TakeArrow(),
	"discard 3":    bang.Discard(3),
	"pass":         bang.Pass(),

	"roll 1 1 1 1 1 GG": bang.Roll(dice.One, dice.One, dice.One, dice.One, dice.One, dice.DoubleGatling),
	"reroll 4 5":        bang.Reroll(dice.SetOf(4, 5)),
	"die plain":         bang.ChooseDie(dice.Plain),
	"die coward":        bang.ChooseDie(dice.Coward),
	"take plain":        bang.TakePlain(),
	"take chief":        bang.TakeChief(),
	"discard chief":     bang.DiscardChief(),
	"give 0":            bang.Give(0),
	"shield 4":          bang.Shield(4),
	"haunt 2 D":         bang.Haunt(2, dice.Dynamite),
}

func TestMovesAreSpeltAsTheProtocolSays(t *testing.T) {
	for text, want := range spellings {
		assert.Equal(t, text, want.String())
		got, err := bang.ParseMove(text)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestBadMovesNameTheirFault(t *testing.T) {
	for text, want := range map[string]string{
		" ": "empty", "none": "not a move", "fold": "not a move", "stay 1": "nothing follows",
		"roll Y": "not a face", "roll A A A A A A A": "only 5 dice", "double": "one face",
		"reroll": "name the dice", "reroll 3 1": "rising", "reroll 1 1": "rising", "reroll 6": "0 to 4",
		"shoot": "one seat", "shoot 8": "one seat", "shoot -1": "one seat", "heal 1 2": "one seat",
		"die": "not a die", "die red": "not a die", "take": "take plain, take chief", "take chief 1": "nothing follows",
		"haunt 1": "one seat and one face", "haunt 9 D": "one seat", "haunt 1 Y": "not a face", "give": "one seat",
	} {
		_, err := bang.ParseMove(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func FuzzParseMove(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		move, err := bang.ParseMove(text)
		if err != nil {
			assert.Zero(t, move)
			return
		}
		again, err := bang.ParseMove(move.String())
		require.NoError(t, err)
		assert.Equal(t, move, again)
	})
}
