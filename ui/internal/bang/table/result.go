package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

// result is the poster that says who won, and why.
type result struct {
	group                 *fyne.Container
	shadow, paper, border *canvas.Rectangle
	emblem                *kit.Picture
	badges                []*kit.Picture
	headline, reason      *kit.Label
}

func newResult() *result {
	r := &result{
		shadow: kit.NewShape(), paper: kit.NewShape(), border: kit.NewShape(), emblem: kit.NewBlankPicture(),
		badges: kit.Several(2, kit.NewBlankPicture), headline: kit.NewLabel(), reason: kit.NewLabel(),
	}
	r.group = kit.Group(r.shadow, r.paper, r.border, r.emblem, r.badges[0], r.badges[1], r.headline, r.reason)
	return r
}

func (r *result) draw(box kit.Rect, result *present.Result) {
	box = box.Enter(r.group)
	box.Shift(0, kit.GapXS).Paint(r.shadow, art.Shadow)
	box.Paint(r.paper, art.Paper)
	trim, ink := kit.Leather, kit.Darken(kit.Red, 0.15)
	if result.Won {
		trim, ink = kit.Brass, kit.Felt
	}
	box.Inset(kit.GapS, kit.GapS).Paint(r.border, kit.ShapeStyle{Edge: trim, Stroke: kit.Stroke, Radius: kit.GapXS})

	box = box.Inset(kit.GapL, kit.GapL-kit.GapXS)
	top := box.CutTop(box.H * 0.32)
	top.Middle(top.H, top.H).Draw(r.emblem, result.Picture)
	for i, badge := range r.badges {
		if result.Badge == "" {
			kit.Hide(badge)
			continue
		}
		side := top.H * 0.6
		top.Middle(side, side).Shift(float32(2*i-1)*top.H*1.05, 0).Draw(badge, result.Badge)
	}
	box.CutTop(box.H*0.38).Write(r.headline, result.Headline, kit.DisplayFont(kit.Title+4, ink).Centred())
	box.Write(r.reason, result.Reason, kit.PlainFont(kit.Body, kit.Ink).Centred())
}
