package puzzles_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/bottest"
	"saloon/game/bang/puzzles"
	"saloon/game/record"
)

func TestEveryPuzzleHasOneClearAnswerThatTheRuleOfThumbMisses(t *testing.T) {
	evaluator := ai.NewEvaluatorAmong(ai.Hard)
	for _, p := range puzzles.All() {
		session, err := p.Session()
		require.NoError(t, err)
		view, memory := bottest.Asked(session)
		require.Equal(t, p.Seat, view.Seat)
		require.Equal(t, p.Seat, session.Game().Setup().Person())

		require.InDelta(t, 3, len(p.Answers), 1, p.ID)
		for i, answer := range p.Answers {
			require.NoError(t, view.Check(answer.Move), p.ID)
			require.Equal(t, i == 0, answer.Right, p.ID)
			require.Equal(t, i == 0, p.Solves(answer.Move), p.ID)
		}
		require.Greater(t, p.Answers[0].Chance-p.Answers[1].Chance, 0.038, p.ID)
		require.True(t, p.Solves(evaluator.Rank(view, memory)[0].Move), "the coach disagrees with puzzle %d", p.ID)
		require.False(t, p.Solves(ai.New(ai.Easy).Choose(view, memory, 0)), p.ID)

		turns, roller := 1, session.At(0).Table().Roller
		session.Replay(session.Step(), func(after *bang.Game, _ bang.Move, _ []bang.Event) {
			if after.Table().Roller != roller {
				turns, roller = turns+1, after.Table().Roller
			}
		})
		require.LessOrEqual(t, turns, view.Size(), "puzzle %d's story is longer than a round", p.ID)
	}
}

func TestThereAreManyOfEachThemeAndDifficulty(t *testing.T) {
	themes, difficulties := map[puzzles.Theme]int{}, map[puzzles.Difficulty]int{}
	for _, p := range puzzles.All() {
		themes[p.Theme]++
		difficulties[p.Difficulty()]++
	}
	t.Log(themes, difficulties)
	assert.GreaterOrEqual(t, len(puzzles.All()), 500)
	assert.Len(t, themes, len(puzzles.Themes()))
	for _, theme := range puzzles.Themes() {
		assert.GreaterOrEqual(t, themes[theme], 50, theme)
	}
	for _, difficulty := range puzzles.Difficulties() {
		assert.GreaterOrEqual(t, difficulties[difficulty], 100, difficulty)
	}
}

// Saved attempts, ratings and the daily challenge all name a puzzle by its number.
func TestReleasedPuzzlesNeverChange(t *testing.T) {
	const released = 520
	hash := sha256.New()
	for _, p := range puzzles.All()[:released] {
		session, err := p.Session()
		require.NoError(t, err)
		hash.Write(fmt.Appendln(nil, p.ID, p.Rating, session.Game().Fields(), session.Moves(), p.Answers[0].Move))
	}
	assert.Equal(t, "c56dfce5d443cbcd", fmt.Sprintf("%x", hash.Sum(nil)[:8]))
}

func TestAnAttemptIsReadFromItsRecord(t *testing.T) {
	p, found := puzzles.Find(7)
	require.True(t, found)
	attempt := func(moves ...bang.Move) record.Record {
		session, err := p.Session()
		require.NoError(t, err)
		for _, move := range moves {
			_, err := session.Play(session.Step(), move)
			require.NoError(t, err)
		}
		return session.Record()
	}
	for i, rec := range []record.Record{attempt(), attempt(p.Answers[1].Move), attempt(p.Answers[0].Move)} {
		result, ok := puzzles.Result(rec)
		require.True(t, ok)
		assert.Equal(t, puzzles.Attempt{Puzzle: p, Answered: i > 0, Solved: i == 2}, result)
	}

	other, renumbered := bangtest.Dealt(t, 5, 1).Record(), attempt(p.Answers[0].Move)
	for _, number := range []string{"", "0", "8", "99999", "seven"} {
		other.Notes.Set("puzzle", number)
		renumbered.Notes.Set("puzzle", number)
		for _, rec := range []record.Record{other, renumbered} {
			_, ok := puzzles.Result(rec)
			assert.False(t, ok, number)
		}
	}
}

func TestACallerCannotSpoilTheList(t *testing.T) {
	slices.Reverse(puzzles.All()[0].Answers)
	assert.True(t, puzzles.All()[0].Answers[0].Right)
	_, err := puzzles.Puzzle{}.Session()
	assert.ErrorIs(t, err, puzzles.ErrNoSuchPuzzle)
}
