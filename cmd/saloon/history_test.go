package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/archivetest"
	"saloon/internal/desk"
)

func TestAGameResumedFromHistoryOutlastsAKill(t *testing.T) {
	d := desk.New(t)
	games := store.Open(d.Home)
	older := games.Keep(archivetest.Duel(t, 2, 1))
	require.NoError(t, older.Wait())
	games.Keep(archivetest.Duel(t, 4, 3))
	games.Put("settings.json", map[string]any{"window.tab": "history", "motion": false})
	games.Wait()

	window := d.Launch()
	// The list is read in the background, and takes no keys until it is there.
	window.Until("the older game is resumed", func() bool {
		window.Key("End", "Return")
		window.Still("")
		return games.Current(record.Dragons) == older.Path()
	})
	play := func(moves int) {
		window.Key("f")
		window.Until("the match is saved", func() bool { return len(window.Record(record.Dragons).Moves) == moves })
	}
	play(2)
	window.Kill()

	window = d.Launch()
	play(3)
	window.Kill()
	assert.Equal(t, older.Path(), games.Current(record.Dragons))
}
