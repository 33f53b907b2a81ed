package kit_test

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/store"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

func TestSettingsSurviveARestartWithEveryBit(t *testing.T) {
	seed, first := kit.Setting[uint64]{Key: "test.seed"}, kittest.New(t)
	seed.Set(first.Env.Settings, math.MaxUint64)
	first.Env.Store.Wait()
	assert.Equal(t, uint64(math.MaxUint64), seed.Get(kittest.NewAt(t, first.Env.Store.Dir()).Env.Settings))
}

func TestObserversHearOnlyChanges(t *testing.T) {
	settings := kittest.New(t).Env.Settings
	var heard []bool
	kit.MuteSetting.Observe(settings, func(muted bool) { heard = append(heard, muted) })
	for _, muted := range []bool{true, true, false} {
		kit.MuteSetting.Set(settings, muted)
	}
	kit.MotionSetting.Set(settings, false)
	assert.Equal(t, []bool{true, false}, heard)
}

func TestBadSettingsGiveTheDefaults(t *testing.T) {
	for document, damaged := range map[string]bool{
		`{"volume": "loud", "motion": null}`: false, `null`: false, `{"volume": 0.`: true, `[]`: true,
	} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte(document), 0o600))
		settings, err := kit.OpenSettings(store.Open(dir))
		assert.Equal(t, damaged, err != nil, document)
		assert.InDelta(t, kit.VolumeSetting.Default, kit.VolumeSetting.Get(settings), 0, document)
		assert.True(t, kit.MotionSetting.Get(settings), document)
	}
}

func TestSettingsTypedByHandAreUnderstood(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte(`{"volume": "0.5", "mute": "true", "theme": " Dark"}`), 0o600))
	settings := kittest.NewAt(t, dir).Env.Settings
	assert.InDelta(t, 0.5, kit.VolumeSetting.Get(settings), 0)
	assert.True(t, kit.MuteSetting.Get(settings))
	assert.Equal(t, kit.DarkVariant, kit.VariantSetting.Get(settings))
}

func TestANumberIsReadHoweverItWasRewritten(t *testing.T) {
	type size struct{ Width, Height int }
	for _, text := range []string{
		`{"n": 12.0, "size": {"Width": 1280.0, "Height": 8.5e2}, "name": "12"}`,
		`{"n": " 12.0", "size": {"Width": "1280", "Height": "850"}, "name": "12"}`,
	} {
		dir := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte(text), 0o600))
		settings, err := kit.OpenSettings(store.Open(dir))
		require.NoError(t, err)
		assert.Equal(t, 12, kit.Setting[int]{Key: "n"}.Get(settings))
		assert.Equal(t, size{1280, 850}, kit.Setting[size]{Key: "size"}.Get(settings))
		assert.Equal(t, "12", kit.Setting[string]{Key: "name"}.Get(settings))
	}
}
