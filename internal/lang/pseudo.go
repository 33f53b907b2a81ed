package lang

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/language"
)

// PseudoTag asks for [Pseudo] wherever a language is named.
const PseudoTag = "en-XA"

var pseudo = &catalogue{tag: language.MustParse(PseudoTag), folders: english.folders, disguise: disguise}

// Pseudo returns English with every letter accented and every sentence 40% longer. On a screen, a
// plain letter then shows a sentence that is not in the catalogue, and a cut one shows a tight layout.
func Pseudo() Printer { return Printer{pseudo} }

var (
	accentedLower = []rune("áƀçďéƒğĥíĵķĺṁñóþǫřšţúṽŵẋýž")
	accentedUpper = []rune("ÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞǪŘŠŢÚṼŴẊÝŽ")
)

func disguise(text string) string {
	var out strings.Builder
	owed := 0 // in tenths of a letter
	for _, r := range text {
		owed += 4
		switch {
		case 'a' <= r && r <= 'z':
			r = accentedLower[r-'a']
		case 'A' <= r && r <= 'Z':
			r = accentedUpper[r-'A']
		}
		out.WriteRune(r)
		for ; owed >= 10 && unicode.IsLetter(r); owed -= 10 {
			out.WriteRune(unicode.ToLower(r))
		}
	}
	return out.String()
}

// notProse finds what a Markdown page needs as it is: code, and the targets of links and pictures.
var notProse = regexp.MustCompile("`[^`]*`|\\]\\([^)]*\\)")

func disguisePage(page string) string {
	kept := append(notProse.FindAllString(page, -1), "")
	var out strings.Builder
	for i, prose := range notProse.Split(page, -1) {
		out.WriteString(disguise(prose) + kept[i])
	}
	return out.String()
}
