package value

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/belief"
)

func TestVectorInstructionsAgreeWithPlainGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for count := range 12 {
		all := make([]vector, count+1)
		var rows, copies []*vector
		for i := range all {
			for unit := range all[i] {
				all[i][unit] = float32(random.NormFloat64())
			}
			twin := all[i]
			rows, copies = append(rows, &all[i]), append(copies, &twin)
		}
		var fast, plain vector
		sum(&fast, rows[1:])
		sumPlain(&plain, rows[1:])
		assert.Equal(t, plain, fast)
		assert.InDelta(t, firePlain(rows[0], rows[1:]), fire(rows[0], rows[1:]), 1e-4)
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
	assert.Equal(t, characters.Plain, learnt(characters.ID(cast)))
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
	require.NoError(t, net.Write(&stored))
	read, err := Read(bytes.NewReader(stored.Bytes()))
	require.NoError(t, err)
	assert.InDelta(t, net.Learn(moment, 0, 0, 0), read.Learn(moment, 0, 0, 0), 0.005)

	_, err = Read(bytes.NewReader(stored.Bytes()[:stored.Len()/2]))
	assert.ErrorContains(t, err, "reading the weights")
}
