package cazador

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"saloon/game/cazador"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
)

// copyCode puts the finished hunt's code on the clipboard.
func (s *Screen) copyCode() {
	code, ok := cazador.CodeOf(s.hunt.session)
	if !ok {
		s.env.Notify(s.words.Say("cazador-window.no-code"))
		return
	}
	fyne.CurrentApp().Clipboard().SetContent(code.String())
	s.env.Notify(s.words.Say("cazador-window.copied", lang.Parts{"Code": code.String()}))
}

// askCode asks for a friend's code. After a slip it asks again, with what was typed still there.
func (s *Screen) askCode(message, typed string) {
	box := kit.NewEntry(s.words.Printer, "")
	box.SetText(typed)
	box.CursorColumn = utf8.RuneCountInString(typed) // where the player left off
	s.env.ShowDialog(kit.Dialog{Title: s.words.Say("cazador-window.code-title"), Message: message, Content: box, Choices: []kit.Choice{
		{Label: s.words.Say("app.cancel")},
		{Label: s.words.Say("cazador-window.start"), Default: true, Do: func() { s.beginCode(box.Text) }},
	}})
	kit.Focus(box)
}

func (s *Screen) beginCode(typed string) {
	code, complaint := s.words.ReadCode(typed)
	if complaint != "" {
		s.askCode(string(complaint), typed)
		return
	}
	code.Setup.Hunter = s.lobby.setup(0).Hunter
	s.beginChosen(code.Start())
}
