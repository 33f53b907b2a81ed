package history

import (
	"image"
	"image/color"
	"image/draw"
	"strings"

	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/kit"
)

// sketchCell is the side of a square in pixels, with the line after it.
const sketchCell = 12

var sketchInks = map[rune]color.Color{'#': kit.Felt, '.': kit.Mix(kit.Paper, kit.Tan, 0.5), '+': kit.Leaf, '-': kit.Red}

// sketch is a small picture of a hunt's board.
type sketch struct {
	drawn string
	image *canvas.Image
}

func newSketch() *sketch {
	s := &sketch{image: &canvas.Image{}}
	s.image.Hide()
	return s
}

// set draws a board as [cazador.View.Sketch] spells it, or hides the picture if there is none.
func (s *sketch) set(board string) {
	if kit.SetVisible(s.image, board != ""); board == s.drawn || board == "" {
		return
	}
	rows := strings.Split(board, "/")
	picture := image.NewRGBA(image.Rect(0, 0, len(rows)*sketchCell+1, len(rows)*sketchCell+1))
	draw.Draw(picture, picture.Rect, image.NewUniform(kit.Wood), image.Point{}, draw.Src)
	for y, row := range rows {
		for x, square := range row {
			cell := image.Rect(x*sketchCell+1, y*sketchCell+1, (x+1)*sketchCell, (y+1)*sketchCell)
			draw.Draw(picture, cell, image.NewUniform(sketchInks[square]), image.Point{}, draw.Src)
		}
	}
	s.drawn, s.image.Image = board, picture
	kit.Repaint(s.image)
}
