package ui

import (
	"slices"

	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/help"
	"saloon/ui/internal/kit"
)

// shell is the window as its screens see it.
type shell struct{ *Window }

var _ kit.Shell = shell{}

func (s shell) ShowDialog(dialog kit.Dialog) func() {
	var sheet *kit.Sheet
	sheet = kit.NewSheet(s.lang, dialog, func() { s.removeSheet(sheet) })
	s.window.Canvas().Unfocus()
	s.sheets = append(s.sheets, sheet)
	s.overlay(sheet)
	s.updateAttention()
	return sheet.Dismiss
}

func (s shell) overlay(sheet *kit.Sheet) {
	s.window.Canvas().Overlays().Add(sheet)
	sheet.Resize(s.window.Canvas().Size())
	s.frame.notice.moveTo(sheet.Over)
}

// removeSheet puts back the sheets above, because Fyne removes an overlay with all that cover it.
func (s shell) removeSheet(sheet *kit.Sheet) {
	i := slices.Index(s.sheets, sheet)
	s.window.Canvas().Overlays().Remove(sheet)
	s.sheets = slices.Delete(s.sheets, i, i+1)
	for _, above := range s.sheets[i:] {
		s.overlay(above)
	}
	over := s.frame.over
	if len(s.sheets) > 0 {
		over = s.sheets[len(s.sheets)-1].Over
	}
	s.frame.notice.moveTo(over)
	s.updateAttention()
}

func (s shell) Notify(line string) { s.frame.notice.show(line) }

func (s shell) ShowHelp(page string) {
	var subjects []string
	for _, t := range s.tabs {
		subjects = append(subjects, string(t.name))
	}
	s.ShowDialog(help.NewViewer(s.lang, subjects, page).Dialog())
}

func (s shell) ShowGame(game record.Kind) { s.show(s.tab(nameOf(game))) }

func (s shell) ShowToday() { s.show(s.tab(todayTab)) }

func (s shell) Resume(game record.Kind, path string) {
	s.inGame(game, func(screen kit.GameScreen) error { return screen.Resume(path) })
}

func (s shell) Replay(rec record.Record) {
	s.inGame(rec.Game, func(screen kit.GameScreen) error { return screen.Replay(rec) })
}

func (s shell) Review(rec record.Record) {
	s.inGame(rec.Game, func(screen kit.GameScreen) error {
		if coach, ok := screen.(kit.Reviewer); ok {
			return coach.Review(rec)
		}
		return screen.Replay(rec)
	})
}

// inGame does something on a game's tab, and tells the person if it fails.
func (s shell) inGame(game record.Kind, do func(kit.GameScreen) error) {
	t := s.tab(nameOf(game))
	s.show(t)
	screen, ok := s.screen().(kit.GameScreen)
	if t == nil || !ok {
		s.env().Tell(s.lang.Say("app.game-unopened"), s.lang.Say("app.game-unknown", lang.Parts{"Game": string(game)}))
	} else if err := do(screen); err != nil {
		s.env().Tell(s.lang.Say("app.game-faulty"), s.explain(err))
	}
}
