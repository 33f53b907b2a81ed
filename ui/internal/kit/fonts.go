package kit

import (
	"io"
	"log"
	"slices"
	"sync"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/sfnt"
)

// missingMark is drawn for a letter that no font has.
const missingMark = '?'

// fonts is what is known of the letters that can be drawn. Fyne takes a letter that ours lack from
// any font of the system's, and draws a box if there is none.
var fonts = struct {
	known     map[rune]bool
	told      map[string]bool
	onMissing func(script string)
}{known: map[rune]bool{}}

// OnMissingFont has tell called, once for each script, when a text holds a letter that no font has.
func OnMissingFont(tell func(script string)) { fonts.onMissing, fonts.told = tell, map[string]bool{} }

// drawable returns a letter if some font has it, and otherwise reports it and returns missingMark,
// or -1 for an accent. Signs and emoji, which belong to no script, are left to Fyne.
func drawable(r rune) rune {
	if r <= unicode.MaxLatin1 {
		return r
	}
	if unicode.In(r, unicode.Common, unicode.Inherited) {
		needSign(r)
		return r
	}
	has, known := fonts.known[r]
	if !known {
		has = inOurFont(r) || inSystemFont(r)
		fonts.known[r] = has
	}
	if has {
		return r
	}
	if script := scriptOf(r); fonts.onMissing != nil && !fonts.told[script] {
		fonts.told[script] = true
		fonts.onMissing(script)
	}
	if unicode.IsMark(r) {
		return -1
	}
	return missingMark
}

var ourFont = sync.OnceValues(func() (*sfnt.Font, error) {
	return sfnt.Parse(theme.DefaultTheme().Font(fyne.TextStyle{}).Content())
})

func inOurFont(r rune) bool {
	font, err := ourFont()
	if err != nil {
		return true // leave it to Fyne
	}
	glyph, err := font.GlyphIndex(nil, r)
	return err == nil && glyph != 0
}

func inSystemFont(r rune) bool {
	// This is the list that Fyne has read already. If there is none, Fyne has no font to fall back on.
	installed, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "")
	return slices.ContainsFunc(installed, func(font fontscan.Footprint) bool { return font.Runes.Contains(r) })
}

func scriptOf(r rune) string {
	for name, letters := range unicode.Scripts {
		if unicode.Is(letters, r) {
			return name
		}
	}
	return string(missingMark)
}
