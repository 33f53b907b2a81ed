package daily_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/puzzles"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/attempts"
	"saloon/internal/daily"
)

var update = flag.Bool("update", false, "write the golden file, which must never change once it is released")

func date(t *testing.T, text string) daily.Day {
	day, err := daily.Parse(text)
	require.NoError(t, err)
	return day
}

// describe spells all that a player meets on a day: the puzzle, the animals and the rival's dragons.
func describe(t *testing.T, day daily.Day) string {
	st := store.Open(t.TempDir())
	hunt, err := day.StartHunt(st, time.Now())
	require.NoError(t, err)
	duel, err := day.StartDuel(st, time.Now())
	require.NoError(t, err)
	var sent strings.Builder
	for !duel.Over() {
		events, err := duel.Play(duel.Step(), dragons.Send(dragons.All()[duel.Step()%3]))
		require.NoError(t, err)
		sent.WriteString(events[0].Rival.String()[:1])
	}
	board := sha256.Sum256([]byte(hunt.Record().Moves[0].Text))
	return fmt.Sprintf("%v puzzle %d, hunt %v %x, %v %s\n", day, day.Puzzle().ID, day.Hunt(), board[:4], day.Duel().Rival, &sent)
}

func TestADatesChallengesNeverChange(t *testing.T) {
	var got strings.Builder
	for ahead := range daily.Day(21) {
		got.WriteString(describe(t, date(t, "2026-12-21")+ahead))
	}
	for _, far := range []string{"1969-07-20", "2028-02-29", "2099-12-31"} {
		got.WriteString(describe(t, date(t, far)))
	}
	golden := filepath.Join("testdata", "challenges.txt")
	if *update {
		require.NoError(t, os.WriteFile(golden, []byte(got.String()), 0o600))
	}
	want, err := os.ReadFile(golden)
	require.NoError(t, err)
	assert.Equal(t, string(want), got.String())
}

func TestNoPuzzleComesTwiceInFiveHundredDays(t *testing.T) {
	seen := map[puzzles.ID]bool{}
	for ahead := range daily.Day(500) {
		seen[(date(t, "2026-12-25") + ahead).Puzzle().ID] = true
	}
	assert.Len(t, seen, 500)
	assert.NotContains(t, seen, puzzles.ID(0))
}

var (
	kiribati = time.FixedZone("east", 14*3600)
	hawaii   = time.FixedZone("west", -10*3600)
)

func TestADateIsTheSameDayInEveryTimeZone(t *testing.T) {
	for _, moment := range []time.Time{time.Date(2026, 12, 25, 0, 1, 0, 0, kiribati), time.Date(2026, 12, 25, 23, 59, 0, 0, hawaii)} {
		assert.Equal(t, "2026-12-25", daily.DayOf(moment).String())
	}
	assert.Equal(t, "2026-02-01", date(t, "2026-03-31").First(-1).String())
}

type player struct {
	t  *testing.T
	st *store.Store
}

func newPlayer(t *testing.T) player {
	st := store.Open(t.TempDir())
	t.Cleanup(st.Wait)
	return player{t, st}
}

func (p player) answer(day daily.Day, at time.Time, choice int) {
	attempt := attempts.Attempt{Puzzle: day.Puzzle(), At: at, Daily: day.String()}
	require.NoError(p.t, attempts.Save(p.st, attempt, day.Puzzle().Answers[choice].Move))
}

// progress reads as after a kill, with the cache deleted.
func (p player) progress() daily.Progress {
	p.st.Wait()
	require.NoError(p.t, os.RemoveAll(filepath.Join(p.st.Dir(), "cache")))
	fresh := store.Open(p.st.Dir())
	defer fresh.Wait()
	progress, err := daily.Read(p.t.Context(), fresh)
	require.NoError(p.t, err)
	return progress
}

func TestAStreakOutlastsAChangedClockAndTimeZone(t *testing.T) {
	p, first := newPlayer(t), date(t, "2026-03-09")
	p.answer(first, time.Date(2026, 3, 9, 8, 0, 0, 0, hawaii), 0)
	p.answer(first+1, time.Date(2026, 3, 10, 20, 0, 0, 0, hawaii), 1)
	landed := time.Date(2026, 3, 12, 9, 0, 0, 0, kiribati) // the flight skipped the 11th
	assert.Equal(t, daily.Streak{Current: 2, Best: 2}, p.progress().Streak(landed))
	p.answer(first+2, landed, 0)
	p.answer(first+3, landed, 0)

	progress := p.progress()
	assert.Equal(t, daily.Streak{Current: 4, Best: 4}, progress.Streak(landed))
	assert.Equal(t, daily.Streak{Current: 4, Best: 4}, progress.Streak(landed.AddDate(-1, 0, 0)), "the clock is behind")
	assert.Equal(t, daily.Streak{Current: 0, Best: 4}, progress.Streak(landed.AddDate(0, 0, 4)), "days were missed")

	p.answer(first+400, landed.AddDate(0, 0, 397), 0)
	assert.Equal(t, 4, p.progress().Streak(landed).Current, "the clock was ahead, and is right again")
	p.answer(first-1, landed, 0)
	assert.Equal(t, 4, p.progress().Streak(landed).Best, "a day long past cannot be made up")
}

func TestOnlyTheFirstTryCounts(t *testing.T) {
	p, day := newPlayer(t), date(t, "2026-03-09")
	noon := day.Time().Add(12 * time.Hour)
	hunt, err := day.StartHunt(p.st, noon)
	require.NoError(t, err)
	p.st.Keep(hunt)
	assert.Equal(t, daily.Started, p.progress().Days[day][record.Cazador].Outcome)
	hunt.Resign()

	again, err := day.StartHunt(p.st, noon.Add(-time.Hour))
	require.NoError(t, err)
	p.st.Keep(again)
	assert.Equal(t, daily.GivenUp, p.progress().Days[day][record.Cazador].Outcome, "even with the clock set back")
	assert.False(t, p.progress().Kept(day))

	p.answer(day, noon, 1)
	p.answer(day, noon.Add(time.Minute), 0)
	assert.Equal(t, daily.Lost, p.progress().Days[day][record.Bang].Outcome)
	assert.True(t, p.progress().Kept(day))
}

func TestTheDaysBoardFromAFriendsCodeIsTheFirstTry(t *testing.T) {
	day := date(t, "2026-12-25")
	another := day.Hunt()
	another.Setup.Seed++
	for code, want := range map[cazador.Code]daily.Outcome{day.Hunt(): daily.GivenUp, another: daily.Untried} {
		st := store.Open(t.TempDir())
		session, err := code.Start()
		require.NoError(t, err)
		session.SetNote(record.NoteStarted, day.Time().Format(record.TimeLayout))
		session.Resign()
		require.NoError(t, st.Keep(session).Wait())
		progress, err := daily.Read(t.Context(), st)
		require.NoError(t, err)
		assert.Equal(t, want, progress.Days[day][record.Cazador].Outcome)
	}
}
