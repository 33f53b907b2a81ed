package bangtext

import (
	"fmt"
	"math"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
)

// slight is the loss under which a choice counts as right: it would be spelt "0.0 points".
const slight = 0.0005

// Flawless stands where a review has no costly decision to list.
const Flawless = "The coach would have played every choice the same way, or one as good."

// Points spells a change in the chance of winning, without its sign: "4.2 points".
func Points(chance float64) string { return fmt.Sprintf("%.1f points", math.Abs(chance)*100) }

// Luck says what the dice did for the reviewed seat.
func Luck(report coach.Report) string {
	if report.Luck < 0 {
		return fmt.Sprintf("The dice cost you %s.", Points(report.Luck))
	}
	return fmt.Sprintf("The dice gave you %s.", Points(report.Luck))
}

// Play says what the reviewed seat's own choices cost.
func Play(report coach.Report) string {
	if len(report.Decisions) == 0 {
		return "You had no choice to make."
	}
	return fmt.Sprintf("Your %s gave away %s.", count(len(report.Decisions), "choice"), Points(report.Loss))
}

// Situation says what a decision was about, as in "With two 1s and three Beers, 2 rerolls left".
func Situation(decision coach.Decision) string {
	view := &decision.View
	switch view.Ask {
	case bang.AskKeep:
		return fmt.Sprintf("With %s, %s", Dice(view.Dice, dice.All), Rerolls(&view.Table))
	case bang.AskShoot:
		return "Aiming " + shot(view.Shot())
	}
	return map[bang.Ask]string{
		bang.AskSid: "Giving 1 life", bang.AskSlab: "With a Beer to spend", bang.AskBart: "About to be wounded",
		bang.AskPedro: "After losing life", bang.AskBeer: "Giving a Beer", bang.AskKit: "With a Gatling die to use",
	}[view.Ask]
}

// Mistake sets a choice of the reviewed seat beside the better one.
func Mistake(decision coach.Decision) string { return For(&decision.View).verdict(decision) }

func (n Narrator) verdict(decision coach.Decision) string {
	table := &decision.View.Table
	chose := sentence("%s chose to %s.", n.Name(table.Asked), n.action(table, decision.Played))
	if decision.Loss < slight {
		return chose + " The coach agrees."
	}
	return fmt.Sprintf("%s It was %s better to %s.", chose, Points(decision.Loss), n.action(table, decision.Best))
}

// Reading gives the coach's reading of any seat's move, labelled as such, and what that seat could
// tell of the person.
func Reading(reading host.Reading) string {
	view := &reading.View
	n := For(view)
	n.you = reading.Person
	text := "The coach's reading: " + n.verdict(reading.Decision)
	if n.you == bang.NoSeat || n.you == view.Seat || view.RoleOf(n.you) != roles.Secret {
		return text
	}
	return fmt.Sprintf("%s To %s you looked like this: %s.", text, n.Name(view.Seat), Suspicion(reading.OfPerson))
}

// costliest is how many decisions a written review lists.
const costliest = 5

// Review writes out a report, speaking to the seat of view as "you".
func Review(view *bang.View, report coach.Report) []string {
	result := "lost"
	if report.End == 1 {
		result = "won"
	}
	lines := []string{
		fmt.Sprintf("Review of seat %d. %s", report.Seat, Identity(view)),
		fmt.Sprintf("You started with %s to win, and %s. Ten points would take 50%% to 60%%.", Percent(report.Start), result),
		"Luck: " + Luck(report),
		"Play: " + Play(report),
		"",
		"Your chance, turn by turn: " + For(view).chart(report.Chart) + ".",
		"",
	}
	var mistakes []string
	for _, decision := range report.Costliest(costliest) {
		if decision.Loss >= slight {
			mistakes = append(mistakes, fmt.Sprintf("  Move %d. %s. %s", decision.Step+1, Situation(decision), Mistake(decision)))
		}
	}
	if mistakes == nil {
		return append(lines, Flawless)
	}
	return append(append(lines, "Costliest decisions, each judged by what you knew then:"), mistakes...)
}

func (n Narrator) chart(points []coach.Point) string {
	items := make([]string, len(points))
	for i, point := range points {
		if items[i] = Percent(point.Chance); point.Out != 0 {
			items[i] += fmt.Sprintf(" (%s out)", n.all(point.Out, "are"))
		}
	}
	return strings.Join(items, ", ")
}
