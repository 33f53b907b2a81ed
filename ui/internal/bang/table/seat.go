package table

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

const (
	cardPad     = 6
	plateHeight = 24
	stripHeight = 24
	statHeight  = 24
	// smallestName is the size, in points, below which a name is cut instead.
	smallestName = 10
)

// cardParts is where things go on a seat's card.
type cardParts struct {
	plate, portrait, life, bullets, arrows, ability, strip kit.Rect
	wide                                                   bool
}

// divide lays a card out, in one way if it is wide and in another if it is tall.
func divide(card kit.Rect) (p cardParts) {
	p.wide = card.W > 2*card.H
	card = card.Inset(cardPad, cardPad)
	if p.wide {
		p.portrait = card.CutLeft(card.H)
		card.CutLeft(cardPad)
	}
	p.plate, p.strip = card.CutTop(plateHeight), card.CutBottom(stripHeight)
	if p.wide {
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

	area                                       *kit.ClickArea
	halo, shadow, paper, plate, frame, dimming *canvas.Rectangle
	name, ability                              *kit.Label
	bubble                                     *canvas.Rectangle
	badge                                      *kit.Picture
	haunted                                    *smallDice
	portrait, mark                             *kit.Picture
	status, aimed                              *kit.Pill
	life                                       *lifeAndArrows
	role                                       *roleStrip
}

func newSeatCard(seat bang.Seat, input Input, tips *tooltip) *seatCard {
	c := &seatCard{
		seat: seat, area: kit.NewClickArea(fmt.Sprint("seat ", seat), func() { input.TapSeat(seat) }),
		halo: kit.NewShape(), shadow: kit.NewShape(), paper: kit.NewShape(), plate: kit.NewShape(),
		frame: kit.NewShape(), dimming: kit.NewShape(), name: kit.NewLabel(), ability: kit.NewLabel(),
		portrait: kit.NewBlankPicture(), mark: kit.NewBlankPicture(), status: kit.NewPill(), aimed: kit.NewPill(),
		life: newLifeAndArrows(), role: newRoleStrip(seat, input, tips),
		bubble: kit.NewShape(), badge: kit.NewBlankPicture(), haunted: newSmallDice(),
	}
	c.group = kit.Group(c.shadow, c.halo, c.paper, c.area, c.plate, c.name, c.status.Object, c.portrait,
		c.frame, c.badge, c.mark, c.aimed.Object, c.haunted.group, c.life.group, c.bubble, c.ability, c.role.group, c.dimming)
	return c
}

func (c *seatCard) draw(box kit.Rect, seat *present.Seat, f *frame) {
	card := box.Enter(c.group)
	c.box, c.parts = box, divide(card)
	light := highlightOf(seat, f)

	card.Put(c.area)
	c.area.Live = seat.Move != bang.Move{}
	card.Shift(0, kit.GapXS).Paint(c.shadow, art.Shadow)
	c.drawLight(card, light, seat.Dimmed)
	paper := art.Paper
	if seat.Out {
		paper.Fill = art.FadedCard
	}
	card.Paint(c.paper, paper)

	c.drawPlate(seat, light)
	c.drawPortrait(seat)
	c.life.draw(card, c.parts, seat, f.lang)
	c.drawAbility(seat, f.lang)
	c.role.draw(card, c.parts.strip, seat, f)
}

// drawAbility gives way to a bubble while the player speaks.
func (c *seatCard) drawAbility(seat *present.Seat, p lang.Printer) {
	box, size := c.parts.ability, kit.Caption
	if box.H > 58 {
		size++
	}
	if seat.Says != "" {
		box.Inset(-1, 1).Paint(c.bubble, kit.ShapeStyle{Fill: kit.Lighten(kit.Paper, 0.8), Edge: kit.Deep, Stroke: kit.Stroke, Radius: kit.GapM})
		box.Inset(kit.GapXS+1, 2).Write(c.ability, p.Say("table-window.quoted", lang.Parts{"Words": seat.Says}), kit.BoldFont(size, kit.Deep).Centred())
		return
	}
	kit.Hide(c.bubble)
	words := seat.Ability
	if seat.Name != seat.Character {
		words = p.Say("table-window.character-ability", lang.Parts{"Character": seat.Character, "Ability": seat.Ability})
	}
	box.Write(c.ability, words, kit.PlainFont(size, art.FaintInk))
}

func (c *seatCard) drawLight(card kit.Rect, light highlight, dimmed bool) {
	if light.halo == nil {
		kit.Hide(c.halo)
	} else {
		card.Inset(-light.glow, -light.glow).Paint(c.halo, kit.ShapeStyle{Fill: light.halo, Radius: kit.Radius + light.glow})
	}
	if dimmed {
		card.Paint(c.dimming, kit.ShapeStyle{Fill: kit.Alpha(kit.Ink, 0.22), Radius: kit.Radius})
	} else {
		kit.Hide(c.dimming)
	}
}

func (c *seatCard) drawPlate(seat *present.Seat, light highlight) {
	plate := c.parts.plate
	fill, ink := color.Color(kit.Wood), color.Color(kit.Paper)
	if seat.Turn || seat.Winner {
		fill, ink = kit.Brass, kit.Ink
	}
	plate.Paint(c.plate, kit.ShapeStyle{Fill: fill, Radius: kit.GapXS + 1})
	plate.CutLeft(cardPad)
	status := plate.Inset(2, 2)
	if light.status.Words != "" {
		// A long name takes the room of the tag's picture first, and then some of its word's.
		spare := plate.W - plate.Width(seat.Name, kit.DisplayFont(smallestName, nil)) - kit.GapXS
		if status.PillWidth(light.status) > min(spare, plate.W*0.48) {
			light.status.Icon = ""
		}
		width := status.PillWidth(light.status)
		status = plate.CutRight(min(width, max(spare, width*0.78))+kit.GapXS).Inset(2, 2)
	}
	status.Pin(c.status, light.status)
	plate.Write(c.name, seat.Name, nameFont(plate, seat.Name, kit.DisplayFont(kit.Body, ink)))
}

// nameFont keeps a name on one line: a little smaller if need be, and then cut.
func nameFont(box kit.Rect, name string, font kit.Font) kit.Font {
	for (font.Size-1).Points() >= smallestName && box.Width(name, font) > box.W {
		font.Size--
	}
	font.Single = box.Width(name, font) > box.W
	return font
}

func (c *seatCard) drawPortrait(seat *present.Seat) {
	box := c.parts.portrait
	c.portrait.CornerRadius = kit.Radius * box.Zoom
	box.Draw(c.portrait, seat.Portrait)
	frame := kit.ShapeStyle{Edge: kit.Ink, Stroke: kit.Stroke, Radius: kit.Radius - 1}
	tag, corner := kit.Tag{Words: seat.Reach, Fill: kit.Paper, Ink: kit.Ink}, box.At(box.X+box.W*0.5, box.Y+box.H*0.5, box.W*0.48, box.H*0.48)
	switch {
	case seat.Ghost:
		frame.Fill = kit.Alpha(kit.Sky, 0.55)
		corner.Inset(-kit.GapXS, -kit.GapXS).Shift(-kit.GapXS, -kit.GapXS).Draw(c.mark, present.GhostPicture)
	case seat.Out:
		frame.Fill = kit.Alpha(kit.Stone, 0.55)
		corner.Draw(c.mark, present.SkullPicture)
	case seat.Hits != "":
		frame.Edge, frame.Stroke = kit.Red, 3
		box.Middle(box.W*0.62, box.H*0.62).Shift(0, -kit.GapS).Draw(c.mark, art.Crosshair)
		tag = kit.Tag{Words: seat.Hits, Fill: kit.Red, Ink: kit.Paper}
	default:
		kit.Hide(c.mark)
	}
	box.Paint(c.frame, frame)

	if seat.Badge != "" {
		side := min(box.W*0.42, 34)
		box.At(box.Right()-side+kit.GapXS, box.Y-kit.GapXS, side, side).Draw(c.badge, seat.Badge)
	} else {
		kit.Hide(c.badge)
	}
	var haunted []present.LogDie
	for _, picture := range seat.Haunted {
		haunted = append(haunted, present.LogDie{Picture: picture, Thrown: true})
	}
	c.haunted.draw(box.Inset(3, 3), haunted)
	box.CutBottom(21).Inset(-1, 1).Pin(c.aimed, tag)
}
