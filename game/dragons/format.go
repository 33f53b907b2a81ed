package dragons

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// MaxLength is the most wins or matches that a [Format] may ask for. It keeps a record small enough
// to be opened again.
const MaxLength = 100_000

// Format says when a game ends. The zero Format is a single match.
type Format struct {
	goal   goal
	length int
	// losses is the defeats that end a ladder tournament.
	losses int
}

type goal uint8

const (
	singleMatch goal = iota
	enoughWins
	enoughMatches
)

// FirstTo is a tournament that runs until one trainer has won that many matches.
func FirstTo(wins int) Format { return Format{goal: enoughWins, length: wins} }

// Series is a tournament of a fixed number of matches. It can end in a tie.
func Series(matches int) Format { return Format{goal: enoughMatches, length: matches} }

// The tournaments of the ladder. Luck alone seldom wins the first. The master is harder to read than
// the others, and so allows more losses.
var (
	ladderFormat    = Format{goal: enoughWins, length: 10, losses: 5}
	ladderTopFormat = Format{goal: enoughWins, length: 10, losses: 8}
)

// LadderFormat returns a rival's tournament on the [Ladder]: the player must win 10 matches before
// losing 5, or 8 against the master.
func LadderFormat(rival Rival) Format {
	if rival == Master {
		return ladderTopFormat
	}
	return ladderFormat
}

// Losses returns the rival's wins that end the game, or 0 if a number of matches ends it.
func (f Format) Losses() int { return cmp.Or(f.losses, f.Wins()) }

// Tournament reports whether the game is more than a single match.
func (f Format) Tournament() bool { return f.goal != singleMatch }

// Wins returns the player's wins that end the game, or 0 if a number of matches ends it.
func (f Format) Wins() int {
	if f.goal != enoughWins {
		return 0
	}
	return f.length
}

// Matches returns the number of matches that end the game, or 0 if wins end it.
func (f Format) Matches() int {
	switch f.goal {
	case singleMatch:
		return 1
	case enoughMatches:
		return f.length
	}
	return 0
}

// String spells the format as a record does: "single match", "first to 2", "series of 30" or
// "first to 10 before 5".
func (f Format) String() string {
	if f.losses > 0 {
		return fmt.Sprintf("first to %d before %d", f.length, f.losses)
	}
	switch f.goal {
	case enoughWins:
		return "first to " + strconv.Itoa(f.length)
	case enoughMatches:
		return "series of " + strconv.Itoa(f.length)
	}
	return "single match"
}

// ParseFormat reads a format as [Format.String] spells it, in any letter case.
func ParseFormat(text string) (Format, error) {
	plain := strings.Join(strings.Fields(strings.ToLower(text)), " ")
	length, _ := strconv.Atoi(plain[strings.LastIndex(plain, " ")+1:]) // a single match has no number
	for _, f := range []Format{{}, FirstTo(length), Series(length), ladderFormat, ladderTopFormat} {
		if plain == f.String() {
			return f, f.check()
		}
	}
	return Format{}, fmt.Errorf("the format %.40q is not like %q, %q or %q", text, Format{}, FirstTo(2), Series(30))
}

func (f Format) check() error {
	if !f.Tournament() || 1 <= f.length && f.length <= MaxLength {
		return nil
	}
	unit := "wins"
	if f.goal == enoughMatches {
		unit = "matches"
	}
	return fmt.Errorf("a tournament takes from 1 to %d %s, not %d", MaxLength, unit, f.length)
}

func (f Format) endsAt(s Score) bool {
	if f.goal == enoughWins {
		return s.Won >= f.Wins() || s.Lost >= f.Losses()
	}
	return s.Played() >= f.Matches()
}
