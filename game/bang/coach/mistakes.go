package coach

import (
	"cmp"
	"slices"
)

// Two moves are about as good if one keeps all but this share of the other's chance. Under the
// floor, a difference is too small for the evaluator to be sure of.
const (
	asGoodShare = 0.02
	asGoodFloor = 0.0002
)

// AboutAsGood reports whether the chance worse is nearly that of better. It compares in proportion:
// 50% is about as good as 50.5%, but 1% is not about as good as 1.5%.
func AboutAsGood(better, worse float64) bool {
	return better-worse < max(asGoodShare*min(better, 1-worse), asGoodFloor)
}

// Mistake reports whether the move played was clearly worse than the best.
func (d Decision) Mistake() bool { return !AboutAsGood(d.Chance, d.Chance-d.Loss) }

// Habit is one kind of mistake, counted over many games.
type Habit struct {
	// Cause is what was overlooked.
	Cause Cause
	// Times counts the mistakes, and Games the games that had one.
	Times, Games int
	// Loss is the chance of winning that they cost, added up.
	Loss float64
}

// Habits sorts the mistakes in some reviews by their cause, the commonest first. It leaves out those
// with no one cause.
func Habits(reports ...Report) []Habit {
	var all [Ability + 1]Habit
	for _, report := range reports {
		before := all
		for _, decision := range report.Decisions {
			if cause := decision.Why[0].Cause; cause != NoOneCause {
				habit := &all[cause]
				habit.Cause, habit.Games = cause, before[cause].Games+1
				habit.Times++
				habit.Loss += decision.Loss
			}
		}
	}
	habits := slices.DeleteFunc(all[:], func(h Habit) bool { return h.Times == 0 })
	slices.SortStableFunc(habits, func(a, b Habit) int { return cmp.Or(cmp.Compare(b.Times, a.Times), cmp.Compare(b.Loss, a.Loss)) })
	return habits
}
