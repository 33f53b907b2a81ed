package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Attention is what one screen has been told about being seen and reached, and which keys are down
// on it. The shell keeps one for each screen, so that a screen hears only of changes.
type Attention struct {
	inSight, active bool
	// wanted is the latest wish for active. The screen may open a dialog while it is being told.
	wanted bool
	held   []fyne.KeyName
}

// Active reports whether the screen was last told that it is active.
func (a *Attention) Active() bool { return a.active }

// Update tells the screen what has changed. It is active only while it is in sight.
func (a *Attention) Update(screen Screen, inSight, active bool) {
	a.wanted = active
	if a.active && !active {
		a.active = false
		for len(a.held) > 0 {
			a.KeyUp(screen, a.held[0])
		}
		screen.SetActive(false)
	}
	if watcher, ok := screen.(SightWatcher); ok && a.inSight != inSight {
		a.inSight = inSight
		watcher.SetInSight(inSight)
	}
	if a.wanted && !a.active {
		a.active = true
		screen.SetActive(true)
	}
}

// Key gives an active screen a key.
func (a *Attention) Key(screen Screen, key fyne.KeyName) {
	if !a.active {
		return
	}
	if !slices.Contains(a.held, key) {
		a.held = append(a.held, key)
	}
	screen.Key(key)
}

// KeyUp tells a [KeyHolder] that a key which it was given has been let go.
func (a *Attention) KeyUp(screen Screen, key fyne.KeyName) {
	i := slices.Index(a.held, key)
	if i < 0 {
		return
	}
	a.held = slices.Delete(a.held, i, i+1)
	if holder, ok := screen.(KeyHolder); ok {
		holder.KeyUp(key)
	}
}

// ScreenHidden reports whether any of the open dialogs hides the screen under it.
func ScreenHidden(sheets []*Sheet) bool {
	return slices.ContainsFunc(sheets, func(s *Sheet) bool { return s.dialog.HidesScreen })
}
