package kit_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

func TestAPageAlwaysHasTheRoomOfTheSmallestWindow(t *testing.T) {
	for _, size := range []fyne.Size{kit.ScreenSize, {Width: 1024, Height: 540}, {Width: 1366, Height: 690}, {Width: 3840, Height: 2080}} {
		page := kit.RectOf(size)
		assert.GreaterOrEqual(t, page.W, kit.ScreenSize.Width)
		assert.GreaterOrEqual(t, page.H, kit.ScreenSize.Height)
		assert.InDelta(t, size.Width, page.W*page.Zoom, 0.01)
		assert.InDelta(t, size.Height, page.H*page.Zoom, 0.01)
	}
}

func TestWordsWrapThenShrinkAndOnlyThenAreCut(t *testing.T) {
	kittest.NewApp()
	box, label := kit.Rect{W: 120, H: 40, Zoom: 1}, kit.NewLabel()
	for _, want := range []struct {
		words       int
		shrunk, cut bool
	}{{5, false, false}, {8, true, false}, {60, true, true}} {
		box.Write(label, strings.Repeat("word ", want.words), kit.PlainFont(kit.Body, kit.Ink))
		assert.Equal(t, want.shrunk, label.Scale <= kit.Body-1, want.words)
		assert.Equal(t, want.cut, label.Cut(), want.words)
		assert.LessOrEqual(t, label.Size().Height, box.H+2)
	}
}

func TestOneLineIsCutRatherThanWrappedOrShrunk(t *testing.T) {
	kittest.NewApp()
	label := kit.NewLabel()
	kit.Rect{W: 120, H: 40, Zoom: 1}.Write(label, strings.Repeat("word ", 8), kit.Font{Size: kit.Body, Ink: kit.Ink, Single: true})
	assert.Len(t, label.CreateRenderer().Objects(), 1)
	assert.InDelta(t, float32(kit.Body), float32(label.Scale), 0.01)
}

func TestALabelKeepsItsWordsWhenFyneReplacesItsRenderer(t *testing.T) {
	kittest.NewApp()
	label := kit.NewLabel()
	kit.Rect{W: 120, H: 40, Zoom: 1}.Write(label, "Players", kit.PlainFont(kit.Body, kit.Ink))
	lines := label.CreateRenderer().Objects()
	require.Len(t, lines, 1)
	assert.Equal(t, "Players", lines[0].(*canvas.Text).Text)
}
