package train

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/internal/value"
	"saloon/game/internal/chance"
)

// Course is how the expert's net studies its samples.
type Course struct {
	// Passes is how often each sample is studied, on average.
	Passes int
	Lambda float32
	// The learning rate falls evenly, on a log scale, from FirstRate to LastRate.
	FirstRate, LastRate float64
}

// ExpertCourse returns the course that the embedded weights took.
func ExpertCourse() Course {
	return Course{Passes: 12, Lambda: 0.05, FirstRate: 0.02, LastRate: 0.00003}
}

// Samples is games between hard bots, ready to learn from.
type Samples struct{ episodes []episode }

// ReadSamples replays lines that [Sampler.Sample] wrote.
func ReadSamples(lines []string) (Samples, error) {
	episodes := make([]episode, len(lines))
	for i, line := range lines {
		if err := episodes[i].read(line); err != nil {
			return Samples{}, fmt.Errorf("game %d: %w", i+1, err)
		}
	}
	centre(episodes)
	return Samples{episodes}, nil
}

func (e *episode) read(line string) error {
	start, turns, _ := strings.Cut(line, "|")
	var players int
	var seed uint64
	if _, err := fmt.Sscan(start, &players, &seed); err != nil {
		return err
	}
	game, err := watch(players, seed)
	if err != nil {
		return err
	}
	for text := range strings.SplitSeq(turns, "|") {
		t, err := readTurn(game, text)
		if err != nil {
			return err
		}
		e.turns = append(e.turns, t)
	}
	if !game.Over() {
		return errors.New("it stops before its end")
	}
	e.winners = game.Table().Outcome.Winners
	return nil
}

func readTurn(game *watched, text string) (turn, error) {
	start := game.Position()
	t := turn{Moment: value.Moment{Table: start.Table, Deal: start.Deal(), Grudges: game.grudges, Skilled: start.Seats()}}
	moves := strings.Split(text, ",")
	if result := moves[len(moves)-1]; result == posedTurn {
		t.posed = true
	} else {
		var foreseen, got float32
		if _, err := fmt.Sscan(result, &foreseen, &got); err != nil {
			return turn{}, err
		}
		var chances [bang.MaxSeats]float32
		for seat := range learners(&t.Moment).Each() {
			chances[seat] = value.Learnt().Chance(&t.Moment, seat)
		}
		t.shareLuck(foreseen, got, &chances)
	}

	for table := game.Table(); !table.Over() && table.Roller == start.Roller; {
		move, err := bang.Roll(), error(nil)
		if table.Ask != bang.AskRoll {
			// The turn's last part is no move, so running out of moves is an error here.
			move, err = bang.ParseMove(moves[0])
			moves = moves[1:]
		}
		if err == nil {
			err = game.play(move)
		}
		if err != nil {
			return turn{}, err
		}
	}
	return t, nil
}

// Teach returns base after a course on the samples, in an order drawn from seed.
func (s Samples) Teach(base *value.Net, course Course, seed uint64) *value.Net {
	net, draws := *base, chance.At(seed, 0)
	trainer, lessons := Trainer{Net: &net}, course.Passes*len(s.episodes)
	for done := range lessons {
		rate := course.FirstRate * math.Pow(course.LastRate/course.FirstRate, float64(done)/float64(lessons))
		trainer.study(&s.episodes[draws.IntN(len(s.episodes))], course.Lambda, float32(rate))
	}
	return &net
}

// Miss returns the mean square of how far net's chances lie from the results, with luck taken off.
func (s Samples) Miss(net *value.Net) float64 {
	var total, count float64
	for _, e := range s.episodes {
		for seat := range learners(&e.turns[0].Moment).Each() {
			result := e.result(seat)
			for i := len(e.turns) - 1; i >= 0 && !e.turns[i].posed; i-- {
				result -= e.turns[i].luck * e.turns[i].stakes[seat]
				miss := float64(net.Chance(&e.turns[i].Moment, seat) - result)
				total, count = total+miss*miss, count+1
			}
		}
	}
	return total / count
}
