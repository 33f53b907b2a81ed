package roles_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/roles"
)

func TestEveryDeckHasOneCardAPlayer(t *testing.T) {
	for players := roles.MinPlayers; players <= roles.MaxPlayers; players++ {
		cards := 0
		for _, count := range roles.Deck(players) {
			cards += int(count)
		}
		assert.Equal(t, players, cards)
	}
	assert.Zero(t, roles.Deck(9))
}

func TestThreePlayersHuntInARing(t *testing.T) {
	assert.Equal(t, roles.Renegade, roles.Deputy.Quarry())
	assert.Equal(t, roles.Outlaw, roles.Renegade.Quarry())
	assert.Equal(t, roles.Deputy, roles.Outlaw.Quarry())
	assert.Equal(t, roles.Secret, roles.Sheriff.Quarry())
}

func TestRolesReadBack(t *testing.T) {
	for i, side := range []string{"law", "law", "outlaws", "renegade"} {
		role, err := roles.Parse(roles.All()[i].String())
		require.NoError(t, err)
		assert.Equal(t, roles.All()[i], role)
		assert.Equal(t, side, role.Side().String())
	}
	_, err := roles.Parse(roles.Secret.String())
	assert.ErrorContains(t, err, "is not a role")
}
