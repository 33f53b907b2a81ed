package kit_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// drawn lays text out at a width, checks that no line is wider, and returns the lines.
func drawn(t *testing.T, text *kit.Text, width float32) (lines []string) {
	t.Helper()
	text.Resize(fyne.NewSize(width, text.HeightFor(width)))
	for _, line := range kittest.Find[*canvas.Text](text) {
		assert.LessOrEqual(t, line.MinSize().Width, width+1, line.Text)
		lines = append(lines, line.Text)
	}
	return lines
}

func TestWrappingLosesNoWord(t *testing.T) {
	kittest.New(t)
	const sentence = "The Sheriff shoots Slab the Killer, who loses two life and is out."
	for width := float32(70); width < 400; width += 23 {
		lines := drawn(t, kit.NewParagraph(sentence, kit.Body), width)
		assert.Greater(t, len(lines), 1)
		assert.Equal(t, sentence, strings.Join(lines, " "))
	}
}

func TestAWordWiderThanALineIsBrokenBetweenLetters(t *testing.T) {
	kittest.New(t)
	word := strings.Repeat("e\u0301", 60)
	lines := drawn(t, kit.NewParagraph(word, kit.Body), 90)
	assert.Equal(t, word, strings.Join(lines, ""))
	for _, line := range lines {
		assert.True(t, strings.HasPrefix(line, "e"), "an accent stays with its letter")
	}
}

func TestTextThatIsCutEndsInAnEllipsis(t *testing.T) {
	kittest.New(t)
	long := strings.Repeat("Calamity Janet ", 2000)
	lines := drawn(t, kit.NewText(long, kit.Body).Fitted(kit.Truncate), 120)
	require.Len(t, lines, 1)
	assert.Regexp(t, "^Calamity J.*…$", lines[0])

	paragraph := kit.NewParagraph(long, kit.Body)
	paragraph.MaxLines = 3
	lines = drawn(t, paragraph, 120)
	require.Len(t, lines, 3)
	assert.True(t, strings.HasSuffix(lines[2], "…"))

	short := kit.NewText("Janet", kit.Body).Fitted(kit.Truncate)
	assert.Equal(t, []string{"Janet"}, drawn(t, short, short.NaturalWidth()))
}

func TestControlCharactersAreNotDrawn(t *testing.T) {
	kittest.New(t)
	assert.Equal(t, []string{"a b **c**", "d"}, drawn(t, kit.NewText("a\x1bb **c**\nd", kit.Body), 200))
}

func TestAColumnMakesRoomForWrappedText(t *testing.T) {
	kittest.New(t)
	first, second := kit.NewParagraph(strings.Repeat("word ", 40), kit.Body), kit.NewText("under", kit.Body)
	kit.Column(kit.GapS, first, second).Resize(fyne.NewSize(200, 600))
	assert.InDelta(t, first.HeightFor(200)+kit.GapS, second.Position().Y, 0.01)
}

func TestTitlesHaveRoomUnderTheirDescenders(t *testing.T) {
	kittest.New(t)
	const points, descender = 100, 23.6 // the typeface's own depth
	size, baseline := fyne.CurrentApp().Driver().RenderedTextSize("y", points, kit.DisplayStyle, nil)
	assert.Greater(t, size.Height-baseline, float32(descender+7))
}
