package history

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/internal/archivetest"
	"saloon/internal/lang"
	"saloon/ui/internal/kit/kittest"
	"saloon/ui/internal/text/bangtext"
)

func TestAllGamesAreChartedFirstAndUnaidedIsAFilter(t *testing.T) {
	h := newTab(t)
	h.keep(archivetest.Hunt(t, 8, archivetest.ToTheEnd))
	hinted := archivetest.Hunt(t, 1, 1)
	hinted.CountHint()
	hinted.Resign()
	h.keep(hinted)
	h.keep(archivetest.Duel(t, 2, archivetest.ToTheEnd))

	h.open().press(fyne.KeyS)
	assert.Contains(t, h.Words(), "50%\nwon\n1 won of 2 games")
	h.press(fyne.KeyRight, fyne.KeyRight)
	assert.Contains(t, h.Words(), "9×9\n100%\n1 of 1\n10×10\n0%\n0 of 1")
	h.press(fyne.KeyH)
	assert.Contains(t, h.Words(), "9×9\n100%\n1 of 1\n10×10\n–")
	h.press(fyne.KeyRight)
	assert.Contains(t, h.Words(), "won of 1 game")
	assert.NotContains(t, h.Words(), "without help", "Dragon Trainers has none")
}

func TestHuntsAreChartedByBoardAndRankedByKind(t *testing.T) {
	h := newTab(t)
	for _, seed := range []uint64{1, 8, 16} {
		h.keep(archivetest.Hunt(t, seed, archivetest.ToTheEnd))
	}
	classic, err := cazador.NewSession(cazador.Setup{Size: 12, Seed: 1})
	require.NoError(t, err)
	classic.Resign()
	h.keep(classic)

	h.open()
	assert.Contains(t, kittest.Find[*canvas.Image](h.screen.games.detail.content), h.screen.games.detail.emblem.board.image)
	h.press(fyne.KeyS, fyne.KeyRight, fyne.KeyRight)
	assert.Contains(t, h.Words(), "12×12\n–")
	assert.NotContains(t, h.Words(), "Win a hunt")
	h.press(fyne.KeyDown)
	assert.Contains(t, h.Words(), "12×12\n0%\n0 of 1")
	assert.Contains(t, h.Words(), "Win a hunt")
	h.press(fyne.KeyDown)
	assert.Regexp(t, `(?s)\n2\n\d:\d\d\n100 HP.*9 × 9|9 × 9.*\n2\n\d:\d\d\n100 HP`, h.Words())
	h.press(fyne.KeyN)
	assert.Contains(t, h.Words(), "10 × 10")
}

func TestEachPersonAtOneScreenHasStatistics(t *testing.T) {
	h := newTab(t)
	session := archivetest.Party(t, 1, archivetest.ToTheEnd, "Ann", "Bo")
	h.keep(session)
	assert.Contains(t, h.open().Words(), "Ann and Bo")
	h.press(fyne.KeyS, fyne.KeyRight, fyne.KeyDown)
	for seat, chair := range session.Game().Setup().Chairs[:2] {
		won := (session.Game().Table().Outcome.Winners & bang.SeatsOf(bang.Seat(seat))).Len()
		assert.Contains(t, h.Words(), "Player: "+chair.Name)
		assert.Contains(t, h.Words(), fmt.Sprintf("%s\n%d%%\n%d of 1", bangtext.In(lang.Printer{}).CharacterName(chair.Character), 100*won, won))
		h.press(fyne.KeyP)
	}
	h.press(fyne.KeyDown)
	assert.Regexp(t, `(Old Gideon|Powder Pearl|Careful Amos)\n\d+%\n\d of 1`, h.Words())
}

func TestEveryPageFollowsAChangeOfLanguage(t *testing.T) {
	names := []string{"Ann Ana bad saloon record", "BANG"}
	for _, id := range characters.All() {
		names = append(names, id.Name())
	}
	h := newTab(t).open()
	h.screen = h.SetLanguage(lang.Pseudo()).(*Screen)
	h.Clock.Settle()
	h.AssertTranslated(names...)

	archivetest.Fill(t, h.Env.Store, 8)
	h.keep(archivetest.Party(t, 1, archivetest.ToTheEnd, "Ann", "Bo"))
	require.NoError(t, os.WriteFile(filepath.Join(h.Env.Store.Dir(), "games", "bad.saloon"), nil, 0o600))
	h.screen.SetActive(true)
	for range 6 {
		h.Clock.Settle()
		assert.Empty(t, kittest.PlainEnglish(h.screen.content, names...))
		assert.Empty(t, kittest.Clipped(h.screen.games.detail.content))
		h.press(fyne.KeyDown)
	}
	h.press(fyne.KeyS)
	for range filters {
		for range h.screen.statistics.section(h.screen.filter.Selected()).sheets {
			h.AssertTranslated(names...)
			h.press(fyne.KeyDown)
		}
		h.press(fyne.KeyRight)
	}
	h.press(fyne.KeyRight, fyne.KeyDown)
	h.SetLanguage(lang.Printer{})
	h.Clock.Settle()
	assert.Contains(t, h.Words(), "Wins by character", "the page stays")
}

func TestEveryGameHasALook(t *testing.T) {
	for _, kind := range record.Kinds() {
		assert.Contains(t, looks, kind)
	}
}

func TestAGamesStatisticsOpenOnASheetThatHasGames(t *testing.T) {
	h := newTab(t)
	classic, err := cazador.NewSession(cazador.Setup{Size: 12, Seed: 1})
	require.NoError(t, err)
	classic.Resign()
	h.keep(classic)
	ladder, err := dragons.NewSession(dragons.Setup{Rival: dragons.Stubborn, Format: dragons.LadderFormat(dragons.Stubborn)})
	require.NoError(t, err)
	ladder.Resign()
	h.keep(ladder)

	h.open().press(fyne.KeyS, fyne.KeyRight, fyne.KeyRight)
	assert.Contains(t, h.Words(), "12×12\n0%\n0 of 1")
	h.press(fyne.KeyRight)
	assert.Contains(t, h.Words(), "Blaze")
}
