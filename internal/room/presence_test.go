package room

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEverybodyCanTellWhoIsMissedAndWhoHasLeft(t *testing.T) {
	atTable(t, 3, three(Normal, 0), func(t *testing.T, n *night) {
		require.NoError(t, n.Start(n.tokens[0]))
		state := n.after(0)
		_, missed := state.Missed()
		assert.False(t, missed)

		first := asked(state)
		n.screens[first].Close()
		state = n.after(0)
		member, _ := state.Missed()
		assert.Equal(t, state.Members[first], member)
		assert.False(t, member.Left)

		require.NoError(t, n.Leave(n.tokens[first]))
		state = n.after(0)
		assert.True(t, state.Members[first].Left)
		_, missed = state.Missed()
		assert.False(t, missed, "a bot plays the seat")
	})
}

func TestNobodyIsAwayBetweenGames(t *testing.T) {
	atTable(t, 2, three(Instant, time.Second), func(t *testing.T, n *night) {
		require.NoError(t, n.Start(n.tokens[0]))
		state := n.after(0)
		for ; state.Phase == Playing; state = n.after(0) {
			if asked(state) == 0 {
				require.NoError(t, n.move())
			} else {
				time.Sleep(time.Second / 2)
			}
		}
		assert.False(t, state.Members[1].Away)
	})
}
