package ui

import (
	"context"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
	"saloon/ui/internal/native"
)

const (
	// volumeSteps is how many presses of an arrow key take the volume from nothing to full.
	volumeSteps   = 10
	settingsWidth = 900
)

// followSettings keeps the theme, the zoom and the speaker as the settings say.
func (w *Window) followSettings() {
	w.applyTheme()
	kit.VariantSetting.Observe(w.settings, func(kit.Variant) { w.applyTheme() })
	kit.LargerTextSetting.Observe(w.settings, func(bool) { w.applyTheme() })
	zoomSetting.Observe(w.settings, func(zoom) { w.applyZoom() })

	w.speaker.SetVolume(kit.VolumeSetting.Get(w.settings))
	w.speaker.SetMuted(kit.MuteSetting.Get(w.settings))
	kit.VolumeSetting.Observe(w.settings, w.speaker.SetVolume)
	kit.MuteSetting.Observe(w.settings, w.speaker.SetMuted)
}

func (w *Window) applyTheme() {
	theme := w.settings.Theme()
	if w.systemVariant != "" && theme.Variant != kit.LightVariant && theme.Variant != kit.DarkVariant {
		theme.Variant = w.systemVariant
	}
	w.app.Settings().SetTheme(theme)
}

// followDesktopTheme goes by the desktop's own files until Fyne is known to have an answer. On Linux
// Fyne asks only the desktop portal, and takes no answer to mean dark.
func (w *Window) followDesktopTheme() {
	dark, needed := native.DesktopIsDark()
	if !needed {
		return
	}
	if w.systemVariant = kit.LightVariant; dark {
		w.systemVariant = kit.DarkVariant
	}
	w.scheduler.Go(func(context.Context) func() {
		if !native.PortalKnowsTheme() {
			return nil
		}
		return func() {
			w.systemVariant = ""
			w.applyTheme()
		}
	})
}

func (w *Window) showSettings() {
	form := settingsForm{window: w, lang: w.lang, settings: w.settings.Share()}
	form.dismiss = w.env().ShowDialog(kit.Dialog{
		Title: w.lang.Say("app.settings"), Size: fyne.NewSize(settingsWidth, 0), Content: form.content(),
		Choices:  []kit.Choice{{Label: w.lang.Say("app.done"), Default: true}},
		OnClosed: form.settings.Release,
	})
}

// settingsForm is the inside of the Settings dialog.
type settingsForm struct {
	window   *Window
	lang     lang.Printer
	settings *kit.Settings
	dismiss  func()
}

func (f *settingsForm) content() fyne.CanvasObject {
	say := f.lang.Say
	left := kit.Column(kit.GapM,
		f.section(say("app.look"), f.variants(), kit.Column(0,
			kit.NewSettingSwitch(say("app.larger-text"), kit.LargerTextSetting, f.settings),
			kit.NewSettingSwitch(say("app.motion"), kit.MotionSetting, f.settings))),
		f.section(say("app.sound"), kit.Column(0,
			kit.Beside(kit.GapS, kit.NewText(say("app.volume"), kit.Body), f.volume()),
			kit.NewSettingSwitch(say("app.mute"), kit.MuteSetting, f.settings))))
	right := kit.Column(kit.GapM,
		f.section(say("app.size"), f.zooms(), kit.NewParagraph(say("app.size-note"), kit.Caption).Colored(kit.Muted)),
		f.section(say("app.language"), f.languages()))
	return kit.Columns(kit.GapXL, left, right)
}

func (*settingsForm) section(title string, controls ...fyne.CanvasObject) fyne.CanvasObject {
	heading := kit.NewTitle(title, kit.Lead).Colored(kit.Accent)
	return kit.Column(kit.GapS, append([]fyne.CanvasObject{heading}, controls...)...)
}

func (f *settingsForm) variants() fyne.CanvasObject {
	variants := kit.NewSegments(
		[]kit.Variant{kit.SystemVariant, kit.LightVariant, kit.DarkVariant},
		func(v kit.Variant) string { return f.lang.Say(lang.Key("app.theme-" + v)) },
		func(v kit.Variant) { kit.VariantSetting.Set(f.settings, v) })
	variants.Select(kit.VariantSetting.Get(f.settings))
	return variants
}

func (f *settingsForm) volume() fyne.CanvasObject {
	volume := kit.NewSlider(volumeSteps, func(steps float64) {
		kit.VolumeSetting.Set(f.settings, steps/volumeSteps)
		f.window.speaker.Play(sound.Click)
	})
	volume.Value = math.Round(kit.VolumeSetting.Get(f.settings) * volumeSteps)
	return volume
}

func (f *settingsForm) zooms() fyne.CanvasObject {
	choice := kit.NewSegments(zooms, func(z zoom) string {
		if z == autoZoom {
			return f.lang.Say("app.size-auto")
		}
		return f.lang.Say("app.size-percent", lang.Parts{"Percent": f.lang.Number(int(z))})
	}, func(z zoom) { zoomSetting.Set(f.settings, z) })
	choice.Select(zoomSetting.Get(f.settings))
	return choice
}

// languages has each language under its own name, so that anybody can find theirs.
func (f *settingsForm) languages() fyne.CanvasObject {
	const across = 3
	w := f.window
	grid := container.NewGridWithColumns(across)
	add := func(name, code string, chosen bool) {
		button := kit.NewButton(name, func() { f.chooseLanguage(code) })
		if chosen {
			button.Style = kit.Primary
		}
		grid.Add(button)
	}
	_, known := w.languages.Find(w.languageChoice)
	add(f.lang.Say("app.language-system"), "", !known)
	for _, p := range w.languages.All() {
		add(p.Name(), p.Tag(), known && p == f.lang)
	}
	return grid
}

// chooseLanguage opens the dialog again before it closes this one, so that no game moves in between.
func (f *settingsForm) chooseLanguage(code string) {
	f.window.chooseLanguage(code)
	f.window.showSettings()
	f.dismiss()
}
