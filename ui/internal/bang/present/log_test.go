package present

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/bang"
)

func TestTheLogCountsTheChiefsArrowAsTheTableDoes(t *testing.T) {
	game := position(t, bang.RulesOf(bang.ModuleChief), five, "roll A A A 1 1, take plain, take chief")
	words := each(seenBy(game, 0).Log(0), func(line Line) string { return line.Words })
	assert.Contains(t, words, "You take an arrow (1 held, 9 in the pile).")
	assert.Contains(t, words, "You take an arrow (4 held, 7 in the pile).")

	last := seenBy(game, 0).Log(len(game.Snapshot(0).Events) - 1)
	assert.Equal(t, "You take an arrow (4 held, 7 in the pile).", last[0].Words, "told from the middle")
}
