package native

import (
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// ScanCode tells one key of the keyboard from the others.
type ScanCode int

// Phase is the part of a key's press that an event reports.
type Phase int

// The phases.
const (
	Down Phase = iota
	Repeat
	Up
)

// Keystroke is one event of the keyboard.
type Keystroke struct {
	Code  ScanCode
	Phase Phase
	// Name is given for the keys that move a cursor, and is "" for any other.
	Name fyne.KeyName
	// Edits says that in a text box the key would only add or remove a character.
	Edits bool
	// Letter is the Latin letter that lies at this key on an English keyboard, if no key of the
	// layout in use has it. Otherwise it is "".
	Letter fyne.KeyName
}

var (
	phases = map[glfw.Action]Phase{glfw.Press: Down, glfw.Repeat: Repeat, glfw.Release: Up}
	names  = map[glfw.Key]fyne.KeyName{
		glfw.KeyLeft: fyne.KeyLeft, glfw.KeyRight: fyne.KeyRight, glfw.KeyUp: fyne.KeyUp, glfw.KeyDown: fyne.KeyDown,
		glfw.KeyPageUp: fyne.KeyPageUp, glfw.KeyPageDown: fyne.KeyPageDown, glfw.KeyTab: fyne.KeyTab,
	}
)

func keystroke(key glfw.Key, code int, action glfw.Action, mods glfw.ModifierKey) Keystroke {
	stroke := Keystroke{Code: ScanCode(code), Phase: phases[action], Name: names[key]}
	types := key >= glfw.KeySpace && key <= glfw.KeyWorld2 && mods&(glfw.ModControl|glfw.ModSuper) == 0
	stroke.Edits = types || key == glfw.KeyBackspace || key == glfw.KeyDelete
	if letter := string(rune(key)); key >= glfw.KeyA && key <= glfw.KeyZ && !layoutHas(letter) {
		stroke.Letter = fyne.KeyName(letter)
	}
	return stroke
}

// characterKeys is the keys that a layout may put a letter on, by their English characters, which
// are also GLFW's numbers for them.
const characterKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ;',./[]\\-=`"

func layoutHas(letter string) bool {
	return strings.ContainsFunc(characterKeys, func(r rune) bool {
		key := glfw.Key(r)
		return glfw.GetKeyScancode(key) >= 0 && strings.EqualFold(glfw.GetKeyName(key, 0), letter)
	})
}
