package main

import (
	"fmt"
	"go/doc"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

const (
	referenceDir = "docs/reference"
	generated    = "<!-- Written by `make docs` from the doc comments. Edit those, not this page. -->\n\n"
)

func writeReference() error {
	pages, err := referencePages(os.DirFS("."))
	if err != nil {
		return err
	}
	// A package that has gone must not leave its page behind.
	if err := os.RemoveAll(referenceDir); err != nil {
		return err
	}
	if err := os.MkdirAll(referenceDir, 0o755); err != nil {
		return err
	}
	for name, text := range pages {
		if err := os.WriteFile(path.Join(referenceDir, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// referencePages returns the text of each page by its file's name: one for each package, and an index.
func referencePages(root fs.FS) (map[string]string, error) {
	code, err := readSource(root)
	if err != nil {
		return nil, err
	}
	pages, rows := map[string]string{}, map[bool]string{}
	for _, folder := range slices.Sorted(maps.Keys(code.folders)) {
		files, err := code.builtOnLinux(root, folder)
		if err != nil {
			return nil, err
		}
		pkg, err := doc.NewFromFiles(code.positions, files, path.Join(modulePath, folder))
		if err != nil {
			return nil, err
		}
		pages[pageOf(folder)] = newPage(code.positions, pkg).write()
		rows[isPublic(folder)] += fmt.Sprintf("| [%s](%s) | %s |\n", folder, pageOf(folder), pkg.Synopsis(pkg.Doc))
	}
	const heading = "| package | what it is for |\n| --- | --- |\n"
	pages["README.md"] = generated + "# API reference\n\nOne page for each package.\n\n" +
		"## Public packages\n\nA program written against these keeps working in later releases.\n\n" + heading + rows[true] +
		"\n## Internal packages and programs\n\nThese may change in any release.\n\n" + heading + rows[false]
	return pages, nil
}

// isPublic is false for the internal packages and the programs.
func isPublic(folder string) bool {
	parts := strings.Split(folder, "/")
	return slices.Contains([]string{"game", "resources", "ui"}, parts[0]) && !slices.Contains(parts, "internal")
}

func pageOf(folder string) string { return strings.ReplaceAll(folder, "/", "-") + ".md" }
