package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/archivetest"
)

func TestASeedAlreadyPlayedStartsAPracticeGame(t *testing.T) {
	st := store.Open(t.TempDir())
	defer st.Wait()
	first := archivetest.Hunt(t, 3, 1)
	assert.False(t, st.MarkRepeat(first))
	assert.Empty(t, first.Note(record.NotePractice))
	st.Keep(first)

	again := archivetest.Hunt(t, 3, 0)
	assert.True(t, st.MarkRepeat(again))
	assert.Equal(t, "yes", again.Note(record.NotePractice))
	assert.False(t, st.MarkRepeat(archivetest.Hunt(t, 4, 0)), "another seed")
	assert.False(t, st.MarkRepeat(archivetest.Duel(t, 3, 0)), "another game")
}
