package bang_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
)

// ruleCase is one position of a file of cases in testdata, with its moves and what must then hold.
type ruleCase struct {
	Name string
	New  struct {
		Turn    *bang.Seat
		Modules []string
		Seats   []struct {
			Role, Character string
			Life            *int
			Arrows          int
			Chief, Ghost    bool
			Haunted         []string
		}
	}
	Moves  []string
	Expect map[string]json.RawMessage
}

func (c ruleCase) setup(t *testing.T) bang.Setup {
	setup := bang.Setup{Turn: bang.NoSeat}
	require.NoError(t, setup.Rules.UnmarshalText([]byte(strings.Join(c.New.Modules, ","))))
	if c.New.Turn != nil {
		setup.Turn = *c.New.Turn
	}
	for _, seat := range c.New.Seats {
		role, err := roles.Parse(seat.Role)
		require.NoError(t, err)
		character, err := characters.Parse(seat.Character)
		require.NoError(t, err)
		chair := bang.Chair{Role: role, Character: character, Arrows: seat.Arrows, Chief: seat.Chief, Ghost: seat.Ghost}
		chair.Haunted, err = bang.ParseHaunting(seat.Haunted)
		require.NoError(t, err)
		if seat.Life != nil {
			chair.Wounds = chair.MaxLife() - *seat.Life
		}
		setup.Chairs = append(setup.Chairs, chair)
	}
	return setup
}

func observe(table *bang.Table) map[string]any {
	var life, arrows []int8
	var haunted [][]string
	for _, player := range table.Players[:table.Size()] {
		life, arrows = append(life, player.Life), append(arrows, player.Arrows)
		haunted = append(haunted, strings.Fields(player.Haunted.String()))
	}
	seats := map[bang.Seat]any{table.Chief(): table.Chief(), table.Ghost(): table.Ghost()}
	delete(seats, bang.NoSeat)
	return map[string]any{
		"life": life, "arrows": arrows, "dice": strings.Fields(table.Row().String()), "pile": table.Pile, "turn": table.Roller,
		"ask": table.Ask.String(), "rerolls": table.Rerolls, "winners": slices.Collect(table.Outcome.Winners.Each()),
		"seat": table.Asked, "chief": seats[table.Chief()], "ghost": seats[table.Ghost()], "haunted": haunted,
	}
}

func TestCases(t *testing.T) { runCases(t, "testdata/cases.json", 46) }

func TestOldSaloonCases(t *testing.T) { runCases(t, "testdata/old-saloon-cases.json", 27) }

func runCases(t *testing.T, file string, count int) {
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	var cases []ruleCase
	require.NoError(t, json.Unmarshal(data, &cases))
	require.Len(t, cases, count)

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
