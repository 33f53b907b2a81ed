package dragons

import "slices"

// Expectation is what the master expected of the player in a match that has been fought.
type Expectation struct {
	// Dragon is the one that it thought likeliest, and Chance how likely, from 0 to 1.
	Dragon Dragon
	Chance float64
	// Followed says that it sent its best answer, rather than a dragon drawn by chance.
	Followed bool
	// Evidence is the count in the player's earlier matches that points most clearly to Dragon. It has
	// no Chances if none does: the master then went by people in general, or by longer patterns.
	Evidence Habit
}

// Expectation returns what the master expected in the latest match. It tells nothing of the next.
func (g *Game) Expectation() (Expectation, bool) {
	last := len(g.matches) - 1
	if g.setup.Rival != Master || last < 0 || g.matches[last].Player == None {
		return Expectation{}, false
	}
	thought, draws := g.mind().LatestThought(), g.drawsFor(last)
	expected := Expectation{Followed: thought.Follows(&draws)}
	for _, dragon := range All() {
		if chance := float64(thought.Forecast[throwOf(dragon)]); chance > expected.Chance {
			expected.Dragon, expected.Chance = dragon, chance
		}
	}
	earlier := slices.Concat(g.setup.Memory.matches, latest(g.matches[:last], habitSpan))
	expected.Evidence = evidenceFor(expected.Dragon, latest(earlier, habitSpan))
	return expected, true
}

// evidenceFor returns the clearest habit that calls for this dragon after the matches. It must have
// shown twice, and in at least half of its chances.
func evidenceFor(dragon Dragon, matches []Match) (clearest Habit) {
	least := 0.0
	for habit := range countHabits(matches) {
		last := matches[len(matches)-1]
		calls := habit.Cue.fits(last) && habit.Reply.after(last) == dragon
		if luck := habit.logLuck(); calls && habit.Times >= 2 && 2*habit.Times >= habit.Chances && luck < least {
			clearest, least = habit, luck
		}
	}
	return clearest
}
