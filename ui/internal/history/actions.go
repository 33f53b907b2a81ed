package history

import (
	"context"
	"path/filepath"

	"saloon/game/archive"
	"saloon/game/record"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/historytext"
)

// actions is what can be done with a saved game.
type actions struct {
	env     kit.Env
	deleted func()
}

func (a actions) resume(s *archive.Summary) { a.env.Resume(s.Game, s.Path) }
func (a actions) replay(s *archive.Summary) { a.open(s, a.env.Replay) }
func (a actions) review(s *archive.Summary) { a.open(s, a.env.Review) }

// open hands show as much of the game as can be read. The card has already named any damage.
func (a actions) open(s *archive.Summary, show func(record.Record)) {
	rec, err := record.ReadFile(s.Path)
	if rec.Game == "" {
		a.tell("The game cannot be opened", s, err)
		return
	}
	if s.Fault != nil && len(rec.Moves) > s.Moves {
		rec.Moves, rec.Resigned = rec.Moves[:s.Moves], false
	}
	show(rec)
}

func (a actions) export(s *archive.Summary) {
	save := func() {
		text, err := a.env.Store.Export(s.Path)
		if err != nil {
			a.tell("The game cannot be exported", s, err)
			return
		}
		afterKey(a.env, func() { a.env.SaveAs(filepath.Base(s.Path), text) })
	}
	if s.Finished() || s.Game == "" {
		save()
		return
	}
	a.env.ShowDialog(kit.Dialog{
		Title:   "Export an unfinished game?",
		Message: historytext.SecretsWarning(s.Game),
		Choices: []kit.Choice{{Label: "Cancel"}, {Label: "Export", Style: kit.Primary, Default: true, Do: save}},
	})
}

func (a actions) remove(s *archive.Summary) {
	a.env.Confirm("Delete this game?", historytext.DeleteQuestion(s), "Delete", func() {
		a.env.Scheduler.Go(func(context.Context) func() {
			err := a.env.Store.Delete(s.Path)
			return func() {
				if a.deleted(); err != nil {
					a.tell("The game cannot be deleted", s, err)
				}
			}
		})
	})
}

func (a actions) tell(title string, s *archive.Summary, fault error) {
	a.env.Tell(title, historytext.FileName(s)+": "+historytext.Cause(fault))
}

// afterKey opens a dialog once the key that asked for it has passed. Otherwise its letter would be
// typed into the dialog's entry.
func afterKey(env kit.Env, open func()) { env.Scheduler.After(0, open) }
