package cazador

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/play"
	"saloon/game/record"
)

// The test board has its predators along the top and its prey along the bottom, but for an egret
// at 2,2.
const (
	testPredators = "jaguar@1,1 zebra@2,1 crocodile@3,1 bear:45@4,1 mammoth@5,1 dartfrog@6,1 yak@7,1 jaguar@3,2"
	testPrey      = "egret@2,2 iguana@1,9 rabbit@2,9 jellyfish@3,9 pangolin@4,9 armadillo@5,9 jackrabbit@6,9 rabbit@7,9"
)

func testRecord(moves ...string) record.Record {
	rec := record.Record{Game: record.Cazador, Setup: record.Fields{
		{Key: keySize, Value: "9"}, {Key: keyBoard, Value: "Classic"}, {Key: keySeed, Value: "0"},
		{Key: keyAnimals, Value: strings.ToUpper(testPredators + " " + testPrey)},
	}}
	for i, move := range moves {
		rec.Moves = append(rec.Moves, record.Move{Text: "STEP " + move, Line: i + 1})
	}
	return rec
}

func after(t *testing.T, moves ...string) *Session {
	t.Helper()
	s, err := OpenSession(testRecord(moves...))
	require.NoError(t, err)
	return s
}

func step(t *testing.T, s *Session, squares ...Square) []Event {
	t.Helper()
	events, err := s.Play(s.Step(), Step(squares...))
	require.NoError(t, err)
	return events
}

const bottomRow = "1,9 2,9 3,9 4,9 5,9 6,9 7,9"

func TestATenthOfTheSquaresHoldEachKind(t *testing.T) {
	for i, want := range []int{8, 10, 12, 14, 17, 20, 23, 26} {
		size := MinSize + Size(i)
		assert.Equal(t, want, size.Animals())
		for seed := range uint64(100) {
			require.NoError(t, classicBoard(size, seed).check(size), "every hunt can be lost")
		}
	}
	for _, size := range []Size{-1, 8, 17} {
		_, err := NewSession(Setup{Size: size})
		require.ErrorIs(t, err, ErrSize)
		_, err = FairBoards(size, 1)
		require.ErrorIs(t, err, ErrSize)
	}
}

func TestEveryAnimalAndEveryTemperIsDealt(t *testing.T) {
	contents := map[content]bool{}
	for seed := range uint64(300) {
		for _, d := range classicBoard(MaxSize, seed).contents {
			contents[d] = true
		}
	}
	assert.Len(t, contents, 1+7+6+49)
	for animal, damage := range map[Animal]uint8{Jaguar: 30, Zebra: 30, Crocodile: 20, Mammoth: 10, Dartfrog: 5, Yak: 5, Bear: 49, Egret: 0} {
		assert.True(t, contents[content{animal, damage}], animal)
	}
}

func TestPreyIsCaught(t *testing.T) {
	s := after(t)
	assert.Equal(t, []Event{Caught{Square{2, 2}, Egret, Score{100, 1, 7, 8}}}, step(t, s, Square{2, 2}))
	assert.Equal(t, Spot{Open: true, Animal: Egret}, ViewOf(s).At(Square{2, 2}), "an animal gives no numbers")
	assert.Equal(t, 1, ViewOf(s).Found(Egret))
}

func TestHealthNeverFallsBelowZero(t *testing.T) {
	s := after(t, "1,1", "2,1")
	assert.Equal(t, []Event{Attacked{Square{4, 1}, Bear, 40, Score{0, 0, 8, 5}}, Ended{Lost}}, step(t, s, Square{4, 1}))
	_, _, err := s.Game().Play(Step(Square{5, 5}))
	require.ErrorIs(t, err, play.ErrOver)
	_, err = ViewOf(s).Hint(t.Context())
	require.ErrorIs(t, err, play.ErrOver)
}

func TestCluesCountAnimalsAlreadyFound(t *testing.T) {
	s := after(t, "2,2", "1,1")
	assert.Equal(t, []Event{Cleared{At: Square{1, 2}, Clue: Clue{1, 2}}}, step(t, s, Square{1, 2}))
}

func TestClearingSpreadsRingByRing(t *testing.T) {
	s := after(t)
	cleared := step(t, s, Square{5, 5})[0].(Cleared)
	assert.Equal(t, Size(9).Around(Square{5, 5}), cleared.Rings[0])
	assert.Equal(t, 81-16-2, cleared.Spread(), "all but the animals, the step itself and 1,2")
	assert.False(t, ViewOf(s).At(Square{1, 2}).Open)
}

func TestRefusedStepCostsNothing(t *testing.T) {
	s := after(t, "1,1")
	before := ViewOf(s)
	for at, want := range map[Square]error{{0, 1}: ErrOffGrid, {10, 1}: ErrOffGrid, {1, 257}: ErrOffGrid, {1, 1}: ErrAlreadyOpen} {
		_, err := s.Play(s.Step(), Step(Square{2, 1}, at))
		require.ErrorIs(t, err, want)
	}
	_, err := s.Play(s.Step(), Step())
	require.Error(t, err)
	assert.Equal(t, before, ViewOf(s))
}

func TestLastPreyWins(t *testing.T) {
	assert.Equal(t, WonUnhurt, ViewOf(after(t, bottomRow, "2,2")).Outcome)
	assert.Equal(t, Won, ViewOf(after(t, "7,1", bottomRow, "2,2")).Outcome)
}

func TestStepsOpenInReadingOrderAndStopAtTheEnd(t *testing.T) {
	nearlyBoth := []string{"1,1 4,1", bottomRow} // 25 HP, and only the egret left
	won := after(t, append(nearlyBoth, "3,2 2,2")...)
	assert.Equal(t, Won, ViewOf(won).Outcome)
	assert.False(t, ViewOf(won).At(Square{3, 2}).Open)
	lost := after(t, append(nearlyBoth, "2,2 2,1")...)
	assert.Equal(t, Score{0, 7, 1, 5}, ViewOf(lost).Score)
}

func TestSweepNeedsEveryPredatorFoundOrMarked(t *testing.T) {
	s, clue := after(t, "1,2", "1,1"), Square{1, 2}
	sweep := func(at Square) (Move, error) { return ViewOf(s).Sweep(at, MarksOf(s)) }
	_, err := sweep(clue)
	require.ErrorIs(t, err, ErrUnaccounted)
	_, err = sweep(Square{1, 1})
	require.ErrorIs(t, err, ErrNotClue)

	SetMark(s, Square{2, 1}, PredatorMark)
	SetMark(s, Square{2, 2}, PredatorMark)
	_, err = sweep(clue)
	require.ErrorIs(t, err, ErrOvermarked)

	SetMark(s, Square{2, 2}, PreyMark)
	move, err := sweep(clue)
	require.NoError(t, err)
	assert.Equal(t, []Square{{2, 2}, {1, 3}, {2, 3}}, move.Squares())
	step(t, s, move.Squares()...)
	_, err = sweep(clue)
	require.ErrorIs(t, err, ErrNothingToAdd)
}

func TestViewHidesClosedSquaresUntilTheEnd(t *testing.T) {
	s := after(t, "5,5")
	assert.Equal(t, Spot{}, ViewOf(s).At(Square{1, 1}))
	assert.Equal(t, Spot{}, ViewOf(s).At(Square{-3, 99}))
	s.Resign()
	assert.Equal(t, Spot{Animal: Jaguar}, ViewOf(s).At(Square{1, 1}))
	assert.Equal(t, Lost, ViewOf(s).Outcome)
}

func TestMarksAndTimeAreKeptAsNotes(t *testing.T) {
	s := after(t, "5,5")
	assert.False(t, SetMark(s, Square{5, 5}, PreyMark), "an open square")
	assert.True(t, SetMark(s, Square{1, 1}, NoMark.Next()))
	assert.True(t, SetMark(s, Square{2, 2}, PredatorMark.Next()))
	SetPlayed(s, 61234*time.Millisecond)
	s.SetNote(noteMarks, s.Note(noteMarks)+" ? -99,1 é")
	reopened, err := OpenSession(s.Record())
	require.NoError(t, err)
	marks := MarksOf(reopened)
	assert.Equal(t, []Mark{PredatorMark, PreyMark, NoMark}, []Mark{marks.At(Square{1, 1}), marks.At(Square{2, 2}), marks.At(Square{})})
	assert.Equal(t, 61200*time.Millisecond, Played(reopened))
	assert.True(t, PreyMark.Fits(Egret))
	assert.False(t, PredatorMark.Fits(NoAnimal))
}

func TestFairRecordReplaysWithoutItsSeed(t *testing.T) {
	s, err := NewSession(Setup{Size: 12, Fair: true, Seed: 7})
	require.NoError(t, err)
	assert.Equal(t, Clue{}, step(t, s, Square{1, 12})[0].(Cleared).Clue)
	rec := s.Record()
	rec.Setup = slices.Clone(rec.Setup)
	rec.Setup.Set(keySeed, "8")
	reopened, err := OpenSession(rec)
	require.NoError(t, err)
	assert.Equal(t, s.Game().board, reopened.Game().board)
	assert.Equal(t, ViewOf(s), ViewOf(SameBoard(s)))
	assert.Zero(t, SameBoard(after(t, "5,5")).Step())
}

func TestDamagedSetupNamesItsCause(t *testing.T) {
	weak := "yak@1,1 yak@2,1 yak@3,1 yak@4,1 yak@5,1 yak@6,1 yak@7,1 yak@8,1 " + testPrey
	for want, field := range map[string]record.Field{
		"from 9 to 16":        {Key: keySize, Value: "17"},
		"whole number":        {Key: keySeed, Value: "x"},
		"fair or classic":     {Key: keyBoard, Value: "odd"},
		"not an animal":       {Key: keyAnimals, Value: "cat@1,1"},
		"1 to 49 damage":      {Key: keyAnimals, Value: "bear:50@1,1"},
		"not a square":        {Key: keyAnimals, Value: "yak@1"},
		"off the grid":        {Key: keyAnimals, Value: "yak@10,1"},
		"share 1,1":           {Key: keyAnimals, Value: "yak@1,1 egret@1,1"},
		"has 8 prey":          {Key: keyAnimals, Value: testPrey},
		"40 damage in all, w": {Key: keyAnimals, Value: weak},
	} {
		rec := testRecord()
		rec.Setup.Set(field.Key, field.Value)
		_, err := OpenSession(rec)
		require.ErrorContains(t, err, want)
	}
	_, err := OpenSession(record.Record{Game: record.Bang})
	require.ErrorContains(t, err, "not of cazador")
}

func TestDamagedMoveKeepsTheGameUpToIt(t *testing.T) {
	among := " among " + testPredators + " " + testPrey
	for _, bad := range []string{"", "5;5", "1,1", "5,5 among cat", "5,5" + among} {
		s, err := OpenSession(testRecord("1,1", bad))
		var fault *record.LineError
		require.ErrorAs(t, err, &fault, bad)
		assert.Equal(t, 2, fault.Line)
		assert.Equal(t, play.Step(1), s.Step())
	}
	rec := testRecord("1,2" + among)
	rec.Setup.Set(keyBoard, boardFair)
	_, err := OpenSession(rec)
	require.ErrorContains(t, err, "must open a clearing")
}

func FuzzParseMove(f *testing.F) {
	f.Add("step 3,4 4,4")
	f.Add("step 5,5 among " + testPredators + " " + testPrey)
	f.Fuzz(func(t *testing.T, text string) {
		g, err := New(Setup{Size: 9, Fair: true})
		require.NoError(t, err)
		move, err := g.ParseMove(text)
		if err != nil {
			return
		}
		again, err := g.ParseMove(move.String())
		require.NoError(t, err)
		require.Equal(t, move, again)
		if _, _, err := g.Play(move); err != nil {
			require.Nil(t, g.board, "a refused move changes nothing")
		}
	})
}
