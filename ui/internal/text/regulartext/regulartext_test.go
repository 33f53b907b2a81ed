package regulartext_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/bang/ai"
	"saloon/game/bang/regulars"
	"saloon/internal/lang"
	"saloon/ui/internal/text/regulartext"
)

func TestEveryLineIsShortAndItsOwn(t *testing.T) {
	var english lang.Printer
	seen := map[string]bool{}
	for _, id := range regulars.All() {
		assert.NotContains(t, regulartext.Name(english, id)+regulartext.Manner(english, id), "regulars.")
		for _, kind := range regulars.Kinds() {
			for variant := range kind.Variants() {
				words := regulartext.Says(english, regulars.Line{Regular: id, Kind: kind, Variant: variant}, "Ann")
				assert.NotContains(t, words, "regulars.")
				assert.LessOrEqual(t, len(words), 60, words)
				assert.False(t, seen[words], "%q is said twice", words)
				seen[words] = true
				switch kind {
				case regulars.Accuse, regulars.Vouch:
					assert.Contains(t, words, "Ann")
				case regulars.Plead, regulars.Farewell, regulars.Cheer:
					assert.NotContains(t, words, "Ann")
				default:
				}
			}
		}
	}
}

func TestAPersonsClaimInTheLog(t *testing.T) {
	line := regulars.LineOf(ai.Claim{Speaker: 0, About: 2, Stance: ai.Accuses})
	assert.Equal(t, "Ann: “I say {{.Bo}} is an Outlaw.”", regulartext.Log(lang.Printer{}, line, "Ann", "{{.Bo}}"))
}
