package bang_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/roles"
	"saloon/game/record"
)

func TestUnreachablePositionsAreRefused(t *testing.T) {
	for seats, want := range map[string]string{
		"S O":                         "3 to 8 players",
		"S O O O":                     "need these roles",
		"S O O ?":                     "no role",
		"S:el-gringo O:el-gringo O R": "already at the table",
		"S11 O O R":                   "life must be from 0 to 10",
		"S O-1 O R":                   "life must be from 0 to 8",
		"S/5 O/4 O R":                 "at most 8",
		"S O0/1 O R":                  "holds no arrows",
		"S *O0 O R":                   "that player is out",
		"S0 O O R":                    "already over",
		"S O0 O0 R0":                  "already over",
		"D O0 R0":                     "already over",
	} {
		_, err := bang.NewGame(bangtest.Setup(t, seats))
		assert.ErrorContains(t, err, want, seats)
	}
}

func TestWhoGoesFirst(t *testing.T) {
	for seats, want := range map[string]bang.Seat{"O R S O": 2, "O D R": 1, "O R D0": 0} {
		assert.Equal(t, want, bangtest.Session(t, seats, "").Game().Table().Roller, seats)
	}
}

func TestGrantLeavesTheOtherRolesRandom(t *testing.T) {
	const games = 8000
	var otherOutlaw [5]int
	for seed := range uint64(games) {
		setup, err := bang.Shuffle(5, seed)
		require.NoError(t, err)
		require.NoError(t, setup.Grant(2, roles.Outlaw, characters.LuckyDuke))
		require.Equal(t, bang.Chair{Role: roles.Outlaw, Character: characters.LuckyDuke}, setup.Chairs[2])
		_, err = bang.NewGame(setup)
		require.NoError(t, err)
		for seat, chair := range setup.Chairs {
			if chair.Role == roles.Outlaw {
				otherOutlaw[seat]++
			}
		}
	}
	for _, seat := range []int{0, 1, 3, 4} {
		assert.InEpsilon(t, games/4, otherOutlaw[seat], 0.06, "seat %d", seat)
	}
}

func TestGrantRefusesWhatTheTableLacks(t *testing.T) {
	setup, err := bang.Shuffle(4, 1)
	require.NoError(t, err)
	require.EqualError(t, setup.Grant(0, roles.Deputy, characters.Any), "a table of 4 has no deputy")
	assert.ErrorIs(t, setup.Grant(4, roles.Secret, characters.Any), bang.ErrNoSuchSeat)
}

func TestSetupSurvivesARecord(t *testing.T) {
	setup := bangtest.Setup(t, "S7/2:black-jack O0 *O R/1")
	setup.Seed = 1<<64 - 1
	setup.Chairs[0].Driver = "hard"
	setup.Chairs[3].Driver, setup.Chairs[3].Name = bang.Person, "Zoë \"Z\"\n雪"
	session, err := bang.NewSession(setup)
	require.NoError(t, err)

	opened, err := bang.OpenSession(session.Record())
	require.NoError(t, err)
	assert.Equal(t, setup, opened.Game().Setup())
	assert.Equal(t, bang.Seat(3), setup.Person())
	assert.Equal(t, bang.Driver("hard"), setup.Bots())
}

func TestBadSetupInARecordNamesTheField(t *testing.T) {
	for _, c := range []struct {
		key         record.Key
		value, want string
	}{
		{"seed", "-1", "seed must be"},
		{"turn", "999", "turn must be"},
		{"seat-1", "outlaw", "seat-1: it needs a role and a character"},
		{"seat-1", "bandit plain", `seat-1: "bandit" is not a role`},
		{"seat-1", "outlaw zorro", `seat-1: "zorro" is not a character`},
		{"seat-1", "deputy plain", "need these roles"},
		{"arrows-2", "many", "arrows-2 must be"},
	} {
		rec := bangtest.Session(t, "S O O R", "").Record()
		rec.Setup.Set(c.key, c.value)
		_, err := bang.OpenSession(rec)
		assert.ErrorContains(t, err, c.want)
	}
}
