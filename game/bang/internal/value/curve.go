package value

import (
	_ "embed" // for the fitted curves
	"encoding/json"
	"math"
	"sync"

	"saloon/game/bang"
	"saloon/game/bang/roles"
)

// CurveTerms is the number of terms in a [Curve].
const CurveTerms = 7

// Curve bends the net's chances so that they come true among players of one level. The net knows only two
// kinds of table: one that looks ahead, and one that does not. A curve is a weight for each of [TermsOf],
// whose sum is added to the log-odds; the zero curve changes nothing.
type Curve [CurveTerms]float64

// Curves holds a curve for each level, by name.
type Curves map[string]Curve

//go:embed curves.json
var curves []byte

// Fitted returns the curves that the coach uses. Nobody may change them.
var Fitted = sync.OnceValue(func() (fitted Curves) {
	if err := json.Unmarshal(curves, &fitted); err != nil {
		panic(err) // the embedded file is tested
	}
	return fitted
})

// TermsOf returns what a curve goes by: the log-odds themselves; under the seat's own side, how much of the
// game is left for skill to tell in; how crowded the table is; and how the Deputies weigh on the seat's side.
func TermsOf(view *bang.View, chance float64) (terms [CurveTerms]float64) {
	life := 0.0
	for seat := range view.Alive.Each() {
		life += float64(view.Players[seat].Life)
	}
	// A table of five begins with about this much life in all.
	const fullTable = 42
	terms[0] = math.Log(chance / (1 - chance))
	outlook := outlookOf(&view.Table, playedAs(&view.Table, view.Seat, view.Role))
	terms[1+outlook] = math.Sqrt(life / fullTable)
	terms[1+outlooks] = float64(view.Alive.Len()-4) / 2
	if deputies := float64(view.InPlay()[roles.Deputy]); outlook == forLaw {
		terms[2+outlooks] = deputies
	} else if outlook == forOutlaws {
		terms[2+outlooks] = -deputies
	}
	return terms
}

// Bend returns the true chance of the seat of view, where the net says chance. It keeps the order of
// chances, and leaves a sure win or loss as it is.
func (c Curve) Bend(view *bang.View, chance float64) float64 {
	if c == (Curve{}) || chance <= 0 || chance >= 1 {
		return chance
	}
	terms := TermsOf(view, chance)
	logOdds := terms[0]
	for i, term := range terms {
		logOdds += c[i] * term
	}
	return 1 / (1 + math.Exp(-logOdds))
}
