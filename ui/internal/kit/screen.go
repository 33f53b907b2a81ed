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
	// is so again behind another tab or a dialog, in a minimised window, and before the window
	// closes. Games wait while it is.
	SetActive(active bool)
	// Key takes a key that no focused control had a use for. Both Enter keys come as
	// [fyne.KeyReturn]. An inactive screen gets none, and a held key repeats only if it [MovesCursor].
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

// Rebuilder is a [Screen] with something to keep when the language changes. Any other is closed and
// built afresh.
type Rebuilder interface {
	// Rebuild returns a screen in env's language that has taken over this one's game and page. This
	// one is inactive, stops hearing of settings, and is not closed. The new one is not started.
	Rebuild(env Env) Screen
}

// SightWatcher is a [Screen] that must know whether it can be seen, as one with a clock must.
type SightWatcher interface {
	// SetInSight is true while the screen is in front, even under a dialog, unless that dialog
	// hides it or the window is minimised. A screen starts out of sight.
	SetInSight(inSight bool)
}

// KeyHolder is a [Screen] on which a key does something for as long as it is held.
type KeyHolder interface {
	// KeyUp follows Key when the key is let go, or sooner if the screen becomes inactive.
	KeyUp(key fyne.KeyName)
}

// ResignWarner is a [GameScreen] on which resigning is not always a plain loss.
type ResignWarner interface {
	// ResignWarning says what resigning the game on show would mean, or is "" if it counts as a loss.
	ResignWarning() string
}

// Networked is a [GameScreen] whose game can be played with people on other devices.
type Networked interface {
	// Host opens a table for others to join.
	Host()
	// Join asks to sit at the table of a link. With "" it asks for the link too.
	Join(link string)
}

// Typist is a [Screen] that also wants the characters typed while nothing has the focus. Each comes
// just after the key that made it.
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
