package term

import (
	"strings"

	"github.com/rivo/uniseg"
)

// folded breaks a line at its spaces to fit that many columns, where the terminal would break it in
// the middle of a word. Later lines keep its indent.
func folded(line string, columns int) string {
	words := strings.TrimLeft(line, " ")
	indent := line[:len(line)-len(words)]
	var out strings.Builder
	out.WriteString(indent)
	used := len(indent)
	for i, word := range strings.Split(words, " ") {
		width := visibleWidth(word)
		switch {
		case i == 0:
		case used+1+width > columns:
			out.WriteString("\n" + indent)
			used = len(indent)
		default:
			out.WriteByte(' ')
			used++
		}
		out.WriteString(word)
		used += width
	}
	return out.String()
}

// visibleWidth counts a word's columns, leaving out the codes that colour it.
func visibleWidth(word string) int {
	before, code, coloured := strings.Cut(word, "\x1b[")
	if !coloured {
		return uniseg.StringWidth(word)
	}
	_, after, _ := strings.Cut(code, "m")
	return uniseg.StringWidth(before) + visibleWidth(after)
}
