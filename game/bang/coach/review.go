package coach

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/play"
)

// ErrUnfinished refuses to review a game in progress, which would give away its secrets.
var ErrUnfinished = errors.New("the game is not over, and a review would give away its secrets")

// Report is one seat's game, judged. Start + Luck - Loss falls short of End, or passes it, by what
// the other players did and what the seat could not know.
type Report struct {
	Seat bang.Seat
	// Start is the chance of winning at the deal. End is 1 for a win and 0 for a loss or a resignation.
	Start, End float64
	// Loss is the chance given away by the seat's own decisions, each judged by what it knew then.
	Loss float64
	// Luck is the chance that everybody's throws gave the seat. Over many games it is zero.
	Luck float64
	// Chart is the seat's chance, by what it knew, at the start of each turn and at the end.
	Chart []Point
	// Decisions is every choice that the seat had, in the order played.
	Decisions []Decision
}

// Point is one point of the chart.
type Point struct {
	Step   play.Step
	Chance float64
	// Out is who went out since the point before.
	Out bang.Seats
}

// Decision is one choice, judged by what its maker knew and not by how the dice then fell.
type Decision struct {
	// Step is the step that the move answered: the position to show is the one after Step moves.
	Step play.Step
	// View is what the seat that chose knew then.
	View         bang.View
	Ask          bang.Ask
	Played, Best bang.Move
	// Chance is the chance of winning after Best, and Loss how much less Played left.
	Chance, Loss float64
	// Why is why Best was better, if this was a [Decision.Mistake].
	Why Reasons
}

// Ceiling returns the top of a chart that shows the seat's chances well: 100%, or the least of 50%, 20%,
// 10% and 5% that none passes. A win reaches 100%.
func (r Report) Ceiling() float64 {
	highest := 0.0
	for _, point := range r.Chart {
		highest = max(highest, point.Chance)
	}
	for _, ceiling := range [...]float64{0.05, 0.1, 0.2, 0.5} {
		if highest <= ceiling {
			return ceiling
		}
	}
	return 1
}

// Costliest returns up to n decisions that gave something away, worst first.
func (r Report) Costliest(n int) []Decision {
	costly := slices.DeleteFunc(slices.Clone(r.Decisions), func(d Decision) bool { return d.Loss == 0 })
	slices.SortStableFunc(costly, func(a, b Decision) int { return cmp.Compare(b.Loss, a.Loss) })
	return costly[:min(n, len(costly))]
}

// Review judges seat's part in a finished or resigned game. It only reads session.
func (c *Coach) Review(ctx context.Context, session *bang.Session, seat bang.Seat) (Report, error) {
	last := session.Game().Table()
	if !last.Seats().Has(seat) {
		return Report{}, fmt.Errorf("there is no seat %d: this table has seats 0 to %d", seat, last.Size()-1)
	}
	if !session.Over() {
		return Report{}, ErrUnfinished
	}
	r := reviewer{Coach: c.Among(Opponents(session.Game().Setup(), seat)), report: Report{Seat: seat}, roller: bang.NoSeat, alive: session.At(0).Table().Alive}
	for at := range moments(session, session.Step()) {
		if err := cmp.Or(ctx.Err(), r.weigh(at)); err != nil {
			return Report{}, err
		}
	}
	if last.Outcome.Winners.Has(seat) {
		r.report.End = 1
	}
	r.plot(session.Game(), r.report.End)
	r.report.Start = r.report.Chart[0].Chance
	return r.report, nil
}

// Read judges the move that answered step, by what its maker knew. It reports false for a step with
// no choice in it. It shows that seat's role, so it is for a game that is over.
func (c *Coach) Read(session *bang.Session, step play.Step) (Decision, bool) {
	for at := range moments(session, step+1) {
		if at.game.Step() == step {
			return c.Among(Opponents(at.game.Setup(), at.game.Table().Asked)).judge(at)
		}
	}
	return Decision{}, false
}

func (c *Coach) judge(at *moment) (Decision, bool) {
	view := at.game.View(at.game.Table().Asked)
	if len(view.Legal()) < 2 {
		return Decision{}, false
	}
	choices := c.evaluator.Rank(&view, &at.memory)
	best, played := choices[0], choiceOf(choices, at.move)
	decision := Decision{Step: at.game.Step(), View: view, Ask: view.Ask, Played: at.move, Best: at.move, Chance: played.Chance}
	if best.Chance > played.Chance {
		decision.Best, decision.Chance, decision.Loss = best.Move, best.Chance, best.Chance-played.Chance
	}
	if decision.Mistake() {
		decision.Why = c.Why(&view, &at.memory, decision.Best, decision.Played)
	}
	return decision, true
}

// reviewer fills in a report, move by move.
type reviewer struct {
	*Coach
	report Report
	roller bang.Seat
	alive  bang.Seats
}

func (r *reviewer) weigh(at *moment) error {
	table, seat := at.game.Table(), r.report.Seat
	if table.Roller != r.roller {
		view := at.game.View(seat)
		r.plot(at.game, r.Chance(&view, &at.memory))
	}
	if table.Ask == bang.AskRoll {
		key := ai.KeyFor(at.game.Setup().Seed, at.game.Step())
		luck, err := r.evaluator.Luck(at.game.Position(), at.move, &at.memory, seat, key)
		r.report.Luck += luck
		return err
	}
	if table.Asked != seat {
		return nil
	}
	if decision, ok := r.judge(at); ok {
		r.report.Decisions = append(r.report.Decisions, decision)
		r.report.Loss += decision.Loss
	}
	return nil
}

func (r *reviewer) plot(game *bang.Game, chance float64) {
	table := game.Table()
	r.report.Chart = append(r.report.Chart, Point{Step: game.Step(), Chance: chance, Out: r.alive &^ table.Alive})
	r.roller, r.alive = table.Roller, table.Alive
}
