package art

import (
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/resources"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

func TestWordsCanBeReadOnEveryCard(t *testing.T) {
	const least = 4.5
	for _, paper := range []kit.Shade{Card, CardFoot, FadedCard} {
		for _, ground := range []color.Color{paper.Light, paper.Dark} {
			assert.GreaterOrEqual(t, kit.Contrast(FaintInk, ground), least)
		}
	}
	for _, role := range roles.All() {
		assert.GreaterOrEqual(t, kit.Contrast(RoleColors(role)), least, role)
	}
}

func TestEveryDrawingThatTheTableNamesExists(t *testing.T) {
	names := []string{Arrow, Bullet, SpentBullet, Burst, Check, Crosshair, Heart, Lock, Pin, Reroll, Skull, Star, Trophy, Turn,
		present.RolePicture(roles.Secret), present.Portrait(characters.Plain)}
	for _, face := range dice.AllFaces() {
		names = append(names, present.FacePicture(face))
	}
	for _, role := range roles.All() {
		names = append(names, present.RolePicture(role))
	}
	for _, character := range append(characters.All(), characters.OldSaloon()...) {
		names = append(names, present.Portrait(character))
	}
	for _, name := range names {
		assert.NotEmpty(t, resources.Art(resources.Picture(name)), name)
	}
}
