package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
	"saloon/ui/internal/native"
)

// textBox is what these tests need of El Cazador's command box, which embeds an entry.
type textBox interface {
	kit.TextBox
	fyne.CanvasObject
	fyne.Focusable
	fyne.SecondaryTappable
}

// typeACommand opens a hunt in a language, and types into its command box.
func typeACommand(t *testing.T, language, text string) (*rig, textBox) {
	r := newRig(t, t.TempDir(), tabs())
	r.open(Options{Game: "cazador", Seed: new(uint64(3))})
	r.chooseLanguage(language)
	boxes := kittest.Find[textBox](r.current.page)
	require.Len(t, boxes, 1)
	kit.Focus(boxes[0])
	test.Type(boxes[0], text)
	return r, boxes[0]
}

func TestTheCommandBoxIsEditedLikeAnyTextBox(t *testing.T) {
	r, box := typeACommand(t, "en", "12,10")
	r.strike(native.Keystroke{Code: 1, Edits: true}, fyne.KeyBackspace, hold...)
	assert.Equal(t, "12", kittest.Words(box))
	r.undo()
	assert.Equal(t, "12,", kittest.Words(box), "Fyne undoes a word or a sign at a time")
}

func TestATextBoxsMenuSpeaksTheChosenLanguage(t *testing.T) {
	r, box := typeACommand(t, "es", "3,")
	r.app.Clipboard().SetContent("4")
	test.TapSecondary(box)
	assert.Equal(t, "Cortar\nCopiar\nPegar\nSeleccionar todo", kittest.Words(r.canvas().Overlays().Top()))
	require.IsType(t, &widget.PopUpMenu{}, r.canvas().Focused())
	r.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	assert.Nil(t, r.canvas().Overlays().Top())
	assert.Equal(t, "3,4", kittest.Words(box))
}
