package main

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/desk"
)

// awaitSetting waits until the settings on the disk hold a value.
func awaitSetting(window *desk.Window, key string, value any) {
	window.Until(key+" is saved", func() bool {
		var settings map[string]any
		return store.Open(window.Home).Get("settings.json", &settings) == nil && settings[key] == value
	})
}

// writeSettings gives the next window its settings.
func writeSettings(t testing.TB, on *desk.Desk, document string) {
	t.Helper()
	require.NoError(t, os.WriteFile(filepath.Join(on.Home, "settings.json"), []byte(document), 0o600))
}

func TestWindowOpensQuietlyAndComesBackAsItWasLeft(t *testing.T) {
	window := desk.New(t).Launch()
	assert.Equal(t, image.Pt(1280, 690), window.Size())
	window.Key("ctrl+1", "ctrl+2", "ctrl+3", "ctrl+4")
	awaitSetting(window, "window.tab", "history")
	assert.Equal(t, image.Pt(1280, 690), window.Size(), "no tab makes the window grow")
	assert.Empty(t, window.Log())

	window.Resize(1024, 680)
	window.Key("ctrl+3", "F1", "f", "Escape", "ctrl+comma", "ctrl+1", "Tab", "Right", "Tab", "space", "Escape")
	awaitSetting(window, "larger-text", true)
	awaitSetting(window, "theme", "light")
	window.Key("ctrl+q")
	window.AwaitExit()
	assert.Empty(t, window.Record(record.Dragons).Moves, "a key under a dialog plays nothing")

	window = window.Launch()
	assert.Equal(t, image.Pt(1024, 680), window.Size())
	window.Key("f")
	window.Until("the dragons' tab takes a key", func() bool { return len(window.Record(record.Dragons).Moves) == 1 })
	window.Quit()
}

func TestWithNoDisplayItSaysWhyAndPointsToTheTerminal(t *testing.T) {
	on := desk.New(t)
	on.Env = []string{"DISPLAY="}
	said, err := on.Command(desk.Build(t, "./cmd/saloon")).CombinedOutput()
	require.Error(t, err)
	assert.Regexp(t, `^saloon: the window cannot open \(.*display.*saloon-cli`, string(said))
	assert.Equal(t, 1, strings.Count(string(said), "\n"))
}

func TestWithNoOpenGLItSaysWhyAndPointsToTheTerminal(t *testing.T) {
	on := desk.New(t)
	on.Env = []string{"MESA_GL_VERSION_OVERRIDE=1.4"}
	said, err := on.Command("timeout", "100", desk.Build(t, "./cmd/saloon")).CombinedOutput()
	require.Error(t, err)
	assert.Regexp(t, `saloon: the window cannot open \(.*GL.*saloon-cli`, string(said))
}
