package dragons

import (
	"fmt"
	"strings"
)

// Result is how a match or a tournament went for the player.
type Result int8

// The three results.
const (
	Loss Result = iota - 1
	Tie
	Win
)

// String returns "loss", "tie" or "win".
func (r Result) String() string {
	switch {
	case r > Tie:
		return "win"
	case r < Tie:
		return "loss"
	}
	return "tie"
}

// Match is two dragons that have met.
type Match struct {
	Player, Rival Dragon
}

// Result says how the match went for the player.
func (m Match) Result() Result {
	switch m.Rival {
	case m.Player:
		return Tie
	case m.Player.Prey():
		return Win
	}
	return Loss
}

// String spells the match as a record does: "Fire v Water".
func (m Match) String() string { return m.Player.String() + " v " + m.Rival.String() }

// Move is a match as the player begins it. Playing it fills in the rival's dragon.
type Move = Match

// Event is a match that has been fought.
type Event = Match

// Send is the move that sends out d against the dragon lying face down.
func Send(d Dragon) Move { return Move{Player: d} }

func parseMatch(text string) (Match, error) {
	if words := strings.Fields(text); len(words) == 3 && strings.EqualFold(words[1], "v") {
		m := Match{Named(words[0]), Named(words[2])}
		if m.Rival.exists() && (m.Player.exists() || strings.EqualFold(words[0], None.String())) {
			return m, nil
		}
	}
	return Match{}, fmt.Errorf("%.40q is not a match such as %q", text, Match{Fire, Water})
}

// Score counts the matches of a game, from the player's side.
type Score struct {
	Won, Lost, Tied int
}

// Played returns the number of matches, ties included.
func (s Score) Played() int { return s.Won + s.Lost + s.Tied }

// Result says who has won more matches.
func (s Score) Result() Result {
	switch {
	case s.Won > s.Lost:
		return Win
	case s.Won < s.Lost:
		return Loss
	}
	return Tie
}

func (s *Score) count(r Result) {
	switch r {
	case Win:
		s.Won++
	case Loss:
		s.Lost++
	case Tie:
		s.Tied++
	}
}
