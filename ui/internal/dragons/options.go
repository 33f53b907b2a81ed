package dragons

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/dragons"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

var (
	rivalSetting  = kit.Setting[string]{Key: "dragons.rival", Default: dragons.Random.String()}
	formatSetting = kit.Setting[string]{Key: "dragons.format", Default: dragons.FirstTo(2).String()}
)

var formats = []dragons.Format{{}, dragons.FirstTo(2), dragons.FirstTo(5), dragons.FirstTo(10)}

// options is the choice of rival and of length. A change starts a new game.
type options struct {
	root           *kit.Panel
	rival          *kit.Segments[dragons.Rival]
	format         *kit.Segments[dragons.Format]
	about          *kit.Text
	buttons        *fyne.Container
	resign, forget *kit.Button
}

func newOptions(env kit.Env, do actions) *options {
	o := &options{
		about:  kit.NewParagraph("", kit.Body).Colored(kit.Muted),
		resign: kit.NewButton("Resign", do.resign),
		forget: kit.NewButton("Forget me", do.forget),
	}
	changed := func() {
		rivalSetting.Set(env.Settings, o.rival.Selected().String())
		formatSetting.Set(env.Settings, o.format.Selected().String())
		do.playAgain()
	}
	o.rival = kit.NewSegments([]dragons.Rival{dragons.Random, dragons.Master}, dragonstext.Rival, func(dragons.Rival) { changed() })
	o.format = kit.NewSegments(formats, formatLabel, func(dragons.Format) { changed() })
	o.format.Select(dragons.FirstTo(2))
	if rival, err := dragons.ParseRival(rivalSetting.Get(env.Settings)); err == nil {
		o.rival.Select(rival)
	}
	if format, err := dragons.ParseFormat(formatSetting.Get(env.Settings)); err == nil {
		o.format.Select(format)
	}
	rules := kit.NewButton("Rules", func() { env.ShowHelp("dragons") })
	o.buttons = container.NewGridWithRows(1, rules, o.resign, o.forget)
	o.root = kit.NewCard(kit.Column(kit.GapS, o.rival, o.format, o.about, layout.NewSpacer(), o.buttons))
	return o
}

// formatLabel lets the choices read as one phrase: Single, First to 2, 5, 10.
func formatLabel(f dragons.Format) string {
	switch {
	case !f.Tournament():
		return "Single"
	case f == formats[1]:
		return dragonstext.Format(f)
	}
	return strconv.Itoa(f.Wins())
}

func (o *options) chosen() (dragons.Rival, dragons.Format) {
	return o.rival.Selected(), o.format.Selected()
}

func (o *options) zoom(f frame) { f.letter(o.about, kit.Body) }

func (o *options) show(now scene) {
	o.rival.Select(now.Rival)
	o.format.Select(now.Format)
	o.rival.SetEnabled(!now.replaying)
	o.format.SetEnabled(!now.replaying)
	o.about.SetText(dragonstext.AboutRival(now.Rival, now.Remembered))
	kit.SetVisible(o.buttons, !now.replaying)
	kit.SetVisible(o.resign, now.canResign)
	kit.SetVisible(o.forget, !now.canResign && now.Rival == dragons.Master && now.Remembered+len(now.Matches) > 0)
	o.root.Refresh()
}
