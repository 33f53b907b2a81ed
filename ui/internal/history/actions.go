package history

import (
	"context"
	"path/filepath"

	"saloon/game/archive"
	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/filetext"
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
		a.tell("history.cannot-open", s, err)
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
			a.tell("history.cannot-export", s, err)
			return
		}
		afterKey(a.env, func() { a.env.SaveAs(filepath.Base(s.Path), text) })
	}
	if s.Finished() || s.Game == "" {
		save()
		return
	}
	words := historytext.In(a.env.Lang)
	a.env.ShowDialog(kit.Dialog{
		Title:   words.Say("history.ask-export"),
		Message: words.SecretsWarning(s.Game),
		Choices: []kit.Choice{{Label: words.Say("app.cancel")}, {Label: words.Say("history.export"), Style: kit.Primary, Default: true, Do: save}},
	})
}

func (a actions) remove(s *archive.Summary) {
	words := historytext.In(a.env.Lang)
	if s.Counts() && (s.Rated || s.Daily != "") { // deleting it would take back a loss
		a.env.Tell(words.Say("history.cannot-delete"), words.Say("history.stays"))
		return
	}
	a.env.Confirm(words.Say("history.ask-delete"), words.DeleteQuestion(s), words.Say("history.delete"), func() {
		a.env.Scheduler.Go(func(context.Context) func() {
			err := a.env.Store.Delete(s.Path)
			return func() {
				if a.deleted(); err != nil {
					a.tell("history.cannot-delete", s, err)
				}
			}
		})
	})
}

func (a actions) tell(title lang.Key, s *archive.Summary, fault error) {
	a.env.Tell(a.env.Lang.Say(title), filetext.InFile(a.env.Lang, filepath.Base(s.Path), fault))
}

// afterKey opens a dialog once the key that asked for it has passed. Otherwise its letter would be
// typed into the dialog's entry.
func afterKey(env kit.Env, open func()) { env.Scheduler.After(0, open) }
