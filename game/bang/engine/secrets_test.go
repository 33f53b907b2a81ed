package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Two games differ in their seeds and in the roles that seats 0 and 2 cannot tell apart. Whatever
// those seats may ask must come back the same, byte for byte.
func TestViewAdviceAndBeliefGiveAwayNoSecretOrSeed(t *testing.T) {
	moves := []string{
		"roll 1 2 B A G", "stay", "shoot 1", "shoot 3", "heal 4",
		"roll 1 1 B G D", "stay", "shoot 0", "shoot 0", "heal 1",
		"roll 1 2 2 B A", "reroll 4", "roll B", "stay", "shoot 1", "shoot 0", "shoot 4", "heal 2",
	}
	one := []string{position(`,"seed":1`, "sheriff", "outlaw", "outlaw", "deputy", "renegade")}
	other := []string{position(`,"seed":987654321`, "sheriff", "deputy", "outlaw", "renegade", "outlaw")}
	for _, move := range moves {
		one, other = append(one, act(move)), append(other, act(move))
		state := decode[reply](t, last(t, one...))
		require.True(t, state.OK, state.Error)

		var questions []string
		for _, seat := range []int{0, 2} {
			questions = append(questions, fmt.Sprintf(`{"op":"view","seat":%d}`, seat), fmt.Sprintf(`{"op":"belief","seat":%d}`, seat))
		}
		for _, level := range []string{"random", "easy", "normal", "hard"} {
			if state.Seat == 0 || state.Seat == 2 {
				questions = append(questions, fmt.Sprintf(`{"op":"advise","level":%q,"seed":7}`, level))
			}
		}
		answers := serve(t, append(one, questions...)...)[len(one):]
		assert.Equal(t, answers, serve(t, append(other, questions...)...)[len(one):])
		for _, answer := range answers[4:] {
			assert.Contains(t, state.Legal, decode[reply](t, answer).Move)
		}
		assert.Equal(t, last(t, one...), last(t, append(append(one, questions...), `{"op":"state"}`)...), "asking plays nothing")
	}
}

func TestViewShowsOnlyTheRolesThatTheSeatKnows(t *testing.T) {
	view := decode[reply](t, last(t, position("", "sheriff", `outlaw "life":0`, "outlaw", "deputy", "renegade"), `{"op":"view","seat":3}`))
	for seat, want := range []*string{new("sheriff"), new("outlaw"), nil, new("deputy"), nil} {
		assert.Equal(t, want, view.Seats[seat].Role, seat)
	}
}

func TestBeliefFollowsDeedsAndStartsAfreshWithANewGame(t *testing.T) {
	const ask = `{"op":"belief","seat":0}`
	start := position(`,"turn":1`, "sheriff", "outlaw", "outlaw", "deputy", "renegade")
	replies := serve(t, start, ask, act("roll 1 G G D D"), act("stay"), act("shoot 0"), ask, start, ask)
	before, after := decode[reply](t, replies[1]).Roles, decode[reply](t, replies[5]).Roles
	assert.InDeltaMapValues(t, map[string]float64{"sheriff": 1, "deputy": 0, "outlaw": 0, "renegade": 0}, before[0], 1e-6)
	assert.InDeltaMapValues(t, map[string]float64{"sheriff": 0, "deputy": 0.25, "outlaw": 0.5, "renegade": 0.25}, before[1], 1e-6)
	assert.Greater(t, after[1]["outlaw"], 0.6)
	assert.Equal(t, replies[1], replies[7])
}
