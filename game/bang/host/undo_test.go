package host_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/play"
)

func TestWhatCanBeUndone(t *testing.T) {
	plain := func(*bang.Setup) {}
	bartNextDoor := func(s *bang.Setup) { s.Chairs[1].Character = characters.BartCassidy }
	for _, row := range []struct {
		name  string
		alter func(*bang.Setup)
		moves string
		// backTo lists the steps that one undo after another reaches.
		backTo []play.Step
	}{
		{"not a throw", plain, "roll 1 1 B G G", nil},
		{"a reroll not yet thrown", plain, "roll 1 1 B G G,reroll 0", []play.Step{1}},
		{"not a reroll once thrown", plain, "roll 1 1 B G G,reroll 0,roll 1", nil},
		{"a whole turn's clicks", plain, "roll 1 1 B G G,stay,shoot 1,shoot 4,heal 0", []play.Step{4, 3, 2, 1}},
		{"not after the next player's throw", plain, "roll 1 B G G D,stay,shoot 1,heal 0,roll 1 1 1 1 1", nil},
		{"not a shot that shows a role", func(s *bang.Setup) { s.Chairs[1].Wounds = 7 }, "roll 1 B G G D,stay,shoot 1", nil},
		{"but the Beer after it", func(s *bang.Setup) { s.Chairs[1].Wounds = 7 }, "roll 1 B G G D,stay,shoot 1,heal 0", []play.Step{3}},
		{"a shot that Bart has yet to answer", bartNextDoor, "roll 1 B G G D,stay,shoot 1", []play.Step{2, 1}},
		{"not one that he has answered", bartNextDoor, "roll 1 B G G D,stay,shoot 1,pass", nil},
		{"not after Sid's gift", func(s *bang.Setup) { s.Chairs[1].Character = characters.SidKetchum }, "roll B G G D D,stay,heal 0,heal 1", nil},
		{
			"the person's answer on another's turn",
			func(s *bang.Setup) { s.Chairs[0].Character, s.Turn = characters.BartCassidy, 1 },
			"roll 1 G G D D,stay,shoot 0,arrow", []play.Step{3},
		},
		{
			"forced shots go back with the choice before them",
			func(s *bang.Setup) { s.Chairs[4].Wounds = 8 },
			"roll 2 2 G G D,stay,shoot 2,shoot 2", []play.Step{1},
		},
	} {
		t.Run(row.name, func(t *testing.T) {
			setup := fiveSeats()
			row.alter(&setup)
			moves := strings.Split(row.moves, ",")
			h := after(t, setup, moves...)
			for _, step := range row.backTo {
				require.NoError(t, h.Undo())
				want := after(t, setup, moves[:step]...)
				assert.Equal(t, want.Adviser(), h.Adviser(), "step, view and the bots' memory")
				assert.Equal(t, want.Events(), h.Events())
			}
			require.ErrorIs(t, h.Undo(), host.ErrNoUndo)
		})
	}
}

func TestDecisionMadeBeforeAnUndoIsStaleAtTheSameStep(t *testing.T) {
	h := after(t, fiveSeats(), "roll 1 G G D D", "stay", "shoot 1")
	decision := think(t, h)
	require.NoError(t, h.Undo())
	_, err := h.Play(2, bang.Shoot(4))
	require.NoError(t, err)
	_, err = h.Accept(decision)
	require.ErrorIs(t, err, play.ErrStale)
}

// Whatever can be tried and taken back must be foreseeable from the view alone, and leave no trace
// on the dice or the bots.
func TestUndoTeachesNothing(t *testing.T) {
	tried := 0
	for seed := range uint64(24) {
		straight, prying := deal(t, 3+int(seed%6), seed), deal(t, 3+int(seed%6), seed)
		finish(t, straight)
		for ; !prying.Over(); advance(t, prying) {
			view := prying.View()
			if legal := view.Legal(); prying.PersonsMove() && len(legal) > 1 && tryAndUndo(t, prying, legal[0]) {
				tried++
			}
		}
		assert.Equal(t, straight.Events(), prying.Events())
	}
	assert.Greater(t, tried, 200)
}

// tryAndUndo tries move only if the table alone says that nobody goes out by it.
func tryAndUndo(t *testing.T, h *host.Host, move bang.Move) bool {
	t.Helper()
	view := h.View()
	foreseen := view.Suppose(bang.Deal{})
	require.NoError(t, foreseen.Apply(move))
	if foreseen.Alive != view.Alive {
		return false
	}
	_, err := h.Play(h.Step(), move)
	require.NoError(t, err)
	require.Equal(t, foreseen.Table, h.View().Table)
	require.NoError(t, h.Undo())
	require.Equal(t, view, h.View())
	return true
}
