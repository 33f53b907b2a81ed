package term

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/archivetest"
)

func listen(st *store.Store, do func(*Console) error) (out, errs string, err error) {
	var stdout, stderr strings.Builder
	err = NewConsole(strings.NewReader(""), &stdout, &stderr, st).Run(do)
	return stdout.String(), stderr.String(), err
}

func replayText(t *testing.T, text string) (out, errs string, err error) {
	path := filepath.Join(t.TempDir(), "game")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return listen(store.Open(""), func(c *Console) error { return c.Replay(path) })
}

func TestHistoryHasALineForEachGameAndNamesTheDamaged(t *testing.T) {
	st := store.Open(t.TempDir())
	history := func(asJSON bool) string {
		out, _, err := listen(st, func(c *Console) error { return c.History(t.Context(), asJSON) })
		require.NoError(t, err)
		return out
	}
	assert.Contains(t, history(false), "No games yet")

	archivetest.Fill(t, st, 4)
	bad := filepath.Join(st.Dir(), "games", "bad.saloon")
	require.NoError(t, os.WriteFile(bad, []byte("hello"), 0o600))
	lines := strings.Split(history(false), "\n")
	assert.Regexp(t, `Unreadable file +Damaged`, lines[1])
	assert.Regexp(t, `El Cazador +(Won|Lost) +9×9 fair hunt`, lines[3])
	assert.Contains(t, lines[6], bad+": line 1: ")
	assert.Contains(t, history(true), `"error": "line 1: `)
}

func TestReplayTellsEachGameUpToAnyFault(t *testing.T) {
	for _, rec := range []record.Record{
		archivetest.Table(t, 2, 3).Record(), archivetest.Hunt(t, 2, 3).Record(), archivetest.Duel(t, 2, 3).Record(),
	} {
		whole := string(rec.Text())
		rec.Moves = rec.Moves[:2]
		want, errs, err := replayText(t, string(rec.Text()))
		require.NoError(t, err)
		assert.NotEmpty(t, want)
		assert.Empty(t, errs)

		out, errs, err := replayText(t, strings.TrimSuffix(whole, record.LineEnd))
		require.NoError(t, err)
		assert.Equal(t, want, out)
		assert.Contains(t, errs, "was cut short")

		out, _, err = replayText(t, strings.Replace(whole, "\n3. ", "\n3. dance ", 1))
		require.ErrorContains(t, err, ": line ")
		assert.Equal(t, want, out)

		out, _, err = replayText(t, strings.Replace(whole, "set seed ", "set seed x", 1))
		require.ErrorContains(t, err, ": line ")
		assert.Empty(t, out)
	}
}

func TestAnUnfinishedStoryIsTheSameWhateverTheSecrets(t *testing.T) {
	session := archivetest.Table(t, 5, 12)
	want, _, err := replayText(t, string(session.Record().Text()))
	require.NoError(t, err)

	setup := session.Game().Setup()
	bot := func(role roles.Role) *bang.Chair {
		return &setup.Chairs[slices.IndexFunc(setup.Chairs, func(c bang.Chair) bool { return c.Role == role && c.Driver != bang.Person })]
	}
	outlaw, renegade := bot(roles.Outlaw), bot(roles.Renegade)
	outlaw.Role, renegade.Role, setup.Seed = roles.Renegade, roles.Outlaw, 77
	redealt, err := bang.NewGame(setup)
	require.NoError(t, err)
	rec := session.Record()
	rec.Setup = redealt.Fields()
	got, _, err := replayText(t, string(rec.Text()))
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func TestHistoryGivesEachPersonTheirOwnResult(t *testing.T) {
	st := store.Open(t.TempDir())
	session := archivetest.Party(t, 1, archivetest.ToTheEnd, "Ann", "Bo", "Cal", "Di", "Ed")
	st.Keep(session)
	history := func(name string) (string, error) {
		out, _, err := listen(st, func(c *Console) error { return c.HistoryOf(t.Context(), name, false) })
		return out, err
	}
	for seat, chair := range session.Game().Setup().Chairs {
		out, err := history(chair.Name)
		require.NoError(t, err)
		assert.Equal(t, session.Game().Table().Outcome.Winners.Has(bang.Seat(seat)), strings.Contains(out, chair.Name+" at BANG!: 1 won of 1 game"))
	}
	out, _ := history("")
	assert.Regexp(t, "Finished +Ann, Bo, Cal, Di and Ed, 5 players", out)
	_, err := history("Zed")
	require.ErrorContains(t, err, "nobody called Zed")
}
