package resources_test

import (
	"image"
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"saloon/resources"
)

// render draws the picture through Fyne, stretched over a clear square.
func render(name resources.Picture, side float32) image.Image {
	c := software.NewTransparentCanvas()
	c.SetPadded(false)
	c.SetContent(canvas.NewImageFromResource(fyne.NewStaticResource(string(name)+".svg", resources.Art(name))))
	c.Resize(fyne.NewSquareSize(side))
	return c.Capture()
}

func pixels(img image.Image) []color.NRGBA {
	var all []color.NRGBA
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			all = append(all, color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA))
		}
	}
	return all
}

func TestNoPictureComesOutBlank(t *testing.T) {
	test.NewTempApp(t)
	for _, name := range resources.Pictures() {
		all, painted, colours := pixels(render(name, 48)), 0, map[color.NRGBA]bool{}
		for _, pixel := range all {
			if pixel.A > 200 {
				painted++
				colours[pixel] = true
			}
		}
		assert.Greater(t, painted, len(all)/20, "%s is nearly empty", name)
		assert.Greater(t, len(colours), 8, "%s is flat", name)
		if g := group(name); g == "portraits" || g == "scenes" {
			assert.Equal(t, len(all), painted, "%s must fill its frame", name)
		}
	}
}

// unlike is the share of pixels that plainly differ.
func unlike(a, b []color.NRGBA) float64 {
	gap := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	var differing int
	for i, p := range a {
		if q := b[i]; gap(p.R, q.R)+gap(p.G, q.G)+gap(p.B, q.B)+gap(p.A, q.A) > 60 {
			differing++
		}
	}
	return float64(differing) / float64(len(a))
}

func TestPicturesOfAGroupDifferAtTheirRealSize(t *testing.T) {
	test.NewTempApp(t)
	for wanted, side := range map[string]float32{"portraits": 56, "animals": 30, "dice": 64, "roles": 24} {
		earlier := map[resources.Picture][]color.NRGBA{}
		for _, name := range resources.Pictures() {
			if group(name) != wanted {
				continue
			}
			these := pixels(render(name, side))
			for other, those := range earlier {
				assert.Greater(t, unlike(these, those), 0.2, "%s and %s", name, other)
			}
			earlier[name] = these
		}
	}
}

func BenchmarkRenderPortrait(b *testing.B) {
	test.NewTempApp(b)
	side := float32(96)
	for b.Loop() {
		// Fyne keeps one size of each picture, so alternating defeats its cache.
		side = 96 + 97 - side
		render("portraits/lucky-duke", side)
	}
}
