package ui

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/internal/version"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
)

// volumeSteps is how many presses of an arrow key take the volume from nothing to full.
const volumeSteps = 10

// followSettings keeps the theme and the speaker as the settings say.
func (w *Window) followSettings() {
	dress := func() { w.app.Settings().SetTheme(w.settings.Theme()) }
	dress()
	kit.VariantSetting.Observe(w.settings, func(kit.Variant) { dress() })
	kit.LargerTextSetting.Observe(w.settings, func(bool) { dress() })

	w.speaker.SetVolume(kit.VolumeSetting.Get(w.settings))
	w.speaker.SetMuted(kit.MuteSetting.Get(w.settings))
	kit.VolumeSetting.Observe(w.settings, w.speaker.SetVolume)
	kit.MuteSetting.Observe(w.settings, w.speaker.SetMuted)
}

func (w *Window) showSettings() {
	if w.settingsForm == nil {
		w.settingsForm = w.newSettingsForm()
	}
	w.settingsForm.Refresh() // the system's theme may have changed while it was away
	w.env().ShowDialog(kit.Dialog{
		Title: "Settings", Content: w.settingsForm, Choices: []kit.Choice{{Label: "Done", Default: true}},
	})
}

func (w *Window) newSettingsForm() fyne.CanvasObject {
	names := map[kit.Variant]string{kit.SystemVariant: "As the system", kit.LightVariant: "Light", kit.DarkVariant: "Dark"}
	variant := kit.NewSegments(
		[]kit.Variant{kit.SystemVariant, kit.LightVariant, kit.DarkVariant},
		func(v kit.Variant) string { return names[v] },
		func(v kit.Variant) { kit.VariantSetting.Set(w.settings, v) })
	variant.Select(kit.VariantSetting.Get(w.settings))

	volume := kit.NewSlider(volumeSteps, func(steps float64) {
		kit.VolumeSetting.Set(w.settings, steps/volumeSteps)
		w.speaker.Play(sound.Click)
	})
	volume.Value = math.Round(kit.VolumeSetting.Get(w.settings) * volumeSteps)

	heading := func(text string) fyne.CanvasObject { return kit.NewTitle(text, kit.Lead).Colored(kit.Accent) }
	return kit.Column(kit.GapM,
		kit.Column(kit.GapS, heading("Look"), variant),
		kit.Column(0,
			kit.NewSettingSwitch("Larger text", kit.LargerTextSetting, w.settings),
			kit.NewSettingSwitch("Motion: dice tumble and shots fly", kit.MotionSetting, w.settings)),
		kit.Column(0,
			heading("Sound"),
			container.NewBorder(nil, nil, kit.NewText("Volume", kit.Body), nil, volume),
			kit.NewSettingSwitch("Mute", kit.MuteSetting, w.settings)),
	)
}

func (w *Window) showAbout() {
	env := w.env()
	words := kit.Column(kit.GapS,
		kit.NewParagraph("BANG! The Dice Game, El Cazador and Dragon Trainers.", kit.Lead),
		kit.NewParagraph("Saloon is an unofficial fan project, with no tie to the publisher of BANG!. "+
			"Its code, pictures and sounds are its own, and free under the MIT licence.", kit.Body),
		kit.NewParagraph("Games and settings are kept in "+w.store.Dir(), kit.Caption).Colored(kit.Muted))
	icon := kit.Column(0, kit.NewPicture("app/icon", 112), layout.NewSpacer())
	env.ShowDialog(kit.Dialog{
		Title:   "Saloon " + version.Number,
		Size:    fyne.NewSize(560, 0),
		Content: kit.Beside(kit.GapL, icon, words),
		Choices: []kit.Choice{{Label: "Credits", Do: func() { env.ShowHelp("credits") }}, {Label: "Close", Default: true}},
	})
}
