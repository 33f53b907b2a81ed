package dragons_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
)

// The player has learnt by heart the dragons that swept one tournament, and tries them on strangers.
func TestAnOpeningLearntByHeartDoesNotBeatTheMaster(t *testing.T) {
	const games = 300
	setup := dragons.Setup{Rival: dragons.Master, Format: dragons.Series(5)}
	var book []dragons.Dragon
	for rehearsal := start(t, setup); !rehearsal.Over(); {
		_, peek, err := rehearsal.Game().Clone().Play(dragons.Send(fire))
		require.NoError(t, err)
		book = append(book, fight(t, rehearsal, dragons.Send(peek[0].Rival.Predator())).Player)
	}
	swept, openings := 0, make([]int, 3)
	for setup.Seed = 1; setup.Seed <= games; setup.Seed++ {
		session := start(t, setup)
		for _, dragon := range book {
			fight(t, session, dragons.Send(dragon))
		}
		openings[session.Moves()[0].Rival-fire]++
		if session.Game().Score().Won == len(book) {
			swept++
		}
	}
	t.Logf("%v swept %d of %d", book, swept, games)
	assert.Less(t, swept, games/10)
	assert.Less(t, chiSquared(openings), 9.21, "first dragons: %v", openings)
}
