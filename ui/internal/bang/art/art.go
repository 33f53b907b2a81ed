// Package art names BANG!'s pictures and colours, and paints the floor and the felt under its pages.
package art

import (
	"image/color"

	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/ui/internal/kit"
)

// The drawings of the small things on the table.
const (
	Arrow       = "tokens/arrow"
	Bullet      = "tokens/bullet"
	SpentBullet = "tokens/bullet-spent"
	Burst       = "tokens/burst"
	Check       = "tokens/check"
	Crosshair   = "tokens/crosshair"
	Heart       = "tokens/heart"
	Lock        = "tokens/lock"
	Pin         = "tokens/pin"
	Reroll      = "tokens/reroll"
	Skull       = "tokens/skull"
	Star        = "tokens/star"
	Trophy      = "tokens/trophy"
	Turn        = "tokens/turn"
)

// Cards are paper in both themes, a little dimmer in the dark one. Ink and FaintInk can be read on
// all three papers.
var (
	Card      = kit.Shade{Light: kit.Paper, Dark: kit.Mix(kit.Paper, kit.Tan, 0.22)}
	CardFoot  = kit.Shade{Light: kit.Mix(kit.Paper, kit.Tan, 0.4), Dark: kit.Mix(kit.Paper, kit.Tan, 0.58)}
	FadedCard = kit.Shade{Light: kit.Mix(kit.Stone, kit.Paper, 0.35), Dark: kit.Mix(kit.Stone, kit.Paper, 0.2)}
	FaintInk  = kit.Mix(kit.Ink, kit.Wood, 0.7)
)

// Paper is the style of a card.
var Paper = kit.ShapeStyle{Fill: Card, Edge: kit.Ink, Stroke: kit.Stroke, Radius: kit.Radius}

// Panel is the style of a card that follows the theme, for [kit.Foreground] and its kin.
var Panel = kit.ShapeStyle{Fill: kit.Surface, Edge: kit.Shade{Light: kit.Ink, Dark: kit.Line.Dark}, Stroke: kit.Stroke, Radius: kit.Radius}

// Shadow is the style of what a card casts.
var Shadow = kit.ShapeStyle{Fill: kit.Shadow, Radius: kit.Radius}

// RoleColors returns a role's colour, and one for words on it.
func RoleColors(role roles.Role) (fill, ink color.Color) {
	switch role {
	case roles.Sheriff:
		return kit.Brass, kit.Ink
	case roles.Deputy:
		return kit.Deep, kit.Paper
	case roles.Outlaw:
		return kit.Red, kit.Paper
	case roles.Renegade:
		return kit.Plum, kit.Paper
	}
	return CardFoot, kit.Ink
}

// The measures of a die: the rounding of its corners, and the share of its side around its face.
const (
	DieRadius float32 = 12
	DieMargin float32 = 0.11
)

// The styles of a die's top and of the side that shows under it.
var (
	Die     = kit.ShapeStyle{Fill: kit.Lighten(kit.Paper, 0.4), Edge: kit.Ink, Stroke: kit.Stroke, Radius: DieRadius}
	DieSide = kit.ShapeStyle{Fill: kit.Tan, Edge: kit.Ink, Stroke: kit.Stroke, Radius: DieRadius}
)

// DieColor returns the colour of a kind of die.
func DieColor(kind dice.Die) color.Color {
	return [...]color.Color{dice.Plain: Die.Fill, dice.Loudmouth: kit.Lighten(kit.Ember, 0.45), dice.Coward: kit.Lighten(kit.Deep, 0.62)}[kind]
}
