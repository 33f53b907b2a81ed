package art

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

func withTable() *Backdrop {
	b, page := NewBackdrop(), kit.RectOf(kit.ScreenSize)
	b.Draw(page, page.Inset(kit.GapL, kit.GapL))
	return b
}

func TestTheTableIsFeltOnAWoodenFloorAndWordsCanBeReadOnIt(t *testing.T) {
	app := kittest.NewApp()
	for _, variant := range []kit.Variant{kit.DarkVariant, kit.LightVariant} {
		app.Settings().SetTheme(kit.Theme{Variant: variant})
		picture := withTable().paint(512, 300)
		felt, wood := picture.At(256, 150).(color.RGBA), picture.At(8, 8).(color.RGBA)
		assert.Greater(t, felt.G, felt.R)
		assert.Greater(t, wood.R, wood.G)
		assert.GreaterOrEqual(t, kit.Contrast(kit.Saloon.Text, felt), 4.5, "under the lamp, where the felt is lightest")
	}
}

func BenchmarkPaint(b *testing.B) {
	kittest.NewApp()
	backdrop := withTable()
	for b.Loop() {
		backdrop.render(image.Rect(0, 0, 1024, 600))
	}
}
