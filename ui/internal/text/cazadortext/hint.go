package cazadortext

import (
	"fmt"
	"math"

	"saloon/game/cazador"
)

// Advice names a hint's step.
func Advice(h cazador.Hint) string {
	if h.Safe() {
		return "Step on " + Place(h.Step) + "."
	}
	return "Your best bet is " + Place(h.Step) + "."
}

// Why gives a hint's reason in a sentence or two.
func Why(h cazador.Hint, v *cazador.View) string {
	step := Place(h.Step)
	switch h.Reason {
	case cazador.Opening:
		return "On a fair board the first step is always safe, and opens a clearing."
	case cazador.Accounted:
		return accounted(h, v)
	case cazador.Cornered:
		return cornered(h, v)
	case cazador.Overlap:
		return overlap(h, v)
	case cazador.Overflow:
		return overflow(h, v)
	case cazador.Contradiction:
		return fmt.Sprintf("Imagine a predator at %s: however you placed the other animals, %s could not all be right. "+
			"So no predator is there.", step, clues(h.Support))
	case cazador.AllPlaced:
		return allPlaced(h)
	case cazador.Totals:
		return fmt.Sprintf("Just %s and %d prey are still hiding. With a predator at %s, those totals could not fit %s, so it is safe.",
			counted(v.Score.PredatorsLeft, "predator"), v.Score.PreyLeft, step, clues(h.Support))
	case cazador.Guess:
		return fmt.Sprintf("No square is certain to be safe. %s has the best odds: %s for a predator, and %s for prey.",
			step, Percent(h.Chance.Predator), Percent(h.Chance.Prey))
	}
	return fmt.Sprintf("These clues are too tangled to count exactly. Going by the nearest ones, %s looks safest, "+
		"at roughly %s for a predator.", step, Percent(h.Chance.Predator))
}

func accounted(h cazador.Hint, v *cazador.View) string {
	clue, step, counts := Place(h.Clue), Place(h.Step), v.At(h.Clue).Clue.Predators
	switch {
	case counts == 0:
		return fmt.Sprintf("The clue at %s shows -0, so no predator is beside it. That makes %s safe.", clue, step)
	case len(h.Pinned) == 0:
		return fmt.Sprintf("The clue at %s counts %s, and you have already met %s. So %s, beside it, is safe.",
			clue, counted(counts, "predator"), pick(counts, "it", "them"), step)
	}
	met := ""
	if found := counts - len(h.Pinned); found > 0 {
		met = fmt.Sprintf(", with the %d you have met,", found)
	}
	return fmt.Sprintf("%s must be at %s, as %s %s no other room. That%s accounts for the -%d at %s, so %s is safe.",
		pick(len(h.Pinned), "A predator", "Predators"), places(h.Pinned), clues(h.Support),
		pick(len(h.Support), "leaves", "leave"), met, counts, clue, step)
}

func cornered(h cazador.Hint, v *cazador.View) string {
	need := hidden(v, h.Clue).Prey
	room := fmt.Sprintf("it has just %s beside it", counted(need, "closed square"))
	if len(h.Support) > 0 {
		room = fmt.Sprintf("%s %s it just %s for %s", clues(h.Support), pick(len(h.Support), "leaves", "leave"),
			counted(need, "square"), pick(need, "that", "them"))
	}
	return fmt.Sprintf("The clue at %s still needs %d prey, and %s. So prey is waiting at %s.",
		Place(h.Clue), need, room, Place(h.Step))
}

func overlap(h cazador.Hint, v *cazador.View) string {
	shared, rest := hidden(v, h.Clue).Predators-len(h.Pinned), "That is"
	if len(h.Pinned) > 0 {
		rest = fmt.Sprintf("With %s at %s, that is", pick(len(h.Pinned), "the one", "those"), places(h.Pinned))
	}
	return fmt.Sprintf("The clue at %s needs %s in the squares that it shares with the clue at %s%s. "+
		"%s all that %s has left to find, so %s is safe.",
		Place(h.Other), counted(shared, "predator"), Place(h.Clue), given(h.Support), rest, Place(h.Clue), Place(h.Step))
}

func overflow(h cazador.Hint, v *cazador.View) string {
	return fmt.Sprintf("The clue at %s still needs %d prey, but the clue at %s allows only %d in the squares that they share. "+
		"So prey must be at %s%s.",
		Place(h.Clue), hidden(v, h.Clue).Prey, Place(h.Other), hidden(v, h.Other).Prey, Place(h.Step), given(h.Support))
}

func allPlaced(h cazador.Hint) string {
	if len(h.Pinned) == 0 {
		return "You have met every predator in the forest, so every closed square is safe."
	}
	return fmt.Sprintf("Just %s still hiding, and %s %s exactly where. So every other square is safe, %s included.",
		counted(len(h.Pinned), "predator")+pick(len(h.Pinned), " is", " are"), clues(h.Support),
		pick(len(h.Support), "shows", "show"), Place(h.Step))
}

// hidden returns what a clue counts that the hunter has yet to find.
func hidden(v *cazador.View, at cazador.Square) cazador.Clue {
	clue := v.At(at).Clue
	for _, near := range v.Size.Around(at) {
		switch spot := v.At(near); {
		case spot.Open && spot.Animal.IsPrey():
			clue.Prey--
		case spot.Open && spot.Animal.IsPredator():
			clue.Predators--
		}
	}
	return clue
}

func given(support []cazador.Square) string {
	if len(support) == 0 {
		return ""
	}
	return ", given " + clues(support)
}

// mostNamed is how many clues a sentence names before it only counts the rest.
const mostNamed = 4

func clues(squares []cazador.Square) string {
	if len(squares) > mostNamed {
		named := append(placeNames(squares[:mostNamed-1]), fmt.Sprintf("%d more", len(squares)-mostNamed+1))
		return "the clues at " + listed(named)
	}
	return pick(len(squares), "the clue at ", "the clues at ") + places(squares)
}

// AllClues names every clue of a long proof, for a reader who cannot see them lit. It is empty when
// [Why] has named them all.
func AllClues(h cazador.Hint) string {
	if len(h.Support) <= mostNamed {
		return ""
	}
	return "The clues used: " + places(h.Clues()) + "."
}

func places(squares []cazador.Square) string { return listed(placeNames(squares)) }

func placeNames(squares []cazador.Square) []string {
	names := make([]string, len(squares))
	for i, at := range squares {
		names[i] = Place(at)
	}
	return names
}

func pick(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// Percent spells a chance. It says 0% and 100% only of what is certain.
func Percent(chance float64) string { return fmt.Sprintf("%d%%", Points(chance)) }

// Points rounds a chance to whole percentage points, and to 0 or 100 only if it is certain.
func Points(chance float64) int {
	points := int(math.Round(chance * 100))
	if 0 < chance && chance < 1 {
		return min(max(points, 1), 99)
	}
	return points
}
