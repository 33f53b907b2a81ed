package attempts_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/puzzles"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/attempts"
)

func TestOnlyTheFirstAnswerToAPuzzleIsRated(t *testing.T) {
	st, at := store.Open(t.TempDir()), time.Now()
	answer := func(puzzle puzzles.Puzzle, choice int) attempts.List {
		at = at.Add(time.Minute)
		require.NoError(t, attempts.Save(st, attempts.Attempt{Puzzle: puzzle, At: at}, puzzle.Answers[choice].Move))
		list, err := attempts.Read(store.Open(st.Dir()))
		require.NoError(t, err)
		return list
	}
	first, _ := attempts.List{}.Next(attempts.Wish{})
	missed := answer(first, 1).Rating()
	assert.Less(t, missed.Now().Value, missed[0].Value)
	list := answer(first, 0)
	assert.Equal(t, []bool{false, true}, []bool{list[0].Solved, list[1].Solved})
	assert.Equal(t, missed, list.Rating())

	second, _ := list.Next(attempts.Wish{})
	assert.Less(t, second.Rating, first.Rating, "a miss brings an easier puzzle")
	assert.Greater(t, answer(second, 0).Rating().Now().Value, missed.Now().Value)
	assert.Empty(t, st.Current(record.Bang), "a puzzle is not the game to resume")
}

func TestTheNextPuzzleMeetsTheWish(t *testing.T) {
	wish := attempts.Wish{Theme: puzzles.Gatling, Difficulty: puzzles.Hard}
	first, _ := attempts.List{}.Next(wish)
	wish.Not = []puzzles.ID{first.ID}
	next, ok := attempts.List{}.Next(wish)
	require.True(t, ok)
	assert.Equal(t, []any{puzzles.Gatling, puzzles.Hard}, []any{next.Theme, next.Difficulty()})
	assert.NotEqual(t, first.ID, next.ID)
	_, ok = attempts.List{}.Next(attempts.Wish{Theme: "chess"})
	assert.False(t, ok)
}
