package dragons

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"saloon/game/dragons"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/dragonstext"
)

// matchLog lists the matches so far, the latest first.
type matchLog struct {
	words        dragonstext.Words
	showGuess    *kit.Switch
	root         *kit.Panel
	list         *kit.List
	tally, empty *kit.Text
	matches      []dragons.Match
}

func newMatchLog(words dragonstext.Words, settings *kit.Settings) *matchLog {
	l := &matchLog{
		words: words, showGuess: kit.NewSettingSwitch(words.Say("dragons-window.show-guess"), guessSetting, settings),
		tally: kit.NewText("", kit.Caption).Colored(kit.Muted),
		empty: kit.NewParagraph("", kit.Body).Colored(kit.Muted),
	}
	l.tally.Align = fyne.TextAlignTrailing
	l.list = kit.NewList(
		func() int { return len(l.matches) },
		func() fyne.CanvasObject { return newLogRow() },
		func(row int, object fyne.CanvasObject) {
			if number := len(l.matches) - row; number > 0 {
				object.(*logRow).show(words, number, l.matches[number-1])
			}
		},
	)
	head := kit.Row(kit.GapS, kit.NewTitle(words.Say("dragons-window.matches"), kit.Lead), layout.NewSpacer(), l.tally)
	l.root = kit.NewCard(container.NewBorder(head, l.showGuess, nil, nil, l.list, kit.InsetXY(0, kit.GapS, l.empty)))
	return l
}

func (l *matchLog) show(now scene) {
	l.matches = now.Matches
	l.tally.SetText(l.words.Say("dragons-window.tally", dragonstext.Tally(now.Score)))
	kit.SetVisible(l.showGuess, now.Rival == dragons.Master)
	if now.replaying {
		l.empty.SetText(l.words.Say("dragons-window.none-yet"))
	} else {
		l.empty.SetText(l.words.Say("dragons-window.no-matches"))
	}
	kit.SetVisible(l.tally, len(l.matches) > 0)
	kit.SetVisible(l.empty, len(l.matches) == 0)
	kit.SetVisible(l.list, len(l.matches) > 0)
	l.list.ScrollToTop()
	l.root.Refresh()
}

// logRow is one match: its number, the player's dragon, the rival's, and the result.
type logRow struct {
	widget.BaseWidget
	number, result *kit.Text
	emblems        [2]*kit.Picture
	names          [2]*kit.Text
}

func newLogRow() *logRow {
	r := &logRow{
		number:  kit.NewText("", kit.Caption).Colored(kit.Muted),
		result:  kit.NewText("", kit.Body).Bold(),
		emblems: [2]*kit.Picture{kit.NewPicture("", 0), kit.NewPicture("", 0)},
		names:   [2]*kit.Text{kit.NewText("", kit.Body), kit.NewText("", kit.Body)},
	}
	r.result.Align = fyne.TextAlignTrailing
	r.ExtendBaseWidget(r)
	return r
}

func (r *logRow) show(words dragonstext.Words, number int, match dragons.Match) {
	r.number.SetText(words.Number(number))
	for side, dragon := range []dragons.Dragon{match.Player, match.Rival} {
		r.emblems[side].SetName(looks[dragon].emblem)
		r.names[side].SetText(words.Dragon(dragon))
	}
	r.result.SetText(words.Say(lang.Key("dragons-window.result-" + match.Result().String())))
	r.result.SetColor(resultColors[match.Result()])
}

// CreateRenderer implements [fyne.Widget].
func (r *logRow) CreateRenderer() fyne.WidgetRenderer {
	const emblem, numberWidth, resultWidth = 20, 24, 44
	return kit.LaidOut(r, widget.NewSimpleRenderer(kit.Arrange(fyne.NewSize(0, 28), func(size fyne.Size) {
		kit.Place(r.number, 0, 0, numberWidth, size.Height)
		kit.Place(r.result, size.Width-resultWidth-kit.GapS, 0, resultWidth, size.Height)
		column := min(120, (size.Width-numberWidth-resultWidth)/2)
		for side := range r.names {
			x := numberWidth + float32(side)*column
			kit.Place(r.emblems[side], x, (size.Height-emblem)/2, emblem, emblem)
			kit.Place(r.names[side], x+emblem+2, 0, column-emblem-kit.GapXS, size.Height)
		}
	}, r.number, r.emblems[0], r.names[0], r.emblems[1], r.names[1], r.result)))
}
