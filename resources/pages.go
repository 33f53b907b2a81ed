package resources

import (
	"io/fs"
	"path"
	"strings"
)

// HelpPages lists the name of every help page.
func HelpPages() []string {
	names, _ := fs.Glob(files, "help/*.md") // fails only on a malformed pattern
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), ".md")
	}
	return names
}
