package dragons

import (
	"fyne.io/fyne/v2"

	"saloon/game/dragons"
	"saloon/ui/internal/kit"
)

// The moments of a clash, from 0 to 1: the card has arrived, it has turned, and the dragons meet.
const arrived, turned, impact = 0.24, 0.4, 0.62

// Where the dragons stand in the arena's design.
const (
	fighterSide, fighterY = 172, 174
	haloSide              = 188
	// stance is each dragon's distance from the middle, and reach how far it lunges.
	stance, reach = 160, 74
)

// duel is the two dragons of a match. Its picture depends only on the match and the progress, so a
// clash can be skipped or resized at any moment.
type duel struct {
	root        *fyne.Container
	yours, mine *fighter
	card, burst *kit.Picture

	frame    frame
	result   dragons.Result
	progress float32
}

func newDuel() *duel {
	d := &duel{
		yours: newFighter(-1), mine: newFighter(1),
		card: kit.NewPicture("dragons/back", 0), burst: kit.NewPicture("tokens/burst", 0),
	}
	d.root = drawn(arenaSize, func(f frame) {
		d.frame = f
		d.pose(d.progress)
	}, d.yours.rays, d.mine.rays, d.yours.halo, d.mine.halo, d.yours.picture, d.mine.picture, d.card, d.burst)
	return d
}

func (d *duel) begin(match dragons.Match) {
	d.result = match.Result()
	d.yours.setLook(looks[match.Player].facingRight, looks[match.Player].glow)
	d.mine.setLook(looks[match.Rival].facingLeft, looks[match.Rival].glow)
}

func (d *duel) pose(progress float32) {
	d.progress = progress
	d.poseCard()
	d.yours.pose(d.frame, d.result, kit.Span(progress, 0, arrived), progress)
	d.mine.pose(d.frame, -d.result, kit.Span(progress, (arrived+turned)/2, turned+0.04), progress)

	flash := kit.Span(progress, impact-0.04, 0.92)
	kit.SetVisible(d.burst, 0 < flash && flash < 1)
	d.frame.centre(d.burst, middle, fighterY-24*flash, 170, 170)
	d.burst.SetOpacity(2 * (1 - flash))
}

// poseCard slides the face-down card from the rival's corner, and turns it edge on.
func (d *duel) poseCard() {
	slide, turn := kit.EaseInOut(kit.Span(d.progress, 0, arrived)), kit.Span(d.progress, arrived, turned)
	kit.SetVisible(d.card, turn < 1)
	d.card.Frozen = turn > 0
	x, y := kit.Lerp(rivalPlateLeft+plateWidth/2, middle+stance, slide), kit.Lerp(plateTop+cardY, fighterY, slide)
	d.frame.centre(d.card, x, y, max(1, cardWidth*(1-turn)), cardHeight)
}
