package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"saloon/ui/internal/kit"
	"saloon/ui/internal/native"
)

// strike sends a keystroke as the real driver does. Fyne's name for the key is name.
func (r *rig) strike(stroke native.Keystroke, name fyne.KeyName, phases ...native.Phase) {
	event := &fyne.KeyEvent{Name: name, Physical: fyne.HardwareKey{ScanCode: int(stroke.Code)}}
	for _, stroke.Phase = range phases {
		switch focused := r.canvas().Focused(); {
		case !r.admitKey(stroke) || stroke.Phase == native.Up:
		case focused != nil:
			focused.TypedKey(event)
		default:
			r.routeKey(event)
		}
	}
}

var hold = []native.Phase{native.Down, native.Repeat, native.Repeat, native.Up}

func TestAHeldKeyRepeatsOnlyIfItMovesACursor(t *testing.T) {
	r, told := openStandIns(t, t.TempDir(), Options{})
	told.take()
	r.strike(native.Keystroke{Code: 1}, fyne.KeyEnter, hold...)
	r.strike(native.Keystroke{Code: 2, Edits: true}, fyne.KeyF, hold...)
	r.strike(native.Keystroke{Code: 3, Name: fyne.KeyLeft}, fyne.KeyLeft, hold...)
	assert.Equal(t, []string{
		"bang key Return", "bang up Return", "bang key F", "bang up F",
		"bang key Left", "bang key Left", "bang key Left", "bang up Left",
	}, told.take())
}

func TestAHeldKeyEditsOnlyTheTextThatItBeganIn(t *testing.T) {
	r, _ := openStandIns(t, t.TempDir(), Options{})
	entry, erase := kit.NewEntry(r.lang, ""), native.Keystroke{Code: 1, Edits: true}
	r.strike(erase, fyne.KeyBackspace, native.Down)
	r.env().ShowDialog(kit.Dialog{Content: entry})
	kit.Focus(entry)
	for _, letter := range "Wyatt" {
		entry.TypedRune(letter)
	}
	r.strike(erase, fyne.KeyBackspace, native.Repeat, native.Up)
	assert.Equal(t, "Wyatt", entry.Text)
	r.strike(erase, fyne.KeyBackspace, hold...)
	assert.Equal(t, "Wy", entry.Text)
}

func TestAKeyWithNoLatinLetterGoesByItsPlace(t *testing.T) {
	r, told := openStandIns(t, t.TempDir(), Options{})
	told.take()
	r.strike(native.Keystroke{Code: 1, Letter: fyne.KeyF}, fyne.KeyUnknown, hold...)
	assert.Equal(t, []string{"bang key F", "bang up F"}, told.take())
}

func TestAHeldKeyIsLetGoBeforeTheScreenIsCovered(t *testing.T) {
	r, told := openStandIns(t, t.TempDir(), Options{})
	told.take()
	r.strike(native.Keystroke{Code: 1}, fyne.KeyP, native.Down)
	r.choose("About")
	r.strike(native.Keystroke{Code: 1}, fyne.KeyP, native.Up)
	assert.Equal(t, []string{"bang key P", "bang up P", "bang active false"}, told.take())
}
