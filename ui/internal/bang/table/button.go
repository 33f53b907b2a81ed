package table

import "saloon/game/bang"

// Command is something that the person can ask for with a button or a key.
type Command uint8

// The commands.
const (
	// Answer makes the button's move.
	Answer Command = iota + 1
	// AlwaysAnswer makes the button's move, now and whenever Pedro is asked again.
	AlwaysAnswer
	Undo
	Hint
	Pause
	Slower
	Faster
	SkipToEnd
	PlayAgain
	Review
	Replay
	NewGame
	Options
	LeaveLesson
)

// Button is one of the buttons in the middle. Its zero value is none.
type Button struct {
	Command Command
	// Move is the answer, for [Answer] and [AlwaysAnswer].
	Move bang.Move
	// Key names the key that does the same.
	Label, Key string
	// Default marks the button that Enter presses.
	Default  bool
	Disabled bool
}

// Buttons is the two rows of buttons. At most four are ever used at once.
type Buttons struct {
	// Main moves the game on, and Side helps with it.
	Main [3]Button
	Side [2]Button
}

// Default returns the button that Enter presses, if there is one.
func (b Buttons) Default() (Button, bool) {
	for _, button := range b.Main {
		if button.Default && !button.Disabled {
			return button, true
		}
	}
	return Button{}, false
}

// Input hears what the person does at the table.
type Input interface {
	// TapSeat is a click on a seat's card, and TapRole one on its role's badge.
	TapSeat(seat bang.Seat)
	TapRole(seat bang.Seat)
	TapDie(die int)
	// TapTable is a click on nothing in particular.
	TapTable()
	Press(button Button)
}
