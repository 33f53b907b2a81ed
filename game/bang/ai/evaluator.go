package ai

import (
	"cmp"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/internal/search"
	"saloon/game/bang/internal/value"
	"saloon/game/bang/internal/yardstick"
)

// deals is how many deals of the roles a decision is weighed over.
const deals = 12

// Evaluator is the one judge of moves that the bots, the hint and the review share, so they cannot
// disagree. It belongs to one goroutine at a time.
type Evaluator struct {
	// searcher is made on first use, so that a table of simple bots never loads the weights.
	searcher *search.Searcher
	// opponents is the level of the other seats, or empty if it must be guessed from their play.
	opponents Level
}

// NewEvaluator returns an evaluator. It is cheap to make and faster when kept.
func NewEvaluator() *Evaluator { return new(Evaluator) }

// NewEvaluatorAmong returns an evaluator whose chances are true for a seat that follows its advice
// while bots of that level play the other seats. With any other name it is [NewEvaluator].
func NewEvaluatorAmong(opponents Level) *Evaluator {
	if !slices.Contains(AllLevels(), opponents) {
		return NewEvaluator()
	}
	return &Evaluator{opponents: opponents}
}

// Choice is a legal move and the chance of winning after it.
type Choice struct {
	Move   bang.Move
	Chance float64
	// Sensible is false for a move that no bot makes whatever the figures say, such as a Deputy's
	// free shot at the Sheriff.
	Sensible bool
}

// Rank values every legal move of the seat of view, which has none unless it is the one asked. Sensible
// moves come first, best first; from [NewEvaluator], the first of all is what [Hard] plays.
func (e *Evaluator) Rank(view *bang.View, memory *Memory) []Choice {
	if view.Over() || view.Seat != view.Asked {
		return nil
	}
	var choices []Choice
	for _, choice := range e.rank(view, memory) {
		choices = append(choices, Choice{choice.Move, e.bend(view, choice.Chance), choice.Sensible})
	}
	slices.SortStableFunc(choices, func(a, b Choice) int {
		switch {
		case a.Sensible == b.Sensible:
			return cmp.Compare(b.Chance, a.Chance)
		case a.Sensible:
			return -1
		}
		return 1
	})
	return choices
}

// Chance returns the chance that the seat of view wins, by what it knows. Dice still to be thrown or
// kept count as a turn just begun. An onlooker's chance is 0.
func (e *Evaluator) Chance(view *bang.View, memory *Memory) float64 {
	if !view.Seats().Has(view.Seat) {
		return 0
	}
	return e.bend(view, e.search().Chance(e.knowledge(view, memory, presumeStrong)))
}

// bend makes a chance of the net's true among the evaluator's opponents.
func (e *Evaluator) bend(view *bang.View, chance float32) float64 {
	return value.Fitted()[string(e.opponents)].Bend(view, float64(chance))
}

// playouts is how many times [Evaluator.Luck] plays out the turn on each side of a throw.
const playouts = 500

// Luck returns what a throw, with its faces, added to seat's chance of winning, beyond what a throw
// from there adds on average. It needs every role, so it is for a finished game. Its mean is zero.
func (e *Evaluator) Luck(before bang.Position, throw bang.Move, memory *Memory, seat bang.Seat, key Key) (float64, error) {
	if !before.Seats().Has(seat) {
		return 0, bang.ErrNoSuchSeat
	}
	after := before
	if err := after.Apply(throw); err != nil {
		return 0, err
	}
	expect := func(from *bang.Position) float64 {
		return float64(e.search().Expect(seat, search.Trial{
			From: from, Grudges: &memory.grudges, Skilled: e.skilled(&before.Table, seat, memory, presumeStrong),
			Roller: before.Roller, Style: yardstick.Choose, Playouts: playouts, Key: uint64(key),
		}))
	}
	return expect(&after) - expect(&before), nil
}

func (e *Evaluator) rank(view *bang.View, memory *Memory) []search.Choice {
	return e.search().Rank(e.knowledge(view, memory, presumeNothing))
}

func (e *Evaluator) search() *search.Searcher {
	if e.searcher == nil {
		e.searcher = search.New(value.Learnt(), deals)
	}
	return e.searcher
}

func (e *Evaluator) knowledge(view *bang.View, memory *Memory, presumed int) search.Knowledge {
	return search.Knowledge{
		View: view, Grudges: &memory.grudges, Evidence: &memory.tracks, Claims: &memory.claims,
		Skilled: e.skilled(&view.Table, view.Seat, memory, presumed),
	}
}

// Where the opponents' level must be guessed, a move is chosen on the evidence alone. A chance that is
// shown presumes one unusual choice of dice, so that a chart does not start high and then drop for no
// reason on the table.
const (
	presumeNothing = 0
	presumeStrong  = 1
)

// skilled returns who is expected to look ahead: seat itself, and perhaps all the others. A position is
// worth much more against players who do not, and calls for other risks.
func (e *Evaluator) skilled(table *bang.Table, seat bang.Seat, memory *Memory, presumed int) bang.Seats {
	strong := e.opponents != Random && e.opponents != Easy
	if e.opponents == "" {
		strong = memory.tracks.LookAhead(table.Seats().Without(seat), presumed)
	}
	if strong {
		return table.Seats()
	}
	return bang.SeatsOf(seat)
}
