package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons/internal/master"
)

func file(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "throws.tsv")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestTrainingReportsAnEdgeAndWritesWeights(t *testing.T) {
	people := file(t, header+strings.Repeat("\n"+strings.Repeat("F", 60)+"\t"+strings.Repeat("PW", 30), 6))
	weights := filepath.Join(t.TempDir(), "weights.bin")
	var out strings.Builder
	require.NoError(t, run([]string{"-folds", "2", "-out", weights, people, people}, &out))
	assert.Regexp(t, `^edge on 6 people, each held out\nall matches  \+(100|9\d)\.`, out.String())
	data, err := os.ReadFile(weights)
	require.NoError(t, err)
	assert.NoError(t, new(master.Network).UnmarshalBinary(data))
}

func TestNobodyIsScoredByANetworkThatTrainedOnThem(t *testing.T) {
	// A person is known by their number of rounds.
	var people []master.Person
	for rounds := range 7 {
		people = append(people, master.Person{Rounds: make([]master.Round, rounds+1)})
	}
	var trainedOn [][]int
	r := crossValidate(people[6:], people[:6], 3, func(training []master.Person) *master.Network {
		var known []int
		for _, person := range training {
			known = append(known, len(person.Rounds))
		}
		trainedOn = append(trainedOn, known)
		return master.Learnt()
	})
	assert.Equal(t, [][]int{{7, 2, 3, 5, 6}, {7, 1, 3, 4, 6}, {7, 1, 2, 4, 5}}, trainedOn)
	require.Len(t, r.overall, 6)
	for i, scores := range r.overall {
		assert.NotContains(t, trainedOn[i/2], len(scores))
	}
}

func TestAnEdgeIsWinsLessLossesPerHundred(t *testing.T) {
	assert.Equal(t, "+25.0 ± 25.0", edge{{1, 1, 1, -1}, {0, 0, 1, -1}}.String())
}

func TestBadInputIsNamed(t *testing.T) {
	good := file(t, header+"\nFP\tWW\n")
	for cause, args := range map[string][]string{
		"give two files":           {good},
		"not defined":              {"-x"},
		"missing.tsv":              {good, "missing.tsv"},
		"want the header":          {good, file(t, "FP\tWW\n")},
		"line 2: want two columns": {good, file(t, header+"\nFP\tW\n")},
		"line 2: round 2":          {good, file(t, header+"\nFR\tWW\n")},
		"-folds must be":           {good, good},
	} {
		assert.ErrorContains(t, run(args, io.Discard), cause)
	}
}
