package dragons

import (
	"iter"
	"math"
	"slices"
)

// Habit is something that the player does more often than chance explains.
type Habit struct {
	Cue   Cue
	Reply Reply
	// Times counts how often the cue met the reply, out of its Chances.
	Times, Chances int
}

// Cue is what came before a choice.
type Cue uint8

// The cues.
const (
	Always Cue = iota
	AfterWin
	AfterLoss
	AfterTie
	AfterFire
	AfterPlant
	AfterWater
)

// Reply is a choice, by name or by how it stands to the player's last dragon.
type Reply uint8

// The replies.
const (
	// Stay sends the same dragon again.
	Stay Reply = iota
	// ToPredator sends the dragon that defeats the player's last.
	ToPredator
	// ToPrey sends the dragon that the player's last defeats.
	ToPrey
	SendFire
	SendPlant
	SendWater
)

// Dragon returns the dragon that the cue names, or [None].
func (c Cue) Dragon() Dragon {
	if c < AfterFire {
		return None
	}
	return Fire + Dragon(c-AfterFire)
}

// Dragon returns the dragon that the reply names, or [None].
func (r Reply) Dragon() Dragon {
	if r < SendFire {
		return None
	}
	return Fire + Dragon(r-SendFire)
}

// habitSpan is how far back the master looks for a habit, unless the tournament itself is longer.
const habitSpan = 60

// habitsSought lists the habits looked for, plainest first. Each has the greatest chance of arising by
// luck at which it is still told. There are 24, so the limits are strict: 9 times of 12 just passes.
var habitsSought = []struct {
	cues    []Cue
	replies []Reply
	limit   float64
}{
	{[]Cue{Always}, []Reply{SendFire, SendPlant, SendWater, Stay, ToPredator, ToPrey}, 0.004},
	{[]Cue{AfterWin, AfterLoss, AfterTie}, []Reply{Stay, ToPredator, ToPrey}, 0.004},
	{[]Cue{AfterFire, AfterPlant, AfterWater}, []Reply{SendFire, SendPlant, SendWater}, 0.001},
}

// Habit returns the player's clearest habit, if the evidence supports one. Only the master looks,
// and only once a tournament is over. It counts earlier matches that it remembers too.
func (g *Game) Habit() (Habit, bool) {
	if g.setup.Rival != Master || !g.setup.Format.Tournament() || !g.Over() {
		return Habit{}, false
	}
	matches := slices.Concat(g.setup.Memory.matches, g.matches)
	return clearestHabit(latest(matches, max(habitSpan, len(g.matches))))
}

func clearestHabit(matches []Match) (clearest Habit, found bool) {
	least := 0.0
	for habit, limit := range countHabits(matches) {
		if luck := habit.logLuck() - math.Log(limit); luck < least {
			clearest, least, found = habit, luck, true
		}
	}
	return clearest, found
}

// countHabits yields each habit looked for that had a chance to show, with its limit.
func countHabits(matches []Match) iter.Seq2[Habit, float64] {
	return func(yield func(Habit, float64) bool) {
		for _, group := range habitsSought {
			for _, cue := range group.cues {
				for _, reply := range group.replies {
					if habit := countHabit(cue, reply, matches); habit.Chances > 0 && !yield(habit, group.limit) {
						return
					}
				}
			}
		}
	}
}

func countHabit(cue Cue, reply Reply, matches []Match) Habit {
	habit := Habit{Cue: cue, Reply: reply}
	var last Match
	for _, match := range matches {
		if expected := reply.after(last); cue.fits(last) && expected != None && match.Player != None {
			habit.Chances++
			if match.Player == expected {
				habit.Times++
			}
		}
		last = match
	}
	return habit
}

func (c Cue) fits(last Match) bool {
	switch c {
	case Always:
		return true
	case AfterWin:
		return last.Result() == Win
	case AfterLoss:
		return last.Result() == Loss
	case AfterTie:
		return last.Result() == Tie
	}
	return last.Player == c.Dragon()
}

// after returns the dragon that the reply means after this match, or None if it means none.
func (r Reply) after(last Match) Dragon {
	switch r {
	case Stay:
		return last.Player
	case ToPredator:
		return last.Player.Predator()
	case ToPrey:
		return last.Player.Prey()
	}
	return r.Dragon()
}

// logLuck is the log of the chance that a random player does it this often or more: a binomial
// tail, summed relative to its first term so that a long tournament cannot underflow.
func (h Habit) logLuck() float64 {
	n, k := float64(h.Chances), float64(h.Times)
	if 3*k <= n {
		return 0 // no more than the fair share
	}
	sum, term := 1.0, 1.0
	for i := k; i < n; i++ {
		term *= (n - i) / (i + 1) / 2
		sum += term
	}
	ways := logFactorial(n) - logFactorial(k) - logFactorial(n-k)
	return ways + (n-k)*math.Ln2 - n*math.Log(3) + math.Log(sum)
}

func logFactorial(n float64) float64 {
	value, _ := math.Lgamma(n + 1)
	return value
}
