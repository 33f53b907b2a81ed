package cazador

import (
	"image/color"
	"strings"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
)

// The grounds of squares. Each pair is a chequer, which helps the eye along a row.
var (
	closedGround = [2]kit.Shade{
		{Light: kit.Darken(kit.Mix(kit.Felt, kit.Leaf, 0.2), 0.1), Dark: kit.Darken(kit.Felt, 0.3)},
		{Light: kit.Darken(kit.Mix(kit.Felt, kit.Leaf, 0.2), 0.2), Dark: kit.Darken(kit.Felt, 0.42)},
	}
	clueGround = [2]kit.Shade{
		{Light: kit.Paper, Dark: kit.Mix(kit.Ink, kit.Wood, 0.75)},
		{Light: kit.Mix(kit.Paper, kit.Tan, 0.12), Dark: kit.Mix(kit.Ink, kit.Wood, 0.5)},
	}
	preyGround     = kit.Shade{Light: kit.Lighten(kit.Sky, 0.25), Dark: kit.Mix(kit.Sky, kit.Deep, 0.45)}
	predatorGround = kit.Shade{Light: kit.Mix(kit.Ember, kit.Paper, 0.35), Dark: kit.Mix(kit.Ember, kit.Red, 0.15)}
	gridLine       = kit.Shade{Light: kit.Mix(kit.Leather, kit.Felt, 0.35), Dark: kit.Darken(kit.Ink, 0.4)}
	forestVeil     = kit.Shade{Light: kit.Alpha(kit.Darken(kit.Felt, 0.3), 0.45), Dark: kit.Alpha(kit.Darken(kit.Felt, 0.75), 0.78)}
	woodFrame      = kit.Shade{Light: kit.Wood, Dark: kit.Mix(kit.Ink, kit.Wood, 0.3)}
)

// The inks of a clue's numbers. Blue and red stay apart for eyes that confuse green and red.
var (
	preyInk     = kit.Info
	predatorInk = kit.Danger
	preyOddsInk = kit.Lighten(kit.Sky, 0.7)
	doneInk     = kit.Shade{Light: kit.Leather, Dark: kit.Mix(kit.Stone, kit.Tan, 0.4)}
)

func inkOf(animal cazador.Animal) kit.Shade {
	if animal.IsPrey() {
		return preyInk
	}
	return predatorInk
}

func groundOf(animal cazador.Animal) kit.Shade {
	if animal.IsPrey() {
		return preyGround
	}
	return predatorGround
}

// oddsGround colours a closed square by its percentage chance of a predator, or picks out certain
// prey. Paper reads on all.
func oddsGround(prey, risk int) color.NRGBA {
	if prey == 100 {
		return kit.Mix(kit.Deep, kit.Sky, 0.1)
	}
	if risk == 0 {
		return kit.Mix(kit.Felt, kit.Leaf, 0.28)
	}
	return kit.Mix(kit.Mix(kit.Ink, kit.Felt, 0.62), kit.Red, float32(risk)/100)
}

func pictureOf(animal cazador.Animal) string { return "animals/" + animal.String() }

// typeset swaps the hyphen of a signed number for a minus sign, which is as wide as a plus.
var typeset = strings.NewReplacer(" -", " −", ",-", ",−", "(-)", "(−)").Replace
