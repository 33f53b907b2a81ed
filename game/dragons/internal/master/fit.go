package master

import (
	"math"

	"saloon/game/internal/chance"
)

// Person is one recorded person's play.
type Person struct {
	Rounds []Round
	// Weight is how much the person counts in training.
	Weight float32
}

// How the network is trained.
const (
	epochs    = 6
	batchSize = 128
	startRate = 0.004
	decay     = 0.1
	// The first rounds of each person count more: they are few, and most games are short.
	openingRounds, openingWeight = 40, 2
)

// Fit trains a network to forecast these people's throws. The same people and seed give the same
// network.
func Fit(people []Person, seed uint64) *Network {
	draws := chance.At(seed, 0)
	network := randomNetwork(&draws)
	var optimiser adam
	var lessons []lesson
	for epoch := range epochs {
		lessons = appendLessons(lessons[:0], people, &draws)
		chance.Shuffle(&draws, lessons)
		for start := 0; start < len(lessons); start += batchSize {
			var slope Network
			for i := start; i < min(start+batchSize, len(lessons)); i++ {
				network.addSlope(&slope, &lessons[i])
			}
			progress := (float64(epoch) + float64(start)/float64(len(lessons))) / epochs
			optimiser.step(network, &slope, startRate*(1-progress))
		}
	}
	return network
}

func randomNetwork(draws *chance.Stream) *Network {
	var n Network
	for i := range n.weights {
		n.weights[i] = float32(draws.Float64()-0.5) / 5
	}
	return &n
}

// A lesson is one recorded choice, with the clues that there were before it.
type lesson struct {
	clues  Clues
	thrown Throw
	weight float32
}

// appendLessons adds every round of every person. Half of the people, drawn afresh each time, get
// random throws in place of their opponent's. The network thus learns to heed the clues about
// answering the rival only when a person does answer it.
func appendLessons(lessons []lesson, people []Person, draws *chance.Stream) []lesson {
	for _, person := range people {
		watcher, decoy := NewWatcher(), draws.IntN(2) == 0
		for i, round := range person.Rounds {
			weight := person.Weight
			if i < openingRounds {
				weight *= openingWeight
			}
			lessons = append(lessons, lesson{watcher.Clues(), round.Person, weight})
			if decoy {
				round.Rival = Throw(draws.IntN(int(throws)))
			}
			watcher.See(round)
		}
	}
	return lessons
}

// addSlope adds to slope the gradient of one lesson's weighted cross-entropy.
func (n *Network) addSlope(slope *Network, l *lesson) {
	miss, active := n.forward(&l.clues)
	miss[l.thrown]--
	for u := range units {
		_, say := n.unit(u)
		onClues, onSay := slope.unit(u)
		var blame [throws]float32
		for throw, level := range active[u] {
			*onSay += l.weight * miss[throw] * level
			blame[throw] = l.weight * miss[throw] * *say * flag(level > 0)
		}
		if blame == [throws]float32{} {
			continue
		}
		water, plant, fire := blame[Water], blame[Plant], blame[Fire]
		for i := range onClues {
			onClues[i] += water*l.clues[Water][i] + plant*l.clues[Plant][i] + fire*l.clues[Fire][i]
		}
	}
}

// adam is the AdamW optimiser (Loshchilov and Hutter, 2019).
type adam struct {
	steps        float64
	mean, square [weightCount]float64
}

func (a *adam) step(n, slope *Network, rate float64) {
	const meanFade, squareFade, tiny = 0.9, 0.999, 1e-8
	a.steps++
	meanScale, squareScale := 1-math.Pow(meanFade, a.steps), 1-math.Pow(squareFade, a.steps)
	for i, value := range slope.weights {
		g := float64(value)
		a.mean[i] = meanFade*a.mean[i] + (1-meanFade)*g
		a.square[i] = squareFade*a.square[i] + (1-squareFade)*g*g
		push := a.mean[i] / meanScale / (math.Sqrt(a.square[i]/squareScale) + tiny)
		n.weights[i] -= float32(rate * (push + decay*float64(n.weights[i])))
	}
}
