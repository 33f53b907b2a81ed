package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	errQuotes   = errors.New("the text in quotes is not closed, or has a bad escape")
	errEncoding = errors.New("the text is neither UTF-8 nor UTF-16; save the file as UTF-8")
)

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
	if strings.HasPrefix(text, `"`) {
		return unquote(text)
	}
	return strings.ToLower(squeeze(text)), nil
}

func readMove(text string) (string, error) {
	if strings.HasPrefix(text, `"`) {
		return unquote(text)
	}
	return squeeze(text), nil
}

// unquote takes an escape's letter in either case.
func unquote(text string) (string, error) {
	quoted := []byte(text)
	for i := 0; i+1 < len(quoted); i++ {
		if quoted[i] == '\\' {
			if i++; quoted[i] == 'N' || quoted[i] == 'X' {
				quoted[i] += 'a' - 'A'
			}
		}
	}
	value, err := strconv.Unquote(string(quoted))
	if err != nil {
		return "", errQuotes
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
