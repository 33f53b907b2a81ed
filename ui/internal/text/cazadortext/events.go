package cazadortext

import (
	"errors"
	"fmt"
	"strings"

	"saloon/game/cazador"
	"saloon/game/play"
)

// Standing gives the HP, the CP and the prey left.
func Standing(score cazador.Score) string {
	return fmt.Sprintf("HP %d, CP %d, %d prey left.", score.HP, score.CP, score.PreyLeft)
}

// Encounter is a catch or an attack, in the three parts that a screen lays out.
type Encounter struct {
	Animal cazador.Animal
	// Headline says what happened, Line tells it as a story, and Tally gives the HP lost and the score.
	Headline, Line, Tally string
}

// String tells the whole encounter.
func (e Encounter) String() string { return e.Headline + " " + e.Line + " " + e.Tally }

// EncounterOf tells of an event, if it is a catch or an attack.
func EncounterOf(event cazador.Event) (Encounter, bool) {
	switch e := event.(type) {
	case cazador.Caught:
		sheet := SheetOf(e.Animal)
		return Encounter{e.Animal, "You caught " + sheet.FullName() + "!", sheet.line(e.Score.CP), Standing(e.Score)}, true
	case cazador.Attacked:
		sheet, tally := SheetOf(e.Animal), fmt.Sprintf("You lose %d HP. %s", e.Lost, Standing(e.Score))
		return Encounter{e.Animal, sheet.FullName() + " attacks!", sheet.line(e.Score.PredatorsLeft), tally}, true
	}
	return Encounter{}, false
}

// Nothing tells of a step on an empty square.
func Nothing(e cazador.Cleared) string {
	return fmt.Sprintf("Nothing at %s. It shows %v.", Place(e.At), e.Clue)
}

// Spread is the notification that a step opened more squares.
func Spread(squares int) string { return "A clearing! " + counted(squares, "more square") + " opened." }

// Notifications confirms that they were turned on or off.
func Notifications(on bool) string {
	if on {
		return "Notifications are on."
	}
	return "Notifications are off."
}

// Result names how a finished hunt ended.
func Result(s *cazador.Session) string {
	switch outcome := cazador.ViewOf(s).Outcome; {
	case outcome == cazador.WonUnhurt:
		return "You won unhurt!"
	case outcome == cazador.Won:
		return "You won!"
	case s.Resigned():
		return "You resigned"
	}
	return "You lost"
}

// Ending is the last paragraph of a finished hunt's story.
func Ending(v *cazador.View) string {
	const freed = "All %d prey ride over the hill with you, and are set free in a safer forest. "
	switch hunter := Hunter(v.Hunter); {
	case v.Outcome == cazador.WonUnhurt:
		return fmt.Sprintf(freed+"Not a scratch on you, %s!", v.Score.CP, hunter)
	case v.Outcome == cazador.Won:
		return fmt.Sprintf(freed+"The bruises will fade, %s.", v.Score.CP, hunter)
	case v.Score.HP > 0:
		return fmt.Sprintf("You head home with %d prey still hiding. The forest will wait, %s.", v.Score.PreyLeft, hunter)
	default:
		return fmt.Sprintf("You limp home for tea and bandages, with %d prey still hiding. Another day, %s.",
			v.Score.PreyLeft, hunter)
	}
}

// Effort gives the time played and the hints used.
func Effort(s *cazador.Session) string {
	return fmt.Sprintf("Time %s, %s used.", Clock(cazador.Played(s)), counted(s.Hints(), "hint"))
}

// Verdict sums up a finished hunt in one paragraph.
func Verdict(s *cazador.Session) string {
	result := Result(s)
	if !strings.HasSuffix(result, "!") {
		result += "."
	}
	return result + " " + Ending(cazador.ViewOf(s)) + " " + Effort(s)
}

// Refusal says why a step or a sweep at a square was refused.
func Refusal(err error, at cazador.Square, size cazador.Size) string {
	switch {
	case errors.Is(err, cazador.ErrOffGrid):
		return offGrid(Place(at), size)
	case errors.Is(err, cazador.ErrAlreadyOpen), errors.Is(err, cazador.ErrNotClue):
		return Place(at) + " is already open."
	case errors.Is(err, cazador.ErrUnaccounted):
		return "Find or mark every predator beside " + Place(at) + " first. Then a click there opens the rest."
	case errors.Is(err, cazador.ErrOvermarked):
		return "More predators are marked beside " + Place(at) + " than its clue counts."
	case errors.Is(err, cazador.ErrNothingToAdd):
		return "Nothing is left to open beside " + Place(at) + "."
	case errors.Is(err, play.ErrOver):
		return "This hunt is over."
	}
	return "That cannot be done: " + err.Error() + "."
}

func offGrid(what string, size cazador.Size) string {
	return fmt.Sprintf("%s is off the grid: x and y go from 1 to %d.", what, size)
}

// Story tells a whole hunt, a line for each thing that happened.
func Story(s *cazador.Session) []string {
	setup := s.Game().Setup()
	lines := []string{fmt.Sprintf("%s: %s hunts on a %s board of %d by %d, with %s.", Title, Hunter(setup.Hunter),
		strings.ToLower(BoardKind(setup.Fair)), setup.Size, setup.Size, Population(setup.Size))}
	s.Replay(s.Step(), func(_ *cazador.Game, _ cazador.Move, events []cazador.Event) {
		for _, event := range events {
			if line := storyLine(event); line != "" {
				lines = append(lines, line)
			}
		}
	})
	if !s.Over() {
		return append(lines, "The hunt is unfinished. "+Standing(s.Game().Score()))
	}
	return append(lines, Verdict(s))
}

func storyLine(event cazador.Event) string {
	encounter, _ := EncounterOf(event)
	switch e := event.(type) {
	case cazador.Caught:
		return Place(e.At) + ": " + encounter.String()
	case cazador.Attacked:
		return Place(e.At) + ": " + encounter.String()
	case cazador.Cleared:
		if e.Spread() > 0 {
			return Nothing(e) + " " + Spread(e.Spread())
		}
		return Nothing(e)
	}
	return ""
}
