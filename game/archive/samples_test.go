package archive_test

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/archive"
	"saloon/game/dragons"
)

// The samples stand for games on people's disks: add new ones, and never change these.
func TestRecordsOfFormatOneStillOpen(t *testing.T) {
	read := func(name string, moves int, result archive.Result) archive.Summary {
		s := archive.Read(filepath.Join("testdata", "v1", name+".saloon"))
		require.NoError(t, s.Fault)
		assert.Equal(t, []any{moves, result}, []any{s.Moves, s.Result}, name)
		assert.Equal(t, time.Date(2026, 12, 25, 3, 4, 15, 250e6, time.UTC), s.Started.UTC())
		return s
	}
	table := read("bang", 51, archive.Lost).Table
	assert.Equal(t, `Ann "Doc"; 张`, table.Name)
	assert.Equal(t, "sheriff suzy-lafayette outlaws", fmt.Sprint(table.Role, table.Character, table.Winners))

	fair := read("cazador-fair", 25, archive.Won)
	assert.Equal(t, []any{"Ana", 75 * time.Second, 1}, []any{fair.Hunt.Hunter, fair.Hunt.Played, fair.Hints})
	assert.True(t, read("cazador-classic", 1, archive.Lost).Resigned)
	assert.Equal(t, archive.Duel{Rival: dragons.Master, Format: "first to 5", Score: dragons.Score{Lost: 2, Tied: 2}},
		read("dragons", 4, archive.Unfinished).Duel)
}

func ExampleRead() {
	game := archive.Read("testdata/v1/bang.saloon")
	fmt.Println(game.Game, game.Table.Role, game.Result)
	// Output: bang sheriff lost
}
