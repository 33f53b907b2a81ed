package ui

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"saloon/game/archive"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/picker"
	"saloon/ui/internal/text/filetext"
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
			s.env().Tell(s.lang.Say("app.not-written"), s.explain(err))
			return
		}
		s.Notify(s.lang.Say("app.saved-as", lang.Parts{"Name": filepath.Base(path)}))
	})
}

// dropped opens the first of the files dropped on the window.
func (w *Window) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) > 0 {
		w.openOverDialogs(files[0].Path())
	}
}

// openOverDialogs opens a file that comes from outside, whatever dialog is in the way.
func (w *Window) openOverDialogs(path string) {
	for len(w.sheets) > 0 {
		w.sheets[len(w.sheets)-1].Dismiss()
	}
	w.openFile(path)
}

// openFile keeps a copy of the record at path and shows it: a finished game as a replay, and an
// unfinished one to play on.
func (w *Window) openFile(path string) {
	w.scheduler.Go(func(context.Context) func() {
		file, err := readFile(path)
		return func() { w.offer(file, err) }
	})
}

func (w *Window) offer(file gameFile, err error) {
	env := w.env()
	show := func() { w.keepAndShow(file) }
	switch {
	case err != nil:
		env.Tell(w.lang.Say("app.file-unopened"), w.explain(err))
	case file.damage != nil:
		env.ShowDialog(kit.Dialog{
			Title:   w.lang.Say("app.file-damaged"),
			Message: w.lang.Say("app.file-damaged-offer", lang.Parts{"Cause": w.explain(file.damage)}),
			Choices: []kit.Choice{
				{Label: w.lang.Say("app.cancel")},
				{Label: w.lang.Say("app.open-up-to-there"), Default: true, Do: show},
			},
		})
	default:
		show()
	}
}

// explain says what went wrong with a file.
func (w *Window) explain(err error) string { return filetext.Fault(w.lang, err) }

func (w *Window) keepAndShow(file gameFile) {
	w.scheduler.Go(func(context.Context) func() {
		path := file.keepIn(w.store)
		if file.over {
			return func() { w.env().Replay(file.record) }
		}
		return func() { w.env().Resume(file.record.Game, path) }
	})
}

// gameFile is as much of a game as a file holds.
type gameFile struct {
	path   string
	record record.Record
	over   bool
	damage error
}

// keepIn copies the game into a store, and returns the path to play on from. With nowhere to keep a
// copy, the game still opens from where it is.
func (f gameFile) keepIn(games *store.Store) string {
	source := f.path
	if f.damage != nil {
		// The store knows no rules, and would copy an illegal move along with the rest.
		folder, err := os.MkdirTemp("", "saloon")
		if err != nil {
			return f.path
		}
		defer func() { _ = os.RemoveAll(folder) }() // the system clears what is left
		source = filepath.Join(folder, filepath.Base(f.path))
		_ = os.WriteFile(source, f.record.Text(), 0o600) // if not, Import fails
	}
	kept, _ := games.Import(source) // the store tells its own failures
	return cmp.Or(kept, f.path)
}

// readFile checks a file against its game's rules.
func readFile(path string) (gameFile, error) {
	saved, err := store.Load(path, archive.Open)
	if err != nil {
		return gameFile{}, err
	}
	return gameFile{path: path, record: saved.Session.Record(), over: saved.Session.Over(), damage: saved.Damage}, nil
}
