package ui

import (
	"slices"

	"saloon/game/record"
	"saloon/ui/internal/help"
	"saloon/ui/internal/kit"
)

// shell is the window as its screens see it.
type shell struct{ *Window }

var _ kit.Shell = shell{}

func (s shell) ShowDialog(dialog kit.Dialog) func() {
	var sheet *kit.Sheet
	sheet = kit.NewSheet(dialog, func() { s.removeSheet(sheet) })
	s.window.Canvas().Unfocus()
	s.sheets = append(s.sheets, sheet)
	s.overlay(sheet)
	s.syncActive()
	return sheet.Dismiss
}

func (s shell) overlay(sheet *kit.Sheet) {
	s.window.Canvas().Overlays().Add(sheet)
	sheet.Resize(s.window.Canvas().Size())
}

// removeSheet puts back the sheets above, because Fyne removes an overlay with all that cover it.
func (s shell) removeSheet(sheet *kit.Sheet) {
	i := slices.Index(s.sheets, sheet)
	s.window.Canvas().Overlays().Remove(sheet)
	s.sheets = slices.Delete(s.sheets, i, i+1)
	for _, above := range s.sheets[i:] {
		s.overlay(above)
	}
	s.syncActive()
}

func (s shell) Notify(line string) { s.frame.notice.show(line) }

func (s shell) ShowHelp(page string) { s.ShowDialog(help.NewViewer(page).Dialog()) }

func (s shell) ShowGame(game record.Kind) { s.show(s.tab(nameOf(game))) }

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
		s.env().Tell("This game cannot be opened", "Saloon has no game called "+string(game)+".")
	} else if err := do(screen); err != nil {
		s.env().Tell("There is a fault in this game", err.Error())
	}
}
