package ai

import (
	"fmt"
	"slices"
	"strings"

	"saloon/game/bang"
)

// Level is a way of playing, by name.
type Level string

// The levels, weakest first.
const (
	// Random plays any legal move. It is for measuring.
	Random Level = "random"
	// Easy follows rules of thumb. It is the fixed yardstick that the others are measured against.
	Easy Level = "easy"
	// Normal reasons as Hard does, and makes small mistakes.
	Normal Level = "normal"
	// Hard plays the best move that it can find.
	Hard Level = "hard"
	// Expert also learns what kind of player each seat is, and hides its own role.
	Expert Level = "expert"
)

// Other styles of player, to measure the levels against. Training never meets Brawler or Timid.
const (
	// Sloppy is Easy with one move in five at random.
	Sloppy Level = "sloppy"
	// Bluffer acts a false role for one move in three.
	Bluffer Level = "bluffer"
	// Sleeper plays a loyal Deputy, whatever its role, until the Sheriff weakens or somebody is out.
	Sleeper Level = "sleeper"
	// Brawler keeps every shot, fires at the weakest, and drinks its own Beer.
	Brawler Level = "brawler"
	// Timid keeps every Beer, and stays when a throw looks risky.
	Timid Level = "timid"
)

// Levels returns the four levels up to [Hard], weakest first. [AllLevels] has every level.
func Levels() []Level { return []Level{Random, Easy, Normal, Hard} }

// AllLevels returns every level, weakest first.
func AllLevels() []Level { return append(Levels(), Expert) }

// Styles returns the other styles of player.
func Styles() []Level { return []Level{Sloppy, Bluffer, Sleeper, Brawler, Timid} }

// ParseLevel reads the name of one of [AllLevels], in any letter case.
func ParseLevel(text string) (Level, error) {
	if level := Level(strings.ToLower(text)); slices.Contains(AllLevels(), level) {
		return level, nil
	}
	return "", fmt.Errorf("%.40q is not a level: use random, easy, normal, hard or expert", text)
}

// Driver returns the level as a set-up names it.
func (l Level) Driver() bang.Driver { return bang.Driver(l) }
