package coach

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/throws"
)

// Odds is what one throw may bring.
type Odds struct {
	// Attack is the chance of taking the last arrow. For a roller who takes arrows only at the end, it
	// is the chance that the dice would do so if they were final.
	Attack float64
	// Dynamite is the chance that three or more show.
	Dynamite float64
	// Gatling is the chance that enough show to fire it.
	Gatling float64
	// Bullet is the chance that the Loudmouth costs the roller a life.
	Bullet float64
}

// ThrowOdds returns the exact odds if the roller throws those dice and keeps the others. The Ghost's
// dice do nothing, so its odds are all zero.
func ThrowOdds(table *bang.Table, thrown dice.Set) Odds { return Odds(throws.OddsOf(table, thrown)) }
