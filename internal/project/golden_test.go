package project

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/host"
)

var writeGoldens = flag.Bool("write-goldens", false, "write the golden games; only a release may")

// goldenGame plays a game in which the person makes the legal moves in turn, and tells its deal and every move.
func goldenGame(t *testing.T, options host.Options) string {
	h, err := host.New(options)
	require.NoError(t, err)
	for !h.Over() {
		if view := h.View(); h.PersonsMove() {
			_, err = h.Play(h.Step(), view.Legal()[int(h.Step())%len(view.Legal())])
		} else {
			_, err = h.PlayBots(t.Context())
		}
		require.NoError(t, err)
	}
	view, replay := h.View(), h.Replay()
	told := []string{fmt.Sprintf("seed %d, person %d:", options.Seed, h.Seat())}
	for seat := range view.Seats().Each() {
		told = append(told, fmt.Sprintf("%v %v,", view.RoleOf(seat), view.Players[seat].Character))
	}
	for move, ok := replay.Next(); ok; move, ok = replay.Next() {
		told = append(told, move.String()+";")
		replay.Forward()
	}
	return strings.Join(told, " ")
}

// The goldens were written by release 10e83c9.
func TestASeedDealsThrowsAndPlaysAsInTheRelease(t *testing.T) {
	for _, level := range []ai.Level{ai.Random, ai.Easy, ai.Normal, ai.Hard} {
		t.Run(string(level), func(t *testing.T) {
			if runtime.GOARCH != "amd64" && (level == ai.Normal || level == ai.Hard) {
				t.Skip("another processor rounds the network's sums differently")
			}
			var games []string
			for seed := range uint64(2 * (bang.MaxSeats - 2)) {
				games = append(games, goldenGame(t, host.Options{Players: 3 + int(seed)/2, Level: level, Seed: seed}))
			}
			file := "testdata/" + string(level) + ".golden"
			if *writeGoldens {
				require.NoError(t, os.WriteFile(file, []byte(strings.Join(games, "\n")+"\n"), 0o600))
			}
			golden, err := os.ReadFile(file)
			require.NoError(t, err)
			assert.Equal(t, strings.Split(strings.TrimSpace(string(golden)), "\n"), games)
		})
	}
}
