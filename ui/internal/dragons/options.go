package dragons

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/dragons"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

// An opponent is whom the player chooses to play: one of the two free rivals, or the ladder.
type opponent string

const (
	randomRival opponent = "random"
	theMaster   opponent = "master"
	theLadder   opponent = "ladder"
)

var (
	opponentSetting = kit.Setting[opponent]{Key: "dragons.rival", Default: randomRival}
	formatSetting   = kit.Setting[string]{Key: "dragons.format", Default: dragons.FirstTo(2).String()}
)

var formats = []dragons.Format{{}, dragons.FirstTo(2), dragons.FirstTo(5), dragons.FirstTo(10)}

// A choice is the game that the options ask for. The ladder ignores the format.
type choice struct {
	opponent opponent
	format   dragons.Format
}

// options is the choice of rival and of length. A change asks for a new game.
type options struct {
	words                  dragonstext.Words
	root                   *kit.Panel
	opponent               *kit.Segments[opponent]
	format                 *kit.Segments[dragons.Format]
	about                  *kit.Text
	buttons                *fyne.Container
	rivals, resign, forget *kit.Button
	// current is what the controls stand at, once any question about leaving a game is answered.
	current choice
	// playing is the game on show. A daily challenge, for one, is not among the choices.
	playing choice
}

func newOptions(env kit.Env, words dragonstext.Words, do actions) *options {
	o := &options{
		words:  words,
		about:  kit.NewParagraph("", kit.Body).Colored(kit.Muted),
		rivals: kit.NewButton(words.Say("dragons-window.rivals"), do.showLadder),
		resign: kit.NewButton(words.Say("app.resign"), do.resign),
		forget: kit.NewButton(words.Say("dragons-window.forget"), do.forget),
	}
	changed := func() {
		wish := choice{o.opponent.Selected(), o.format.Selected()}
		o.set(o.current)
		o.point()
		do.choose(wish)
	}
	o.opponent = kit.NewSegments([]opponent{randomRival, theMaster, theLadder},
		func(who opponent) string { return words.Say(lang.Key("dragons-window." + string(who))) }, func(opponent) { changed() })
	o.format = kit.NewSegments(formats, o.formatLabel, func(dragons.Format) { changed() })
	o.format.Select(dragons.FirstTo(2))
	format, err := dragons.ParseFormat(formatSetting.Get(env.Settings))
	if err != nil {
		format = dragons.FirstTo(2)
	}
	o.set(choice{opponentSetting.Get(env.Settings), format})
	rules := kit.NewButton(words.Say("dragons-window.rules"), func() { env.ShowHelp("dragons") })
	o.buttons = container.NewGridWithRows(1, rules, o.resign, o.forget)
	o.root = kit.NewCard(kit.Column(kit.GapXS, o.opponent, o.format, o.rivals, o.about, layout.NewSpacer(), o.buttons))
	return o
}

// formatLabel lets the choices read as one phrase: Single, First to 2, 5, 10.
func (o *options) formatLabel(f dragons.Format) string {
	switch {
	case !f.Tournament():
		return o.words.Say("dragons-window.single")
	case f == formats[1]:
		return o.words.Format(f)
	}
	return o.words.Number(f.Wins())
}

// set shows as much of a choice as is on offer.
func (o *options) set(to choice) {
	o.opponent.Select(to.opponent)
	o.format.Select(to.format)
	o.current = choice{o.opponent.Selected(), o.format.Selected()}
}

// point leaves a control blank if it cannot name the game on show.
func (o *options) point() {
	o.opponent.SelectOrClear(o.playing.opponent)
	o.format.SelectOrClear(o.playing.format)
}

func (o *options) zoom(f frame) { f.letter(o.about, kit.Body) }

func (o *options) show(now scene) {
	who, about := opponent(now.Rival.String()), o.words.AboutRival(now.Rival, now.Remembered)
	if now.OnLadder() {
		who = theLadder
	}
	o.playing = choice{who, now.Format}
	o.set(o.playing)
	o.point()
	o.opponent.SetEnabled(!now.replaying)
	o.format.SetEnabled(!now.replaying)
	o.rivals.SetEnabled(!now.replaying)
	o.about.SetText(about)
	kit.SetVisible(o.format, !now.OnLadder())
	kit.SetVisible(o.rivals, now.OnLadder())
	kit.SetVisible(o.buttons, !now.replaying)
	kit.SetVisible(o.resign, now.canResign)
	kit.SetVisible(o.forget, !now.canResign && who == theMaster && now.Remembered+len(now.Matches) > 0)
	o.root.Refresh()
}
