// Package lang puts Saloon's sentences into the player's language.
//
// Every sentence is in a catalogue, one folder of TOML files for each language. A [Printer] holds a
// language and is passed to whatever makes a sentence, so one host can serve friends in several.
package lang

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Key names a sentence: the catalogue's file, a dot, and the entry, as in "bang.shoots".
type Key string

// Parts fills in a sentence's named parts, such as {{.Name}}.
type Parts map[string]string

// Printer writes in one language. Its zero value writes English. It is safe for any number of
// goroutines, and two printers of one catalogue are equal.
type Printer struct{ in *catalogue }

func (p Printer) catalogue() *catalogue {
	if p.in == nil {
		return english
	}
	return p.in
}

// Tag returns the language's code, such as "pt-BR".
func (p Printer) Tag() string { return p.catalogue().tag.String() }

// Name returns what the language calls itself, such as "Deutsch".
func (p Printer) Name() string { return p.Say("language.name") }

// Say returns a sentence. One that this language lacks comes in English, and one that English lacks
// too comes as its key.
func (p Printer) Say(key Key, parts ...Parts) string {
	return p.write(key, filling{parts: merge(parts)})
}

// Count returns a sentence in the plural form that suits n, which is also its part {{.Count}}.
func (p Printer) Count(key Key, n int, parts ...Parts) string {
	return p.write(key, filling{parts: merge(parts), count: p.Number(n), amount: &n})
}

// Has reports whether there is such a sentence.
func (Printer) Has(key Key) bool { return english.file(key.file()).messages[key] != nil }

func (p Printer) write(key Key, with filling) string {
	if text, ok := p.catalogue().write(key, with); ok {
		return text
	}
	if text, ok := english.write(key, with); ok {
		return text
	}
	return string(key)
}

func merge(all []Parts) Parts {
	if len(all) == 1 {
		return all[0]
	}
	var merged Parts
	for _, parts := range all {
		if merged == nil {
			merged = Parts{}
		}
		maps.Copy(merged, parts)
	}
	return merged
}

// Words returns the entry's comma-separated words in this language, then those in English.
func (p Printer) Words(key Key) []string {
	var words []string
	for word := range strings.SplitSeq(p.Say(key)+","+Printer{}.Say(key), ",") {
		if word = strings.TrimSpace(word); word != "" && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

// Matches reports whether typed is one of the entry's [Printer.Words], whatever its case and accents.
func (p Printer) Matches(key Key, typed string) bool {
	typed = Fold(typed)
	return slices.ContainsFunc(p.Words(key), func(word string) bool { return Fold(word) == typed })
}

// Fold takes away case, accents and outer spaces, so that what people type can be compared.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(strings.TrimSpace(text)))
}

// Page returns a Help page as Markdown, in English if it has not been translated.
func (p Printer) Page(name string) string { return p.catalogue().page(name) }

func (k Key) file() string {
	file, _, _ := strings.Cut(string(k), ".")
	return file
}
