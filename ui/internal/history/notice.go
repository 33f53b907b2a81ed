package history

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/historytext"
)

const (
	noticeWidth  float32 = 780
	noticeBanner float32 = 190
)

// notice stands in for a page with nothing on it, and offers the way to a game.
type notice struct {
	words          historytext.Words
	banner         *kit.Picture
	title, message *kit.Text
	play           map[record.Kind]*kit.Button
	main           record.Kind
	content        fyne.CanvasObject
}

func newNotice(env kit.Env) *notice {
	n := &notice{
		words:   historytext.In(env.Lang),
		banner:  newBanner(record.Bang, noticeBanner),
		title:   kit.NewTitle("", kit.Title).Centered().Fitted(kit.Shrink),
		message: kit.NewParagraph("", kit.Lead).Centered().Colored(kit.Muted),
		play:    map[record.Kind]*kit.Button{},
	}
	n.message.MaxLines = 4
	buttons := kit.Row(kit.GapM)
	for _, kind := range record.Kinds() {
		n.play[kind] = kit.NewButton(n.words.Say("history.play", lang.Parts{"Game": n.words.Game(kind)}), func() { env.ShowGame(kind) })
		buttons.Add(n.play[kind])
	}
	words := kit.Column(kit.GapM, n.banner, n.title, n.message, layout.NewSpacer(), container.NewCenter(buttons))
	card := kit.NewCard(words)
	card.Padding = kit.GapL
	n.content = kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		height := kit.HeightAt(card, noticeWidth) + kit.GapM
		kit.Place(card, (size.Width-noticeWidth)/2, max(0, size.Height-height)*0.4, noticeWidth, height)
	}, card)
	return n
}

// invite says how to fill an empty page.
func (n *notice) invite(empty page, kind record.Kind) fyne.CanvasObject {
	title := n.words.Say("history.none-yet")
	if kind != allGames {
		title = n.words.Say("history.none-of-game", lang.Parts{"Game": n.words.Game(kind)})
	}
	if empty == statisticsPage {
		return n.tell(title, n.words.Say("history.invite-statistics"), kind)
	}
	return n.tell(title, n.words.Say("history.invite-games"), kind)
}

func (n *notice) tell(title, message string, kind record.Kind) fyne.CanvasObject {
	if n.main = kind; kind == allGames {
		n.main = record.Bang
	}
	n.banner.SetName(looks[n.main].scene)
	n.title.SetText(title)
	n.message.SetText(message)
	for game, button := range n.play {
		setPrimary(n.words.Printer, button, game == n.main, "")
		kit.SetVisible(button, kind == allGames || game == kind)
	}
	return n.content
}

func (n *notice) key(key fyne.KeyName) {
	if key == fyne.KeyReturn {
		n.play[n.main].Press()
	}
}

// setPrimary makes a button the one that Enter presses, or else a plain one with its own key.
func setPrimary(p lang.Printer, button *kit.Button, primary bool, key string) {
	if button.Style, button.Hint = kit.Plain, key; primary {
		button.Style, button.Hint = kit.Primary, kit.KeyLabel(p, fyne.KeyReturn)
	}
	button.Refresh()
}
