package archive_test

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/archive"
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/archivetest"
)

func open(t testing.TB) *store.Store {
	st := store.Open(t.TempDir())
	t.Cleanup(st.Wait)
	return st
}

func list(t testing.TB, st *store.Store) []archive.Summary {
	summaries, err := archive.List(t.Context(), st)
	require.NoError(t, err)
	return summaries
}

func keep(t *testing.T, st *store.Store, session store.Session) string {
	journal := st.Keep(session)
	require.NoError(t, journal.Wait())
	return journal.Path()
}

func edit(t *testing.T, path, old, replacement string) {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Contains(t, string(text), old)
	require.NoError(t, os.WriteFile(path, bytes.Replace(text, []byte(old), []byte(replacement), 1), 0o600))
}

func TestATableIsSummedUpAsItsEventsTellIt(t *testing.T) {
	for seed := range uint64(18) {
		session := archivetest.Table(t, seed, archivetest.ToTheEnd)
		chair := session.Game().Setup().Chairs[1]
		want := archive.Table{Players: 3 + int(seed%6), Level: session.Game().Setup().Chairs[0].Driver, Role: chair.Role, Character: chair.Character}
		won := false
		session.Replay(session.Step(), func(_ *bang.Game, _ bang.Move, events []bang.Event) {
			for _, event := range events {
				switch event := event.(type) {
				case bang.Ended:
					want.Winners, won = event.Outcome.Side, event.Outcome.Winners.Has(1)
				case bang.Thrown:
					faces := map[bool]*archive.Faces{true: &want.Dice.Person, false: &want.Dice.Bots}[event.Roller == 1]
					for die := range event.Thrown.Each() {
						faces[event.Dice[die]-dice.Arrow]++
					}
				default:
				}
			}
		})
		got := archive.Read(keep(t, open(t), session))
		want.Stream, want.Seats = got.Table.Stream, got.Table.Seats
		assert.Equal(t, archive.Seat{Person: true, Character: chair.Character, Role: chair.Role, Won: won}, got.Table.Seats[1])
		assert.Equal(t, want, got.Table)
		assert.Equal(t, won, got.Result == archive.Won)
		assert.True(t, got.Finished())
		assert.Equal(t, int(session.Step()), got.Moves)
	}
}

func TestATableOfBotsIsWatchedAndDoesNotCount(t *testing.T) {
	path := keep(t, open(t), archivetest.Table(t, 2, archivetest.ToTheEnd))
	edit(t, path, " person;", " easy;")
	got := archive.Read(path)
	assert.Equal(t, "watched", got.Result.String())
	assert.False(t, got.Counts())
	assert.Zero(t, got.Table.Dice.Person.Total())
}

func TestEachGameCanBeLeftResignedOrDamaged(t *testing.T) {
	type session interface {
		store.Session
		Resign()
	}
	for kind, game := range map[record.Kind]session{
		record.Bang: archivetest.Table(t, 2, 3), record.Cazador: archivetest.Hunt(t, 2, 3), record.Dragons: archivetest.Duel(t, 2, 3),
	} {
		st := open(t)
		path := keep(t, st, game)
		got := list(t, st)[0]
		assert.Equal(t, []any{kind, 3, archive.Unfinished}, []any{got.Game, got.Moves, got.Result})

		game.Resign()
		got = list(t, st)[0]
		assert.Equal(t, []any{archive.Lost, true}, []any{got.Result, got.Resigned})

		edit(t, path, "\n3. ", "\n3. dance ")
		got = list(t, st)[0]
		require.ErrorContains(t, got.Fault, "line ")
		assert.Equal(t, []any{kind, 2, archive.Unfinished, false}, []any{got.Game, got.Moves, got.Result, got.Counts()})

		edit(t, path, "set seed ", "set seed x")
		got = list(t, st)[0]
		require.ErrorContains(t, got.Fault, "seed")
		assert.Empty(t, got.Game)
	}
}

func TestTheCacheChangesNoAnswer(t *testing.T) {
	st := open(t)
	archivetest.Fill(t, st, 12)
	brief := func() (lines []string) {
		for _, s := range list(t, st) {
			s.Started = s.Started.UTC()
			lines = append(lines, fmt.Sprintf("%+v", s))
		}
		return lines
	}
	cold := brief()
	assert.Contains(t, cold[0], "bang-0.saloon", "the latest comes first")
	assert.Equal(t, cold, brief())

	caches, err := filepath.Glob(filepath.Join(st.Dir(), "cache", "*"))
	require.NoError(t, err)
	require.Len(t, caches, 1)
	require.NoError(t, os.WriteFile(caches[0], []byte("rubbish"), 0o600))
	assert.Equal(t, cold, brief())

	require.NoError(t, st.Delete(list(t, st)[0].Path))
	assert.Equal(t, cold[1:], brief())
}

func TestAFileThatIsNoRecordIsListedWithItsDate(t *testing.T) {
	st := open(t)
	edit(t, keep(t, st, archivetest.Duel(t, 1, 1)), "saloon record", "shopping list")
	got := list(t, st)[0]
	require.ErrorIs(t, got.Fault, record.ErrNotRecord)
	assert.WithinDuration(t, time.Now(), got.Started, time.Hour)
}

func TestListGivesUpWhenAsked(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := archive.List(ctx, open(t))
	require.ErrorIs(t, err, context.Canceled)
	_, err = archive.List(t.Context(), store.Open(""))
	require.ErrorIs(t, err, store.ErrNoHome)
}

func TestOnlyThePersonsOwnFinishedGamesCount(t *testing.T) {
	st := open(t)
	won := func() *cazador.Session { return archivetest.Hunt(t, 8, archivetest.ToTheEnd) }
	for played, note := range map[time.Duration]record.Field{
		time.Minute: {Key: "marks", Value: "none"}, time.Hour: {Key: "marks", Value: "none"}, 0: {Key: "marks", Value: "none"},
		time.Second:     {Key: record.NotePractice, Value: "yes"},
		2 * time.Second: {Key: record.NoteOpened, Value: "yes"},
		3 * time.Second: {Key: record.NoteHints, Value: "2"},
	} {
		hunt := won()
		cazador.SetPlayed(hunt, played)
		hunt.SetNote(note.Key, note.Value)
		keep(t, st, hunt)
	}
	keep(t, st, archivetest.Hunt(t, 8, 1))
	resigned := archivetest.Hunt(t, 8, 1)
	resigned.Resign()
	keep(t, st, resigned)

	got := archive.Count(list(t, st))
	assert.Equal(t, map[cazador.Size]archive.Tally{9: {Played: 4, Won: 3}}, got.Unaided.BySize)
	assert.Equal(t, map[cazador.Size]time.Duration{9: time.Minute}, got.Unaided.BestTime)
	assert.Equal(t, map[cazador.Size]archive.Tally{9: {Played: 1, Won: 1}}, got.Hinted.BySize)
	assert.Equal(t, archive.Lost, got.Unaided.Latest[record.Cazador][0])
	assert.InDelta(t, 0.75, got.Unaided.ByGame[record.Cazador].Share(), 1e-9)
}

func TestTablesAndDuelsAreSorted(t *testing.T) {
	var stream uint32
	table := func(result archive.Result, role roles.Role, players int, level bang.Driver) archive.Summary {
		stream++
		thrown := archive.Dice{Person: archive.Faces{1}, Bots: archive.Faces{0, 2}}
		return archive.Summary{Game: record.Bang, Result: result, Table: archive.Table{Role: role, Players: players, Level: level, Dice: thrown, Stream: stream}}
	}
	duel := func(result archive.Result, score dragons.Score) archive.Summary {
		return archive.Summary{Game: record.Dragons, Result: result, Duel: archive.Duel{Rival: dragons.Master, Score: score}}
	}
	got := archive.Count([]archive.Summary{
		table(archive.Won, roles.Outlaw, 5, "hard"), table(archive.Lost, roles.Outlaw, 4, "easy"),
		table(archive.Won, roles.Sheriff, 5, "easy"), table(archive.Unfinished, roles.Deputy, 8, "easy"),
		duel(archive.Won, dragons.Score{Won: 2, Tied: 1}), duel(archive.Tied, dragons.Score{Won: 1, Lost: 1}),
	})
	half, one := archive.Tally{Played: 2, Won: 1}, archive.Tally{Played: 1, Won: 1}
	assert.Equal(t, map[roles.Role]archive.Tally{roles.Outlaw: half, roles.Sheriff: one}, got.Unaided.ByRole)
	assert.Equal(t, map[int]archive.Tally{5: {Played: 2, Won: 2}, 4: {Played: 1}}, got.Unaided.ByPlayers)
	assert.Equal(t, map[bang.Driver]archive.Tally{"easy": half, "hard": one}, got.Unaided.ByLevel)
	assert.Equal(t, half, got.Unaided.ByRival[dragons.Master])
	assert.Equal(t, dragons.Score{Won: 3, Lost: 1, Tied: 1}, got.Unaided.Matches[dragons.Master])
	assert.Equal(t, archive.Dice{Person: archive.Faces{4}, Bots: archive.Faces{0, 8}}, got.Dice)
	assert.InDelta(t, 1, got.Dice.Bots.Share(dice.Dynamite), 1e-9)
}

func TestTheDiceOfOneSeedCountOnce(t *testing.T) {
	st := open(t)
	dice := func(seed uint64) archive.Dice {
		keep(t, st, archivetest.Table(t, seed, 30))
		return archive.Count(list(t, st)).Dice
	}
	once := dice(2)
	assert.Equal(t, once, dice(2))
	assert.Greater(t, dice(3).Bots.Total(), once.Bots.Total())
}

func TestTheChanceOfTheDice(t *testing.T) {
	even := archive.Faces{100, 100, 100, 100, 100, 100}
	_, known := archive.Dice{Person: archive.Faces{archive.EnoughDice - 1}, Bots: even}.Chance()
	assert.False(t, known)
	// Chi-squared is 0, 18 and 18, whose tails at ten degrees of freedom are 1 and 0.05496.
	for thrown, want := range map[archive.Dice]float64{
		{Person: even, Bots: even}:                                       1,
		{Person: archive.Faces{130, 70, 100, 100, 100, 100}, Bots: even}: 0.05496,
		{Person: even, Bots: archive.Faces{100, 100, 100, 100, 70, 130}}: 0.05496,
	} {
		chance, _ := thrown.Chance()
		assert.InDelta(t, want, chance, 1e-5)
	}
}

func TestFairDiceRaiseAnAlarmAsSeldomAsTheChanceSays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	const trials = 5000
	alarms := 0
	for range trials {
		var thrown archive.Dice
		for range archive.EnoughDice {
			thrown.Person[random.IntN(dice.Sides)]++
			thrown.Bots[random.IntN(dice.Sides)]++
		}
		if chance, _ := thrown.Chance(); chance < 0.05 {
			alarms++
		}
	}
	assert.InDelta(t, 0.05, float64(alarms)/trials, 0.01)
}

// BenchmarkHistory lists and counts 10,000 games: as on any day, and when the cache is gone.
func BenchmarkHistory(b *testing.B) {
	st := open(b)
	archivetest.Fill(b, st, 10_000)
	for _, mode := range []string{"without the cache", "with the cache"} {
		b.Run(mode, func(b *testing.B) {
			for b.Loop() {
				if mode == "without the cache" {
					st.Wait()
					require.NoError(b, os.RemoveAll(filepath.Join(st.Dir(), "cache")))
				}
				archive.Count(list(b, st))
			}
		})
	}
}
