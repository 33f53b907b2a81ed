package kit

import (
	"fyne.io/fyne/v2"

	"saloon/internal/lang"
)

// MovesCursor reports whether a key only moves a cursor or scrolls, and so may repeat while held.
func MovesCursor(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyTab:
		return true
	default:
		return false
	}
}

// KeyLabel returns what a keycap says for a key.
func KeyLabel(p lang.Printer, key fyne.KeyName) string {
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		return p.Say("app.key-enter")
	case fyne.KeyEscape:
		return p.Say("app.key-escape")
	case fyne.KeySpace:
		return p.Say("app.key-space")
	default:
		return string(key)
	}
}

// Press remembers where the mouse button went down, in a widget with several targets. Fyne checks
// only that a click starts and ends on the same widget.
type Press[Target comparable] struct {
	target Target
	begun  bool
}

// Begin notes the target under the pointer. Call it from MouseDown.
func (p *Press[Target]) Begin(target Target) { p.target, p.begun = target, true }

// EndsOn ends the press, and reports whether it began on target. So did a tap that had no
// MouseDown, as on a touch screen.
func (p *Press[Target]) EndsOn(target Target) bool {
	same := !p.begun || p.target == target
	p.begun = false
	return same
}
