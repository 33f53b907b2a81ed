package characters_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/characters"
)

func TestTheSixteenAndTheirLife(t *testing.T) {
	lives := map[string]int8{}
	for _, id := range characters.All() {
		read, err := characters.Parse(id.String())
		require.NoError(t, err)
		assert.Equal(t, id, read)
		assert.NotEqual(t, characters.Traits{Life: id.Traits().Life}, *id.Traits(), "%v has no ability", id)
		lives[id.String()] = id.Traits().Life
	}
	assert.Equal(t, map[string]int8{
		"bart-cassidy": 8, "black-jack": 8, "calamity-janet": 8, "el-gringo": 7, "jesse-jones": 9, "jourdonnais": 7,
		"kit-carlson": 7, "lucky-duke": 8, "paul-regret": 9, "pedro-ramirez": 8, "rose-doolan": 9, "sid-ketchum": 8,
		"slab-the-killer": 8, "suzy-lafayette": 8, "vulture-sam": 9, "willy-the-kid": 8,
	}, lives)
}

func TestTheEightOfTheOldSaloonAndTheirLife(t *testing.T) {
	lives := map[string]int8{}
	for _, id := range characters.OldSaloon() {
		read, err := characters.Parse(id.String())
		require.NoError(t, err)
		assert.Equal(t, id, read)
		assert.True(t, id.InOldSaloon())
		assert.NotEqual(t, characters.Traits{Life: id.Traits().Life}, *id.Traits(), "%v has no ability", id)
		lives[id.String()] = id.Traits().Life
	}
	assert.Equal(t, map[string]int8{
		"jose-delgado": 7, "tequila-joe": 7, "apache-kid": 9, "bill-noface": 9,
		"elena-fuente": 7, "vera-custer": 7, "doc-holyday": 8, "molly-stark": 8,
	}, lives)
}

func TestAnyIsNoCharacter(t *testing.T) {
	_, err := characters.Parse(characters.Any.String())
	assert.ErrorContains(t, err, "is not a character")
}
