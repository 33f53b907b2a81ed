package table

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/ui/internal/bang/art"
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
	plate, portrait, life, bullets, arrows, ability, strip kit.Rect
}

// divide lays a card out, in one way if it is wide and in another if it is tall.
func divide(card kit.Rect) (p cardParts) {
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

// seatCard is one player: who they are, how they light, and what is known of their role.
type seatCard struct {
	seat  bang.Seat
	group *fyne.Container
	box   kit.Rect
	parts cardParts

	spot                                       *kit.ClickArea
	halo, shadow, paper, plate, frame, dimming *canvas.Rectangle
	name, ability                              *kit.Label
	portrait, mark                             *kit.Picture
	status, aimed                              *kit.Pill
	life                                       *lifeAndArrows
	role                                       *roleStrip
}

func newSeatCard(seat bang.Seat, input Input) *seatCard {
	c := &seatCard{
		seat: seat, spot: kit.NewClickArea(fmt.Sprint("seat ", seat), func() { input.TapSeat(seat) }),
		halo: kit.NewShape(), shadow: kit.NewShape(), paper: kit.NewShape(), plate: kit.NewShape(),
		frame: kit.NewShape(), dimming: kit.NewShape(), name: kit.NewLabel(), ability: kit.NewLabel(),
		portrait: kit.NewBlankPicture(), mark: kit.NewBlankPicture(), status: kit.NewPill(), aimed: kit.NewPill(),
		life: newLifeAndArrows(), role: newRoleStrip(seat, input),
	}
	c.group = kit.Group(c.shadow, c.halo, c.paper, c.spot, c.plate, c.name, c.status.Object, c.portrait,
		c.frame, c.mark, c.aimed.Object, c.life.group, c.ability, c.role.group, c.dimming)
	return c
}

func (c *seatCard) draw(box kit.Rect, s *Scene) {
	card := box.Enter(c.group)
	c.box, c.parts = box, divide(card)
	player, light := s.View.Players[c.seat], highlightOf(s, c.seat)

	card.Put(c.spot)
	c.spot.Live = s.Choice.Targets.Has(c.seat) && !s.Choice.Past
	card.Shift(0, kit.GapXS).Paint(c.shadow, art.Shadow)
	c.drawLight(card, light)
	paper := art.Paper
	if light.out {
		paper.Fill = art.FadedCard
	}
	card.Paint(c.paper, paper)

	c.drawPlate(bangtext.For(&s.View).Character(c.seat), light)
	c.drawPortrait(player, s.View.Aimed[c.seat], light)
	c.life.draw(card, c.parts, player)
	size := kit.Caption
	if c.parts.ability.H > 58 {
		size++
	}
	c.parts.ability.Write(c.ability, bangtext.Ability(player.Character), kit.PlainFont(size, art.FaintInk))
	c.role.draw(card, c.parts.strip, s)
}

func (c *seatCard) drawLight(card kit.Rect, light highlight) {
	if light.halo == nil {
		kit.Hide(c.halo)
	} else {
		card.Inset(-light.glow, -light.glow).Paint(c.halo, kit.ShapeStyle{Fill: light.halo, Radius: kit.Radius + light.glow})
	}
	if light.dimmed {
		card.Paint(c.dimming, kit.ShapeStyle{Fill: kit.Alpha(kit.Ink, 0.22), Radius: kit.Radius})
	} else {
		kit.Hide(c.dimming)
	}
}

func (c *seatCard) drawPlate(name string, light highlight) {
	plate := c.parts.plate
	fill, ink := color.Color(kit.Wood), color.Color(kit.Paper)
	if light.leads {
		fill, ink = kit.Brass, kit.Ink
	}
	plate.Paint(c.plate, kit.ShapeStyle{Fill: fill, Radius: kit.GapXS + 1})
	plate.CutLeft(cardPad)
	status := plate.Inset(2, 2)
	if light.status.Words != "" {
		status = plate.CutRight(min(status.PillWidth(light.status), plate.W*0.48)+kit.GapXS).Inset(2, 2)
	}
	status.Pin(c.status, light.status)
	plate.Write(c.name, name, kit.DisplayFont(kit.Body, ink))
}

func (c *seatCard) drawPortrait(player bang.Player, aimed int8, light highlight) {
	box := c.parts.portrait
	c.portrait.CornerRadius = kit.Radius * box.Zoom
	box.Draw(c.portrait, art.Portrait(player.Character))
	frame := kit.ShapeStyle{Edge: kit.Ink, Stroke: kit.Stroke, Radius: kit.Radius - 1}
	mark, shots := box.Middle(box.W*0.62, box.H*0.62), kit.Tag{Fill: kit.Red, Ink: kit.Paper}
	switch {
	case light.out:
		frame.Fill = kit.Alpha(kit.Stone, 0.55)
		box.At(box.X+box.W*0.5, box.Y+box.H*0.5, box.W*0.48, box.H*0.48).Draw(c.mark, art.Skull)
	case aimed > 0:
		frame.Edge, frame.Stroke = kit.Red, 3
		mark.Shift(0, -kit.GapS).Draw(c.mark, art.Crosshair)
		shots.Words = bangtext.Hits(aimed)
	default:
		kit.Hide(c.mark)
	}
	box.Paint(c.frame, frame)
	box.CutBottom(22).Inset(2, 1).Pin(c.aimed, shots)
}
