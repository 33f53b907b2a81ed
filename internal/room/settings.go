package room

import (
	"time"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
)

// Pace is how fast bots move.
type Pace string

// The paces.
const (
	// Normal leaves time to follow each move.
	Normal Pace = "normal"
	// Instant plays the bots' moves as soon as they are thought of.
	Instant Pace = "instant"
)

// MostPatience is the longest that a table can be asked to wait, short of for ever.
const MostPatience = time.Hour

// Settings is what the owner chooses. A change holds from the next deal, but for pace and patience.
type Settings struct {
	// Players is the number of seats. A deal adds more if more people are waiting.
	Players int        `json:"players"`
	Level   ai.Level   `json:"level"`
	Modules bang.Rules `json:"modules"`
	Pace    Pace       `json:"pace"`
	// Patience is how long the table waits for a person before a bot stands in, or 0 for ever.
	Patience time.Duration `json:"patience"`
}

// DefaultSettings returns those of a table whose owner chose nothing.
func DefaultSettings() Settings {
	return Settings{Players: 5, Level: ai.Normal, Pace: Normal, Patience: time.Minute}
}

func (s Settings) check() error {
	level, err := ai.ParseLevel(string(s.Level))
	switch {
	case s.Players < roles.MinPlayers || s.Players > roles.MaxPlayers:
		return ErrPlayers
	case err != nil || level != s.Level:
		return ErrLevel
	case s.Pace != Normal && s.Pace != Instant:
		return ErrPace
	case s.Patience < 0 || s.Patience > MostPatience:
		return ErrPatience
	}
	return nil
}
