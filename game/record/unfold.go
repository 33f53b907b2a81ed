package record

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// mailQuotes finds the marks before a quoted line.
var mailQuotes = regexp.MustCompile(`^(> ?)+`)

// unfold mends a record that was joined into one line and then broken at a fixed column, even inside
// words, as a copy from a terminal is. The lines after it keep their numbers.
func unfold(text string) string {
	if strings.HasPrefix(text, wordSaloon+" "+wordRecord) && !joinedLine(text) {
		return text
	}
	at := header.FindStringIndex(text)
	if at == nil || !joinedLine(text[at[0]:]) {
		return text
	}
	start := strings.LastIndexByte(text[:at[0]], '\n') + 1
	lines, size := foldedLines(text[start:])
	// A program that breaks lines at spaces may fill a few alike by chance, but leaves no space at the break.
	spaceAtBreak := func(line string) bool { return strings.TrimSpace(line) != line }
	if len(lines) < 3 || !slices.ContainsFunc(lines, spaceAtBreak) {
		return text
	}
	return text[:start] + strings.Join(lines, "") + strings.Repeat("\n", len(lines)) + text[start+size:]
}

// joinedLine reports whether the first line of text holds several statements.
func joinedLine(text string) bool {
	line, _, _ := strings.Cut(text, "\n")
	return strings.Count(line, mark) > 1
}

// foldedLines returns the first lines of text, if all but the last are equally wide and the last one
// closes the record. They come without their line ends and quotes, and size is the bytes that they took.
func foldedLines(text string) (lines []string, size int) {
	for raw := range strings.Lines(text) {
		line := mailQuotes.ReplaceAllString(strings.TrimRight(raw, "\r\n"), "")
		lines, size = append(lines, line), size+len(raw)
		// Some programs count letters, and some count bytes.
		if len(line) != len(lines[0]) && utf8.RuneCountInString(line) != utf8.RuneCountInString(lines[0]) {
			break
		}
	}
	if strings.Contains(text[size:], mark) && !strings.HasSuffix(strings.TrimSpace(text[:size]), mark) {
		return nil, 0
	}
	return lines, size
}
