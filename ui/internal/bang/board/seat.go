package board

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

const (
	cardPad     = 6
	plateHeight = 24
	stripHeight = 24
	statHeight  = 24
)

// cardParts is where things go on a seat's card.
type cardParts struct {
	plate, portrait, life, bullets, arrows, ability, strip look.Box
}

// divide lays a card out, in one way if it is wide and in another if it is tall.
func divide(card look.Box) (p cardParts) {
	wide := card.W > 2*card.H
	card = card.Inset(cardPad, cardPad)
	if wide {
		p.portrait = card.CutLeft(card.H)
		card.CutLeft(cardPad)
	}
	p.plate, p.strip = card.CutTop(plateHeight), card.CutBottom(stripHeight)
	if wide {
		stats := card.CutTop(statHeight+kit.GapXS).Inset(0, 2)
		p.life, p.arrows = stats.CutLeft(66), stats.CutRight(66)
		p.bullets, p.ability = stats.At(stats.X, stats.Y, stats.W-kit.GapM, stats.H), card.Inset(2, 0).Shift(0, -2)
		return p
	}
	card.CutTop(kit.GapXS)
	stats := card.CutTop(min(card.H-54, card.H*0.6))
	p.portrait = stats.CutLeft(stats.H)
	stats.CutLeft(cardPad)
	p.life, p.bullets, p.arrows = stats.Row(0, 3, 1), stats.Row(1, 3, 1), stats.Row(2, 3, 1)
	p.ability = card.Inset(2, 1)
	return p
}

// seatCard is one player: who they are, how they stand, and what is known of their role.
type seatCard struct {
	seat  bang.Seat
	group *fyne.Container
	box   look.Box
	parts cardParts

	spot                                       *look.Spot
	halo, shadow, paper, plate, frame, dimming *canvas.Rectangle
	name, ability                              *look.Label
	portrait, mark                             *kit.Picture
	status, aimed                              *look.Pill
	life                                       *vitals
	role                                       *roleStrip
}

func newSeatCard(seat bang.Seat, input scene.Input) *seatCard {
	c := &seatCard{
		seat: seat, spot: look.NewSpot(fmt.Sprint("seat ", seat), func() { input.TapSeat(seat) }),
		halo: look.NewShape(), shadow: look.NewShape(), paper: look.NewShape(), plate: look.NewShape(),
		frame: look.NewShape(), dimming: look.NewShape(), name: look.NewLabel(), ability: look.NewLabel(),
		portrait: look.NewPicture(), mark: look.NewPicture(), status: look.NewPill(), aimed: look.NewPill(),
		life: newVitals(), role: newRoleStrip(seat, input),
	}
	c.group = look.Group(c.shadow, c.halo, c.paper, c.spot, c.plate, c.name, c.status.Object, c.portrait,
		c.frame, c.mark, c.aimed.Object, c.life.group, c.ability, c.role.group, c.dimming)
	return c
}

func (c *seatCard) draw(box look.Box, s *scene.Scene) {
	card := box.Enter(c.group)
	c.box, c.parts = box, divide(card)
	player, stand := s.View.Players[c.seat], standingOf(s, c.seat)

	card.Put(c.spot)
	c.spot.Live = s.Choice.Targets.Has(c.seat) && !s.Choice.Past
	card.Shift(0, kit.GapXS).Paint(c.shadow, look.Shadow)
	c.drawLight(card, stand)
	paper := look.Paper
	if stand.out {
		paper.Fill = look.FadedCard
	}
	card.Paint(c.paper, paper)

	c.drawPlate(bangtext.For(&s.View).Character(c.seat), stand)
	c.drawPortrait(player, s.View.Aimed[c.seat], stand)
	c.life.draw(card, c.parts, player)
	size := kit.Caption
	if c.parts.ability.H > 58 {
		size++
	}
	c.parts.ability.Write(c.ability, bangtext.Ability(player.Character), look.Plain(size, look.FaintInk))
	c.role.draw(card, c.parts.strip, s)
}

func (c *seatCard) drawLight(card look.Box, stand standing) {
	if stand.halo == nil {
		look.Hide(c.halo)
	} else {
		card.Inset(-stand.glow, -stand.glow).Paint(c.halo, look.Coat{Fill: stand.halo, Radius: kit.Radius + stand.glow})
	}
	if stand.dimmed {
		card.Paint(c.dimming, look.Coat{Fill: kit.Alpha(kit.Ink, 0.22), Radius: kit.Radius})
	} else {
		look.Hide(c.dimming)
	}
}

func (c *seatCard) drawPlate(name string, stand standing) {
	plate := c.parts.plate
	fill, ink := color.Color(kit.Wood), color.Color(kit.Paper)
	if stand.leads {
		fill, ink = kit.Brass, kit.Ink
	}
	plate.Paint(c.plate, look.Coat{Fill: fill, Radius: kit.GapXS + 1})
	plate.CutLeft(cardPad)
	status := plate.Inset(2, 2)
	if stand.status.Words != "" {
		status = plate.CutRight(min(status.PillWidth(stand.status), plate.W*0.48)+kit.GapXS).Inset(2, 2)
	}
	status.Pin(c.status, stand.status)
	plate.Write(c.name, name, look.Display(kit.Body, ink))
}

func (c *seatCard) drawPortrait(player bang.Player, aimed int8, stand standing) {
	box := c.parts.portrait
	c.portrait.CornerRadius = kit.Radius * box.Zoom
	box.Draw(c.portrait, look.Portrait(player.Character))
	frame := look.Coat{Edge: kit.Ink, Stroke: kit.Stroke, Radius: kit.Radius - 1}
	mark, shots := box.Middle(box.W*0.62, box.H*0.62), look.Tag{Fill: kit.Red, Ink: kit.Paper}
	switch {
	case stand.out:
		frame.Fill = kit.Alpha(kit.Stone, 0.55)
		box.At(box.X+box.W*0.5, box.Y+box.H*0.5, box.W*0.48, box.H*0.48).Draw(c.mark, look.Skull)
	case aimed > 0:
		frame.Edge, frame.Stroke = kit.Red, 3
		mark.Shift(0, -kit.GapS).Draw(c.mark, look.Crosshair)
		shots.Words = bangtext.Hits(aimed)
	default:
		look.Hide(c.mark)
	}
	box.Paint(c.frame, frame)
	box.CutBottom(22).Inset(2, 1).Pin(c.aimed, shots)
}
