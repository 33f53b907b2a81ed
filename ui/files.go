package ui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/picker"
)

// folderSetting is where the person last opened or exported a file.
var folderSetting = kit.Setting[string]{Key: "window.folder"}

func (s shell) OpenFile() {
	picker.Open(s.env(), folderSetting.Get(s.settings), func(path string) {
		folderSetting.Set(s.settings, filepath.Dir(path))
		s.openFile(path)
	})
}

func (s shell) SaveAs(name string, content []byte) {
	picker.Save(s.env(), folderSetting.Get(s.settings), name, func(path string) {
		folderSetting.Set(s.settings, filepath.Dir(path))
		if err := os.WriteFile(path, content, 0o644); err != nil {
			s.env().Tell("The file was not written", err.Error())
			return
		}
		s.Notify("Saved as " + path)
	})
}

// dropped opens the first of the files dropped on the window.
func (w *Window) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) == 0 {
		return
	}
	for len(w.sheets) > 0 {
		w.sheets[len(w.sheets)-1].Dismiss()
	}
	w.openFile(files[0].Path())
}

// openFile keeps a copy of the record at path and shows it: a finished game as a replay, and an
// unfinished one to play on.
func (w *Window) openFile(path string) {
	w.scheduler.Go(func(context.Context) func() {
		file, err := readFile(w.store, path)
		return func() { w.offer(file, err) }
	})
}

func (w *Window) offer(file gameFile, err error) {
	env := w.env()
	show := func() { env.Resume(file.record.Game, file.path) }
	if file.over {
		show = func() { env.Replay(file.record) }
	}
	switch {
	case err != nil:
		env.Tell("This file cannot be opened", err.Error())
	case file.damage != nil:
		env.ShowDialog(kit.Dialog{
			Title:   "This file is damaged",
			Message: file.damage.Error() + "\n\nThe game can be opened up to there. The file stays as it is.",
			Choices: []kit.Choice{{Label: "Cancel"}, {Label: "Open up to there", Default: true, Do: show}},
		})
	default:
		show()
	}
}

// gameFile is as much of a game as a file holds.
type gameFile struct {
	path   string
	record record.Record
	over   bool
	damage error
}

// readFile checks a file against its game's rules before the store takes a copy.
func readFile(games *store.Store, path string) (file gameFile, err error) {
	rec, err := record.ReadFile(path)
	switch rec.Game {
	case record.Bang:
		file, err = load(path, bang.OpenSession)
	case record.Cazador:
		file, err = load(path, cazador.OpenSession)
	case record.Dragons:
		file, err = load(path, dragons.OpenSession)
	default:
		if err == nil {
			err = fmt.Errorf("there is no game called %q", rec.Game)
		}
		if !errors.As(err, new(*os.PathError)) {
			err = &store.FileError{Path: path, Err: err}
		}
	}
	if err != nil {
		return gameFile{}, err
	}
	// With nowhere to keep a copy, the game still opens from where it is.
	if kept, _ := games.Import(path); kept != "" {
		file.path = kept
	}
	return file, nil
}

func load[S interface {
	comparable
	Record() record.Record
	Over() bool
}](path string, open store.Opener[S]) (gameFile, error) {
	saved, err := store.Load(path, open)
	if err != nil {
		return gameFile{}, err
	}
	return gameFile{path: path, record: saved.Session.Record(), over: saved.Session.Over(), damage: saved.Damage}, nil
}
