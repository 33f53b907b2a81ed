package cazadortext

import (
	"fmt"

	"saloon/game/cazador"
)

// What the window says that the terminal has no need to.
const (
	FirstStep  = "Click a bush to step on it. Right-click to mark it, and press H for a hint."
	MeetThem   = "Point at an animal to meet it, or click for the fact sheets."
	OddsKey    = "Each closed square shows its chance of prey (+) and of a predator (-)."
	OddsFailed = "These clues are too tangled to count the odds. Another step should help."
	TypeHere   = "Type 3,4 or help"
)

// Control is one thing that a player can do, and how.
type Control struct{ How, Does string }

// Controls lists the window's clicks and keys.
func Controls() []Control {
	return []Control{
		{"Click, Enter", "steps on a square"},
		{"Right-click, M", "marks a predator, then prey, then nothing"},
		{"Click a clue", "opens the rest, once its predators are found or marked"},
		{"Arrow keys", "move over the board"},
		{"H, O", "give a hint, and show the odds"},
		{"G, N", "open the guide, and start a new hunt"},
		{"A digit, /", "starts typing a square or a command"},
	}
}

// Board names a hunt's kind of board and its size, after any special occasion.
func Board(v *cazador.View, occasion string) string {
	board := fmt.Sprintf("%s, %d × %d", BoardKind(v.Fair), v.Size, v.Size)
	if occasion != "" {
		return occasion + " · " + board
	}
	return board
}

// Guarded says why a click did not step on a square marked as a predator.
func Guarded(at cazador.Square) string {
	return "You marked a predator at " + Place(at) + ". Take the mark off to step there."
}

// AskRow asks for the y that goes with a typed x.
func AskRow(x int) string { return fmt.Sprintf("x is %d. Now type y", x) }

// Introduction is an animal's fact sheet in one line.
func Introduction(animal cazador.Animal) string {
	sheet := SheetOf(animal)
	return sheet.FullName() + ", " + Stakes(animal) + ". " + sheet.Fact
}

// WrongMarks counts the marks that a finished board crosses out. It is empty if there are none.
func WrongMarks(wrong int) string {
	if wrong == 0 {
		return ""
	}
	return counted(wrong, "wrong mark") + pick(wrong, " is", " are") + " crossed out."
}

// Damaged tells that a saved hunt could be opened only in part.
func Damaged(fault error) string {
	return fault.Error() + ". The hunt goes on from the step before, and the damaged file is left as it is."
}
