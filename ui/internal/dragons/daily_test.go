package dragons

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/internal/daily"
	"saloon/ui/internal/kit/kittest"
)

// challengeBlaze starts a daily challenge against the rival who nearly always sends Fire.
func challengeBlaze(t *testing.T) player {
	p, day := sit(t, t.TempDir(), seeded), daily.Day(0)
	for day.Duel().Rival != dragons.Stubborn {
		day++
	}
	session, err := day.StartDuel(p.Env.Store, p.Clock.Now())
	require.NoError(t, err)
	p.screen.begin(session, err)
	return p
}

func TestADailyDuelGivesTheTaskCountsItsMatchesAndLeadsBackToToday(t *testing.T) {
	p := challengeBlaze(t)
	p.says("Daily challenge", "outscore me in 15 matches")
	p.pick("ww")
	p.says("2 of 15 played")
	p.Key(fyne.KeyEscape)
	assert.Empty(t, p.Requests)

	p.pickUntilOver("w")
	p.says("My habit: I nearly always send Fire.", "Back to Today")
	assert.NotContains(t, p.Words(), "Play again")
	p.Key(fyne.KeyEscape)
	assert.Equal(t, []kittest.Request{{Method: "ShowToday"}}, p.Requests)
}

func TestANarrowDailyWinDoesNotGiveAwayTheLaddersSecret(t *testing.T) {
	p := challengeBlaze(t)
	p.pick(strings.Repeat("w", 6))
	p.pickUntilOver("f")
	p.says("Victory!", "I have a habit.")
	assert.NotContains(t, p.Words(), "My habit")
}
