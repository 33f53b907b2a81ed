package table

import "saloon/game/bang"

// Command is something that the person can ask for with a button or a key.
type Command uint8

// The commands.
const (
	// Answer makes the button's move.
	Answer Command = iota + 1
	// AlwaysAnswer, NeverAsk and AskToSaveALife make it too, and say when to ask that question again.
	AlwaysAnswer
	NeverAsk
	AskToSaveALife
	Undo
	Hint
	// RoleOdds switches the odds of the secret roles on or off.
	RoleOdds
	// Accuse and Vouch speak of the button's seat, and Send says its label.
	Accuse
	Vouch
	Send
	// Talk opens the latest messages and the taunts.
	Talk
	// Peek shows the role of the button's seat until EndPeek.
	Peek
	EndPeek
	// OpenDeal lays the role card in the middle, and CloseDeal takes it away.
	OpenDeal
	CloseDeal
	CloseTip
	Pause
	Slower
	Faster
	SkipToEnd
	PlayAgain
	Review
	Replay
	NewGame
	Options
	// Lobby shows who is at a table that is run elsewhere.
	Lobby
	// Leave gives up the lesson.
	Leave
)

// Button is one of the table's buttons.
type Button struct {
	Command Command
	Move    bang.Move
	Seat    bang.Seat
	// Key names the key that does the same.
	Label, Key string
	// Default marks the button that Enter presses, and Bright one that only looks like it.
	Default, Bright bool
	Disabled        bool
}

// mostInRow is how many buttons a row has room for.
const mostInRow = 3

// Buttons is the two rows of buttons in the middle.
type Buttons struct {
	// Main moves the game on, and Side helps with it.
	Main, Side []Button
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
