package play_test

import (
	"errors"
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/play"
	"saloon/game/record"
)

// race is the smallest game with chance in it: stride 1 to 3 squares, or roll for it, to reach 10.
type race struct{ at int }

type stride int

const roll stride = 0

var errTooFar = errors.New("too far")

func (s stride) String() string { return strconv.Itoa(int(s)) }

func (r *race) Kind() record.Kind     { return "race" }
func (r *race) Fields() record.Fields { return record.Fields{{Key: "goal", Value: "10"}} }
func (r *race) Over() bool            { return r.at >= 10 }
func (r *race) Clone() *race          { return &race{r.at} }

func (r *race) ParseMove(text string) (stride, error) {
	n, err := strconv.Atoi(text)
	return stride(n), err
}

func (r *race) Play(move stride) (stride, []int, error) {
	if move > 3 {
		return move, nil, errTooFar
	}
	if move == roll {
		move = stride(r.at%3 + 1)
	}
	r.at += int(move)
	return move, []int{r.at}, nil
}

type session = play.Session[*race, stride, int]

func after(t *testing.T, moves ...stride) *session {
	s := play.New(&race{})
	for _, move := range moves {
		_, err := s.Play(s.Step(), move)
		require.NoError(t, err)
	}
	return s
}

func TestChanceIsRecordedAsItFell(t *testing.T) {
	s := after(t, 1, roll)
	assert.Equal(t, []stride{1, 2}, s.Moves())
	assert.Equal(t, record.Record{Game: "race", Setup: s.Game().Fields(), Moves: []record.Move{{Text: "1"}, {Text: "2"}}}, s.Record())
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	resigned := after(t, 1)
	resigned.Resign()
	for _, c := range []struct {
		session *session
		step    play.Step
		move    stride
		want    error
	}{
		{after(t, 1), 0, 1, play.ErrStale},
		{after(t, 1), 2, 1, play.ErrStale},
		{after(t, 1), 1, 4, errTooFar},
		{after(t, 3, 3, 3, 3), 4, 1, play.ErrOver},
		{resigned, 1, 1, play.ErrOver},
	} {
		before, at := c.session.Record(), c.session.Game().at
		c.session.Observe(func(play.Change[int]) { t.Error("a refused move was announced") })
		_, err := c.session.Play(c.step, c.move)
		require.ErrorIs(t, err, c.want)
		assert.Equal(t, before, c.session.Record())
		assert.Equal(t, at, c.session.Game().at)
	}
}

func TestTheJournalHearsBeforeTheObservers(t *testing.T) {
	s := after(t, 1)
	var heard []any
	s.Observe(func(change play.Change[int]) { heard = append(heard, change) })
	s.Journal(func(entry record.Entry) { heard = append(heard, entry) })
	_, err := s.Play(1, 2)
	require.NoError(t, err)
	s.CountHint()
	s.SetNote(record.NoteHints, "1")
	s.Rewind(0)
	s.Resign()
	s.Resign()
	assert.Equal(t, []any{
		record.Move{Text: "2"}, play.Change[int]{Step: 2, Events: []int{3}},
		record.Field{Key: record.NoteHints, Value: "1"},
		record.Undo(2), play.Change[int]{},
		record.Resignation{}, play.Change[int]{},
	}, heard)
	assert.True(t, s.Resigned())
	assert.Equal(t, 1, s.Hints())
}

func TestRewindTakesBackOnlyWhatWasPlayed(t *testing.T) {
	s := after(t, 1, 2, 3)
	for _, step := range []play.Step{-1, 3, 4} {
		s.Rewind(step)
		assert.Equal(t, 6, s.Game().at)
	}
	s.Rewind(1)
	assert.Equal(t, 1, s.Game().at)
	assert.Len(t, s.Record().Moves, 1)
	s.Resign()
	s.Rewind(0)
	assert.Equal(t, play.Step(1), s.Step(), "a resignation is final")
}

func TestLookingBackLeavesTheGameAlone(t *testing.T) {
	s := after(t, 1, 2, 3)
	for step, want := range map[play.Step]int{-1: 0, 0: 0, 2: 3, 9: 6} {
		assert.Equal(t, want, s.At(step).at)
	}
	var seen []string
	s.Replay(2, func(after *race, move stride, events []int) { seen = append(seen, fmt.Sprint(after.at, move, events)) })
	assert.Equal(t, []string{"1 1 [1]", "3 2 [3]"}, seen)
	assert.Equal(t, 6, s.Game().at)
}

func TestPracticeIsAGameOfItsOwn(t *testing.T) {
	s := after(t, 1, 2, 3)
	s.CountHint()
	fork := s.Practice(1)
	_, err := fork.Play(1, 3)
	require.NoError(t, err)
	assert.Equal(t, []stride{1, 3}, fork.Moves())
	assert.Equal(t, record.Fields{{Key: record.NotePractice, Value: "yes"}}, fork.Record().Notes)
	assert.Equal(t, []stride{1, 2, 3}, s.Moves())
}

func TestLoadKeepsNotesAndResignation(t *testing.T) {
	s := after(t, 1, roll)
	s.CountHint()
	s.Resign()
	loaded, err := play.Load(&race{}, s.Record())
	require.NoError(t, err)
	assert.Equal(t, s.Record(), loaded.Record())
	assert.True(t, loaded.Over())
}

func TestLoadStopsAtAMoveThatCannotBePlayed(t *testing.T) {
	for _, bad := range []string{"4", "far"} {
		rec := record.Record{Moves: []record.Move{{Text: "2", Line: 5}, {Text: bad, Line: 7}, {Text: "1", Line: 8}}, Resigned: true}
		s, err := play.Load(&race{}, rec)
		require.ErrorContains(t, err, "line 7: ")
		assert.Equal(t, []stride{2}, s.Moves())
		assert.False(t, s.Over())
	}
}

func ExampleSession_Play() {
	s := play.New(&race{})
	click := s.Step()
	fmt.Println(s.Play(click, 2))
	fmt.Println(s.Play(click, 2)) // a double click
	// Output:
	// [2] <nil>
	// [] that move answers an earlier question
}
