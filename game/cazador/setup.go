package cazador

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"saloon/game/record"
)

// Setup is what the player chooses before a hunt.
type Setup struct {
	Size Size
	// Hunter is the player's name, as typed. It may be empty.
	Hunter string
	// Fair places the animals after the first step, so that the hunt never needs a guess. Otherwise
	// the board is classic, with animals anywhere.
	Fair bool
	Seed uint64
	// Difficulty is for a fair board alone.
	Difficulty Difficulty
	Mode       Mode
}

// The set-up's fields in a record. A fair board has no animals until its first move.
const (
	keySize    record.Key = "size"
	keyHunter  record.Key = "hunter"
	keyBoard   record.Key = "board"
	keySeed    record.Key = "seed"
	keyAnimals record.Key = "animals"
	// These two are left out when they are the usual ones.
	keyMode       record.Key = "mode"
	keyDifficulty record.Key = "difficulty"

	boardFair, boardClassic = "fair", "classic"
)

// Kind names the game in a record.
func (g *Game) Kind() record.Kind { return record.Cazador }

// Fields returns the set-up as a record holds it, with the animals of a classic board.
func (g *Game) Fields() record.Fields {
	fields := record.Fields{
		{Key: keySize, Value: strconv.Itoa(int(g.setup.Size))},
		{Key: keyHunter, Value: g.setup.Hunter},
		{Key: keyBoard, Value: boardFair},
		{Key: keySeed, Value: strconv.FormatUint(g.setup.Seed, 10)},
	}
	if !g.setup.Fair {
		fields.Set(keyBoard, boardClassic)
		fields.Set(keyAnimals, g.board.String())
	}
	if g.setup.Mode != Standard {
		fields.Set(keyMode, g.setup.Mode.String())
	}
	if g.setup.Difficulty != BySize {
		fields.Set(keyDifficulty, g.setup.Difficulty.String())
	}
	return fields
}

// RecordVersion is 2 for a hunt with a mode or a difficulty, which a reader of format 1 would ignore.
func (g *Game) RecordVersion() int {
	if g.setup.Mode != Standard || g.setup.Difficulty != BySize {
		return 2
	}
	return 1
}

// gameFrom rebuilds the start of a hunt from a record's set-up.
func gameFrom(fields record.Fields) (*Game, error) {
	size, err := strconv.Atoi(fields.Get(keySize))
	if err != nil || !Size(size).Valid() {
		return nil, record.InField(keySize, fmt.Errorf("%w, not %.40q", ErrSize, fields.Get(keySize)))
	}
	seed, err := strconv.ParseUint(fields.Get(keySeed), 10, 64)
	if err != nil {
		return nil, record.InField(keySeed, fmt.Errorf("the seed must be a whole number, not %.40q", fields.Get(keySeed)))
	}
	g := &Game{setup: Setup{Size: Size(size), Hunter: fields.Get(keyHunter), Seed: seed}, hp: FullHP}
	if g.setup.Mode, err = parseMode(fields.Get(keyMode)); err != nil {
		return nil, record.InField(keyMode, err)
	}
	if g.setup.Difficulty, err = ParseDifficulty(fields.Get(keyDifficulty)); err != nil {
		return nil, record.InField(keyDifficulty, err)
	}
	switch kind := strings.ToLower(fields.Get(keyBoard)); kind {
	case boardFair:
		g.setup.Fair = true
	case boardClassic:
		g.board, err = parseBoard(g.setup.Size, fields.Get(keyAnimals))
		err = record.InField(keyAnimals, err)
	default:
		err = record.InField(keyBoard, fmt.Errorf("the board must be %s or %s, not %.40q", boardFair, boardClassic, kind))
	}
	return g, cmp.Or(err, record.InField(keyDifficulty, g.setup.Kind().check()))
}
