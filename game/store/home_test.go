package store

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestHomeFollowsEachSystemsConvention(t *testing.T) {
	type env = map[string]string
	data := t.TempDir()
	for _, c := range []struct {
		system string
		env    env
		want   string
	}{
		{"linux", env{"HOME": "ann"}, "ann/.local/share/saloon"},
		{"linux", env{"HOME": "ann", "XDG_DATA_HOME": data}, data + "/saloon"},
		{"linux", env{"HOME": "ann", "XDG_DATA_HOME": "relative"}, "ann/.local/share/saloon"},
		{"darwin", env{"HOME": "ann"}, "ann/Library/Application Support/Saloon"},
		{"windows", env{"AppData": "Roaming"}, "Roaming/Saloon"},
		{"windows", env{"AppData": "Roaming", "SALOON_HOME": "stick"}, "stick"},
		{"linux", nil, ""},
	} {
		assert.Equal(t, filepath.FromSlash(c.want), homeOn(c.system, func(name string) string { return c.env[name] }))
	}
	t.Setenv("SALOON_HOME", "here")
	assert.True(t, filepath.IsAbs(Open(Home()).Dir()))
}
