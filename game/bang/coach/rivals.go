package coach

import (
	"cmp"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
)

// explain gives the reasons for best, each against another move that a player might make.
func (c *Coach) explain(moves comparison, memory *ai.Memory, best ai.Choice, rivals []ai.Choice) (reasons Reasons) {
	for _, rival := range rivals {
		if reasons[1].Cause != NoOneCause || AboutAsGood(best.Chance, rival.Chance) {
			continue
		}
		moves.better, moves.worse = best.Move, rival.Move
		switch more := c.why(moves, memory); {
		case reasons[0].Cause == NoOneCause:
			reasons = more
		case more[1].Cause == NoOneCause && !more[0].repeats(reasons[0]):
			reasons[1] = more[0]
		}
	}
	return reasons
}

// whyFaceByFace explains a choice of dice that is wrong in several ways, so that taking away one or two
// causes still leaves it worse. It tries each face that the worse move treats differently by itself.
func (c *Coach) whyFaceByFace(moves comparison, memory *ai.Memory) Reasons {
	choices, again := c.evaluator.Rank(moves.view, memory), moves.better.Dice()
	var parts []ai.Choice
	for _, face := range dice.AllFaces() {
		if differing := moves.view.Row().Showing(face) & (again ^ moves.worse.Dice()); differing != 0 {
			parts = append(parts, choiceOf(choices, bang.Reroll(again^differing)))
		}
	}
	slices.SortStableFunc(parts, worstFirst)

	// A reason must fit the whole move too, and gives the figures of that.
	var reasons Reasons
	found, whole := reasons[:0], moves.theories()
	for _, reason := range c.explain(moves, memory, choiceOf(choices, moves.better), parts) {
		if i := slices.IndexFunc(whole, func(t theory) bool { return t.Cause == reason.Cause && t.Seat == reason.Seat }); i >= 0 {
			whole[i].Instead = reason.Instead
			found = append(found, whole[i].Reason)
		}
	}
	return reasons
}

func worstFirst(a, b ai.Choice) int { return cmp.Compare(a.Chance, b.Chance) }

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
	slices.SortStableFunc(found, worstFirst)
	return found
}

// choiceOf finds a legal move among the choices.
func choiceOf(choices []ai.Choice, move bang.Move) ai.Choice {
	return choices[slices.IndexFunc(choices, func(c ai.Choice) bool { return c.Move == move })]
}
