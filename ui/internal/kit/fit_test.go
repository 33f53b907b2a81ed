package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"

	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

func TestLabelsShrinkBeforeTheyAreCut(t *testing.T) {
	kittest.New(t)
	const label = "Noch einmal von vorne spielen"
	for name, object := range map[string]fyne.CanvasObject{
		"text":     kit.NewText(label, kit.Body),
		"button":   kit.NewButton(label, nil).WithHint("Enter"),
		"switch":   kit.NewSwitch(label, nil),
		"segments": kit.NewSegments([]string{label, "Aus"}, func(s string) string { return s }, nil),
		"row":      kit.Row(kit.GapS, kit.NewButton(label, nil), kit.NewButton("", nil), kit.NewText(label, kit.Body)),
	} {
		wanted := object.MinSize()
		object.Resize(fyne.NewSize(wanted.Width*0.8, wanted.Height))
		assert.Empty(t, kittest.Clipped(object), name)
		object.Resize(fyne.NewSize(wanted.Width*0.4, wanted.Height))
		assert.NotEmpty(t, kittest.Clipped(object), name)
		object.Resize(wanted)
		assert.InDelta(t, kit.Body.Points(), kittest.Find[*canvas.Text](object)[0].TextSize, 0.01, name)
	}
}

func TestClippedFindsTextThatIsTooTallOrOutside(t *testing.T) {
	kittest.New(t)
	tall, outside, fine := kit.NewParagraph("one two three four five", kit.Body), kit.NewText("far", kit.Body), kit.NewText("near", kit.Body)
	root := kit.Arrange(fyne.Size{}, func(fyne.Size) {
		kit.Place(tall, 0, 0, 50, 20)
		kit.Place(outside, 180, 0, 50, 20)
		kit.Place(fine, 60, 0, 50, 20)
	}, tall, outside, fine)
	root.Resize(fyne.NewSize(200, 100))
	assert.Len(t, kittest.Clipped(root), 2)
}

func TestPlainEnglishFindsWhatIsNotInTheCatalogue(t *testing.T) {
	kittest.New(t)
	translated := lang.Pseudo().Say("app.saved-as", lang.Parts{"Name": "Ann"})
	root := kit.Column(0, kit.NewText(translated, kit.Body), kit.NewText(translated+" twice", kit.Body))
	assert.Equal(t, []string{translated + " twice"}, kittest.PlainEnglish(root, "Ann"))
}

func TestAPressThatLeavesItsSegmentDoesNothing(t *testing.T) {
	kittest.New(t)
	segments := kit.NewSegments([]string{"a", "b", "c"}, func(s string) string { return s }, nil)
	segments.Resize(fyne.NewSize(300, 40))
	slide := func(from, to float32) string {
		segments.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(from, 5)}})
		segments.Tapped(&fyne.PointEvent{Position: fyne.NewPos(to, 5)})
		return segments.Selected()
	}
	assert.Equal(t, "a", slide(150, 250))
	assert.Equal(t, "b", slide(120, 180))
}

func TestAButtonSaysWhileItIsHeld(t *testing.T) {
	kittest.New(t)
	var heard []bool
	button := kit.NewButton("Peek", nil)
	button.OnHeld = func(down bool) { heard = append(heard, down) }
	button.MouseDown(nil)
	button.MouseOut()
	button.MouseUp(nil)
	assert.Equal(t, []bool{true, false}, heard)
}

func TestTheEmojiFontIsLoadedOnlyWhenSomeTextNeedsIt(t *testing.T) {
	kittest.New(t)
	whole, reloads := len(theme.DefaultEmojiFont().Content()), 0
	kit.DeferEmoji(func() { reloads++ })
	kit.NewText("“Zoë” – 5 × 2…", kit.Body).MinSize()
	assert.Less(t, len(theme.DefaultEmojiFont().Content()), whole/100)

	kit.NewEntry(lang.For("en"), "").SetText("Bo 🤠")
	assert.InDelta(t, whole, len(theme.DefaultEmojiFont().Content()), 0)
	kit.NewText("🌵", kit.Body).MinSize()
	assert.Equal(t, 1, reloads)
}
