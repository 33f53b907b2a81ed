package match_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/match"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/game/play"
	"saloon/game/record"
)

// session seats people at the first seats of a set position, and regulars at the rest.
func session(t *testing.T, seats string, people int, moves ...string) *bang.Session {
	t.Helper()
	setup := bangtest.Setup(t, seats)
	for i := range setup.Chairs {
		if setup.Chairs[i].Driver = bang.Person; i >= people {
			setup.Chairs[i].Driver = regulars.Player{Level: ai.Easy, Regular: regulars.All()[i]}.Driver()
		}
	}
	s, err := bang.NewSession(setup)
	require.NoError(t, err)
	for _, text := range moves {
		move, err := bang.ParseMove(text)
		require.NoError(t, err)
		_, err = s.Play(s.Step(), move)
		require.NoError(t, err)
	}
	return s
}

// advance makes one move, and is false at the end.
func advance(t *testing.T, m *match.Match) bool {
	t.Helper()
	now := m.Snapshot(m.People())
	switch {
	case now.Over():
		return false
	case now.MyMove():
		_, err := m.Play(m.Asked(), now.Step, now.View.Legal()[0])
		require.NoError(t, err)
	default:
		decision, err := m.Think().Run(t.Context())
		require.NoError(t, err)
		_, err = m.Accept(decision)
		require.NoError(t, err)
	}
	return true
}

func TestNoBotPlaysForASecondPersonUnlessItStandsIn(t *testing.T) {
	m := match.New(session(t, "S *O O D R", 2))
	for _, standsIn := range []bool{false, true} {
		thought := m.Think()
		if standsIn {
			thought = thought.StandingIn(1)
		}
		decision, err := thought.Run(t.Context())
		require.NoError(t, err)
		events, err := m.Accept(decision)
		require.NoError(t, err)
		assert.Equal(t, standsIn, len(events) > 0)
	}
}

func TestAMoveNeedsItsOwnSeatAndStep(t *testing.T) {
	m := match.New(session(t, "S *O O D R", 2))
	before := m.Snapshot(0)
	for want, try := range map[error]func() ([]bang.Event, error){
		match.ErrNotYourMove: func() ([]bang.Event, error) { return m.Play(0, 0, bang.Roll()) },
		play.ErrStale:        func() ([]bang.Event, error) { return m.Play(1, 1, bang.Roll()) },
		bang.ErrNotAsked:     func() ([]bang.Event, error) { return m.Play(1, 0, bang.Stay()) },
	} {
		_, err := try()
		require.ErrorIs(t, err, want)
	}
	assert.Equal(t, before, m.Snapshot(0))

	_, err := match.New(session(t, "S O *O D R", 2)).Play(2, 0, bang.Roll())
	assert.ErrorIs(t, err, match.ErrNotYourMove, "nobody moves for a bot")
}

func TestASharedSnapshotIsTheSameWhoeverHoldsTheSecretRoles(t *testing.T) {
	one, other := match.New(session(t, "S O O D R", 5)), match.New(session(t, "S D R O O", 5))
	for alive := true; alive; alive = one.Snapshot(0).View.Alive == 0b11111 {
		for _, mine := range []bang.Seats{0, bang.SeatsOf(0), bang.SeatsOf(1, 2), one.People()} {
			require.Equal(t, one.Snapshot(mine), other.Snapshot(mine))
		}
		require.Equal(t, roles.Outlaw, one.Snapshot(bang.SeatsOf(1)).View.Role)
		advance(t, one)
		advance(t, other)
	}
}

func TestUndoTakesBackOnlyYourOwnChoice(t *testing.T) {
	m := match.New(session(t, "*S O O D R", 2, "roll 1 1 G G D", "stay", "shoot 1"))
	require.ErrorIs(t, m.Undo(bang.SeatsOf(1)), match.ErrNoUndo)
	require.NoError(t, m.Undo(m.People()))
	assert.Equal(t, play.Step(2), m.Snapshot(0).Step)

	m = match.New(session(t, "*S O O D R", 2, "roll 1 1 G G D", "stay", "shoot 1", "shoot 4"))
	assert.ErrorIs(t, m.Undo(m.People()), match.ErrNoUndo, "the next person is at the screen")
}

func TestTalkAndClaimsComeBackFromTheRecord(t *testing.T) {
	m := match.New(session(t, "S O O D R", 1))
	require.ErrorIs(t, m.Claim(ai.Claim{Speaker: 1, About: 2, Stance: ai.Accuses}), match.ErrNotYourMove)
	require.NoError(t, m.Claim(ai.Claim{Speaker: 0, About: 1, Stance: ai.Accuses}))
	for range 12 {
		advance(t, m)
	}
	require.NoError(t, m.Claim(ai.Claim{Speaker: 0, About: 3, Stance: ai.Vouches}))
	assert.False(t, m.Snapshot(m.People()).CanUndo)
	for going := true; going; {
		going = advance(t, m)
	}
	played, resumed := m.Snapshot(1), match.New(m.Copy()).Snapshot(1)
	resumed.Version = played.Version
	assert.Equal(t, played, resumed)
	assert.Greater(t, len(played.Remarks), 2)
}

func TestAnUnseededMatchThrowsFromItsSource(t *testing.T) {
	moves := func(source uint64) []bang.Move {
		m := match.Unseeded(session(t, "S O O D R", 1), rand.NewPCG(source, 0), 0)
		for range 30 {
			advance(t, m)
		}
		return m.Copy().Moves()
	}
	first := moves(1)
	assert.Equal(t, first, moves(1))
	assert.NotEqual(t, first, moves(2))
}

func TestARatedGameHasNoUndo(t *testing.T) {
	s := session(t, "*S O O D R", 1, "roll 1 1 G G D", "stay", "shoot 1")
	s.SetNote(record.NoteRated, "yes")
	assert.ErrorIs(t, match.New(s).Undo(bang.SeatsOf(0)), match.ErrNoUndo)
}
