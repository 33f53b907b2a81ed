package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/engine"
)

// serve sends the requests to a new engine, and returns its reply lines.
func serve(t testing.TB, requests ...string) []string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, engine.Serve(strings.NewReader(strings.Join(requests, "\n")), &out))
	return strings.FieldsFunc(out.String(), func(r rune) bool { return r == '\n' })
}

func decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &value), text)
	return value
}

type reply struct {
	OK               bool
	Error, Ask, Move string
	Seat             int
	Legal            []string
	Seats            []struct {
		Role         *string
		Life, Arrows int
	}
	Roles []map[string]float64
}

func last(t testing.TB, requests ...string) string {
	t.Helper()
	replies := serve(t, requests...)
	return replies[len(replies)-1]
}

func act(move string) string { return fmt.Sprintf(`{"op":"act","move":%q}`, move) }

// position is a "new" request for plain characters. A seat is a role, perhaps with more fields
// after it, which take the place of earlier ones.
func position(more string, seats ...string) string {
	for i, seat := range seats {
		role, fields, _ := strings.Cut(seat, " ")
		seats[i] = fmt.Sprintf(`{"role":%q,"character":"plain"%s}`, role, strings.TrimSuffix(","+fields, ","))
	}
	return `{"op":"new","seats":[` + strings.Join(seats, ",") + `]` + more + `}`
}

func four(more, sheriff string) string {
	return position(more, "sheriff "+sheriff, "outlaw", "outlaw", "renegade")
}

func ExampleServe() {
	_ = engine.Serve(strings.NewReader(`{"op":"state"}`), os.Stdout)
	// Output: {"ok":false,"error":"there is no game yet: send \"new\" first"}
}

func TestCasesHoldThroughTheProtocol(t *testing.T) {
	for _, file := range []string{"cases.json", "old-saloon-cases.json"} {
		t.Run(file, func(t *testing.T) { runCases(t, "../testdata/"+file) })
	}
}

func runCases(t *testing.T, file string) {
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	cases := decode[[]struct {
		Name   string
		New    json.RawMessage
		Moves  []string
		Expect map[string]any
	}](t, string(data))
	require.NotEmpty(t, cases)

	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			requests := []string{string(c.New)}
			for _, move := range c.Moves {
				requests = append(requests, act(move))
			}
			var got map[string]any
			for _, line := range serve(t, requests...) {
				got = decode[map[string]any](t, line)
				require.Equal(t, true, got["ok"], line)
			}
			for _, key := range []string{"life", "arrows", "haunted"} {
				var column []any
				for _, seat := range got["seats"].([]any) {
					column = append(column, seat.(map[string]any)[key])
				}
				got[key] = column
			}
			for key, want := range c.Expect {
				if key == "legal" {
					assert.ElementsMatch(t, want, got[key])
				} else {
					assert.Equal(t, want, got[key], key)
				}
			}
		})
	}
}

func TestStateAtEachKindOfAsk(t *testing.T) {
	slab := four("", `"character":"slab-the-killer","life":6,"arrows":1`)
	allFall := position("", `deputy "life":1,"arrows":6`, `outlaw "life":1,"arrows":1`, `renegade "life":1,"arrows":1`)
	for _, row := range []struct {
		requests []string
		want     string
	}{
		{[]string{slab}, `{"ok":true,"turn":0,"seat":0,"ask":"roll","legal":["roll"],"dice":[],"throwing":[0,1,2,3,4],"rerolls":2,"pile":8,"winners":null,"seats":[{"role":"sheriff","character":"slab-the-killer","life":6,"max":10,"arrows":1},{"role":"outlaw",`},
		{[]string{slab, act("roll G 2 B 1 D"), act("reroll 0 3")}, `"dice":["G","2","B","1","D"],"throwing":[0,3],"rerolls":1,`},
		{[]string{slab, act("roll G 2 B 1 D"), act("stay"), act("double 2")}, `"legal":["shoot 2"],"dice":["G","2","B","1","D"],"face":"2","hits":2,`},
		{[]string{allFall, act("roll A B B B B")}, `"ask":"over","legal":[],"dice":["A","B","B","B","B"],"rerolls":0,"pile":9,"winners":[],`},
	} {
		assert.Contains(t, last(t, row.requests...), row.want)
	}
}

func TestStateCanBeSentBackAsAPosition(t *testing.T) {
	dealt := last(t, `{"op":"new","players":7,"seed":18446744073709551615}`)
	seats := decode[map[string]json.RawMessage](t, dealt)["seats"]
	assert.Equal(t, dealt, last(t, `{"op":"new","players":7,"seats":`+string(seats)+`}`))
}

func TestSeedRepeatsAGameAndIsZeroIfMissing(t *testing.T) {
	throw := func(seed string) string {
		return last(t, `{"op":"new","players":5`+seed+`}`, act("heal 0"), act("roll"))
	}
	assert.Equal(t, throw(`,"seed":0`), throw(""))
	assert.NotEqual(t, throw(`,"seed":0`), throw(`,"seed":1`))
}

var refusals = map[string]string{
	`hello`:                             "not JSON",
	`{"op":"state"} {"op":"state"}`:     "not JSON",
	"\xff\x00":                          "not JSON",
	strings.Repeat("[", 20000):          "not JSON",
	`null`:                              "expected a JSON object",
	`[1]`:                               "expected a JSON object",
	`{}`:                                `"op" is missing`,
	`{"OP":"state"}`:                    `"op" is missing`,
	`{"op":null}`:                       `"op" must be a string`,
	`{"op":"dance"}`:                    `unknown op "dance"`,
	`{"op":"state","seet":1}`:           `unknown field "seet"`,
	`{"op":"new"}`:                      `needs "players" or "seats"`,
	`{"op":"new","players":2}`:          "from 3 to 8, not 2",
	`{"op":"new","players":4.5}`:        "whole number",
	`{"op":"new","players":"5"}`:        "whole number",
	`{"op":"new","players":1e99}`:       "whole number",
	`{"op":"new","players":5,"turn":1}`: `"turn" goes with "seats"`,
	`{"op":"new","seats":null}`:         "must be a list",
	`{"op":"new","seats":[]}`:           "3 to 8 seats, not 0",
	`{"op":"new","seats":[null,1,2]}`:   "seat 0: expected a JSON object",
	`{"op":"new","seats":[{},{},{}]}`:   `seat 0: "role" is missing`,
	`{"op":"act"}`:                      `"move" is missing`,
	`{"op":"act","move":3}`:             "must be a string",
	`{"op":"view"}`:                     `"seat" is missing`,
	`{"op":"view","seat":null}`:         "from 0 to 3, not null",
	`{"op":"view","seat":256}`:          "from 0 to 3",
	`{"op":"belief","seat":-1}`:         "from 0 to 3",
	`{"op":"belief","seat":true}`:       "from 0 to 3",
	`{"op":"advise"}`:                   `"level" is missing`,
	`{"op":"advise","level":"genius"}`:  "genius",

	act(""):                        "empty",
	act("stay"):                    "illegal",
	act("roll A A"):                "one face for each die",
	act("roll A A A A X"):          "not a face",
	act(strings.Repeat("x", 5000)): "a short string",

	four(`,"seed":-1`, ""):                   `"seed" must be`,
	four(`,"seed":18446744073709551616`, ""): `"seed" must be`,
	four(`,"turn":-1`, ""):                   `"turn" must be`,
	four(`,"turn":4`, ""):                    `"turn" must be`,
	four(`,"players":5`, ""):                 "the number of seats",
	four("", `"life":11`):                    "from 0 to 10",
	four("", `"life":-1`):                    "from 0 to 10",
	four("", `"life":0`):                     "already over",
	four("", `"max":8`):                      `"max" must be 10`,
	four("", `"arrows":9`):                   "from 0 to 8",
	four("", `"arows":1`):                    "unknown field",
	four("", `"character":"zorro"`):          "not a character",
	four("", `"role":"outlaw"`):              "need these roles",

	position("", `deputy "arrows":5`, `outlaw "arrows":4`, "renegade"):                           "at most 8",
	position("", "deputy", `outlaw "life":0,"arrows":1`, "renegade"):                             "holds no arrows",
	position(`,"turn":1`, "deputy", `outlaw "life":0`, "renegade"):                               "is out",
	position("", `deputy "character":"el-gringo"`, `outlaw "character":"el-gringo"`, "renegade"): "already at the table",
}

func TestRefusalNamesTheCauseAndChangesNothing(t *testing.T) {
	for request, cause := range refusals {
		replies := serve(t, four("", ""), request, `{"op":"state"}`)
		require.Len(t, replies, 3, "%.80s", request)
		refusal := decode[reply](t, replies[1])
		assert.False(t, refusal.OK, "%.80s", request)
		assert.Contains(t, refusal.Error, cause)
		assert.Less(t, len(refusal.Error), 200)
		assert.Equal(t, replies[0], replies[2])
	}
}

func TestFinishedGameRefusesMovesAndAdvice(t *testing.T) {
	replies := serve(t, four("", `"life":1`), act("roll D D D B B"), act("roll"), `{"op":"advise","level":"easy"}`, `{"op":"view","seat":1}`)
	assert.Contains(t, replies[1], `"winners":[1,2]`)
	assert.Contains(t, replies[2], "the game is over")
	assert.Contains(t, replies[3], "the game is over")
	assert.Equal(t, replies[1], replies[4], "no role is secret any more")
}

func TestLineOverAMegabyteIsRefused(t *testing.T) {
	padded := func(length int) string { return four("", "") + strings.Repeat(" ", length-len(four("", ""))) }
	replies := serve(t, padded(1<<20), padded(1<<20)+"\r", padded(1<<20+1), padded(5<<20), `{"op":"state"}`, padded(2<<20))
	require.Len(t, replies, 6)
	for i, ok := range []bool{true, true, false, false, true, false} {
		assert.Equal(t, ok, decode[reply](t, replies[i]).OK, i)
	}
	assert.Contains(t, replies[3], "over 1 MB")
}

func TestBlankLinesAndWindowsHabitsAreLetPass(t *testing.T) {
	assert.Equal(t, serve(t, four("", "")), serve(t, "\uFEFF"+four("", "")+"\r", "", " \t\r", ""))
}

func TestBrokenStreamsAreErrors(t *testing.T) {
	broken := errors.New("broken")
	require.ErrorIs(t, engine.Serve(iotest.ErrReader(broken), io.Discard), broken)
	reader, writer := io.Pipe()
	require.NoError(t, reader.Close())
	require.ErrorIs(t, engine.Serve(strings.NewReader("x\n"), writer), io.ErrClosedPipe)
}

func FuzzServe(f *testing.F) {
	for request := range refusals {
		f.Add(request[:min(len(request), 400)])
	}
	for _, request := range []string{four(`,"turn":2`, `"life":3`), act("roll"), `{"op":"belief","seat":1}`, `{"op":"advise","level":"easy"}`} {
		f.Add(request)
	}
	f.Fuzz(func(t *testing.T, request string) {
		replies := serve(t, four("", ""), strings.ReplaceAll(request, "\n", " "), `{"op":"state"}`)
		require.LessOrEqual(t, len(replies), 3)
		require.True(t, decode[reply](t, replies[len(replies)-1]).OK)
		if answer := decode[reply](t, replies[1]); !answer.OK {
			require.NotEmpty(t, answer.Error)
			require.Equal(t, replies[0], replies[2])
		}
	})
}
