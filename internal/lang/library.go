package lang

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

//go:embed catalogues
var embedded embed.FS

var (
	english = &catalogue{tag: language.English, folders: []fs.FS{sub(embedded, "catalogues/en")}}
	builtIn = readBuiltIn()
)

// Library is the languages that there are. English is the first. Its zero value is [BuiltIn].
type Library struct{ printers []Printer }

// BuiltIn returns the languages that come with Saloon.
func BuiltIn() Library { return builtIn }

// Open returns the built-in languages with those in folder, which has a folder for each. One with
// the code of a built-in language corrects it. The error names each file that cannot be read; the
// library works all the same.
func Open(folder string) (Library, error) {
	files := os.DirFS(folder)
	library := Library{builtIn.All()}
	for _, c := range cataloguesIn(files) {
		library.add(c)
	}
	names, _ := fs.Glob(files, "*/*.toml") // fails only on a malformed pattern
	var faults []error
	for _, name := range names {
		code, file, _ := strings.Cut(strings.TrimSuffix(name, ".toml"), "/")
		if p, ok := library.Find(code); ok {
			faults = append(faults, p.catalogue().file(file).fault)
		} else {
			faults = append(faults, fmt.Errorf("%s: %q is not a language code such as it or pt-BR", name, code))
		}
	}
	return library, errors.Join(faults...)
}

// OpenHome is [Open] for the person's own languages, which are kept in Saloon's data folder. With no
// data folder there are only the built-in ones.
func OpenHome(home string) (Library, error) {
	if home == "" {
		return BuiltIn(), nil
	}
	return Open(filepath.Join(home, "languages"))
}

func readBuiltIn() Library {
	library := Library{printers: []Printer{{}}}
	for _, c := range cataloguesIn(sub(embedded, "catalogues")) {
		if c.tag != language.English {
			library.printers = append(library.printers, Printer{c})
		}
	}
	return library
}

// add takes in a language, or corrections to one that is there.
func (l *Library) add(c *catalogue) {
	i := slices.IndexFunc(l.printers, func(p Printer) bool { return p.catalogue().tag == c.tag })
	if i < 0 {
		l.printers = append(l.printers, Printer{c})
		return
	}
	c.folders = slices.Concat(l.printers[i].catalogue().folders, c.folders)
	l.printers[i] = Printer{c}
}

func cataloguesIn(files fs.FS) []*catalogue {
	var found []*catalogue
	entries, _ := fs.ReadDir(files, ".") // no folder, no languages
	for _, entry := range entries {
		if tag, err := language.Parse(entry.Name()); err == nil && entry.IsDir() {
			found = append(found, &catalogue{tag: tag, folders: []fs.FS{sub(files, entry.Name())}})
		}
	}
	return found
}

func sub(files fs.FS, folder string) fs.FS {
	inner, _ := fs.Sub(files, folder) // fails only on a malformed path
	return inner
}

// All returns a printer for each language.
func (l Library) All() []Printer {
	if l.printers == nil {
		l = builtIn
	}
	return slices.Clone(l.printers)
}

// For returns the language of the first wish that there is, or else English.
func (l Library) For(wishes ...string) Printer {
	for _, wish := range wishes {
		if p, ok := l.Find(wish); ok {
			return p
		}
	}
	return l.All()[0]
}

// Find returns the language that a wish names. A wish is a code such as "pt-BR", a locale such as
// "it_IT.UTF-8", or a list of them as in LANGUAGE or a browser's Accept-Language.
func (l Library) Find(wish string) (Printer, bool) {
	if wish == PseudoTag {
		return Pseudo(), true
	}
	for _, code := range strings.FieldsFunc(wish, func(r rune) bool { return r == ',' || r == ':' }) {
		if end := strings.IndexAny(code, ".@;"); end >= 0 {
			code = code[:end]
		}
		tag, err := language.Parse(strings.TrimSpace(code))
		if err != nil {
			continue
		}
		all := l.All()
		for _, alike := range []func(a, b language.Tag) bool{sameTag, sameLanguage} {
			if i := slices.IndexFunc(all, func(p Printer) bool { return alike(p.catalogue().tag, tag) }); i >= 0 {
				return all[i], true
			}
		}
	}
	return Printer{}, false
}

func sameTag(a, b language.Tag) bool { return a == b }

func sameLanguage(a, b language.Tag) bool {
	one, _, _ := a.Raw()
	other, _, _ := b.Raw()
	return one == other
}

// For returns the built-in language of the first wish that there is, or else English.
func For(wishes ...string) Printer { return builtIn.For(wishes...) }

// FromEnvironment returns the wishes in the usual variables, by the rules of gettext.
func FromEnvironment(getenv func(string) string) []string {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		switch locale := getenv(name); locale {
		case "":
		case "C", "POSIX":
			return nil
		default:
			return []string{getenv("LANGUAGE"), locale}
		}
	}
	return []string{getenv("LANGUAGE")}
}
