package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/bang/art"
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
	v := &result{
		shadow: kit.NewShape(), paper: kit.NewShape(), border: kit.NewShape(), emblem: kit.NewBlankPicture(),
		badges: kit.Several(2, kit.NewBlankPicture), headline: kit.NewLabel(), reason: kit.NewLabel(),
	}
	v.group = kit.Group(v.shadow, v.paper, v.border, v.emblem, v.badges[0], v.badges[1], v.headline, v.reason)
	return v
}

func (v *result) draw(box kit.Rect, s *Scene) {
	box = box.Enter(v.group)
	box.Shift(0, kit.GapXS).Paint(v.shadow, art.Shadow)
	box.Paint(v.paper, art.Paper)
	emblem, trim, ink := art.Skull, kit.Leather, kit.Darken(kit.Red, 0.15)
	if s.Result.Won {
		emblem, trim, ink = art.Trophy, kit.Brass, kit.Felt
	}
	box.Inset(kit.GapS, kit.GapS).Paint(v.border, kit.ShapeStyle{Edge: trim, Stroke: kit.Stroke, Radius: kit.GapXS})

	box = box.Inset(kit.GapL, kit.GapL-kit.GapXS)
	top := box.CutTop(box.H * 0.36)
	top.Middle(top.H, top.H).Draw(v.emblem, emblem)
	for i, badge := range v.badges {
		winner := s.View.Outcome.Winners.First()
		if winner < 0 {
			kit.Hide(badge)
			continue
		}
		side := top.H * 0.6
		top.Middle(side, side).Shift(float32(2*i-1)*top.H*1.05, 0).Draw(badge, art.Badge(s.View.Players[winner].Role))
	}
	box.CutTop(box.H*0.42).Write(v.headline, s.Result.Headline, kit.DisplayFont(kit.Title+4, ink).Centred())
	box.Write(v.reason, s.Result.Reason, kit.PlainFont(kit.Body, kit.Ink).Centred())
}
