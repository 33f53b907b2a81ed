package train

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/internal/search"
	"saloon/game/bang/internal/value"
	"saloon/game/internal/chance"
)

// curveSpace keeps the games that curves are fitted to apart from all others.
const curveSpace = 0x6375727665

// CurveGames returns the levels that need a curve, and how many games each is fitted to. The net learnt
// among easy and hard bots, so it is true there, and experts are close enough to hard bots.
func CurveGames() map[ai.Level]int { return map[ai.Level]int{ai.Random: 8000, ai.Normal: 3000} }

// forecast is one chance that the net gave, and whether it came true.
type forecast struct {
	terms  [value.CurveTerms]float64
	result float64
}

// FitCurve plays games with one searching seat among bots of that level, and returns the curve that best
// matches the searcher's chances to its results.
func FitCurve(level ai.Level, seed uint64, games int) (value.Curve, error) {
	searcher, others := search.New(value.Learnt(), hardDeals), ai.New(level)
	var forecasts []forecast
	for number := range games {
		more, err := forecastsOfGame(searcher, level, others, chance.At(chance.Key(seed, curveSpace), uint64(number)))
		if err != nil {
			return value.Curve{}, err
		}
		forecasts = append(forecasts, more...)
	}
	return fit(forecasts), nil
}

func forecastsOfGame(searcher *search.Searcher, level ai.Level, others ai.Bot, draws chance.Stream) ([]forecast, error) {
	game, err := watch(sampleSizes[draws.IntN(len(sampleSizes))], draws.Uint64())
	if err != nil {
		return nil, err
	}
	table, memory := game.Table(), ai.MemoryFor(others)
	seat := bang.Seat(draws.IntN(table.Size()))
	var forecasts []forecast
	for !table.Over() {
		k, move := game.knowledge(), bang.Roll()
		if table.Asked != seat {
			move = others.Choose(k.View, &memory, ai.Key(draws.Uint64()))
		} else if table.Ask != bang.AskRoll {
			if k.Skilled = table.Seats(); level == ai.Random || level == ai.Easy {
				k.Skilled = bang.SeatsOf(seat)
			}
			best := search.Best(searcher.Rank(k))
			if move = best.Move; best.Chance > 0.001 && best.Chance < 0.999 {
				forecasts = append(forecasts, forecast{terms: value.TermsOf(k.View, float64(best.Chance))})
			}
		}
		memory.Observe(table, move)
		if err := game.play(move); err != nil {
			return nil, err
		}
	}
	for i := range forecasts {
		if table.Outcome.Winners.Has(seat) {
			forecasts[i].result = 1
		}
	}
	return forecasts, nil
}

// fit is a logistic regression, by Newton's method on one weight at a time. A pull towards 0 keeps a
// weight that rests on few games from following their luck.
func fit(forecasts []forecast) (curve value.Curve) {
	const rounds, pull = 30, 300
	for range rounds {
		for i := range curve {
			slope, bend := -pull*curve[i], float64(pull)
			for _, f := range forecasts {
				logOdds := f.terms[0]
				for j, term := range f.terms {
					logOdds += curve[j] * term
				}
				chance := 1 / (1 + math.Exp(-logOdds))
				slope += (f.result - chance) * f.terms[i]
				bend += chance * (1 - chance) * f.terms[i] * f.terms[i]
			}
			curve[i] += slope / bend
		}
	}
	for i := range curve {
		curve[i] = math.Round(1000*curve[i]) / 1000
	}
	return curve
}
