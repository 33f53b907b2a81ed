package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"saloon/internal/lang"
	"saloon/internal/version"
	"saloon/ui/internal/kit"
)

func (w *Window) showAbout() {
	env, say := w.env(), w.lang.Say
	words := kit.Column(kit.GapS,
		kit.NewParagraph(say("app.about-games"), kit.Lead),
		kit.NewParagraph(say("app.about-fan-project"), kit.Body),
		kit.NewParagraph(say("app.about-turtles"), kit.Body),
		kit.NewParagraph(say("app.about-translations"), kit.Body),
		kit.NewParagraph(say("app.about-folder", lang.Parts{"Folder": w.store.Dir()}), kit.Caption).Colored(kit.Muted))
	icon := kit.Column(0, kit.NewPicture("app/icon", 112), layout.NewSpacer())
	env.ShowDialog(kit.Dialog{
		Title:   "Saloon " + version.Number,
		Size:    fyne.NewSize(680, 0),
		Content: kit.Beside(kit.GapL, icon, words),
		Choices: []kit.Choice{
			{Label: say("app.languages"), Do: func() { env.ShowHelp("languages") }},
			{Label: say("app.credits"), Do: func() { env.ShowHelp("credits") }},
			{Label: say("app.close"), Default: true},
		},
	})
}
