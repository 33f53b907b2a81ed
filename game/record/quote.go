package record

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// quoteMarks is the plain quotation mark, and those that word processors and phones put in its place.
const quoteMarks = `"“”„«»‘’‚`

var curledEscapes = strings.NewReplacer(`\\`, `\\`, `\“`, `\"`, `\”`, `\"`)

// spellValue quotes a value unless it would come back the same without: bare values are read in
// lower case.
func spellValue(value string) string {
	if value != strings.ToLower(value) {
		return quote(value)
	}
	return spellMove(value)
}

// spellMove quotes a move unless it is plain ASCII words with single spaces between.
func spellMove(text string) string {
	special := func(r rune) bool { return r < ' ' || r > '~' || strings.ContainsRune(`"\`+mark, r) }
	if text == "" || strings.ContainsFunc(text, special) || text != squeeze(text) {
		return quote(text)
	}
	return text
}

// quote keeps every script readable, and escapes what could end a line or steer a terminal.
func quote(text string) string {
	out := []byte{'"'}
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case unsafeInQuotes(r):
			for i := range size {
				out = fmt.Appendf(out, `\x%02x`, text[i])
			}
		default:
			out = append(out, text[:size]...)
		}
		text = text[size:]
	}
	return string(append(out, '"'))
}

func unsafeInQuotes(r rune) bool {
	return string(r) == mark || r == utf8.RuneError || r == '\ufeff' ||
		unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

func readValue(text string) (string, error) {
	if isQuoted(text) {
		return unquote(text)
	}
	return strings.ToLower(squeeze(text)), nil
}

func readMove(text string) (string, error) {
	if isQuoted(text) {
		return unquote(text)
	}
	return squeeze(text), nil
}

func isQuoted(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return strings.ContainsRune(quoteMarks, first)
}

// unquote takes any quotation marks, and an escape's letter in either case.
func unquote(text string) (string, error) {
	_, opening := utf8.DecodeRuneInString(text)
	last, closing := utf8.DecodeLastRuneInString(text[opening:])
	if !strings.ContainsRune(quoteMarks, last) {
		return "", badQuotes.fault()
	}
	quoted := []byte(`"` + text[opening:len(text)-closing] + `"`)
	for i := 0; i+1 < len(quoted); i++ {
		if quoted[i] == '\\' {
			if i++; quoted[i] == 'N' || quoted[i] == 'X' {
				quoted[i] += 'a' - 'A'
			}
		}
	}
	value, err := strconv.Unquote(curledEscapes.Replace(string(quoted)))
	if err != nil {
		return "", badQuotes.fault()
	}
	return value, nil
}

// squeeze leaves one space between words and none around them.
func squeeze(text string) string {
	last := byte(' ')
	for _, c := range []byte(text) {
		if c < ' ' || c >= utf8.RuneSelf || c == ' ' && last == ' ' {
			return strings.Join(strings.Fields(text), " ")
		}
		last = c
	}
	return strings.TrimSuffix(text, " ")
}
