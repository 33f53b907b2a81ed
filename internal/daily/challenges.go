package daily

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"time"

	"saloon/game/bang/puzzles"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/game/record"
)

// Nothing in this file may change: it would change the challenges of days that people have played.

// The daily puzzles go round the first puzzleCount, in strides that visit each once.
const (
	puzzleCount  = 500
	puzzleStride = 187
)

// hunts grow harder through the week.
var hunts = [...]cazador.Kind{
	time.Monday:    {Size: 9, Fair: true, Difficulty: cazador.Easy},
	time.Tuesday:   {Size: 9, Fair: true, Difficulty: cazador.Medium},
	time.Wednesday: {Size: 10, Fair: true, Difficulty: cazador.Easy, Mode: cazador.OneBite},
	time.Thursday:  {Size: 11, Fair: true, Difficulty: cazador.Medium},
	time.Friday:    {Size: 10, Fair: true, Difficulty: cazador.Medium, Mode: cazador.OneBite},
	time.Saturday:  {Size: 10, Fair: true, Difficulty: cazador.Hard},
	time.Sunday:    {Size: 12, Fair: true, Difficulty: cazador.Hard},
}

var rivals = [...]dragons.Rival{
	dragons.Stubborn, dragons.Circler, dragons.Copycat, dragons.Avenger, dragons.Doubler, dragons.Dodger, dragons.Gambler,
}

// duelMatches is long enough to find a rival's habit, and then to use it.
const duelMatches = 15

// Puzzle returns the day's puzzle of BANG!.
func (d Day) Puzzle() puzzles.Puzzle {
	puzzle, _ := puzzles.Find(puzzles.ID(1 + (d%puzzleCount+puzzleCount)*puzzleStride%puzzleCount)) // a test finds them all
	return puzzle
}

// Hunt returns the day's board of El Cazador, which opens in the middle.
func (d Day) Hunt() cazador.Code {
	kind := hunts[d.Time().Weekday()]
	middle := (int(kind.Size) + 1) / 2
	return cazador.Code{Setup: kind.Setup("", d.seed(record.Cazador)), First: cazador.Square{X: middle, Y: middle}}
}

// Duel returns the day's game of Dragon Trainers.
func (d Day) Duel() dragons.Setup {
	seed := d.seed(record.Dragons)
	return dragons.Setup{Rival: rivals[seed%uint64(len(rivals))], Format: dragons.Series(duelMatches), Seed: seed}
}

// seed has 30 bits, so that the board's code is short.
func (d Day) seed(game record.Kind) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "saloon daily %v %s", d, game))
	return uint64(binary.BigEndian.Uint32(sum[:]) >> 2)
}
