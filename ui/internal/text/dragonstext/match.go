// Package dragonstext puts Dragon Trainers into words, for the window and the terminal alike. The
// rival speaks as "I".
package dragonstext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"saloon/game/dragons"
	"saloon/internal/lang"
	"saloon/ui/internal/text/plain"
)

// Words speaks of Dragon Trainers in one language. Its zero value speaks English.
type Words struct{ lang.Printer }

// In returns the words of a language.
func In(p lang.Printer) Words { return Words{p} }

// ID is the part of a key that names a dragon, such as "fire".
func ID(d dragons.Dragon) string { return strings.ToLower(d.String()) }

// Dragon names a dragon.
func (w Words) Dragon(d dragons.Dragon) string { return w.Say(lang.Key("dragons." + ID(d))) }

// Initial returns the letter that sends a dragon: the first of its name, without an accent.
func (w Words) Initial(d dragons.Dragon) string {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(lang.Fold(w.Dragon(d)), func(r rune) bool { return !unicode.IsLetter(r) }))
	return strings.ToUpper(string(first))
}

// Named returns the dragon with this name or first letter, in this language or else in English.
func (w Words) Named(answer string) dragons.Dragon {
	if w.Printer != (lang.Printer{}) { // English is exact: an accent makes another word
		for _, d := range dragons.All() {
			if typed := lang.Fold(answer); typed == lang.Fold(w.Dragon(d)) || strings.EqualFold(typed, w.Initial(d)) {
				return d
			}
		}
	}
	return dragons.Named(answer)
}

// Report is the three lines that tell of a match.
type Report struct {
	Yours, Mine, Verdict string
}

// Lines returns the three lines in order.
func (r Report) Lines() []string { return []string{r.Yours, r.Mine, r.Verdict} }

// Match tells of a match.
func (w Words) Match(match dragons.Match) Report { return w.Typed(match, "") }

// Typed tells of a match in which the player typed answer. A whole word is echoed as typed, and a
// first letter becomes the name.
func (w Words) Typed(match dragons.Match, answer string) Report {
	yours, mine := w.Dragon(match.Player), w.Dragon(match.Rival)
	if utf8.RuneCountInString(answer) > 1 {
		yours = answer
	}
	report := Report{Yours: w.Say("dragons.you-chose", lang.Parts{"Dragon": yours}), Mine: w.Say("dragons.i-chose", lang.Parts{"Dragon": mine})}
	switch {
	case match.Player == dragons.None:
		report.Yours, report.Verdict = w.noDragon(answer), w.Say("dragons.by-default")
	case match.Result() == dragons.Win:
		report.Verdict = w.Say("dragons.you-win", lang.Parts{"Winner": yours, "Loser": mine})
	case match.Result() == dragons.Loss:
		report.Verdict = w.Say("dragons.you-lose", lang.Parts{"Winner": mine, "Loser": yours})
	default:
		report.Verdict = w.Say("dragons.tie")
	}
	return report
}

func (w Words) noDragon(answer string) string {
	if answer == "" { // a record does not keep what was typed
		return w.Say("dragons.no-dragon")
	}
	return w.Say("dragons.no-such-dragon", lang.Parts{"Typed": plain.Printable(answer)})
}
