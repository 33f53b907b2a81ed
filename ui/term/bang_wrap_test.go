package term

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALongLineIsFoldedBetweenWords(t *testing.T) {
	for line, want := range map[string]string{
		"":                             "",
		"You aim a 1 at El Gringo.":    "You aim a 1\nat El\nGringo.",
		"  hint: the coach's choice":   "  hint: the\n  coach's\n  choice",
		"\x1b[31mYou lose it.\x1b[0m":  "\x1b[31mYou lose it.\x1b[0m",
		"unbreakable-by-any-means now": "unbreakable-by-any-means\nnow",
	} {
		assert.Equal(t, want, folded(line, 12))
		assert.Equal(t, line, folded(line, math.MaxInt))
	}
}
