// Package rating estimates a player's strength from wins and losses, in the manner of Glicko: a
// number on the Elo scale, and how sure it is.
package rating

import (
	"math"
)

// scale turns rating points into log-odds: 400 points more wins ten times for each loss.
const scale = 400 / math.Ln10

const (
	// firstDeviation is how little is known of a newcomer.
	firstDeviation = 250
	// drift is how much a player's strength may change from one result to the next. It keeps a rating
	// able to move.
	drift = 3
)

// Rating is an estimate of strength.
type Rating struct {
	Value float64
	// Deviation is the standard error of Value.
	Deviation float64
}

// Margin returns how far the true strength may be from the value, 19 times in 20.
func (r Rating) Margin() float64 { return 2 * r.Deviation }

// After returns the rating after one result against a task that a player rated opponent wins half
// the time.
func (r Rating) After(opponent float64, won bool) Rating {
	chance, score := 1/(1+math.Exp((opponent-r.Value)/scale)), 0.0
	if won {
		score = 1
	}
	variance := 1 / (1/(r.Deviation*r.Deviation+drift*drift) + chance*(1-chance)/(scale*scale))
	return Rating{r.Value + variance*(score-chance)/scale, math.Sqrt(variance)}
}

// History is a first guess, and then the rating after each result.
type History []Rating

// From starts a history at a first guess.
func From(value float64) History { return History{{value, firstDeviation}} }

// With adds a result.
func (h History) With(opponent float64, won bool) History {
	return append(h, h.Now().After(opponent, won))
}

// Now returns the latest rating.
func (h History) Now() Rating { return h[len(h)-1] }

// Results counts the results behind the latest rating.
func (h History) Results() int { return len(h) - 1 }
