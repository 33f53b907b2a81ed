package value

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/belief"
)

func TestVectorInstructionsAgreeWithPlainGo(t *testing.T) {
	if !usesVectorInstructions() {
		t.Skip("this processor runs the plain Go, so there is nothing to compare")
	}
	random := rand.New(rand.NewPCG(1, 1))
	for count := range bang.MaxSeats*(rowsPerFigure+2) + 3 {
		all := make([]vector, count+1)
		var rows, copies []*vector
		for i := range all {
			for unit := range all[i] {
				all[i][unit] = float32(random.NormFloat64())
			}
			twin := all[i]
			rows, copies = append(rows, &all[i]), append(copies, &twin)
		}
		fast, plain := all[0], vector{} // a sum must overwrite what was there
		sum(&fast, rows[1:])
		sumPlain(&plain, rows[1:])
		assert.Equal(t, plain, fast)
		assert.InDelta(t, firePlain(rows[0], rows[1:]), fire(rows[0], rows[1:]), 1e-3)
		nudge(rows[0], rows[1:])
		nudgePlain(copies[0], copies[1:])
		assert.Equal(t, copies, rows)
	}
}

func momentOf(session *bang.Session) *Moment {
	position := session.Game().Position()
	return &Moment{Table: position.Table, Deal: position.Deal(), Skilled: 0b101}
}

// The judge's kept sums are a second way to the same figure, so it must agree with the learner.
func TestJudgeAgreesWithTheLearner(t *testing.T) {
	net := Learnt()
	twin, judge := *net, NewJudge(net)
	for seed := range uint64(30) {
		session, random := bangtest.Dealt(t, 3+int(seed%6), seed), rand.New(rand.NewPCG(seed, 1))
		first, seat := momentOf(session), bang.Seat(seed%3)
		judge.Begin(&first.Table, seat, []belief.Guess{{Deal: first.Deal, Weight: 1}}, first.Skilled)
		for !session.Over() {
			moment := momentOf(session)
			for i := range moment.Grudges {
				moment.Grudges[i] = int16(random.IntN(40) - 10)
			}
			require.InDelta(t, twin.Learn(moment, seat, 0, 0), judge.Chance(&moment.Table, &moment.Grudges), 1e-4)
			legal := moment.Table.Legal()
			_, err := session.Play(session.Step(), legal[random.IntN(len(legal))])
			require.NoError(t, err)
		}
	}
}

func TestNewCharacterIsValuedAsAPlainOne(t *testing.T) {
	assert.Equal(t, characters.Plain, learnt(characters.ID(knownCharacters)))
	assert.Equal(t, characters.WillyTheKid, learnt(characters.WillyTheKid))
}

func TestLearningMovesTowardsTheTarget(t *testing.T) {
	net, moment := NewNet(1), momentOf(bangtest.Session(t, "S O D O R", ""))
	for range 300 {
		net.Learn(moment, 1, 0.9, 0.003)
	}
	assert.InDelta(t, 0.9, net.Learn(moment, 1, 0, 0), 0.01)
}

func TestWeightsSurviveStoring(t *testing.T) {
	net, moment := NewNet(1), momentOf(bangtest.Session(t, "S O D O R", ""))
	var stored bytes.Buffer
	require.NoError(t, net.Write(&stored, new(Net)))
	read, err := Read(bytes.NewReader(stored.Bytes()), new(Net))
	require.NoError(t, err)
	assert.InDelta(t, net.Learn(moment, 0, 0, 0), read.Learn(moment, 0, 0, 0), 0.005)

	var changes bytes.Buffer
	require.NoError(t, net.Write(&changes, Learnt()))
	read, err = Read(&changes, Learnt())
	require.NoError(t, err)
	assert.InDelta(t, net.Chance(moment, 0), read.Chance(moment, 0), 0.005)
}

func TestWeightsThatDoNotFitAreRefused(t *testing.T) {
	whole := int(currentHeader.Rows) * width
	file := func(weights int, change func(*header)) io.Reader {
		h := currentHeader
		change(&h)
		var stored bytes.Buffer
		zipped := gzip.NewWriter(&stored)
		require.NoError(t, binary.Write(zipped, binary.BigEndian, h))
		require.NoError(t, binary.Write(zipped, binary.BigEndian, make([]byte, weights)))
		require.NoError(t, zipped.Close())
		return &stored
	}
	for want, stored := range map[string]io.Reader{
		"it is not a weights file":                          file(whole, func(h *header) { h.Magic[0]++ }),
		"it is version 2, and this program reads version 1": file(whole, func(h *header) { h.Version++ }),
		"rows of 64 weights, and this program needs":        file(whole, func(h *header) { h.Width = 64 }),
		"it has 7 rows of 96 weights":                       file(whole, func(h *header) { h.Rows = 7 }),
		"it goes on after its last row":                     file(whole+1, func(*header) {}),
		"it stops before its last row":                      file(whole-1, func(*header) {}),
		"invalid header":                                    strings.NewReader("not a zipped file"),
	} {
		_, err := Read(stored, new(Net))
		assert.ErrorContains(t, err, want)
	}
}

func TestExpertsNetIsCloseToHardsAndNotTheSame(t *testing.T) {
	moment := momentOf(bangtest.Session(t, "S O D O R", ""))
	moment.Skilled = moment.Table.Seats()
	hard, expert := Learnt().Chance(moment, 0), Expert().Chance(moment, 0)
	assert.NotEqual(t, hard, expert)
	assert.InDelta(t, hard, expert, 0.06)
}

func TestCurvesKeepTheOrderOfChances(t *testing.T) {
	view := bangtest.Session(t, "S O D O R", "").Game().View(1)
	require.NotEmpty(t, Fitted())
	for level, curve := range Fitted() {
		last := -1.0
		for _, chance := range []float64{0, 0.001, 0.3, 0.31, 0.999, 1} {
			bent := curve.Bend(&view, chance)
			assert.Greater(t, bent, last, level)
			last = bent
		}
		assert.Zero(t, curve.Bend(&view, 0))
		assert.InDelta(t, 1, last, 0)
	}
}
