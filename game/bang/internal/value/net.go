// Package value estimates a seat's chance of winning from the start of a turn, with the roles known.
//
// It is a small neural network, learnt by self-play as in TD-Gammon (Tesauro, 1995). Each living
// player adds rows of weights for their role, life, arrows, character and place into one hidden
// layer. Players who are out add nothing, so one [Net] serves every table size.
package value

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/internal/chance"
)

// Net is the weights. Many goroutines may read one while none calls [Net.Learn].
type Net struct{ networks [outlooks]network }

// network holds nothing but vectors, so that it can be stored as a list of them.
type network struct {
	output [crowds]vector
	alive  [bang.MaxSeats + 1]vector
	pile   [bang.Arrows + 1]vector
	parts  [parts]partWeights
}

// NewNet returns a net that has learnt nothing. Only the plain rows start off zero: a crossed row
// that is seldom met then does no harm.
func NewNet(seed uint64) *Net {
	net, draws := new(Net), chance.At(seed, 0)
	scatter := func(spread float64, rows ...*vector) {
		for _, row := range rows {
			for i := range row {
				row[i] = float32((2*draws.Float64() - 1) * spread)
			}
		}
	}
	for i := range net.networks {
		n := &net.networks[i]
		scatter(0.2, &n.output[0])
		for c := range n.output {
			n.output[c] = n.output[0]
		}
		for p := range n.parts {
			// A smooth start in life lets each unit begin as a threshold on the balance of power.
			var slope, offset vector
			scatter(0.08, &slope)
			scatter(0.2, &offset)
			for life := range n.parts[p].life {
				for unit := range slope {
					n.parts[p].life[life][unit] = offset[unit] + slope[unit]*float32(life-4)
				}
			}
		}
	}
	return net
}

// Moment is the start of a turn, with everything that the network sees.
type Moment struct {
	Table   bang.Table
	Deal    bang.Deal
	Grudges yardstick.Grudges
	// Skilled is the seats that look ahead. Telling the network keeps games of simple bots, which are
	// cheap to learn from, from skewing the chances of strong ones.
	Skilled bang.Seats
}

// Chance returns seat's chance of winning at moment.
func (net *Net) Chance(moment *Moment, seat bang.Seat) float32 { return net.Learn(moment, seat, 0, 0) }

// Learn moves seat's chance at moment towards target by one step of that rate, and returns the
// chance as it was before.
func (net *Net) Learn(moment *Moment, seat bang.Seat, target, rate float32) float32 {
	table := &moment.Table
	outlook := outlookOf(table, moment.Deal[seat])
	if outlook.winsAlone() && !table.Alive.Has(seat) {
		return 0
	}
	n := &net.networks[outlook]
	var room [bang.MaxSeats*(rowsPerFigure+2) + 2]*vector
	rows := append(room[:0], &n.pile[table.Pile])
	figures := placesOf(table, moment.Skilled)
	standings := standingsOf(table, &moment.Deal, seat, &figures)
	for other := range table.Alive.Each() {
		figures[other].condition = conditionOf(&table.Players[other], moment.Grudges[other], table.Pile)
		rows = n.figureRows(rows, &figures[other], standings[other])
	}
	rows = n.seatingRows(rows, table.Alive, &standings)

	var hidden, step vector
	output := &n.output[crowdOf[table.Alive.Len()]]
	sum(&hidden, rows)
	estimate := squash(fire(output, []*vector{&hidden}))
	if rate == 0 {
		return estimate
	}
	push := rate * (target - estimate)
	for i, unit := range &hidden {
		active := float32(1 - math.Float32bits(unit)>>31) // no branch: half the units are off, at random
		step[i] = push * output[i] * active
		output[i] += push * unit * active
	}
	nudge(&step, rows)
	return estimate
}

// squash is the logistic function. It raises a short series for e^(x/64) to the 64th power, which is
// right to five places and several times as fast as [math.Exp].
func squash(logit float32) float32 {
	const limit = 20
	if logit > limit || logit < -limit {
		logit = float32(math.Copysign(limit, float64(logit)))
	}
	x := float64(logit) * (-1.0 / 64)
	e := 1 + x*(1+x*(1.0/2+x*(1.0/6+x*(1.0/24))))
	e *= e
	e *= e
	e *= e
	e *= e
	e *= e
	return float32(1 / (1 + e*e))
}
