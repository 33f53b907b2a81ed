package art

import "saloon/ui/internal/kit"

const (
	plankHeight, plankLength = 66, 420
	seamWidth                = 2
	grainLength              = 90
)

var (
	timber = kit.Shade{Light: kit.Mix(kit.Leather, kit.Tan, 0.18), Dark: kit.Mix(kit.Ink, kit.Wood, 0.3)}
	seam   = kit.Shade{Light: kit.Wood, Dark: kit.Darken(kit.Ink, 0.5)}
)

// floor is planks of slightly different shades, each with a grain along it.
type floor struct {
	timber, seam tint
	// pixel is the size of one pixel, over which an edge is blended.
	pixel float32
}

func newFloor(pixel float32) *floor { return &floor{tintOf(timber), tintOf(seam), pixel} }

func (f *floor) at(p kit.Point) tint {
	row := int(p.Y / plankHeight)
	along := p.X + speckle(row, 1)*plankLength
	plank := int(along / plankLength)
	x, y := along-float32(plank)*plankLength, p.Y-float32(row)*plankHeight

	streak, stretch := int(p.Y/2), along/grainLength
	grain := kit.Lerp(speckle(int(stretch), streak), speckle(int(stretch)+1, streak), stretch-float32(int(stretch)))
	wood := f.timber.darken(0.12*speckle(plank, row) + 0.1*grain)
	return f.seam.mix(wood, unit((x-seamWidth)/f.pixel+0.5)*unit((y-seamWidth)/f.pixel+0.5))
}
