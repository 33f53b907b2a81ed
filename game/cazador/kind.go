package cazador

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"saloon/game/cazador/internal/fair"
)

// Mode is how much a bite costs.
type Mode uint8

// The modes.
const (
	// Standard takes each predator's damage from the hunter's HP.
	Standard Mode = iota
	// OneBite ends the hunt at the first attack.
	OneBite
)

var modeNames = []string{Standard: "standard", OneBite: "one-bite"}

// String returns the mode's name in a record: "standard" or "one-bite".
func (m Mode) String() string { return nameOf(m, modeNames) }

// Difficulty is the hardest reasoning that a fair board needs.
type Difficulty uint8

// The difficulties.
const (
	// BySize asks for no one kind of reasoning: larger boards need clues put together more often.
	BySize Difficulty = iota
	// Easy needs one clue at a time.
	Easy
	// Medium needs two clues compared, at least once.
	Medium
	// Hard needs three or more clues at once, or the totals, at least once.
	Hard
)

var (
	difficultyNames = []string{BySize: "by-size", Easy: "easy", Medium: "medium", Hard: "hard"}
	skills          = [...]fair.Skill{Easy: fair.OneClue, Medium: fair.TwoClues, Hard: fair.ManyClues}
)

// String returns the difficulty's name in a record, such as "easy".
func (d Difficulty) String() string { return nameOf(d, difficultyNames) }

// ParseDifficulty reads a difficulty as its String spells it, in any letter case. No name is [BySize].
func ParseDifficulty(name string) (Difficulty, error) {
	return valueNamed[Difficulty]("difficulty", name, difficultyNames)
}

func parseMode(name string) (Mode, error) { return valueNamed[Mode]("mode", name, modeNames) }

func nameOf[T ~uint8](value T, names []string) string {
	if int(value) >= len(names) {
		return fmt.Sprint(uint8(value))
	}
	return names[value]
}

func valueNamed[T ~uint8](what, name string, names []string) (T, error) {
	index := slices.Index(names, strings.ToLower(name))
	if index < 0 && name != "" {
		return 0, fmt.Errorf("the %s must be one of %s, not %.40q", what, strings.Join(names, ", "), name)
	}
	return T(max(index, 0)), nil
}

// Kind is what two hunts must share for their times to be compared.
type Kind struct {
	Size       Size
	Fair       bool
	Difficulty Difficulty
	Mode       Mode
}

// Kind returns the kind of hunt that the set-up starts.
func (s Setup) Kind() Kind { return Kind{s.Size, s.Fair, s.Difficulty, s.Mode} }

// Setup returns the set-up of one hunt of this kind.
func (k Kind) Setup(hunter string, seed uint64) Setup {
	return Setup{Size: k.Size, Hunter: hunter, Fair: k.Fair, Seed: seed, Difficulty: k.Difficulty, Mode: k.Mode}
}

func (k Kind) check() error {
	switch {
	case !k.Size.Valid():
		return fmt.Errorf("%w, not %d", ErrSize, k.Size)
	case k.Mode > OneBite:
		return fmt.Errorf("there is no mode %v", k.Mode)
	case k.Difficulty > Hard:
		return fmt.Errorf("there is no difficulty %v", k.Difficulty)
	case k.Difficulty != BySize && !k.Fair:
		return errors.New("only a fair board has a difficulty")
	}
	return nil
}
