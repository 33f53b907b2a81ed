package main

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/internal/daily"
	"saloon/internal/lang"
)

func typeAt(t *testing.T, input, args string) string {
	t.Helper()
	var out, errs strings.Builder
	require.Zero(t, run(strings.Fields(args), strings.NewReader(input), &out, &errs), errs.String())
	return out.String()
}

func TestTwoFreshFoldersInDifferentTimeZonesHaveTheSameChallenges(t *testing.T) {
	defer func(zone *time.Location) { time.Local = zone }(time.Local)
	var met []string
	for _, hours := range []int{14, -11} {
		time.Local = time.FixedZone("", hours*3600)
		t.Setenv("SALOON_HOME", t.TempDir())
		met = append(met, typeAt(t, "", "daily --date 2020-02-03")+typeAt(t, "", "daily bang --date 2020-02-03")+
			typeAt(t, "", "daily cazador --date 2020-02-03")+typeAt(t, strings.Repeat("f\n", 15), "daily dragons --date 2020-02-03"))
	}
	assert.Equal(t, met[0], met[1])
	assert.Contains(t, met[0], "Saloon, 3 Feb 2020")
}

func TestTodaysChallengesStartAStreakAndCountOnce(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	date := " --date " + time.Now().Format(time.DateOnly)
	assert.Contains(t, typeAt(t, "", "daily"+date), "No streak yet")
	typeAt(t, "f\nf\n", "daily dragons"+date)
	assert.Contains(t, typeAt(t, "", "daily"+date), "Not finished")
	assert.Contains(t, typeAt(t, strings.Repeat("w\n", 13), "daily dragons"+date), "1 day in a row")

	result := regexp.MustCompile("BANG!: (Solved|Missed)")
	first := result.FindString(typeAt(t, "9\n1\n", "daily bang"+date))
	require.NotEmpty(t, first)
	again := typeAt(t, "2\n", "daily bang"+date)
	assert.Contains(t, again, "this is practice")
	assert.Equal(t, first, result.FindString(again))
}

func TestPuzzlesGoOnUntilThePersonStops(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	out := typeAt(t, "1\n\n2\nq\n", "puzzle --theme gatling")
	assert.Equal(t, 2, strings.Count(out, "The Gatling · "))
	assert.Regexp(t, `BANG! puzzles: \d+ ± \d+`, typeAt(t, "", "daily"))
	assert.Contains(t, typeAt(t, "", "history"), "No games yet")
	assert.NotRegexp(t, "(?i)best|right|puzzle|today\\.", typeAt(t, "1\nq\n", "puzzle --lang "+lang.PseudoTag))
}

func TestARatedGameIsSavedAtTheDealAndOffersNoHelp(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	typeAt(t, "", "rated --players 4")
	out := typeAt(t, strings.Repeat("roll\nhint\n", 3), "rated")
	assert.Contains(t, out, "is not finished, so it goes on")
	assert.NotContains(t, out, "to win")
	assert.Regexp(t, `4 players, easy bots, rated`, typeAt(t, "", "history"))
}

func TestABadDailyCommandIsExplained(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	for args, want := range map[string]string{
		"daily --date 25/12/2026": "such as 2026-12-25", "daily chess": "bang, cazador or dragons", "daily bang --date 2999-01-01": "before that day",
		"puzzle --theme x": "it must be arrows", "rated --level random": "it must be easy", "rated --players 2": "from 3 to 8",
	} {
		_, errs, status := runArchive(strings.Fields(args)...)
		assert.Contains(t, errs, want)
		assert.Equal(t, 1, status)
	}
}

func TestTheDailyDuelNamesItsRivalAndTellsAHabitThatWasFound(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	day := daily.Day(0)
	for day.Duel().Rival != dragons.Stubborn {
		day++
	}
	out := typeAt(t, strings.Repeat("w\n", 15), "daily dragons --date "+day.String())
	assert.Contains(t, out, "Blaze\nKnows what he likes.\nFind my habit, and outscore me in 15 matches.\n")
	assert.Contains(t, out, "My habit: I nearly always send Fire.")
}

func TestANewRatingComesWithItsChange(t *testing.T) {
	t.Setenv("SALOON_HOME", t.TempDir())
	assert.Regexp(t, `Puzzle rating: \d+ ± \d+ \([+−]\d+\)`, typeAt(t, "1\nq\n", "puzzle"))
}
