package coach

import (
	"cmp"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
)

// explain gives the reasons for the first of choices, each against another move that a player might make.
func (c *Coach) explain(moves comparison, memory *ai.Memory, choices []ai.Choice) (reasons Reasons) {
	for _, rival := range rivals(&moves.view.Table, choices) {
		if reasons[1].Cause != NoOneCause || AboutAsGood(choices[0].Chance, rival.Chance) {
			continue
		}
		moves.better, moves.worse = choices[0].Move, rival.Move
		switch more := c.why(moves, memory); {
		case reasons[0].Cause == NoOneCause:
			reasons = more
		case more[1].Cause == NoOneCause && !more[0].repeats(reasons[0]):
			reasons[1] = more[0]
		}
	}
	return reasons
}

func (r Reason) repeats(other Reason) bool {
	return r.Seat == other.Seat && (r.Cause == other.Cause || r.Face == other.Face)
}

// rivals returns the moves to set the best one against, the most telling first.
func rivals(table *bang.Table, choices []ai.Choice) []ai.Choice {
	if table.Ask != bang.AskKeep {
		return choices[1:min(len(choices), 3)]
	}
	// The next best choice of dice often differs by one die that hardly matters. So each face is
	// tried the other way round, and the one that makes the most difference comes first.
	again := choices[0].Move.Dice()
	var found []ai.Choice
	for _, face := range dice.AllFaces() {
		showing := table.Row().Showing(face) & table.Rerollable()
		switch {
		case showing == 0, face == dice.Arrow && showing&^again == 0: // nobody needs telling to reroll an Arrow
		case showing&^again != 0:
			found = append(found, choiceOf(choices, bang.Reroll(again|showing)))
		default:
			found = append(found, choiceOf(choices, bang.Reroll(again&^showing)))
		}
	}
	slices.SortStableFunc(found, func(a, b ai.Choice) int { return cmp.Compare(a.Chance, b.Chance) })
	return found
}

// choiceOf finds a legal move among the choices.
func choiceOf(choices []ai.Choice, move bang.Move) ai.Choice {
	return choices[slices.IndexFunc(choices, func(c ai.Choice) bool { return c.Move == move })]
}
