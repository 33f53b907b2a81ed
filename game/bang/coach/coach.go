// Package coach teaches BANG!: hints with their reasons, exact odds, the evidence on each seat, and
// a review of a finished game.
//
// It judges with the hard bot's own evaluator and belief. During a game it is handed a seat's view
// and the public memory, so it cannot use what that seat does not know. It gives figures, never
// sentences. Chances run from 0 to 1.
package coach

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/regulars"
)

// Coach gives advice. It belongs to one goroutine at a time.
type Coach struct {
	evaluator *ai.Evaluator
	// among is shared by a coach and those made from it. It is a pointer so that a Coach can be compared.
	among *coaches
}

// coaches holds one coach for each level of opponents that has been asked for.
type coaches struct{ byLevel map[ai.Level]*Coach }

// New returns a coach. It is cheap to make and faster when kept.
// It guesses how well the other seats play from what they do.
func New() *Coach {
	c := &Coach{evaluator: ai.NewEvaluator()}
	c.among = &coaches{map[ai.Level]*Coach{"": c}}
	return c
}

// Among returns the coach for a table where bots of that level play all the other seats, so that its
// chances are true from the first move. With no level it guesses. It belongs to c's goroutine.
func (c *Coach) Among(level ai.Level) *Coach {
	byLevel := c.among.byLevel
	if byLevel[level] == nil {
		byLevel[level] = &Coach{ai.NewEvaluatorAmong(level), c.among}
	}
	return byLevel[level]
}

// Opponents returns the level that every seat but one plays at, or no level if they differ or one is a person.
func Opponents(setup bang.Setup, seat bang.Seat) ai.Level {
	var level ai.Level
	for other, chair := range setup.Chairs {
		if bang.Seat(other) == seat {
			continue
		}
		player, isBot := regulars.PlayerOf(chair.Driver)
		if !isBot || level != "" && level != player.Level {
			return ""
		}
		level = player.Level
	}
	return level
}

// Advice is the best move and the next best, each with its reasons.
type Advice struct {
	Best, Next Option
	// HasNext is false when there is only one move worth naming.
	HasNext bool
	// Why is why Best is best, unless every move is about as good.
	Why Reasons
}

// Option is one move and what comes of it.
type Option struct {
	Move bang.Move
	// Chance is the seat's chance of winning after the move.
	Chance float64
	// Wins and Loses say that the move settles the game, if the rest of the turn is played well.
	Wins, Loses bool

	// Throw is the odds of the throw that the move leads to, for a choice of dice.
	Throw Odds
	// AttackCost is the life that an attack set off by that throw would cost the roller.
	AttackCost int
	// Finish is the enemy most likely to fall this turn, for a choice of dice.
	Finish Finish
	// Kills is who has a deadly volley aimed at them once a shot is placed.
	Kills bang.Seats
}

// certain is as near to 1 as a sum of weights is sure to come.
const certain = 1 - 1e-5

// Hint advises the seat of view, which must be the one asked. The best move is what the hard bot plays.
func (c *Coach) Hint(view *bang.View, memory *ai.Memory) Advice {
	choices := c.evaluator.Rank(view, memory)
	if len(choices) == 0 {
		return Advice{}
	}
	moves := comparisonAt(view, memory)
	advice := Advice{Best: describe(view, choices[0], moves.prospects), Why: c.explain(moves, memory, choices[0], rivals(&view.Table, choices))}
	for _, choice := range choices[1:] {
		if choice.Sensible && !alike(&view.Table, choice.Move, choices[0].Move) {
			advice.Next, advice.HasNext = describe(view, choice, moves.prospects), true
			break
		}
	}
	return advice
}

// Chance returns the chance that the seat of view wins, by what it knows.
func (c *Coach) Chance(view *bang.View, memory *ai.Memory) float64 {
	return c.evaluator.Chance(view, memory)
}

// Fatal reports whether a legal move loses the game within this turn while another does not.
func (c *Coach) Fatal(view *bang.View, memory *ai.Memory, move bang.Move) bool {
	choices := c.evaluator.Rank(view, memory)
	return slices.ContainsFunc(choices, func(c ai.Choice) bool { return c.Move == move && c.Chance == 0 }) &&
		slices.ContainsFunc(choices, func(c ai.Choice) bool { return c.Chance > 0 })
}

func describe(view *bang.View, choice ai.Choice, prospects prospects) Option {
	option := Option{
		Move: choice.Move, Chance: choice.Chance,
		Wins: choice.Chance >= certain, Loses: choice.Chance == 0,
		Finish: prospects.best(choice.Move),
	}
	if view.Ask == bang.AskKeep {
		option.Throw = ThrowOdds(&view.Table, choice.Move.Dice())
		option.AttackCost = int(attackCosts(view.Table)[view.Seat])
	}
	if view.Ask == bang.AskShoot {
		aimed := view.Aimed
		aimed[choice.Move.Seat()] += view.Shot().Hits
		for seat := range view.Alive.Each() {
			if aimed[seat] >= view.Players[seat].Life {
				option.Kills = option.Kills.With(seat)
			}
		}
	}
	return option
}

// alike reports whether two moves differ only in which of two equal dice they throw.
func alike(table *bang.Table, a, b bang.Move) bool {
	row := table.Row()
	differs := func(face dice.Face) bool {
		return (row.Showing(face) & a.Dice()).Len() != (row.Showing(face) & b.Dice()).Len()
	}
	special := row.Len() - 1
	return table.Ask == bang.AskKeep && !slices.ContainsFunc(dice.AllFaces(), differs) &&
		(row.Special() == dice.Plain || a.Dice().Has(special) == b.Dice().Has(special))
}
