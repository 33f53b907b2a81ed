package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// restoreEmoji gives Fyne its emoji font back. It is nil unless that font is being held back.
var restoreEmoji func()

// DeferEmoji keeps Fyne from loading its emoji font until some text needs it, and then calls reload,
// which must set the theme again. Fyne would hold 5 MB of that font for each style of text. Call it
// before any text is measured.
func DeferEmoji(reload func()) {
	font, ok := theme.DefaultEmojiFont().(*fyne.StaticResource)
	if !ok || font == nil || restoreEmoji != nil {
		return
	}
	emoji := font.StaticContent
	font.StaticContent = theme.DefaultSymbolFont().Content()
	restoreEmoji = func() {
		font.StaticContent, restoreEmoji = emoji, nil
		reload()
	}
}

// needSign loads the emoji font for a sign that ours lacks.
func needSign(r rune) {
	if restoreEmoji != nil && !inOurFont(r) {
		restoreEmoji()
	}
}
