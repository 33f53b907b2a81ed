package bangtext

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
)

func TestANameStaysOnOneShortLine(t *testing.T) {
	assert.Equal(t, "You", You("  "))
	assert.Equal(t, "You,\u00a0Ana\u00a0Ruiz", You("Ana Ruiz"))
	assert.NotContains(t, You("Ana\nRuiz"), "\n")
	assert.Equal(t, "You,\u00a0"+strings.Repeat("e\u0301", longestName)+"…", You(strings.Repeat("e\u0301", 5000)))
}

func TestASeatsReadingNamesTheLikeliestRolesOrTheGuess(t *testing.T) {
	odds := ai.Odds{roles.Deputy: 0.1, roles.Outlaw: 0.6, roles.Renegade: 0.3}
	assert.Equal(t, "Outlaw 60%, Renegade 30%", SeatReading(odds, roles.Secret))
	assert.Equal(t, "My guess: Deputy 10%", SeatReading(odds, roles.Deputy))
	assert.Equal(t, "Outlaw 100%", SeatReading(ai.Odds{roles.Outlaw: 1}, roles.Secret))
	assert.Equal(t, "My guess: Deputy", SeatReading(ai.Odds{}, roles.Deputy))
	assert.Equal(t, "Secret role", SeatReading(ai.Odds{}, roles.Secret))
}

func TestAChangeTooSmallToSpellHasNoSign(t *testing.T) {
	assert.Equal(t, []string{"+4.2", "–4.2", "0.0"}, []string{Signed(0.042), Signed(-0.042), Signed(-0.0001)})
}
