// Package easel paints the SVG drawings of package resources into pixels, and keeps recent paintings.
//
// Fyne could paint them, but it parses a drawing at every refresh, keeps only one size of each, and
// sweeps the whole image for every shape.
package easel

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math"
	"sync"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"saloon/resources"
)

// Order asks for one painting. Its measures are in pixels.
type Order struct {
	Name          string
	Width, Height int
	// Cover crops the drawing to fill the painting, where otherwise it is fitted inside.
	Cover bool
	// Radius rounds the corners.
	Radius int
	// Veil is laid over the whole painting.
	Veil color.NRGBA
}

// budget is the most bytes of paintings kept. Dragging a window's edge would otherwise keep hundreds.
const budget = 12 << 20

var studio = struct {
	sync.Mutex
	drawings  map[string]*oksvg.SvgIcon
	paintings map[Order]*image.RGBA
	bytes     int
}{drawings: map[string]*oksvg.SvgIcon{}, paintings: map[Order]*image.RGBA{}}

var blank = image.NewRGBA(image.Rect(0, 0, 1, 1))

// Paint returns the painting ordered, which must not be changed. It is blank if there is no such
// drawing.
func Paint(order Order) *image.RGBA {
	studio.Lock()
	defer studio.Unlock()
	if painting, ok := studio.paintings[order]; ok {
		return painting
	}
	icon := drawing(order.Name)
	if icon == nil || order.Width <= 0 || order.Height <= 0 {
		return blank
	}
	painting := paint(icon, order)
	if studio.bytes += len(painting.Pix); studio.bytes > budget {
		clear(studio.paintings)
		studio.bytes = len(painting.Pix)
	}
	studio.paintings[order] = painting
	return painting
}

// Prepare reads a drawing in the background, ahead of its first painting. At the start that puts a
// second processor to work while the first opens the window.
func Prepare(name string) {
	if _, asked := prepared.LoadOrStore(name, true); !asked {
		go func() {
			studio.Lock()
			defer studio.Unlock()
			drawing(name)
		}()
	}
}

// prepared holds the names that Prepare has been given.
var prepared sync.Map

func drawing(name string) *oksvg.SvgIcon {
	icon, known := studio.drawings[name]
	if !known {
		read, err := oksvg.ReadIconStream(bytes.NewReader(resources.Art(resources.Picture(name))))
		if err == nil && read.ViewBox.W > 0 && read.ViewBox.H > 0 {
			icon = read
		}
		studio.drawings[name] = icon
	}
	return icon
}

func paint(icon *oksvg.SvgIcon, order Order) *image.RGBA {
	width, height, box := float64(order.Width), float64(order.Height), icon.ViewBox
	scale := min(width/box.W, height/box.H)
	if order.Cover {
		scale = max(width/box.W, height/box.H)
	}
	icon.SetTarget((width-box.W*scale)/2, (height-box.H*scale)/2, box.W*scale, box.H*scale)
	painting := image.NewRGBA(image.Rect(0, 0, order.Width, order.Height))
	icon.Draw(rasterx.NewDasher(order.Width, order.Height, &brush{onto: painting}), 1)
	if order.Veil.A > 0 {
		draw.Draw(painting, painting.Rect, image.NewUniform(order.Veil), image.Point{}, draw.Over)
	}
	roundCorners(painting, min(order.Radius, order.Width/2, order.Height/2))
	return painting
}

func roundCorners(painting *image.RGBA, radius int) {
	right, bottom, r := painting.Rect.Dx()-1, painting.Rect.Dy()-1, float64(radius)
	for y := range radius {
		for x := range radius {
			inside := min(max(r+0.5-math.Hypot(r-float64(x)-0.5, r-float64(y)-0.5), 0), 1)
			for _, at := range []image.Point{{x, y}, {right - x, y}, {x, bottom - y}, {right - x, bottom - y}} {
				pixel := painting.Pix[painting.PixOffset(at.X, at.Y):][:4]
				for i, channel := range pixel {
					pixel[i] = uint8(float64(channel) * inside)
				}
			}
		}
	}
}
