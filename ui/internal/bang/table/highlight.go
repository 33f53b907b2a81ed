package table

import (
	"image/color"

	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

// highlight is how a seat stands out. Every colour comes with a word in status.
type highlight struct {
	status kit.Tag
	// halo is the light around the card, or nil, and glow its width.
	halo color.Color
	glow float32
}

var (
	shootColor  = kit.Lighten(kit.Ember, 0.1)
	healColor   = kit.Lighten(kit.Leaf, 0.25)
	cursorColor = kit.Lighten(kit.Brass, 0.45)
)

var highlights = map[present.Status]highlight{
	present.HasTurn:    {kit.Tag{Icon: art.Turn, Fill: kit.Ink, Ink: kit.Paper}, kit.Brass, 4},
	present.MustChoose: {kit.Tag{Icon: art.Turn, Fill: kit.Paper, Ink: kit.Ink}, cursorColor, 6},
	present.IsOut:      {status: kit.Tag{Fill: kit.Stone, Ink: kit.Ink}},
	present.IsGhost:    {status: kit.Tag{Fill: kit.Sky, Ink: kit.Ink}},
	present.IsAway:     {status: kit.Tag{Fill: kit.Stone, Ink: kit.Ink}},
	present.HasWon:     {kit.Tag{Icon: art.Trophy, Fill: kit.Ink, Ink: kit.Paper}, kit.Brass, 4},
	present.CanShoot:   {kit.Tag{Fill: shootColor, Ink: kit.Ink}, shootColor, 4},
	present.CanHeal:    {kit.Tag{Fill: healColor, Ink: kit.Ink}, healColor, 4},
	present.CanPick:    {kit.Tag{Fill: kit.Sky, Ink: kit.Ink}, kit.Sky, 4},
	present.Cursor:     {kit.Tag{Icon: art.Turn, Fill: kit.Paper, Ink: kit.Ink}, cursorColor, 6},
	present.Hinted:     {kit.Tag{Icon: art.Star, Fill: kit.Paper, Ink: kit.Ink}, cursorColor, 6},
	present.Chosen:     {kit.Tag{Icon: art.Turn, Fill: kit.Paper, Ink: kit.Ink}, cursorColor, 6},
}

func highlightOf(seat *present.Seat, f *frame) highlight {
	light := highlights[seat.Status]
	light.status.Words = seat.StatusWords
	if seat.Status == present.HasTurn && f.picking() { // only the seats that can be picked are lit
		light.halo = nil
	}
	return light
}
