package bang_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
)

// ruleCase is one position of testdata/cases.json, with its moves and what must then hold.
type ruleCase struct {
	Name string
	New  struct {
		Turn  *bang.Seat
		Seats []struct {
			Role, Character string
			Life            *int
			Arrows          int
		}
	}
	Moves  []string
	Expect map[string]json.RawMessage
}

func (c ruleCase) setup(t *testing.T) bang.Setup {
	setup := bang.Setup{Turn: bang.NoSeat}
	if c.New.Turn != nil {
		setup.Turn = *c.New.Turn
	}
	for _, seat := range c.New.Seats {
		role, err := roles.Parse(seat.Role)
		require.NoError(t, err)
		character, err := characters.Parse(seat.Character)
		require.NoError(t, err)
		chair := bang.Chair{Role: role, Character: character, Arrows: seat.Arrows}
		if seat.Life != nil {
			chair.Wounds = chair.MaxLife() - *seat.Life
		}
		setup.Chairs = append(setup.Chairs, chair)
	}
	return setup
}

func observe(table *bang.Table) map[string]any {
	var life, arrows []int8
	for _, player := range table.Players[:table.Size()] {
		life, arrows = append(life, player.Life), append(arrows, player.Arrows)
	}
	var faces []string
	for _, face := range table.Dice {
		faces = append(faces, face.String())
	}
	return map[string]any{
		"life": life, "arrows": arrows, "dice": faces, "pile": table.Pile, "turn": table.Roller,
		"ask": table.Ask.String(), "rerolls": table.Rerolls, "winners": slices.Collect(table.Outcome.Winners.Each()),
	}
}

func TestCases(t *testing.T) {
	data, err := os.ReadFile("testdata/cases.json")
	require.NoError(t, err)
	var cases []ruleCase
	require.NoError(t, json.Unmarshal(data, &cases))
	require.Len(t, cases, 46)

	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			game, err := bang.NewGame(c.setup(t))
			require.NoError(t, err)
			for _, text := range c.Moves {
				move, err := bang.ParseMove(text)
				require.NoError(t, err)
				_, _, err = game.Play(move)
				require.NoError(t, err)
			}
			for key, want := range c.Expect {
				if key == "legal" {
					var legal, got []string
					require.NoError(t, json.Unmarshal(want, &legal))
					for _, move := range game.Table().Legal() {
						got = append(got, move.String())
					}
					assert.ElementsMatch(t, legal, got)
					continue
				}
				got, err := json.Marshal(observe(game.Table())[key])
				require.NoError(t, err)
				assert.JSONEq(t, string(want), string(got), key)
			}
		})
	}
}
