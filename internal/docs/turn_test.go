package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
)

// chart is a state diagram: where each state's transitions lead.
type chart map[string][]string

func readChart(text string) chart {
	c := chart{}
	for line := range strings.Lines(text) {
		if m := arrowLine.FindStringSubmatch(strings.TrimSpace(line)); m != nil {
			c[m[1]] = append(c[m[1]], m[3])
		}
	}
	return c
}

// leads reports whether the chart goes from one state to another with no ask between them.
func (c chart) leads(from, to string) bool {
	return slices.ContainsFunc(c[from], func(next string) bool {
		return next == to || next != "[*]" && !strings.HasPrefix(next, "Ask") && c.leads(next, to)
	})
}

func stateOf(ask bang.Ask) string {
	return "Ask" + strings.ToUpper(ask.String()[:1]) + ask.String()[1:]
}

// Any wound may end the turn, which the diagram does not draw, so a turn's last step is not followed.
func TestTurnsFollowTheStateDiagram(t *testing.T) {
	turn := readChart(read(t, diagramsDir+"/turn.puml"))
	volley := readChart(read(t, diagramsDir+"/volley.puml"))
	random, met := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for seed := range uint64(60) {
		setup, err := bang.Shuffle(3+int(seed%6), seed)
		require.NoError(t, err)
		game, err := bang.NewGame(setup)
		require.NoError(t, err)
		table := game.Table()
		for last, roller := "[*]", table.Roller; !game.Over(); {
			if table.Roller != roller {
				last, roller = "[*]", table.Roller
			}
			state := stateOf(table.Ask)
			if met[state] = true; volley[state] == nil {
				if !turn.leads(last, state) {
					t.Fatalf("game %d goes from %s to %s, and the diagram does not", seed, last, state)
				}
				last = state
			}
			legal := table.Legal()
			_, err = game.Apply(legal[random.IntN(len(legal))])
			require.NoError(t, err)
		}
	}
	assert.Len(t, met, int(bang.Over), "every ask is met")
	assert.False(t, turn.leads("AskBeer", "AskShoot"), "Beer comes after the shots")
}
