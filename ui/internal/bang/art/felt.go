package art

import (
	"math"

	"saloon/ui/internal/kit"
)

const (
	ovalRadius = 230
	// feltDepth is how far in from the table's edge the felt begins.
	feltDepth = 19
	// stitchDepth is where a line is printed round the felt.
	stitchDepth = 34
	shadowDrop  = 9
	shadowBlur  = 12
)

// Print is the colour of what is printed on the felt.
var Print = kit.Shade{Light: kit.Mix(kit.Felt, kit.Brass, 0.3), Dark: kit.Mix(kit.Darken(kit.Felt, 0.3), kit.Brass, 0.26)}

// rim is the table's bands from the outside in, each with the depth at which it starts.
var rim = [...]struct {
	depth float32
	shade kit.Shade
}{
	{0, kit.Outline},
	{3, kit.Saloon.Rim},
	{6, kit.Shade{Light: kit.Mix(kit.Wood, kit.Leather, 0.45), Dark: kit.Mix(kit.Wood, kit.Leather, 0.2)}},
	{10, kit.Saloon.Rim},
	{16, kit.Shade{Light: kit.Brass, Dark: kit.Brass}},
}

// table is an oval of felt under a lamp, in a rim.
type table struct {
	box                kit.Rect
	centre             kit.Point
	radius, pixel      float32
	bands              [len(rim)]tint
	felt, lamp, stitch tint
}

func newTable(box kit.Rect, pixel float32) *table {
	t := &table{
		box: box, centre: box.Centre(), radius: min(ovalRadius, box.W/2, box.H/2), pixel: pixel,
		felt: tintOf(kit.Saloon.Ground), lamp: tintOf(kit.Shade{Light: kit.Leaf, Dark: kit.Leaf}), stitch: tintOf(Print),
	}
	for i, band := range rim {
		t.bands[i] = tintOf(band.shade)
	}
	return t
}

// depth returns how far inside the table's edge a point is. Outside it is negative.
func (t *table) depth(p kit.Point) float32 {
	x := abs(p.X-t.centre.X) - (t.box.W/2 - t.radius)
	y := abs(p.Y-t.centre.Y) - (t.box.H/2 - t.radius)
	switch {
	case x > 0 && y > 0:
		return t.radius - float32(math.Sqrt(float64(x*x+y*y)))
	case x > y:
		return t.radius - x
	}
	return t.radius - y
}

// over returns the colour at a point of the table, or of the floor around it.
func (t *table) over(ground *floor, p kit.Point, nap float32) tint {
	if t.box.W == 0 {
		return ground.at(p)
	}
	depth := t.depth(p)
	if depth > feltDepth+t.pixel {
		return t.cloth(p, depth, nap)
	}
	c := ground.at(p).darken(0.4 * unit(t.depth(p.Plus(0, -shadowDrop))/shadowBlur+0.8))
	if depth < -t.pixel {
		return c
	}
	for i, band := range rim {
		c = c.mix(t.bands[i], t.past(depth, band.depth))
	}
	return c.mix(t.cloth(p, depth, nap), t.past(depth, feltDepth))
}

// cloth is lit in the middle, and lies in the rim's shadow at the edge.
func (t *table) cloth(p kit.Point, depth, nap float32) tint {
	x, y := 2*(p.X-t.centre.X)/t.box.W, 2*(p.Y-t.centre.Y)/t.box.H
	light := unit(1 - x*x - y*y)
	c := t.felt.mix(t.lamp, 0.16*light*light).darken(0.07*nap + 0.4*unit(1-(depth-feltDepth)/kit.GapM))
	return c.mix(t.stitch, t.past(depth, stitchDepth)-t.past(depth, stitchDepth+1))
}

// past returns how much of a pixel at some depth lies beyond an edge.
func (t *table) past(depth, edge float32) float32 { return unit((depth-edge)/t.pixel + 0.5) }

func abs(x float32) float32 {
	if x < 0 {
		return -x
	}
	return x
}
