package kit

import (
	"fyne.io/fyne/v2"

	"saloon/game/record"
)

// Screen is one tab. The shell builds it when it is first shown.
type Screen interface {
	// Content returns what the tab shows. It is called once.
	Content() fyne.CanvasObject
	// SetActive says whether the person can see and reach the screen. A screen starts inactive, and
	// is so again behind another tab or a dialog and before the window closes. Games and clocks wait
	// while it is.
	SetActive(active bool)
	// Key takes a key that no focused control had a use for. Both Enter keys come as
	// [fyne.KeyReturn]. An inactive screen gets none.
	Key(key fyne.KeyName)
}

// GameScreen is the tab of one game.
type GameScreen interface {
	Screen
	// Start is called once, before all but Content. It deals the game that launch asks for, or else
	// resumes the latest unfinished one, or else shows the new-game page.
	Start(launch Launch)
	// NewGame answers the menu's New game.
	NewGame()
	// CanResign reports whether a game is in progress.
	CanResign() bool
	// Resign gives the game up. The shell has already asked whether the person is sure.
	Resign()
	// Resume goes on with the game saved in the store at path.
	Resume(path string) error
	// Replay shows a record under a [ReplayBar]. If only its first moves can be played, it shows
	// those and returns the fault, which the shell tells.
	Replay(rec record.Record) error
}

// Reviewer is a [GameScreen] that can go over a finished game with a coach.
type Reviewer interface {
	Review(rec record.Record) error
}

// Teacher is a [GameScreen] with a lesson, which the Help menu offers.
type Teacher interface {
	Lesson()
}

// Undoer is a [Screen] that answers the system's Undo shortcut.
type Undoer interface {
	Undo()
}

// Typist is a [Screen] that also wants the characters typed while nothing has the focus.
type Typist interface {
	Rune(r rune)
}

// Closer is a [Screen] with something to keep or stop before the store is flushed and closed.
type Closer interface {
	Close()
}

// Launch is what the command line asked of a game. Its zero value asks for nothing.
type Launch struct {
	// Players is the size of the table, or 0.
	Players int
	// Seed counts only if Seeded.
	Seed   uint64
	Seeded bool
	// Speed is "" to keep the person's own.
	Speed Speed
}

// Deals reports whether the launch asks to go straight to a new game.
func (l Launch) Deals() bool { return l.Players != 0 || l.Seeded }

// Speed is the pace at which other players' turns are shown.
type Speed string

// The speeds.
const (
	Slow    Speed = "slow"
	Normal  Speed = "normal"
	Fast    Speed = "fast"
	Instant Speed = "instant"
)

// Speeds lists the speeds from the slowest.
func Speeds() []Speed { return []Speed{Slow, Normal, Fast, Instant} }
