// Package dragonstext puts Dragon Trainers into words, for the window and the terminal alike. The
// rival speaks as "I".
package dragonstext

import (
	"fmt"
	"unicode/utf8"

	"saloon/game/dragons"
	"saloon/ui/internal/text/plain"
)

// Question asks for a dragon, and Prompt does so in a terminal.
const (
	Question = "Please select one of your dragons"
	Prompt   = Question + " [Fire/Plant/Water]: "
)

// Report is the three lines that tell of a match.
type Report struct {
	Yours, Mine, Verdict string
}

// Lines returns the three lines in order.
func (r Report) Lines() []string { return []string{r.Yours, r.Mine, r.Verdict} }

// Match tells of a match.
func Match(match dragons.Match) Report { return Typed(match, "") }

// Typed tells of a match in which the player typed answer. A whole word is echoed as typed, and a
// first letter becomes the name.
func Typed(match dragons.Match, answer string) Report {
	mine := fmt.Sprintf("I chose: %v dragon", match.Rival)
	if match.Player == dragons.None {
		return Report{noDragon(answer), mine, "You lose by default!"}
	}
	yours := match.Player.String()
	if utf8.RuneCountInString(answer) > 1 {
		yours = answer
	}
	report := Report{fmt.Sprintf("You chose: %s dragon", yours), mine, "A Tie!"}
	switch match.Result() {
	case dragons.Win:
		report.Verdict = fmt.Sprintf("%s defeats %v - you win!", yours, match.Rival)
	case dragons.Loss:
		report.Verdict = fmt.Sprintf("%v defeats %s - you lose!", match.Rival, yours)
	}
	return report
}

func noDragon(answer string) string {
	if answer == "" { // a record does not keep what was typed
		return "You chose no dragons."
	}
	return fmt.Sprintf("You don't have a %s dragon, so you choose no dragons.", plain.Printable(answer))
}
