//go:build !windows

package alert

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPipeIsWatchedAndTheNullDeviceIsNot(t *testing.T) {
	reader, writer, err := os.Pipe()
	require.NoError(t, err)
	null, err := os.Open(os.DevNull)
	require.NoError(t, err)
	assert.True(t, watched(writer))
	assert.False(t, watched(null))
	for _, stream := range []*os.File{reader, writer, null} {
		require.NoError(t, stream.Close())
	}
}

func TestTheMessageReachesTheDesktopAsOneArgument(t *testing.T) {
	for system, tool := range map[string]string{"linux": "notify-send", "darwin": "osascript"} {
		dir := t.TempDir()
		standIn := "#!/bin/sh\nfor last; do :; done\nprintf %s \"$last\" >\"$0.heard\"\n"
		require.NoError(t, os.WriteFile(filepath.Join(dir, tool), []byte(standIn), 0o700))
		t.Setenv("PATH", dir)
		notify(t.Context(), system, `no "OpenGL" & <no> $window`)
		heard, err := os.ReadFile(filepath.Join(dir, tool+".heard"))
		require.NoError(t, err)
		assert.Equal(t, `Saloon: no "OpenGL" & <no> $window`, string(heard))
	}
}
