package historytext

import (
	"fmt"
	"math"
	"strconv"
	"time"
	"unicode"
	"unicode/utf8"

	"saloon/game/archive"
)

// Title gives text a capital letter.
func Title(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Number groups a count's digits in threes.
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// Count puts a number before a noun whose plural adds an s.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Percent spells a share from 0 to 1. It keeps 0% and 100% for none and all.
func Percent(share float64) string {
	percent := math.Round(100 * share)
	if share > 0 && share < 1 {
		percent = min(max(percent, 1), 99)
	}
	return fmt.Sprintf("%.0f%%", percent)
}

// OutOf spells a part of a whole, as in "3 of 7".
func OutOf(part, whole int) string { return Number(part) + " of " + Number(whole) }

// Date spells a moment in the person's time zone.
func Date(moment time.Time) string { return moment.Local().Format("2 Jan 2006, 15:04") }

// When is [Date], but says "Today" and "Yesterday".
func When(moment, now time.Time) string {
	moment, now = moment.Local(), now.Local()
	switch moment.Format(time.DateOnly) {
	case now.Format(time.DateOnly):
		return moment.Format("Today, 15:04")
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return moment.Format("Yesterday, 15:04")
	}
	return Date(moment)
}

// Below these chances, a difference is called unusual, and more than chance.
const (
	unusual  = 0.05
	unlikely = 0.01
)

// DiceVerdict says in one sentence whether the dice differ from fair ones by more than chance.
func DiceVerdict(thrown archive.Dice) string {
	chance, known := thrown.Chance()
	often := Count(min(99, int(math.Round(100*chance))), "time")
	switch {
	case !known:
		return fmt.Sprintf("It is too early to tell: that takes %d dice thrown by you and as many by the bots.", archive.EnoughDice)
	case chance < unlikely:
		return "The difference is more than chance usually gives: fair dice stray this far less than once in 100."
	case chance < unusual:
		return "The difference is unusual but may well be chance: fair dice stray this far about " + often + " in 100."
	}
	return "The difference is no more than chance: fair dice stray this far, or further, about " + often + " in 100."
}
