package cazadortext

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"saloon/game/cazador"
	"saloon/internal/lang"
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

var commands = []Command{Help, ShowRules, Grid, Catches, Health, Left, Pred, Prey, Toggle, Hint, Exit}

func (c Command) words() lang.Key { return lang.Key("cazador.word-" + string(c)) }

// Word returns what to type for a command.
func (w Words) Word(command Command) string { return w.Words(command.words())[0] }

// Usage says what to type for a command, and what it does.
type Usage struct{ Word, Does string }

// Commands lists every command.
func (w Words) Commands() (all []Usage) {
	for _, command := range commands {
		all = append(all, Usage{w.Word(command), w.Say(lang.Key("cazador.does-" + string(command)))})
	}
	return all
}

// CommandIn returns the command that a line is, in this language or in English, or "".
func (w Words) CommandIn(line string) Command {
	for _, command := range commands {
		if w.Matches(command.words(), tidy(line)) {
			return command
		}
	}
	return ""
}

// Report answers catches, health and left. It is empty for any other command.
func (w Words) Report(command Command, v *cazador.View) string {
	switch command {
	case Catches:
		return w.catches(v)
	case Health:
		return w.Say("cazador.health", lang.Parts{"HP": w.Number(v.Score.HP), "Full": w.Number(cazador.FullHP)})
	case Left:
		return w.Count("cazador.left", v.Score.PreyLeft, lang.Parts{"Total": w.Number(v.Size.Animals())})
	default:
		return ""
	}
}

func (w Words) catches(v *cazador.View) string {
	var caught []string
	for _, animal := range cazador.Prey() {
		switch found := v.Found(animal); {
		case found == 1:
			caught = append(caught, w.FullName(animal))
		case found > 1:
			caught = append(caught, w.Count("cazador.caught-often", found, lang.Parts{"Name": w.FullName(animal)}))
		}
	}
	if caught == nil {
		return w.Say("cazador.no-catches")
	}
	return w.Say("cazador.catches", lang.Parts{"CP": w.Number(v.Score.CP), "Animals": w.And(caught)})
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
func (w Words) ReadSquare(line string, size cazador.Size) (cazador.Square, Complaint) {
	pair := pairPattern.FindStringSubmatch(tidy(line))
	if pair == nil {
		return cazador.Square{}, w.complain("cazador.not-a-square", line, nil)
	}
	x, badX := w.ReadCoordinate(pair[1], size)
	y, badY := w.ReadCoordinate(pair[2], size)
	if badX != "" || badY != "" {
		return cazador.Square{}, Complaint(w.offGrid("("+clipped(pair[1])+","+clipped(pair[2])+")", size))
	}
	return cazador.Square{X: x, Y: y}, ""
}

// ReadCoordinate reads one coordinate on a board of that size.
func (w Words) ReadCoordinate(line string, size cazador.Size) (int, Complaint) {
	line = tidy(line)
	if !numberPattern.MatchString(line) {
		return 0, w.complain("cazador.not-a-number", line, lang.Parts{"Size": w.size(size)})
	}
	n, err := strconv.Atoi(line)
	if err != nil || n < 1 || n > int(size) {
		return 0, Complaint(w.offGrid(clipped(line), size))
	}
	return n, ""
}

// ReadSize reads a board's size, as 12 or 12x12.
func (w Words) ReadSize(line string) (cazador.Size, Complaint) {
	if sides := sizePattern.FindStringSubmatch(tidy(line)); sides != nil && (sides[2] == "" || sides[2] == sides[1]) {
		if n, err := strconv.Atoi(sides[1]); err == nil && cazador.Size(n).Valid() {
			return cazador.Size(n), ""
		}
	}
	return 0, w.complain("cazador.not-a-size", line, w.Sizes())
}

// Sizes is the parts Least and Most, for a sentence about the sizes of board.
func (w Words) Sizes() lang.Parts {
	return lang.Parts{"Least": w.size(cazador.MinSize), "Most": w.size(cazador.MaxSize)}
}

// ReadCode reads a board's code, alone or at the end of the line that gave it.
func (w Words) ReadCode(line string) (cazador.Code, Complaint) {
	typed := tidy(line)
	code, err := cazador.ParseCode(typed[strings.LastIndex(typed, ":")+1:])
	if err != nil {
		return code, w.complain("cazador.bad-code", line, nil)
	}
	return code, ""
}

func (w Words) complain(key lang.Key, line string, more lang.Parts) Complaint {
	typed := w.Say("cazador.empty-line")
	if line = strings.TrimSpace(line); line != "" {
		typed = w.Say("cazador.quoted", lang.Parts{"Text": clipped(line)})
	}
	return Complaint(w.Say(key, lang.Parts{"Typed": typed, "Help": w.Word(Help)}, more))
}

// clipped makes typed text short enough, and safe, to say back.
func clipped(text string) string { return clip(text, 24) }
