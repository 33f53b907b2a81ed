package cazadortext

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"saloon/game/cazador"
)

// Command is a word that a player can type in place of a step. None costs a step.
type Command string

// The commands.
const (
	Help      Command = "help"
	ShowRules Command = "rules"
	Grid      Command = "grid"
	Catches   Command = "catches"
	Health    Command = "health"
	Left      Command = "left"
	Pred      Command = "pred"
	Prey      Command = "prey"
	Toggle    Command = "toggle"
	Hint      Command = "hint"
	Exit      Command = "exit"
)

// Usage says what a command does.
type Usage struct {
	Command Command
	Does    string
}

// Commands lists every command.
func Commands() []Usage {
	return []Usage{
		{Help, "lists the commands"},
		{ShowRules, "shows the rules"},
		{Grid, "shows the grid"},
		{Catches, "lists the catches made"},
		{Health, "gives your HP"},
		{Left, "counts the prey still to catch"},
		{Pred, "shows the predators' fact sheet"},
		{Prey, "shows the prey's fact sheet"},
		{Toggle, "turns notifications of clearings off or on"},
		{Hint, "gives a step and the reason for it"},
		{Exit, "leaves at once"},
	}
}

// CommandIn returns the command that a line is, in any letter case, or "".
func CommandIn(line string) Command {
	for _, usage := range Commands() {
		if strings.EqualFold(tidy(line), string(usage.Command)) {
			return usage.Command
		}
	}
	return ""
}

// Report answers catches, health and left. It is empty for any other command.
func Report(command Command, v *cazador.View) string {
	switch command {
	case Catches:
		return catches(v)
	case Health:
		return fmt.Sprintf("You have %d HP of %d.", v.Score.HP, cazador.FullHP)
	case Left:
		return fmt.Sprintf("%d prey left to catch, of %d.", v.Score.PreyLeft, v.Size.Animals())
	}
	return ""
}

func catches(v *cazador.View) string {
	var caught []string
	for _, animal := range cazador.Prey() {
		switch found := v.Found(animal); {
		case found == 1:
			caught = append(caught, SheetOf(animal).FullName())
		case found > 1:
			caught = append(caught, fmt.Sprintf("%s (%d times)", SheetOf(animal).FullName(), found))
		}
	}
	if caught == nil {
		return "You have made no catches yet: 0 CP."
	}
	return fmt.Sprintf("You have %d CP, for catching %s.", v.Score.CP, listed(caught))
}

// Complaint says, in a sentence for the player, why a typed line is of no use. It is empty if all is well.
type Complaint string

var (
	numberPattern = regexp.MustCompile(`^[+-]?\d+$`)
	pairPattern   = regexp.MustCompile(`^\(?\s*([+-]?\d+)(?:\s*,\s*|\s+)([+-]?\d+)\s*\)?$`)
	sizePattern   = regexp.MustCompile(`^\+?(\d+)(?:\s*[xX×]\s*(\d+))?$`)
)

// tidy trims a line, and turns the wide digits and commas of East Asian keyboards into plain ones.
func tidy(line string) string { return strings.TrimSpace(width.Fold.String(line)) }

// IsPair reports whether a line has the form of a whole step: 3,4 or 3 4 or (3, 4).
func IsPair(line string) bool { return pairPattern.MatchString(tidy(line)) }

// ReadSquare reads a pair of coordinates on a board of that size.
func ReadSquare(line string, size cazador.Size) (cazador.Square, Complaint) {
	pair := pairPattern.FindStringSubmatch(tidy(line))
	if pair == nil {
		return cazador.Square{}, Complaint(quoted(line) + " is neither a square such as 3,4 nor a command. Type help for the commands.")
	}
	x, badX := ReadCoordinate(pair[1], size)
	y, badY := ReadCoordinate(pair[2], size)
	if badX != "" || badY != "" {
		return cazador.Square{}, Complaint(offGrid("("+clipped(pair[1])+","+clipped(pair[2])+")", size))
	}
	return cazador.Square{X: x, Y: y}, ""
}

// ReadCoordinate reads one coordinate on a board of that size.
func ReadCoordinate(line string, size cazador.Size) (int, Complaint) {
	line = tidy(line)
	if !numberPattern.MatchString(line) {
		return 0, Complaint(fmt.Sprintf("%s is neither a whole number from 1 to %d nor a command. Type help for the commands.", quoted(line), size))
	}
	n, err := strconv.Atoi(line)
	if err != nil || n < 1 || n > int(size) {
		return 0, Complaint(offGrid(clipped(line), size))
	}
	return n, ""
}

// ReadSize reads a board's size, as 12 or 12x12.
func ReadSize(line string) (cazador.Size, Complaint) {
	if sides := sizePattern.FindStringSubmatch(tidy(line)); sides != nil && (sides[2] == "" || sides[2] == sides[1]) {
		if n, err := strconv.Atoi(sides[1]); err == nil && cazador.Size(n).Valid() {
			return cazador.Size(n), ""
		}
	}
	return 0, Complaint(fmt.Sprintf("%s is not a size: give a whole number from %d to %d.", quoted(line), cazador.MinSize, cazador.MaxSize))
}

func quoted(line string) string {
	if line = strings.TrimSpace(line); line == "" {
		return "An empty line"
	}
	return `"` + clipped(line) + `"`
}

// clipped makes typed text short enough, and safe, to say back.
func clipped(text string) string { return clip(text, 24) }
