package dragonstext

import (
	"fmt"

	"saloon/game/dragons"
)

// Resigned ends a game that the player gave up.
const Resigned = "You resigned - I win the tournament!"

// Score sums up a tournament.
func Score(s dragons.Score) string {
	return fmt.Sprintf("Out of %d matches you won %d, I won %d, and we tied %d.", s.Played(), s.Won, s.Lost, s.Tied)
}

// Standing says how an unfinished tournament stands.
func Standing(s dragons.Score) string {
	return fmt.Sprintf("So far you have won %d, I have won %d, and we have tied %d.", s.Won, s.Lost, s.Tied)
}

// Ending names the winner of a tournament.
func Ending(result dragons.Result) string {
	switch result {
	case dragons.Win:
		return "Congratulations - you win the tournament!"
	case dragons.Loss:
		return "Sorry - I win the tournament!"
	}
	return "The tournament is a tie!"
}

// Closing returns the lines that end a session: the score, the winner, and any habit that the master
// found. An unfinished game has none, nor has a single match that was played.
func Closing(session *dragons.Session) []string {
	view := session.Game().View()
	if session.Resigned() {
		return []string{Score(view.Score), Resigned}
	}
	if !view.Over || !view.Format.Tournament() {
		return nil
	}
	lines := []string{Score(view.Score), Ending(view.Score.Result())}
	if habit, found := session.Game().Habit(); found {
		lines = append(lines, Habit(habit))
	}
	return lines
}

// Format names a format, as a title.
func Format(f dragons.Format) string {
	switch {
	case f.Wins() > 0:
		return fmt.Sprintf("First to %d", f.Wins())
	case f.Tournament():
		return fmt.Sprintf("Series of %d", f.Matches())
	}
	return "Single match"
}

// Rival names a rival, as a title.
func Rival(r dragons.Rival) string {
	if r == dragons.Master {
		return "The Master"
	}
	return "Random Rival"
}

// Story tells a whole session, one line after another.
func Story(session *dragons.Session) []string {
	view := session.Game().View()
	lines := []string{fmt.Sprintf("Dragon Trainers: %v against the %v rival.", view.Format, view.Rival)}
	for i, match := range view.Matches {
		lines = append(lines, "", fmt.Sprintf("Match %d", i+1))
		lines = append(lines, Match(match).Lines()...)
	}
	if !session.Over() {
		return append(lines, "", Standing(view.Score), "The game is not finished.")
	}
	if closing := Closing(session); closing != nil {
		return append(append(lines, ""), closing...)
	}
	return lines
}
