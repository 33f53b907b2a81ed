package todaytext

import (
	"cmp"
	"slices"
	"strconv"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/puzzles"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/text/bangtext"
)

// Question is a puzzle as the player meets it.
type Question struct {
	Puzzle   puzzles.Puzzle
	View     bang.View
	Narrator bangtext.Narrator
	// Story is what has just happened, a sentence a line.
	Story []string
	// Answers is in an order that says nothing of which is right.
	Answers []puzzles.Answer

	words  Words
	memory ai.Memory
}

// Ask sets a puzzle out.
func (w Words) Ask(puzzle puzzles.Puzzle) (*Question, error) {
	session, err := puzzle.Session()
	if err != nil {
		return nil, err
	}
	q := &Question{Puzzle: puzzle, View: session.Game().View(puzzle.Seat), words: w, memory: ai.Recall(session, session.Step())}
	q.Narrator = bangtext.In(w.Printer).At(&q.View, bangtext.Names{})
	var events []bang.Event
	session.Replay(session.Step(), func(_ *bang.Game, _ bang.Move, more []bang.Event) { events = append(events, more...) })
	if q.Story = q.Narrator.Tell(inBrief(events)); len(q.Story) == 0 {
		q.Story = []string{w.Say("today.no-story")}
	}
	q.Answers = slices.SortedFunc(slices.Values(puzzle.Answers), func(a, b puzzles.Answer) int {
		return cmp.Compare(a.Move.String(), b.Move.String())
	})
	return q, nil
}

// inBrief leaves the throws and the arrows out of the earlier turns. What the players chose stays, and
// the table shows where the arrows are now.
func inBrief(events []bang.Event) (brief []bang.Event) {
	turnStart := 0
	for i, event := range events {
		if _, began := event.(bang.TurnBegan); began {
			turnStart = i
		}
	}
	for _, event := range events[:turnStart] {
		switch event.(type) {
		case bang.Thrown, bang.ArrowTaken, bang.ArrowsReturned:
		default:
			brief = append(brief, event)
		}
	}
	return append(brief, events[turnStart:]...)
}

// Title names the puzzle.
func (q *Question) Title() string {
	return q.words.Say("today.puzzle-number", lang.Parts{"Number": strconv.Itoa(int(q.Puzzle.ID))})
}

// Topic gives the theme and the difficulty. The theme is a clue, so it is for after the answer.
func (q *Question) Topic() string {
	return q.words.Theme(q.Puzzle.Theme) + " · " + q.words.Difficulty(q.Puzzle.Difficulty())
}

// Theme names a theme, or any.
func (w Words) Theme(theme puzzles.Theme) string {
	return w.Say(lang.Key("today.theme-" + cmp.Or(theme, "any")))
}

// Difficulty names a difficulty, or any.
func (w Words) Difficulty(difficulty puzzles.Difficulty) string {
	return w.Say(lang.Key("today.difficulty-" + cmp.Or(difficulty, "any")))
}

// Goal says who the player is, and how they win.
func (q *Question) Goal() string {
	return q.Narrator.Identity(&q.View) + " " + q.Narrator.Goal(q.View.Role, q.View.Size())
}

// Situation says what there is to choose: the dice and the rerolls left, or what is to be aimed.
func (q *Question) Situation() string {
	if q.View.Ask != bang.AskKeep {
		return q.Narrator.Ask(&q.View)
	}
	row := q.View.Row()
	return q.words.Count("today.rerolls", int(q.View.Rerolls), lang.Parts{"Dice": q.Narrator.Dice(row, row.All())})
}

// Label names an answer.
func (q *Question) Label(answer puzzles.Answer) string { return q.Narrator.Move(&q.View, answer.Move) }

// Chance is [Question.Label] with what the answer is worth.
func (q *Question) Chance(answer puzzles.Answer) string {
	return q.words.Say("today.answer-chance", lang.Parts{"Move": q.Label(answer), "Chance": q.words.Percent(answer.Chance)})
}

// Judge says whether an answer is right, and gives the coach's reason for the best one.
func (q *Question) Judge(answer puzzles.Answer) (verdict, why string) {
	best, worse := q.Puzzle.Answers[0], answer
	if verdict = q.words.Say("today.wrong"); answer.Right {
		verdict, worse = q.words.Say("today.right"), q.Puzzle.Answers[1]
	}
	reasons := q.Narrator.Reasons(&q.View, coach.New().Among(ai.Hard).Why(&q.View, &q.memory, best.Move, worse.Move))
	if reasons == "" {
		reasons = q.words.Say("today.better-chance", lang.Parts{"Best": q.words.Percent(best.Chance), "Other": q.words.Percent(worse.Chance)}) +
			q.likelyRoles(best.Move.Seat()) + q.likelyRoles(worse.Move.Seat())
	}
	return verdict, q.words.Say("today.best-move", lang.Parts{"Move": q.Label(best)}) + " " + reasons
}

// likelyRoles is one more sentence, on who a seat seems to be, or nothing if its role is known.
func (q *Question) likelyRoles(seat bang.Seat) string {
	if seat == bang.NoSeat || q.View.RoleOf(seat) != roles.Secret {
		return ""
	}
	belief := q.memory.Belief(&q.View)
	return " " + q.words.Say("today.likely-roles", lang.Parts{"Name": q.Narrator.Name(seat), "Roles": q.Narrator.Suspicion(belief.Odds(seat))})
}
