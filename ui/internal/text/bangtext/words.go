package bangtext

import (
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// count spells a number with its noun, as in "1 arrow" and "3 arrows".
func count[N int | int8](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// list joins items as in "a, b and c".
func list(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + last + " " + items[len(items)-1]
}

func capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// sentence formats, and starts with a capital.
func sentence(format string, args ...any) string { return capital(fmt.Sprintf(format, args...)) }

// times spells how often, as in "twice".
func times(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return fmt.Sprintf("%d times", n)
}

// Percent spells a chance from 0 to 1. Only the impossible is 0% and only the certain is 100%.
func Percent(chance float64) string {
	const rounding = 1e-9
	switch whole := math.Round(chance * 100); {
	case whole <= 0 && chance > rounding:
		return "<1%"
	case whole >= 100 && chance < 1-rounding:
		return ">99%"
	default:
		return fmt.Sprintf("%d%%", int(whole))
	}
}
