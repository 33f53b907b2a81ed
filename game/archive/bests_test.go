package archive_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/archive"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/game/store"
)

// listedAfresh lists a store's games as the next start does, with no cache.
func listedAfresh(t *testing.T, st *store.Store) []archive.Summary {
	st.Wait()
	require.NoError(t, os.RemoveAll(filepath.Join(st.Dir(), "cache")))
	next := store.Open(st.Dir())
	defer next.Wait()
	games, err := archive.List(t.Context(), next)
	require.NoError(t, err)
	return games
}

// keepWonHunt wins a classic hunt in that many seconds, after any bites, and keeps it.
func keepWonHunt(t *testing.T, st *store.Store, setup cazador.Setup, seconds, bites int, note record.Key) *cazador.Session {
	s, err := cazador.NewSession(setup)
	require.NoError(t, err)
	peek := s.Practice(0)
	peek.Resign()
	var predators, prey []cazador.Square
	for at := range setup.Size.Squares() {
		if animal := cazador.ViewOf(peek).At(at).Animal; animal.IsPrey() {
			prey = append(prey, at)
		} else if animal.IsPredator() {
			predators = append(predators, at)
		}
	}
	for _, at := range append(predators[:bites], prey...) {
		_, err = s.Play(s.Step(), cazador.Step(at))
		require.NoError(t, err)
	}
	cazador.SetPlayed(s, time.Duration(seconds)*time.Second)
	if note != "" {
		s.SetNote(note, "yes")
	}
	st.Keep(s)
	return s
}

func TestTheTopTenComesFromTheRecordsAlone(t *testing.T) {
	st, kind := store.Open(t.TempDir()), cazador.Kind{Size: 9}
	hurt := keepWonHunt(t, st, kind.Setup("", 1), 5, 1, "")
	best := keepWonHunt(t, st, kind.Setup("", 2), 20, 0, "")
	for seed, note := range []record.Key{"odds", record.NotePractice, record.NoteOpened} {
		keepWonHunt(t, st, kind.Setup("", uint64(3+seed)), 1, 0, note)
	}
	oneBite := keepWonHunt(t, st, cazador.Setup{Size: 9, Mode: cazador.OneBite, Seed: 6}, 2, 0, "")
	tops := archive.TopTens(listedAfresh(t, st))
	assert.Len(t, tops[kind], 2)
	assert.Equal(t, []int{1, 2, 0}, []int{tops[kind].Place(best), tops[kind].Place(hurt), tops[kind].Place(oneBite)})
	assert.Equal(t, 1, tops[oneBite.Game().Setup().Kind()].Place(oneBite))

	for seed := range 9 {
		keepWonHunt(t, st, kind.Setup("", uint64(10+seed)), 19-seed, 0, "")
	}
	top := archive.TopTens(listedAfresh(t, st))[kind]
	assert.Equal(t, []int{10, 10, 0}, []int{len(top), top.Place(best), top.Place(hurt)})
}

func TestTheLadderIsClimbedOneRivalAtATime(t *testing.T) {
	st := store.Open(t.TempDir())
	keep := func(rival dragons.Rival, format dragons.Format, wins int, note record.Key) archive.Ladder {
		s, err := dragons.NewSession(dragons.Setup{Rival: rival, Format: format})
		require.NoError(t, err)
		for !s.Over() {
			match := dragons.Match{Player: dragons.Fire, Rival: dragons.Water}
			if s.Game().Score().Won < wins {
				match.Rival = dragons.Plant
			}
			_, err = s.Play(s.Step(), match)
			require.NoError(t, err)
		}
		s.SetNote(note, "yes")
		st.Keep(s)
		return archive.LadderOf(listedAfresh(t, st))
	}
	format := dragons.LadderFormat(dragons.Stubborn)
	assert.Zero(t, keep(dragons.Stubborn, format, 9, "other"), "9 to 5 is a loss")
	assert.Zero(t, keep(dragons.Stubborn, format, 10, record.NotePractice))
	assert.Zero(t, keep(dragons.Stubborn, dragons.FirstTo(1), 1, "other"))
	assert.Zero(t, keep(dragons.Copycat, format, 10, "other"), "a rival further up opens nothing")
	climbed := keep(dragons.Stubborn, format, 10, "other")
	assert.Equal(t, dragons.Circler, climbed.Next())
	assert.Equal(t, []bool{true, true, false}, []bool{climbed.Open(dragons.Stubborn), climbed.Open(dragons.Circler), climbed.Open(dragons.Copycat)})
	assert.Equal(t, dragons.Master, archive.Ladder(len(dragons.Ladder())).Next())
}
