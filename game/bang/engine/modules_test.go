package engine_test

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"saloon/game/bang/engine"
)

func five(more, first, second string) string {
	return position(more, "sheriff "+first, "outlaw "+second, "deputy", "outlaw", "renegade")
}

func TestStateGainsFieldsOnlyWithModules(t *testing.T) {
	with := last(t, five(`,"modules":["ghost","chief"]`, `"chief":true,"haunted":["D","D"]`, `"life":0,"ghost":true`))
	assert.Contains(t, with, `"throwing":[2,3,4]`)
	assert.Contains(t, with, `"arrows":0,"haunted":["D","D"]},`)
	assert.Contains(t, with, `"modules":["chief","ghost"],"chief":0,"ghost":1`)
	assert.Contains(t, last(t, five(`,"modules":["dice"]`, "", "")), `"haunted":[]}],"modules":["dice"],"chief":null,"ghost":null`)
	assert.Equal(t, last(t, five("", "", "")), last(t, five(`,"modules":[]`, "", "")))
	assert.NotRegexp(t, "chief|ghost|haunted|modules", last(t, five("", "", "")))
}

func TestImpossiblePositionsWithModulesAreRefused(t *testing.T) {
	const all, ghost = `,"modules":["dice","chief","characters","ghost"]`, `"life":0,"ghost":true`
	for _, c := range []struct{ want, request string }{
		{"not a module", five(`,"modules":["roles"]`, "", "")},
		{"a list of strings", five(`,"modules":"dice"`, "", "")},
		{"a list of strings", five(`,"modules":null`, "", "")},
		{"unknown field", five("", `"chief":true`, "")},
		{"true or false", five(all, `"chief":1`, "")},
		{"needs the chief module", five(`,"modules":["dice"]`, `"chief":true`, "")},
		{"only one player can hold it", five(all, `"chief":true`, `"chief":true`)},
		{"holds no arrows", five(all, "", ghost+`,"chief":true`)},
		{"must be in the pile", five(all, `"arrows":9`, `"chief":true`)},
		{"not in play: characters", five("", `"character":"molly-stark"`, "")},
		{"not in play: dice", five(`,"modules":["characters"]`, `"character":"tequila-joe"`, "")},
		{"must be out", five(all, "", `"ghost":true`)},
		{"must be the Ghost", five(all, "", `"life":0`)},
		{"five players or more", position(all, "sheriff", "outlaw "+ghost, "outlaw", "renegade")},
		{"only if there is a Ghost", five(all, `"haunted":["A"]`, "")},
		{"only a living player", five(all, "", ghost+`,"haunted":["A"]`)},
		{"the same one twice", five(all, `"haunted":["A","D"]`, ghost)},
		{"one plain face", five(all, `"haunted":["X"]`, ghost)},
	} {
		assert.Contains(t, decode[reply](t, last(t, c.request)).Error, c.want)
	}
}

func TestEveryLevelAdvisesAWholeGameWithModules(t *testing.T) {
	requests, toEngine := io.Pipe()
	fromEngine, replies := io.Pipe()
	go func() { replies.CloseWithError(engine.Serve(requests, replies)) }()
	defer func() { require.NoError(t, toEngine.Close()) }()
	lines := bufio.NewScanner(fromEngine)
	ask := func(request string) reply {
		_, err := io.WriteString(toEngine, request+"\n")
		require.NoError(t, err)
		require.True(t, lines.Scan())
		answer := decode[reply](t, lines.Text())
		require.True(t, answer.OK, answer.Error)
		return answer
	}
	state := ask(`{"op":"new","players":5,"seed":3,"modules":["ghost","characters","chief","dice"]}`)
	for state.Ask != "over" {
		level := []string{"random", "easy", "normal", "hard", "expert"}[state.Seat]
		move := ask(`{"op":"advise","level":"` + level + `"}`).Move
		require.Contains(t, state.Legal, move, level)
		state = ask(act(move))
	}
}

func TestUTF16ReadsAsUTF8Does(t *testing.T) {
	const requests = "{\"op\":\"new\",\"players\":4}\r\n\r\n{\"op\":\"é\"}\r\n{\"op\":\"state\"}\r\n"
	want := serve(t, requests)
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, mark := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
			for _, text := range []string{requests, "\n" + requests} {
				encoded, err := unicode.UTF16(order, mark).NewEncoder().String(text)
				require.NoError(t, err)
				assert.Equal(t, want, serve(t, encoded))
			}
		}
	}
}

func TestALineOfJunkThatLooksLikeAByteOrderMarkIsOnlyRefused(t *testing.T) {
	replies := serve(t, "\xff\xfe", `{"op":"new","players":4}`)
	require.Len(t, replies, 2)
	assert.True(t, strings.HasPrefix(replies[1], `{"ok":true`))
}
