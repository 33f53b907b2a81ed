// Package resources holds Saloon's pictures and help pages, embedded in the
// program. It knows nothing of Fyne, so the terminal games can read it too.
//
// A picture is the file art/GROUP/NAME.svg and is asked for as "GROUP/NAME".
// A help page is the file help/NAME.md.
//
// Pictures keep to what Fyne draws correctly and quickly: filled paths alone,
// one for each colour, in tints and shades of one palette. The tests hold the
// palette and the limits.
package resources

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed art help icon.png
var files embed.FS

// Picture names a picture by its group and name, such as "dice/arrow".
type Picture string

// Art returns the picture as SVG, or nil if there is none of that name.
func Art(name Picture) []byte {
	return read("art/" + string(name) + ".svg")
}

// Pictures lists every picture, sorted by group and then by file name.
func Pictures() []Picture {
	// Glob fails only on a malformed pattern.
	paths, _ := fs.Glob(files, "art/*/*.svg")
	names := make([]Picture, len(paths))
	for i, path := range paths {
		names[i] = Picture(strings.TrimSuffix(strings.TrimPrefix(path, "art/"), ".svg"))
	}
	return names
}

// Help returns the help page as Markdown, or "" if there is none of that name.
func Help(name string) string {
	return string(read("help/" + name + ".md"))
}

// Icon returns the picture "app/icon" as a PNG, which window managers need.
func Icon() []byte {
	return read("icon.png")
}

func read(path string) []byte {
	data, err := files.ReadFile(path)
	if err != nil {
		return nil
	}
	return data
}
