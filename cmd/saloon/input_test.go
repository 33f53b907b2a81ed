package main

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"saloon/game/record"
	"saloon/internal/desk"
)

// awaitDragons waits for a number of matches, and returns the dragon sent to each.
func awaitDragons(window *desk.Window, matches int) (sent []byte) {
	window.Until("the matches are saved", func() bool { return len(window.Record(record.Dragons).Moves) >= matches })
	for _, move := range window.Record(record.Dragons).Moves {
		sent = append(sent, move.Text[0])
	}
	return sent
}

func TestAHeldKeyPlaysOnce(t *testing.T) {
	window := desk.New(t).Launch("--game", "dragons", "--seed", "2")
	window.Hold("f", 2*time.Second)
	window.Key("p")
	assert.Equal(t, "FP", string(awaitDragons(window, 2)))

	window.Hold("ctrl+shift+m", 2*time.Second)
	window.Key("ctrl+4")
	awaitSetting(window, "window.tab", "history")
	awaitSetting(window, "mute", true)
}

// The numbers are X's codes for the keys at F, W and 3 of an English keyboard.
func TestKeysWorkUnderOtherLayouts(t *testing.T) {
	for layout, c := range map[string]struct {
		codes []string
		sent  string
	}{
		"ru": {[]string{"41", "25"}, "FW"},
		"fr": {[]string{"25", "Escape", "41", "52"}, "FW"}, // AZERTY has Z at 25, which begins a word, and its W at 52
	} {
		t.Run(layout, func(t *testing.T) {
			on := desk.New(t)
			on.SetLayout(layout)
			window := on.Launch()
			window.Key("ctrl+12")
			awaitSetting(window, "window.tab", "dragons")
			window.Key(c.codes...)
			assert.Equal(t, c.sent, string(awaitDragons(window, 2)))
		})
	}
}

func TestTheWindowFitsTheScreenThatThereIs(t *testing.T) {
	for name, c := range map[string]struct {
		screen, window  image.Point
		scale, settings string
	}{
		"1080p at scale 1.5":           {image.Pt(1920, 1080), image.Pt(1792, 966), "1.5", `{}`},
		"1440p":                        {image.Pt(2560, 1440), image.Pt(1664, 897), "", `{}`},
		"the size setting":             {image.Pt(1366, 768), image.Pt(1024, 552), "", `{"window.zoom":80}`},
		"a size from a larger monitor": {image.Pt(1366, 768), image.Pt(1366, 696), "", `{"window.size":{"Width":2400,"Height":1300}}`},
	} {
		t.Run(name, func(t *testing.T) {
			on := desk.NewSized(t, c.screen.X, c.screen.Y)
			on.Env = []string{"FYNE_SCALE=" + c.scale}
			writeSettings(t, on, c.settings)
			window := on.Launch("--game", "dragons")
			assert.InDelta(t, c.window.X, window.Size().X, 1)
			assert.InDelta(t, c.window.Y, window.Size().Y, 1)
			assert.True(t, window.Opened.In(image.Rectangle{Max: c.screen}), "it opened at %v", window.Opened)
		})
	}
}

func TestTheThemeFollowsADesktopWithNoPortal(t *testing.T) {
	for theme, light := range map[string]bool{"": true, "Adwaita:dark": false} {
		on := desk.New(t)
		on.Env = []string{"GTK_THEME=" + theme}
		window := on.Launch("--game", "dragons")
		window.Still("")
		red, _, _, _ := window.Photo().At(900, 10).RGBA() // the menu bar
		assert.Equal(t, light, red > 0x8000, theme)
		window.Kill()
	}
}

func TestASignalInTheMiddleOfTheBotsTurnsLosesNothing(t *testing.T) {
	window := desk.New(t).Launch("--players", "8", "--seed", "7", "--speed", "fast")
	window.Until("the game is under way", func() bool {
		window.Key("Return", "sleep", "0.3")
		return len(window.Record(record.Bang).Moves) > 2
	})
	saved := len(window.Record(record.Bang).Moves)
	window.Quit()
	assert.GreaterOrEqual(t, len(window.Record(record.Bang).Moves), saved)
	assert.Empty(t, window.Log())
}

func TestAPressThatLeavesItsSquareTakesNoStep(t *testing.T) {
	window := desk.New(t).Launch("--game", "cazador", "--seed", "3")
	steps := func() []record.Move { return window.Record(record.Cazador).Moves }
	window.Type("5,5")
	window.Key("Return")
	window.Until("the first step is saved", func() bool { return len(steps()) == 1 })
	window.Still("")
	safe, bear := image.Pt(598, 320), image.Pt(537, 320) // 8,4 and 7,4
	window.Slide(safe, bear)
	window.Slide(safe, safe.Add(image.Pt(6, 6)))
	window.Until("the second step is saved", func() bool { return len(steps()) > 1 })
	assert.Contains(t, steps()[1].Text, "8,4")
}
