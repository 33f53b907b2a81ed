package picker

import (
	"os"
	"path/filepath"
	"strings"

	"saloon/game/store"
	"saloon/internal/lang"
)

const parent = ".."

// row is one line of a folder's list.
type row struct {
	name   string
	folder bool
}

func (r row) label(p lang.Printer) string {
	if r.name == parent {
		return p.Say("app.up-one-folder")
	}
	return r.name
}

// start returns the first that exists of folder, the home folder and the working folder.
func start(folder string) string {
	home, _ := os.UserHomeDir() // "" is passed over below
	for _, place := range []string{folder, home} {
		if info, err := os.Stat(place); err == nil && info.IsDir() {
			return place
		}
	}
	here, _ := filepath.Abs(".") // "" reads as a folder that cannot be listed
	return here
}

// list returns the way up, the folders, and then the files that may be records. Even a folder that
// cannot be read has its way up.
func list(folder string) ([]row, error) {
	var folders, files []row
	if filepath.Dir(folder) != folder {
		folders = append(folders, row{parent, true})
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		name := entry.Name()
		switch extension := strings.ToLower(filepath.Ext(name)); {
		case strings.HasPrefix(name, "."):
		case isFolder(folder, entry):
			folders = append(folders, row{name, true})
		case extension == store.Extension || extension == ".txt":
			files = append(files, row{name, false})
		}
	}
	return append(folders, files...), err
}

func isFolder(within string, entry os.DirEntry) bool {
	if entry.Type()&os.ModeSymlink == 0 {
		return entry.IsDir()
	}
	info, err := os.Stat(filepath.Join(within, entry.Name()))
	return err == nil && info.IsDir()
}
