package options

import (
	"cmp"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
)

// Dialog returns the switches for the table. It reads the settings as they are now.
func Dialog(env kit.Env, standings Standings) kit.Dialog {
	toggle := func(id string, on bool, set func(bool)) fyne.CanvasObject {
		toggle := kit.NewSwitch(env.Lang.Say(lang.Key("table-options."+id)), set)
		toggle.Label.Bold()
		toggle.SetOn(on)
		return kit.Column(0, toggle, kit.NewParagraph(env.Lang.Say(lang.Key("table-options."+id+"-about")), kit.Caption).Colored(kit.Muted))
	}
	setting := func(id string, setting kit.Setting[bool]) fyne.CanvasObject {
		return toggle(id, setting.Get(env.Settings), func(on bool) { setting.Set(env.Settings, on) })
	}
	heading := func(key lang.Key) fyne.CanvasObject {
		return kit.NewTitle(env.Lang.Say(key), kit.Lead).Colored(kit.Accent)
	}
	pedro := toggle("pedro", standings.Get(bang.AskPedro) == Always, func(on bool) {
		standings.Set(bang.AskPedro, map[bool]Standing{true: Always, false: AskMe}[on])
	})
	coach := kit.Column(kit.GapS, heading("table-options.coach"),
		setting("suggest", Suggest), setting("hints", Hints), setting("role-odds", RoleOdds), setting("warning", Warning))
	table := kit.Column(kit.GapS, heading("table-options.table"), setting("chances", Chances), setting("talk", Talk), pedro,
		askWhen(env.Lang, standings, bang.AskMolly), askWhen(env.Lang, standings, bang.AskElena))
	return kit.Dialog{Title: env.Lang.Say("table-options.title"), Content: kit.Columns(kit.GapXL, coach, table), Size: fyne.NewSize(920, 0), Choices: []kit.Choice{
		{Label: env.Lang.Say("table-options.rules"), Do: func() { env.ShowHelp("bang") }},
		{Label: env.Lang.Say("app.close"), Default: true},
	}}
}

func askWhen(p lang.Printer, standings Standings, ask bang.Ask) fyne.CanvasObject {
	choice := kit.NewSegments([]Standing{AskMe, ToSaveALife, Never}, func(s Standing) string {
		return p.Say(lang.Key("table-options.ask-" + cmp.Or(s, Always)))
	}, func(s Standing) { standings.Set(ask, s) })
	choice.Select(standings.Get(ask))
	return kit.Column(kit.GapXS, kit.NewText(p.Say(lang.Key("table-options."+ask.String())), kit.Body).Bold(), choice)
}
