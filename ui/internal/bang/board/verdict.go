package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/kit"
)

// verdict is the poster that says who won, and why.
type verdict struct {
	group                 *fyne.Container
	shadow, paper, border *canvas.Rectangle
	emblem                *kit.Picture
	badges                []*kit.Picture
	headline, reason      *look.Label
}

func newVerdict() *verdict {
	v := &verdict{
		shadow: look.NewShape(), paper: look.NewShape(), border: look.NewShape(), emblem: look.NewPicture(),
		badges: look.Several(2, look.NewPicture), headline: look.NewLabel(), reason: look.NewLabel(),
	}
	v.group = look.Group(v.shadow, v.paper, v.border, v.emblem, v.badges[0], v.badges[1], v.headline, v.reason)
	return v
}

func (v *verdict) draw(box look.Box, s *scene.Scene) {
	box = box.Enter(v.group)
	box.Shift(0, kit.GapXS).Paint(v.shadow, look.Shadow)
	box.Paint(v.paper, look.Paper)
	emblem, trim, ink := look.Skull, kit.Leather, kit.Darken(kit.Red, 0.15)
	if s.Verdict.Won {
		emblem, trim, ink = look.Trophy, kit.Brass, kit.Felt
	}
	box.Inset(kit.GapS, kit.GapS).Paint(v.border, look.Coat{Edge: trim, Stroke: kit.Stroke, Radius: kit.GapXS})

	box = box.Inset(kit.GapL, kit.GapL-kit.GapXS)
	top := box.CutTop(box.H * 0.36)
	top.Middle(top.H, top.H).Draw(v.emblem, emblem)
	for i, badge := range v.badges {
		winner := s.View.Outcome.Winners.First()
		if winner < 0 {
			look.Hide(badge)
			continue
		}
		side := top.H * 0.6
		top.Middle(side, side).Shift(float32(2*i-1)*top.H*1.05, 0).Draw(badge, look.Badge(s.View.Players[winner].Role))
	}
	box.CutTop(box.H*0.42).Write(v.headline, s.Verdict.Headline, look.Display(kit.Title+4, ink).Centred())
	box.Write(v.reason, s.Verdict.Reason, look.Plain(kit.Body, kit.Ink).Centred())
}
