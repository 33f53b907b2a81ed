// Package licences gathers the terms of everything that a program links or embeds.
package licences

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

// The terms that no module carries.
var (
	//go:embed notices/go.txt
	goTerms string
	//go:embed notices/mingw-w64.txt
	mingwTerms string
	//go:embed notices/material-icons.txt
	iconTerms string
	//go:embed notices/preact.txt
	preactTerms string
)

// pagePackage embeds a script with code from npm in it.
const pagePackage = "saloon/ui/internal/web"

// ListFields are the fields that [Gather] needs from "go list -deps -json".
const ListFields = "ImportPath,Dir,EmbedFiles,Module"

type module struct {
	Path, Version, Dir string
	Main               bool
}

type listedPackage struct {
	ImportPath, Dir string
	EmbedFiles      []string
	Module          *module
}

// Notice is the terms of one thing.
type Notice struct{ Title, Text string }

// Notices is a list of terms, in the order that they are printed.
type Notices []Notice

// MinGW returns the terms of the C runtime that cgo links into a Windows program.
func MinGW() Notice { return Notice{"The mingw-w64 runtime", mingwTerms} }

// Gather reads the output of "go list -deps -json". A module without a licence is an error, so that
// it cannot be shipped unnoticed.
func Gather(listing io.Reader) (Notices, error) {
	modules := map[string]module{}
	var embedded Notices
	for packages := json.NewDecoder(listing); packages.More(); {
		var listed listedPackage
		if err := packages.Decode(&listed); err != nil {
			return nil, fmt.Errorf("reading the list of packages: %w", err)
		}
		if listed.ImportPath == pagePackage {
			embedded = append(embedded, Notice{"Preact, in the page for browsers", preactTerms})
		}
		if listed.Module == nil || listed.Module.Main {
			continue
		}
		modules[listed.Module.Path] = *listed.Module
		found, err := listed.embeddedNotices()
		if err != nil {
			return nil, err
		}
		embedded = append(embedded, found...)
	}
	notices := Notices{{"The Go runtime and standard library", goTerms}}
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		found, err := modules[name].notices()
		if err != nil {
			return nil, err
		}
		notices = append(notices, found...)
	}
	return append(notices, embedded...), nil
}

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|ofl)([-_][\w-]+)?(\.txt|\.md)?$`)
	neverLinked = []string{"testdata", "cmd", "example", "examples"}
)

// notices looks through the whole module, because C code and fonts keep their terms beside them.
func (m module) notices() (found Notices, err error) {
	files := os.DirFS(m.Dir)
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains(neverLinked, entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || !licenceName.MatchString(entry.Name()):
			return nil
		}
		text, err := fs.ReadFile(files, name)
		found = append(found, Notice{fmt.Sprintf("%s %s: %s", m.Path, m.Version, name), string(text)})
		return err
	})
	if err == nil && len(found) == 0 {
		err = fmt.Errorf("the module %s has no licence file", m.Path)
	}
	return found, err
}

func (p listedPackage) embeddedNotices() (found Notices, err error) {
	if p.ImportPath == "fyne.io/fyne/v2/theme" {
		found = Notices{{"Fyne's icons", iconTerms}}
	}
	for _, name := range p.EmbedFiles {
		if kind := path.Ext(name); kind != ".ttf" && kind != ".otf" {
			continue
		}
		terms, err := fontTerms(os.DirFS(p.Dir), name)
		if err != nil {
			return nil, fmt.Errorf("the font %s of %s: %w", name, p.ImportPath, err)
		}
		found = append(found, Notice{fmt.Sprintf("The font %s, from %s", path.Base(name), p.Module.Path), terms})
	}
	return found, nil
}

// Text returns the notices as one file.
func (n Notices) Text() []byte {
	text := bytes.NewBufferString("This download contains the following work of others, each under its own terms.\n")
	rule := strings.Repeat("=", 80)
	for _, notice := range n {
		terms := strings.Trim(strings.ReplaceAll(notice.Text, "\r\n", "\n"), "\n")
		fmt.Fprintf(text, "\n%s\n%s\n%s\n\n%s\n", rule, notice.Title, rule, terms)
	}
	return text.Bytes()
}
