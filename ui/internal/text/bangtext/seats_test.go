package bangtext_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
	"saloon/ui/internal/text/bangtext"
)

func TestANameStaysOnOneShortLine(t *testing.T) {
	shown := func(name string) string { return english.At(&bang.View{}, bangtext.Names{name}).Name(0) }
	assert.Equal(t, narrator(&bang.View{}).Character(0), shown("  "))
	assert.Equal(t, "Ana Ruiz", shown("Ana Ruiz"))
	assert.NotContains(t, shown("Ana\nRuiz"), "\n")
	assert.Equal(t, strings.Repeat("e\u0301", 32)+"…", shown(strings.Repeat("e\u0301", 5000)))
}

func TestASeatsReadingNamesTheLikeliestRolesOrTheGuess(t *testing.T) {
	odds := ai.Odds{roles.Deputy: 0.1, roles.Outlaw: 0.6, roles.Renegade: 0.3}
	assert.Equal(t, "Outlaw 60%, Renegade 30%", english.SeatReading(odds, roles.Secret))
	assert.Equal(t, "My guess: Deputy 10%", english.SeatReading(odds, roles.Deputy))
	assert.Equal(t, "Outlaw 100%", english.SeatReading(ai.Odds{roles.Outlaw: 1}, roles.Secret))
	assert.Equal(t, "My guess: Deputy", english.SeatReading(ai.Odds{}, roles.Deputy))
	assert.Equal(t, "Secret role", english.SeatReading(ai.Odds{}, roles.Secret))
}

func TestAChangeTooSmallToSpellHasNoSign(t *testing.T) {
	assert.Equal(t, []string{"+4.2", "–4.2", "0.0"}, []string{english.Signed(0.042), english.Signed(-0.042), english.Signed(-0.0001)})
}
