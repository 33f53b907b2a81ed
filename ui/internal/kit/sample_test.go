package kit_test

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/store"
	"saloon/ui/internal/kit"
)

// The sample stands for settings on people's disks: never change it.
func TestSettingsOfFormatOneStillOpen(t *testing.T) {
	settings, err := kit.OpenSettings(store.Open(filepath.Join("testdata", "v1")))
	require.NoError(t, err)
	assert.Equal(t, kit.Theme{Variant: kit.DarkVariant, LargerText: true}, settings.Theme())
	assert.False(t, kit.MotionSetting.Get(settings))
	assert.True(t, kit.MuteSetting.Get(settings))
	assert.InDelta(t, 0.25, kit.VolumeSetting.Get(settings), 0)
	assert.Equal(t, fyne.NewSize(1280, 720), kit.Setting[fyne.Size]{Key: "window.size"}.Get(settings))
}
