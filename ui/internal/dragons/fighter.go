package dragons

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"saloon/game/dragons"
	"saloon/ui/internal/kit"
)

// raySquares is how many turned squares make the star behind a winner.
const raySquares = 5

// fighter is one dragon in the arena, on a halo of its own colour. A winner's halo grows rays, and a
// loser's goes grey.
type fighter struct {
	picture *kit.Picture
	halo    *canvas.Circle
	rays    *fyne.Container
	glow    color.Color
	// side is -1 on the left and 1 on the right.
	side float32
}

func newFighter(side float32) *fighter {
	f := &fighter{
		picture: kit.NewPicture("", 0), halo: &canvas.Circle{StrokeWidth: 1.5 * kit.Stroke},
		rays: container.NewStack(), glow: kit.Paper, side: side,
	}
	for i := range raySquares {
		f.rays.Add(&canvas.Polygon{Sides: 4, Angle: float32(i) * 90 / raySquares, FillColor: kit.Brass})
	}
	return f
}

func (f *fighter) setLook(picture string, glow color.Color) {
	f.picture.SetName(picture)
	f.glow = glow
}

// pose draws a dragon that has entered so far, at some progress of a clash with this result for it.
func (f *fighter) pose(at frame, result dragons.Result, entered, progress float32) {
	lunge, recoil := kit.Span(progress, turned+0.06, impact), kit.EaseOut(kit.Span(progress, impact, 1))
	distance, y := stance-reach*lunge*lunge*(1-recoil), float32(fighterY)
	if f.side < 0 {
		y += 70 * (1 - kit.EaseOut(entered)) // the player's dragon rises from the hand
	}
	var winning, losing float32
	switch result {
	case dragons.Win:
		winning, y = recoil, y-16*float32(math.Sin(math.Pi*float64(recoil)))
	case dragons.Loss:
		losing, distance = recoil, distance+40*float32(math.Sin(math.Pi*float64(recoil)))
	}
	x := middle + f.side*distance
	at.centre(f.picture, x, y, fighterSide, fighterSide)
	f.picture.SetOpacity(entered * (1 - 0.3*losing))

	side := haloSide * kit.EaseOut(entered)
	at.centre(f.halo, x, y, side, side)
	f.halo.FillColor, f.halo.StrokeColor = kit.Mix(f.glow, kit.Mix(kit.Stone, kit.Plum, 0.45), losing), kit.Ink
	f.halo.Refresh()

	kit.SetVisible(f.rays, winning > 0)
	at.centre(f.rays, x, y, haloSide+26*winning, haloSide+26*winning)
}
