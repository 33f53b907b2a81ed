package board

import (
	"image/color"

	"saloon/game/bang"
	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/kit"
)

// standing is how a seat stands out. Every colour comes with a word in status.
type standing struct {
	status look.Tag
	// halo is the light around the card, or nil, and glow its width.
	halo color.Color
	glow float32
	// leads marks the roller, or at the end a winner.
	leads       bool
	out, dimmed bool
}

func standingOf(s *scene.Scene, seat bang.Seat) standing {
	view, targets := &s.View, s.Choice.Targets
	ended := s.Verdict.Headline != ""
	stand := standing{
		out: !view.Alive.Has(seat), leads: view.Roller == seat && !ended,
		dimmed: targets != 0 && !targets.Has(seat) && seat != view.Seat && view.Alive.Has(seat),
	}
	switch {
	case targets.Has(seat):
		stand.aim(s, seat)
	case ended && view.Outcome.Winners.Has(seat):
		stand.leads, stand.halo, stand.glow = true, kit.Brass, 4
		stand.status = look.Tag{Words: "Winner", Icon: look.Trophy, Fill: kit.Ink, Ink: kit.Paper}
	case stand.out:
		stand.status = look.Tag{Words: "Out", Fill: kit.Stone, Ink: kit.Ink}
	case stand.leads:
		stand.status = look.Tag{Words: "Turn", Icon: look.Turn, Fill: kit.Ink, Ink: kit.Paper}
		if targets == 0 {
			stand.halo, stand.glow = kit.Brass, 4
		}
	}
	return stand
}

// aim lights a seat that can be picked, and more brightly the one that Enter picks.
func (stand *standing) aim(s *scene.Scene, seat bang.Seat) {
	switch s.View.Ask {
	case bang.AskShoot:
		stand.status = look.Tag{Words: "Shoot", Fill: kit.Lighten(kit.Ember, 0.1)}
	case bang.AskKit:
		stand.status = look.Tag{Words: "Pick", Fill: kit.Sky}
	default:
		stand.status = look.Tag{Words: "Heal", Fill: kit.Lighten(kit.Leaf, 0.25)}
	}
	stand.status.Ink, stand.halo, stand.glow = kit.Ink, stand.status.Fill, 4
	if seat != s.Choice.Cursor {
		return
	}
	stand.halo, stand.glow = kit.Lighten(kit.Brass, 0.45), 6
	stand.status = look.Tag{Words: "Enter", Icon: look.Turn, Fill: kit.Paper, Ink: kit.Ink}
	switch {
	case s.Choice.Past:
		stand.status.Words = "Chosen"
	case s.Choice.Hinted:
		stand.status.Words, stand.status.Icon = "Hint", look.Star
	}
}
