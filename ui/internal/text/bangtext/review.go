package bangtext

import (
	"math"
	"slices"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// Reviewing stands in for a review that is still being worked out.
func (n Narrator) Reviewing() string { return n.p.Say("coach.reviewing") }

// Judged says how the costly decisions were picked.
func (n Narrator) Judged() string { return n.p.Say("coach.judged") }

// Flawless stands where a review has no costly decision to list.
func (n Narrator) Flawless() string { return n.p.Say("coach.flawless") }

// Rest names what moved a seat's chance besides the dice and its own choices.
func (n Narrator) Rest() string { return n.p.Say("coach.rest") }

// points spells a change in the chance of winning, in percentage points and without its sign.
func (n Narrator) points(chance float64) string { return n.p.Decimal(math.Abs(chance)*100, 1) }

// Signed spells a change in the chance of winning as points with a sign: "+4.2".
func (n Narrator) Signed(chance float64) string {
	switch figure := n.points(chance); {
	case figure == n.points(0):
		return figure
	case chance < 0:
		return "–" + figure
	default:
		return "+" + figure
	}
}

// Started says where a reviewed seat's chance began, and what a point is.
func (n Narrator) Started(report coach.Report) string {
	return n.p.Say("coach.started", lang.Parts{"Chance": n.Percent(report.Start)})
}

// Luck says what the dice did for the reviewed seat.
func (n Narrator) Luck(report coach.Report) string {
	if report.Luck < 0 {
		return n.p.Say("coach.bad-luck", lang.Parts{"Points": n.points(report.Luck)})
	}
	return n.p.Say("coach.good-luck", lang.Parts{"Points": n.points(report.Luck)})
}

// Play says what the reviewed seat's own choices cost.
func (n Narrator) Play(report coach.Report) string {
	if len(report.Decisions) == 0 {
		return n.p.Say("coach.no-choices")
	}
	return n.p.Count("coach.choices-cost", len(report.Decisions), lang.Parts{"Points": n.points(report.Loss)})
}

// Costly returns up to n of a report's mistakes, worst first.
func Costly(report coach.Report, n int) []coach.Decision {
	mistakes := slices.DeleteFunc(report.Costliest(len(report.Decisions)), func(d coach.Decision) bool { return !d.Mistake() })
	return mistakes[:min(n, len(mistakes))]
}

// Situation says what a decision was about, as in "With two 1s and three Beers, 2 rerolls left".
func (n Narrator) Situation(decision coach.Decision) string {
	view := &decision.View
	key := keyOf("coach.situation-", view.Ask)
	switch view.Ask {
	case bang.AskKeep:
		return n.p.Count(key, int(view.Rerolls), lang.Parts{"Dice": n.Dice(view.Row(), view.Row().All())})
	case bang.AskShoot:
		return n.p.Say(key, lang.Parts{"Dice": n.shot(view.Shot())})
	case bang.AskSid, bang.AskRoll, bang.AskSlab, bang.AskBart, bang.AskPedro, bang.AskBeer, bang.AskKit, bang.Over,
		bang.AskDie, bang.AskTake, bang.AskElena, bang.AskBroken, bang.AskMolly, bang.AskHaunt:
	}
	return n.p.Say(key)
}

// Mistake sets a choice beside the better one, and says why that was better.
func (n Narrator) Mistake(decision coach.Decision) string {
	return paragraph(n.Verdict(decision), n.Reasons(&decision.View, decision.Why))
}

// Verdict is [Narrator.Mistake] without the reasons.
func (n Narrator) Verdict(decision coach.Decision) string {
	chose := n.Coming(&decision.View, decision.Played)
	if !decision.Mistake() {
		return paragraph(chose, n.p.Say("coach.agrees"))
	}
	better, worse := n.Chances(decision.Chance, decision.Chance-decision.Loss)
	return paragraph(chose, n.p.Say("coach.better", lang.Parts{
		"Best": n.action(&decision.View.Table, decision.Best), "Chance": better, "Otherwise": worse,
	}))
}

// Reading gives the coach's opinion of any seat's move, labelled as such, and what that seat could
// tell of the person.
func (n Narrator) Reading(reading host.Reading) string {
	view, n := &reading.View, n.To(reading.Person)
	opinion := n.p.Say("coach.opinion", lang.Parts{"Opinion": n.Verdict(reading.Decision)})
	if view.Seat == n.you { // reasons speak to whoever chose
		return paragraph(opinion, n.Reasons(view, reading.Why))
	}
	if n.you == bang.NoSeat || view.RoleOf(n.you) != roles.Secret {
		return opinion
	}
	return paragraph(opinion, n.p.Say("coach.looked-like", lang.Parts{"Name": n.Name(view.Seat), "Odds": n.Suspicion(reading.OfPerson)}))
}

// costliest is how many decisions a written review lists.
const costliest = 5

// Review writes out a report, speaking to the seat of view as "you".
func (n Narrator) Review(view *bang.View, report coach.Report) []string {
	n = n.To(view.Seat)
	title := n.p.Say("coach.review-of-seat", lang.Parts{"Number": n.p.Number(int(report.Seat))})
	if name := n.names[report.Seat]; name != "" {
		title = n.p.Say("coach.review-of-person", lang.Parts{"Number": n.p.Number(int(report.Seat)), "Name": name})
	}
	result := n.p.Say("coach.you-lost")
	if report.End == 1 {
		result = n.p.Say("coach.you-won")
	}
	lines := []string{
		paragraph(title, n.Identity(view), result),
		n.Started(report),
		n.p.Say("coach.review-luck", lang.Parts{"Sentence": n.Luck(report)}),
		n.p.Say("coach.review-play", lang.Parts{"Sentence": n.Play(report)}),
		"",
		n.p.Say("coach.review-chart", lang.Parts{"Chances": n.chart(report.Chart)}),
		"",
	}
	mistakes := Costly(report, costliest)
	if len(mistakes) == 0 {
		return append(lines, n.Flawless())
	}
	lines = append(lines, n.p.Say("coach.review-mistakes"))
	for _, decision := range mistakes {
		lines = append(lines, "  "+n.p.Say("coach.review-mistake", lang.Parts{
			"Number": n.p.Number(int(decision.Step) + 1), "Situation": n.Situation(decision), "Opinion": n.Mistake(decision),
		}))
	}
	return lines
}

func (n Narrator) chart(points []coach.Point) string {
	items := make([]string, len(points))
	for i, point := range points {
		if items[i] = n.Percent(point.Chance); point.Out != 0 {
			items[i] = n.p.Say("coach.review-out", lang.Parts{"Chance": items[i], "Names": n.list(point.Out)})
		}
	}
	return strings.Join(items, ", ")
}
