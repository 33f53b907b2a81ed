package ai_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/bottest"
	"saloon/game/bang/roles"
)

func accuses(speaker, about bang.Seat) ai.Claim {
	return ai.Claim{Speaker: speaker, About: about, Stance: ai.Accuses}
}

func vouches(speaker, about bang.Seat) ai.Claim {
	return ai.Claim{Speaker: speaker, About: about, Stance: ai.Vouches}
}

// swing is how much the claims raise listener's odds that seat 2 is an Outlaw.
func swing(session *bang.Session, listener bang.Seat, claims ...ai.Claim) float64 {
	view, memory := session.Game().View(listener), ai.Recall(session, session.Step())
	before := memory.Belief(&view).Odds(2)[roles.Outlaw]
	for _, claim := range claims {
		memory.Hear(claim)
	}
	return memory.Belief(&view).Odds(2)[roles.Outlaw] - before
}

func TestAClaimCountsAsFarAsItsSpeakerIsTrusted(t *testing.T) {
	const seats = "S5 *D O O R O D"
	stranger := bangtest.Session(t, seats, "")
	friend := bangtest.Session(t, seats, "roll B B G D D, stay, heal 0, heal 0")
	foe := bangtest.Session(t, seats, "roll 1 1 G D D, stay, shoot 0, shoot 0")
	assert.Greater(t, swing(friend, 0, accuses(1, 2)), 0.08)
	assert.InDelta(t, 0.04, swing(stranger, 0, accuses(1, 2)), 0.04)
	assert.Negative(t, swing(foe, 0, accuses(1, 2)))
	assert.Greater(t, swing(stranger, 4, accuses(0, 2)), 0.15, "the Sheriff is believed")
	assert.Less(t, swing(stranger, 4, vouches(0, 2)), -0.15)
	assert.Zero(t, swing(stranger, 0, accuses(0, 2)), "nobody learns from their own words")
}

func TestOnlyTheLastWordCounts(t *testing.T) {
	session := bangtest.Session(t, "S D O O R", "")
	assert.InDelta(t, swing(session, 4, accuses(0, 2)), swing(session, 4, vouches(0, 2), accuses(0, 2), accuses(0, 2)), 1e-12)
}

func TestASpeakerProvedWrongIsTrustedLess(t *testing.T) {
	session := bangtest.Session(t, "S D O O R O D0", "")
	assert.Less(t, swing(session, 4, accuses(0, 6), accuses(0, 2)), 0.6*swing(session, 4, vouches(0, 6), accuses(0, 2)))
}

func TestEveryLevelActsOnTheSheriffsWord(t *testing.T) {
	for _, level := range []ai.Level{ai.Easy, ai.Hard, ai.Expert} {
		for _, target := range []bang.Seat{1, 3} {
			view, memory := bottest.Asked(bangtest.Session(t, "S O *D O R", "roll 1 G G D D, stay"))
			memory.Hear(accuses(0, target))
			memory.Hear(vouches(0, 4-target))
			assert.Equal(t, bang.Shoot(target), ai.New(level).Choose(view, memory, 1), level)
		}
	}
}

func TestClaimsThatCannotBeMade(t *testing.T) {
	table := bangtest.Session(t, "S O D O0 R", "").Game().Table()
	for claim, want := range map[ai.Claim]error{
		accuses(0, 1):  nil,
		{About: 1}:     ai.ErrNoStance,
		accuses(0, 5):  bang.ErrNoSuchSeat,
		accuses(-1, 1): bang.ErrNoSuchSeat,
		accuses(3, 1):  bang.ErrSeatOut,
		vouches(1, 1):  ai.ErrOwnSeat,
		accuses(1, 0):  ai.ErrRoleShown,
		accuses(1, 3):  ai.ErrRoleShown,
	} {
		assert.Equal(t, want, claim.Check(table), claim)
	}
}

func FuzzParseClaim(f *testing.F) {
	for _, text := range []string{"0 accuses 3", "7 vouches 0", "-1 accuses 2", "1 accuses 9", "1 hugs 2", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		claim, err := ai.ParseClaim(text)
		if err != nil {
			require.ErrorContains(t, err, "is not a claim")
			return
		}
		again, err := ai.ParseClaim(claim.String())
		require.NoError(t, err)
		require.Equal(t, claim, again)
		var memory ai.Memory
		memory.Hear(claim)
		require.NotEqual(t, ai.Memory{}, memory)
	})
}
