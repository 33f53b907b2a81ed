package main

import (
	"fmt"
	"math"
	"slices"

	"saloon/game/dragons/internal/master"
	"saloon/game/internal/chance"
)

const opening = 30

// report is the master's edge on people that it was not trained on.
type report struct{ overall, opening edge }

func (r report) String() string {
	return fmt.Sprintf("edge on %d people, each held out\nall matches  %v\nfirst %d     %v\n",
		len(r.overall), r.overall, opening, r.opening)
}

// crossValidate scores each of the people with a network trained on the extras and the other folds.
func crossValidate(extras, people []master.Person, folds int, fit func([]master.Person) *master.Network) report {
	var r report
	for fold := range folds {
		training := slices.Clone(extras)
		for i, person := range people {
			if i%folds != fold {
				training = append(training, person)
			}
		}
		network := fit(training)
		for i := fold; i < len(people); i += folds {
			scores := face(network, people[i], chance.Key(seed, uint64(i)))
			r.overall = append(r.overall, scores)
			r.opening = append(r.opening, scores[:min(opening, len(scores))])
		}
	}
	return r
}

// face plays a person's throws to a fresh master, as the game would: it sees their throws and its
// own, never the recorded opponent's, and it may fall back to chance. It returns each match's score.
func face(network *master.Network, person master.Person, seed uint64) []int {
	mind := master.Meet(network)
	scores := make([]int, len(person.Rounds))
	for i, recorded := range person.Rounds {
		draws := chance.At(seed, uint64(i))
		throw := mind.Choose(&draws)
		scores[i] = throw.Against(recorded.Person)
		mind.See(master.Round{Person: recorded.Person, Rival: throw})
	}
	return scores
}

// edge is the scores of each person's matches: 1 for the master's win, -1 for its loss.
type edge [][]int

// String gives wins less losses per 100 matches, with the standard error between people.
func (e edge) String() string {
	mean, people := perHundred(slices.Concat(e...)), float64(len(e))
	var squares float64
	for _, scores := range e {
		gap := perHundred(scores) - mean
		squares += gap * gap
	}
	return fmt.Sprintf("%+.1f ± %.1f", mean, math.Sqrt(squares/(people-1)/people))
}

func perHundred(scores []int) float64 {
	total := 0
	for _, score := range scores {
		total += score
	}
	return 100 * float64(total) / float64(len(scores))
}
