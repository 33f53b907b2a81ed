package term

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"saloon/game/bang/puzzles"
	"saloon/internal/attempts"
	"saloon/internal/daily"
	"saloon/internal/lang"
	"saloon/ui/internal/text/filetext"
	"saloon/ui/internal/text/todaytext"
)

// PlayPuzzles asks puzzles until the person stops. An empty theme or difficulty takes any.
func (c *Console) PlayPuzzles(theme puzzles.Theme, difficulty puzzles.Difficulty) error {
	list, _ := attempts.Read(c.store) // the first answer tells if there is nowhere to keep it
	wish := attempts.Wish{Theme: theme, Difficulty: difficulty, Not: daily.DayOf(time.Now()).Coming()}
	for {
		puzzle, ok := list.Next(wish)
		if !ok {
			return errors.New(c.lang.Say("today.no-such-puzzle"))
		}
		longer, err := c.askPuzzle(list, puzzle, "", time.Now())
		if len(longer) == len(list) {
			return err
		}
		list = longer
		if typed, ok := c.ask("\n" + c.lang.Say("today.ask-next")); !ok || c.lang.Matches("today.word-quit", typed) {
			return nil
		}
		c.println("")
	}
}

// askPuzzle returns the list with the person's answer, or as it was if they gave none.
func (c *Console) askPuzzle(list attempts.List, puzzle puzzles.Puzzle, date string, now time.Time) (attempts.List, error) {
	words := todaytext.In(c.lang)
	q, err := words.Ask(puzzle)
	if err != nil {
		return list, err
	}
	c.showQuestion(q)
	answer, ok := c.askAnswer(q.Answers)
	if !ok {
		return list, nil
	}
	attempt := attempts.Attempt{Puzzle: puzzle, Solved: answer.Right, At: now, Daily: date}
	if err := attempts.Save(c.store, attempt, answer.Move); err != nil {
		c.warn(words.Say("today.not-saved", lang.Parts{"Fault": filetext.Fault(c.lang, err)}))
	}
	verdict, why := q.Judge(answer)
	c.printf("%s %s\n", c.paint(bold, verdict), why)
	for _, one := range puzzle.Answers {
		c.println("  " + q.Chance(one))
	}
	before := list.Rating()
	list = append(list, attempt)
	c.println(q.Topic() + " · " + words.Say("today.new-rating", lang.Parts{"Rating": words.NewRating(before, list.Rating())}))
	return list, nil
}

func (c *Console) showQuestion(q *todaytext.Question) {
	c.printf("%s\n%s\n\n", c.paint(bold, q.Title()), q.Goal())
	c.println(strings.Join(q.Narrator.Table(&q.View), "\n"))
	c.println(strings.Join(q.Narrator.Cards(&q.View), "\n"))
	c.printf("\n%s\n%s\n\n", c.paint(bold, c.lang.Say("today.story")), strings.Join(q.Story, "\n"))
	c.printf("%s %s\n", q.Situation(), c.lang.Say("today.question"))
	for i, answer := range q.Answers {
		c.printf("  %d. %s\n", i+1, q.Label(answer))
	}
}

func (c *Console) askAnswer(answers []puzzles.Answer) (puzzles.Answer, bool) {
	for {
		typed, ok := c.ask(c.lang.Say("today.ask-answer", lang.Parts{"Last": c.lang.Number(len(answers))}))
		if !ok || c.lang.Matches("today.word-quit", typed) {
			return puzzles.Answer{}, false
		}
		if number, err := strconv.Atoi(strings.TrimSuffix(typed, ".")); err == nil && number >= 1 && number <= len(answers) {
			return answers[number-1], true
		}
	}
}
