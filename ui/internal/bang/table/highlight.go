package table

import (
	"image/color"

	"saloon/game/bang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

// highlight is how a seat stands out. Every colour comes with a word in status.
type highlight struct {
	status kit.Tag
	// halo is the light around the card, or nil, and glow its width.
	halo color.Color
	glow float32
	// leads marks the roller, or at the end a winner.
	leads       bool
	out, dimmed bool
}

func highlightOf(s *Scene, seat bang.Seat) highlight {
	view, targets := &s.View, s.Choice.Targets
	ended := s.Result.Headline != ""
	light := highlight{
		out: !view.Alive.Has(seat), leads: view.Roller == seat && !ended,
		dimmed: targets != 0 && !targets.Has(seat) && seat != view.Seat && view.Alive.Has(seat),
	}
	switch {
	case targets.Has(seat):
		light.aim(s, seat)
	case ended && view.Outcome.Winners.Has(seat):
		light.leads, light.halo, light.glow = true, kit.Brass, 4
		light.status = kit.Tag{Words: "Winner", Icon: art.Trophy, Fill: kit.Ink, Ink: kit.Paper}
	case light.out:
		light.status = kit.Tag{Words: "Out", Fill: kit.Stone, Ink: kit.Ink}
	case light.leads:
		light.status = kit.Tag{Words: "Turn", Icon: art.Turn, Fill: kit.Ink, Ink: kit.Paper}
		if targets == 0 {
			light.halo, light.glow = kit.Brass, 4
		}
	}
	return light
}

// aim lights a seat that can be picked, and more brightly the one that Enter picks.
func (light *highlight) aim(s *Scene, seat bang.Seat) {
	switch s.View.Ask {
	case bang.AskShoot:
		light.status = kit.Tag{Words: "Shoot", Fill: kit.Lighten(kit.Ember, 0.1)}
	case bang.AskKit:
		light.status = kit.Tag{Words: "Pick", Fill: kit.Sky}
	default:
		light.status = kit.Tag{Words: "Heal", Fill: kit.Lighten(kit.Leaf, 0.25)}
	}
	light.status.Ink, light.halo, light.glow = kit.Ink, light.status.Fill, 4
	if seat != s.Choice.Cursor {
		return
	}
	light.halo, light.glow = kit.Lighten(kit.Brass, 0.45), 6
	light.status = kit.Tag{Words: "Enter", Icon: art.Turn, Fill: kit.Paper, Ink: kit.Ink}
	switch {
	case s.Choice.Past:
		light.status.Words = "Chosen"
	case s.Choice.Hinted:
		light.status.Words, light.status.Icon = "Hint", art.Star
	}
}
