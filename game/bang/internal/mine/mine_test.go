package mine

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/puzzlefile"
)

func TestPlayoutsKeepATrueAnswerAndDropAFalseOrEqualOne(t *testing.T) {
	answers := func(best, other bang.Move) []puzzlefile.Answer {
		return []puzzlefile.Answer{{Moves: []bang.Move{best}}, {Moves: []bang.Move{other}}}
	}
	session := bangtest.Session(t, "S1 *O D O R", "roll 1 G G D D, stay")
	assert.True(t, holdsUp(session, answers(bang.Shoot(0), bang.Shoot(2))))
	assert.False(t, holdsUp(session, answers(bang.Shoot(2), bang.Shoot(0))))
	assert.False(t, holdsUp(session, answers(bang.Shoot(2), bang.Shoot(2))))
}

func TestAMinedPuzzleSurvivesTheFile(t *testing.T) {
	miner, found := NewMiner(), 0
	for number := range 8 {
		entry, ok, err := miner.Mine(1, number)
		require.NoError(t, err)
		if !ok {
			continue
		}
		found++
		var file bytes.Buffer
		require.NoError(t, puzzlefile.Write(&file, entry))
		read, err := puzzlefile.Read(&file)
		require.NoError(t, err)
		assert.Equal(t, []puzzlefile.Entry{entry}, read)
	}
	assert.Positive(t, found)
	assert.Equal(t, found, miner.Checked-miner.Dropped)

	_, err := puzzlefile.Read(bytes.NewBufferString(`{"story": "dance"}`))
	assert.ErrorContains(t, err, "puzzle 1: ")
}
