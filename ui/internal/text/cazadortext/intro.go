// Package cazadortext puts El Cazador into words, and reads what a player types, for the window and
// the terminal alike.
package cazadortext

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"saloon/game/cazador"
	"saloon/internal/lang"
	"saloon/ui/internal/text/plain"
)

// Title is the game's name in every language.
const Title = "El Cazador"

// Words speaks of El Cazador in one language. Its zero value speaks English.
type Words struct{ lang.Printer }

// In returns the words of a language.
func In(p lang.Printer) Words { return Words{p} }

// Paragraph joins whole sentences, leaving out the empty ones.
func Paragraph(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// Rules returns how to play, a paragraph for each rule.
func (w Words) Rules() []string {
	return []string{
		w.Say("cazador.rule-animals", lang.Parts{"HP": w.Number(cazador.FullHP)}),
		w.Say("cazador.rule-step"), w.Say("cazador.rule-clue"), w.Say("cazador.rule-end"),
	}
}

// Board names a kind of board.
func (w Words) Board(fair bool) string {
	if fair {
		return w.Say("cazador.fair")
	}
	return w.Say("cazador.classic")
}

// Difficulty names a difficulty.
func (w Words) Difficulty(d cazador.Difficulty) string {
	return w.Say(lang.Key("cazador.difficulty-" + d.String()))
}

// Mode names a mode.
func (w Words) Mode(m cazador.Mode) string { return w.Say(lang.Key("cazador.mode-" + m.String())) }

// Kind names a kind of hunt, as in "Fair, 9 × 9 · Hard · One bite".
func (w Words) Kind(k cazador.Kind) string {
	labels := []string{w.Say("cazador.kind", lang.Parts{"Board": w.Board(k.Fair), "Size": w.size(k.Size)})}
	if k.Difficulty != cazador.BySize {
		labels = append(labels, w.Difficulty(k.Difficulty))
	}
	if k.Mode != cazador.Standard {
		labels = append(labels, w.Mode(k.Mode))
	}
	return strings.Join(labels, " · ")
}

// Promise says what a kind of hunt is like.
func (w Words) Promise(k cazador.Kind) string {
	promise := w.Say("cazador.promise-classic")
	if k.Fair {
		promise = w.Say(lang.Key("cazador.promise-" + k.Difficulty.String()))
	}
	return Paragraph(promise, w.stakes(k.Mode))
}

// stakes warns of a mode that is not the standard one.
func (w Words) stakes(mode cazador.Mode) string {
	if mode == cazador.OneBite {
		return w.Say("cazador.promise-one-bite")
	}
	return ""
}

// Population says what a board of that size holds.
func (w Words) Population(size cazador.Size) string {
	return w.Count("cazador.population", size.Animals())
}

func (w Words) size(size cazador.Size) string { return w.Number(int(size)) }

// Hunter returns the player's name, safe to show, or a name for one who gave none.
func (w Words) Hunter(name string) string {
	if name = strings.TrimSpace(name); name == "" {
		return w.Say("cazador.hunter")
	}
	return clip(name, longestName)
}

// longestName is how many letters of a name a sentence uses. The record keeps them all.
const longestName = 48

// clip makes typed text safe to show, and cuts it after that many letters.
func clip(typed string, letters int) string {
	rest, state := typed, -1
	for ; letters > 0 && rest != ""; letters-- {
		_, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
	}
	if rest != "" {
		typed = typed[:len(typed)-len(rest)] + "..."
	}
	return plain.Printable(typed)
}

// Welcome opens a hunt, and says how many prey there are.
func (w Words) Welcome(v *cazador.View) string {
	return w.Count("cazador.welcome", v.Size.Animals(), lang.Parts{"Hunter": w.Hunter(v.Hunter)})
}

// WelcomeBack opens a hunt that is being resumed.
func (w Words) WelcomeBack(v *cazador.View) string {
	return Paragraph(w.Say("cazador.welcome-back", lang.Parts{"Hunter": w.Hunter(v.Hunter)}), w.Standing(v.Score), w.stakes(v.Mode))
}

// Clock spells a time played as 3:07, or 1:03:07.
func Clock(played time.Duration) string {
	seconds := int(played / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Place names a square. The brackets keep its comma apart from a sentence's.
func Place(at cazador.Square) string { return "(" + at.String() + ")" }
