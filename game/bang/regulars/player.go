package regulars

import (
	"slices"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/play"
)

// Player is a bot in a seat: a level, and the regular who plays at it, if any.
type Player struct {
	Level   ai.Level
	Regular ID
}

// PlayerOf reads a seat's driver, such as "hard" or "hard dusty". It reports false for a person, and for
// a level that this release lacks. A regular that it lacks is left out, so that the game can go on.
func PlayerOf(driver bang.Driver) (Player, bool) {
	first, rest, _ := strings.Cut(strings.ToLower(string(driver)), " ")
	player := Player{Level: ai.Level(first)}
	if !slices.Contains(ai.AllLevels(), player.Level) && !slices.Contains(ai.Styles(), player.Level) {
		return Player{}, false
	}
	if id := ID(rest); id.regular() != nil {
		player.Regular = id
	}
	return player, true
}

// Driver returns the player as a set-up names it.
func (p Player) Driver() bang.Driver {
	if p.Regular == "" {
		return p.Level.Driver()
	}
	return p.Level.Driver() + " " + bang.Driver(p.Regular)
}

// Bot returns a new bot that plays so.
func (p Player) Bot() ai.Bot {
	level := ai.New(p.Level)
	if regular := p.Regular.regular(); regular != nil {
		return &mannered{level: level, regular: regular, evaluator: ai.NewEvaluator()}
	}
	return level
}

// Key returns the player's key for one step of the game with that seed. It is one-way, except for the
// plain levels up to [ai.Hard] and the styles, whose games a seed fixes for good.
func (p Player) Key(seed uint64, step play.Step) ai.Key {
	if p.Regular != "" || p.Level == ai.Expert {
		return ai.SealedKeyFor(seed, step)
	}
	return ai.KeyFor(seed, step)
}
