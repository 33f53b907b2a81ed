package easel

import (
	"image"
	"image/color"
	"testing"

	"github.com/srwiley/rasterx"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/resources"
)

// TestEveryPictureMatchesFynesPainter compares the brush with the scanner that Fyne itself uses.
func TestEveryPictureMatchesFynesPainter(t *testing.T) {
	const side = 48
	for _, name := range resources.Pictures() {
		ours := Paint(Order{Name: string(name), Width: side, Height: side, Cover: true})
		theirs := image.NewRGBA(ours.Rect)
		require.NotNil(t, drawing(string(name)), name)
		drawing(string(name)).Draw(rasterx.NewDasher(side, side, rasterx.NewScannerGV(side, side, theirs, theirs.Rect)), 1)

		var ink, difference int
		for i, channel := range ours.Pix {
			ink += int(channel)
			difference += int(max(channel, theirs.Pix[i]) - min(channel, theirs.Pix[i]))
		}
		assert.Greater(t, ink, 100*difference, name)
	}
}

func TestPaintingsAreSharedWithinABudget(t *testing.T) {
	order := Order{Name: "dice/beer", Width: 64, Height: 64}
	first := Paint(order)
	assert.Same(t, first, Paint(order))
	for order.Width = 8000; order.Width < 8020; order.Width++ {
		Paint(order)
		assert.LessOrEqual(t, studio.bytes, budget)
	}
}

func TestAnUnknownPictureIsBlank(t *testing.T) {
	assert.Same(t, blank, Paint(Order{Name: "no/such", Width: 9, Height: 9}))
}

func TestCornersAreRounded(t *testing.T) {
	painting := Paint(Order{Name: "portraits/plain", Width: 40, Height: 40, Radius: 10})
	assert.Zero(t, painting.RGBAAt(39, 39).A)
	assert.EqualValues(t, 0xFF, painting.RGBAAt(20, 1).A)
}

func BenchmarkPaintABanner(b *testing.B) {
	order := Order{Name: "scenes/saloon", Width: 1280, Height: 420, Cover: true}
	for b.Loop() {
		paint(drawing(order.Name), order)
	}
}

func TestAVeilDarkensAPreparedPicture(t *testing.T) {
	order := Order{Name: "scenes/forest", Width: 30, Height: 10, Cover: true}
	Prepare(order.Name)
	bare := Paint(order).RGBAAt(15, 5)
	order.Veil = color.NRGBA{A: 128}
	require.Greater(t, bare.G, uint8(10))
	assert.InDelta(t, bare.G/2, Paint(order).RGBAAt(15, 5).G, 1)
}
