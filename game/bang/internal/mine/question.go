package mine

import (
	"math"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/puzzlefile"
	"saloon/game/bang/roles"
)

// clearLead is how far the best answer must be ahead of every other, as a chance of winning.
const clearLead = 0.04

// question is one seat's choice, weighed.
type question struct {
	view   bang.View
	memory *ai.Memory
	// answers is best first, and thumb is the index of the rule of thumb's.
	answers []puzzlefile.Answer
	thumb   int
}

func (m *Miner) ask(view bang.View, memory *ai.Memory) question {
	q := question{view: view, memory: memory}
	for _, choice := range m.evaluator.Rank(&view, memory) {
		if i := q.answerOf(choice.Move); i >= 0 {
			q.answers[i].Moves = append(q.answers[i].Moves, choice.Move)
		} else {
			q.answers = append(q.answers, puzzlefile.Answer{Moves: []bang.Move{choice.Move}, Chance: choice.Chance})
		}
	}
	q.thumb = q.answerOf(ai.New(ai.Easy).Choose(&view, memory, 0))
	return q
}

// answerOf returns the index of the answer that comes to the same as move, or -1.
func (q question) answerOf(move bang.Move) int {
	return slices.IndexFunc(q.answers, func(a puzzlefile.Answer) bool {
		return a.Moves[0] == move || q.view.Ask == bang.AskKeep && q.kept(a.Moves[0]) == q.kept(move)
	})
}

func (q question) kept(move bang.Move) (kept dice.Tally) {
	for die := range (dice.All &^ move.Dice()).Each() {
		kept[q.view.Dice[die]]++
	}
	return kept
}

// puzzling reports whether one answer is clearly best and the rule of thumb gives another.
func (q question) puzzling() bool {
	return q.thumb > 0 && !slices.ContainsFunc(q.answers[1:], func(a puzzlefile.Answer) bool {
		return a.Chance > q.answers[0].Chance-clearLead
	})
}

// shortlist returns the best answer, and then those that it must beat in playouts: the next best few, and the
// rule of thumb's. Each chance is rounded to a tenth of a point.
func (q question) shortlist() (answers []puzzlefile.Answer) {
	const most = 4
	for i, answer := range q.answers {
		if i < most-1 || i == max(q.thumb, most-1) {
			answers = append(answers, puzzlefile.Answer{Moves: answer.Moves, Chance: math.Round(1000*answer.Chance) / 1000})
		}
	}
	return answers
}

// theme says what q teaches. bare is the same question with no story.
func (m *Miner) theme(q, bare question) string {
	best, thumb := q.answers[0].Moves[0], q.answers[q.thumb].Moves[0]
	switch {
	case bare.lead(best) < q.lead(best)/2:
		return puzzlefile.WhoIsWho
	case q.view.Role == roles.Renegade && q.view.Alive.Len() > 2:
		return puzzlefile.Renegade
	case q.view.Ask == bang.AskKeep && q.view.Pile < bang.Arrows && m.ask(withoutArrows(q.view), q.memory).lead(best) < q.lead(best)/2:
		return puzzlefile.Arrows
	case q.view.Ask == bang.AskKeep && q.kept(best)[dice.Gatling] != q.kept(thumb)[dice.Gatling]:
		return puzzlefile.Gatling
	}
	return puzzlefile.ShotsAndBeer
}

// lead is how far move is ahead of the best other answer, or 0 if it is not legal here.
func (q question) lead(move bang.Move) float64 {
	switch i := q.answerOf(move); {
	case i < 0 || len(q.answers) < 2:
		return 0
	case i == 0:
		return q.answers[0].Chance - q.answers[1].Chance
	default:
		return q.answers[i].Chance - q.answers[0].Chance
	}
}

func withoutArrows(view bang.View) bang.View {
	view.Pile = bang.Arrows
	for seat := range view.Players {
		view.Players[seat].Arrows = 0
	}
	return view
}

// rating estimates how hard q is, from how often a model player solves it who misjudges each answer by
// about a tenth of the chance to win and leans to the rule of thumb. A story to read adds to it.
func (q question) rating(story bool) int {
	const (
		blur, leaning     = 0.1, 2
		model, storyBonus = 1150, 200
		least, most       = 800, 2000
	)
	oddsAgainst := 0.0
	for i, answer := range q.answers[1:] {
		weight := math.Exp((answer.Chance - q.answers[0].Chance) / blur)
		if i+1 == q.thumb {
			weight *= leaning
		}
		oddsAgainst += weight
	}
	rating := model + 400*math.Log10(oddsAgainst)
	if story {
		rating += storyBonus
	}
	return int(math.Round(min(max(rating, least), most)/10)) * 10
}
