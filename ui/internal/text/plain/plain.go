// Package plain makes text that a person typed, or that came from a file, safe to show.
package plain

import (
	"strconv"
	"strings"
	"unicode"
)

// Printable spells out whatever could break a line or steer a terminal, as in "\x1b" or "\n".
// Every script stays as it is.
func Printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Shorten cuts text that has more than most letters, and ends it with an ellipsis.
func Shorten(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}
