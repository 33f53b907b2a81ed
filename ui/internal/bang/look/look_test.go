package look

import (
	"image/color"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/resources"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

func TestAPageAlwaysHasTheRoomOfTheSmallestWindow(t *testing.T) {
	for _, size := range []fyne.Size{kit.ScreenSize, {Width: 1024, Height: 540}, {Width: 1366, Height: 690}, {Width: 3840, Height: 2080}} {
		page := Page(size)
		assert.GreaterOrEqual(t, page.W, kit.ScreenSize.Width)
		assert.GreaterOrEqual(t, page.H, kit.ScreenSize.Height)
		assert.InDelta(t, size.Width, page.W*page.Zoom, 0.01)
		assert.InDelta(t, size.Height, page.H*page.Zoom, 0.01)
	}
}

func TestWordsWrapThenShrinkAndOnlyThenAreCut(t *testing.T) {
	kittest.NewApp()
	box, label := Box{W: 120, H: 40, Zoom: 1}, NewLabel()
	for _, want := range []struct {
		words       int
		shrunk, cut bool
	}{{5, false, false}, {8, true, false}, {60, true, true}} {
		box.Write(label, strings.Repeat("word ", want.words), Plain(kit.Body, kit.Ink))
		assert.Equal(t, want.shrunk, label.Scale <= kit.Body-1, want.words)
		assert.Equal(t, want.cut, label.Cut(), want.words)
		assert.LessOrEqual(t, label.Size().Height, box.H+2)
	}
}

func TestOneLineIsCutRatherThanWrappedOrShrunk(t *testing.T) {
	kittest.NewApp()
	label := NewLabel()
	Box{W: 120, H: 40, Zoom: 1}.Write(label, strings.Repeat("word ", 8), Plain(kit.Body, kit.Ink).OnOneLine())
	assert.Len(t, label.CreateRenderer().Objects(), 1)
	assert.InDelta(t, float32(kit.Body), float32(label.Scale), 0.01)
}

func TestALabelKeepsItsWordsWhenFyneReplacesItsRenderer(t *testing.T) {
	kittest.NewApp()
	label := NewLabel()
	Box{W: 120, H: 40, Zoom: 1}.Write(label, "Players", Plain(kit.Body, kit.Ink))
	lines := label.CreateRenderer().Objects()
	require.Len(t, lines, 1)
	assert.Equal(t, "Players", lines[0].(*canvas.Text).Text)
}

func TestWordsCanBeReadOnEveryCard(t *testing.T) {
	const least = 4.5
	for _, paper := range []kit.Shade{Card, CardFoot, FadedCard} {
		for _, ground := range []color.Color{paper.Light, paper.Dark} {
			assert.GreaterOrEqual(t, kit.Contrast(FaintInk, ground), least)
		}
	}
	for _, role := range roles.All() {
		assert.GreaterOrEqual(t, kit.Contrast(RoleColors(role)), least, role)
	}
}

func TestEveryDrawingThatTheTableNamesExists(t *testing.T) {
	names := []string{Arrow, Bullet, SpentBullet, Burst, Check, Crosshair, Heart, Lock, Pin, Reroll, Skull, Star, Trophy, Turn,
		Badge(roles.Secret), Portrait(characters.Plain)}
	for _, face := range dice.Faces() {
		names = append(names, Face(face))
	}
	for _, role := range roles.All() {
		names = append(names, Badge(role))
	}
	for _, character := range characters.All() {
		names = append(names, Portrait(character))
	}
	for _, name := range names {
		assert.NotEmpty(t, resources.Art(resources.Picture(name)), name)
	}
}
