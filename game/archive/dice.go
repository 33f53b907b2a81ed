package archive

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/record"
)

// EnoughDice is how many dice the person and the bots must each have thrown for [Dice.Chance] to
// mean anything: ten of each face, on average.
const EnoughDice = 10 * dice.Sides

// Faces counts how often each face fell, in the order of [dice.Faces].
type Faces [dice.Sides]int

// Total returns the number of dice thrown.
func (f Faces) Total() (total int) {
	for _, count := range f {
		total += count
	}
	return total
}

// Share returns the part of the dice, from 0 to 1, that showed face.
func (f Faces) Share(face dice.Face) float64 {
	return float64(f[face-dice.Arrow]) / float64(max(1, f.Total()))
}

// chiSquared is Pearson's measure of how far the counts are from a sixth each.
func (f Faces) chiSquared() (sum float64) {
	fair := float64(f.Total()) / dice.Sides
	for _, count := range f {
		sum += (float64(count) - fair) * (float64(count) - fair) / fair
	}
	return sum
}

// Dice is every plain die thrown, by people and by the bots. A die counts each time it is thrown,
// and not again for being kept. The Loudmouth and Coward dice have other faces, and are left out.
type Dice struct{ Person, Bots Faces }

// Chance returns how often fair dice would stray from the fair share as far as these two sets have,
// or further. It reports false until both hold [EnoughDice].
func (d Dice) Chance() (chance float64, known bool) {
	if min(d.Person.Total(), d.Bots.Total()) < EnoughDice {
		return 0, false
	}
	// One test of both sets has ten degrees of freedom, and for an even number the tail of the
	// chi-squared distribution is a finite sum.
	half := (d.Person.chiSquared() + d.Bots.chiSquared()) / 2
	term := math.Exp(-half)
	for k := range dice.Sides - 1 {
		chance += term
		term *= half / float64(k+1)
	}
	return min(chance, 1), true
}

func (d *Dice) add(more Dice) {
	for i := range dice.Sides {
		d.Person[i] += more.Person[i]
		d.Bots[i] += more.Bots[i]
	}
}

// play makes the moves, and counts the faces of the plain dice.
func (d *Dice) play(game *bang.Game, seats *[bang.MaxSeats]Seat, moves []record.Move) error {
	for _, written := range moves {
		table := game.Table()
		faces, throwing, row := &d.Bots, table.Throwing, table.Row()
		if table.Roller != bang.NoSeat && seats[table.Roller].Person {
			faces = &d.Person
		}
		move, err := bang.ParseMove(written.Text)
		if err == nil {
			move, err = game.Apply(move)
		}
		if err != nil {
			return &record.LineError{Line: written.Line, Err: &record.MoveError{Move: written.Text, Err: err}}
		}
		if move.Verb() != bang.VerbRoll {
			continue
		}
		fell := move.Faces()
		for position := range throwing.Each() {
			if row.Die(position) == dice.Plain {
				faces[fell[0]-dice.Arrow]++
			}
			fell = fell[1:]
		}
	}
	return nil
}
