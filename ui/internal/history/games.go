package history

import (
	"slices"

	"fyne.io/fyne/v2"

	"saloon/game/archive"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/historytext"
)

const detailWidth float32 = 336

// games is the page that lists the games beside the details of the chosen one.
type games struct {
	words   historytext.Words
	listed  []*archive.Summary
	chosen  int
	list    *gameList
	count   *kit.Text
	detail  *detail
	content fyne.CanvasObject
}

func newGames(env kit.Env, do actions) *games {
	g := &games{words: historytext.In(env.Lang), list: &gameList{}, detail: newDetail(do), count: footnote("")}
	g.list.Length = func() int { return len(g.listed) }
	g.list.CreateItem = func() fyne.CanvasObject { return newRow(g.words, g.choose) }
	g.list.UpdateItem = func(index int, item fyne.CanvasObject) {
		item.(*row).show(index, g.listed[index], env.Scheduler.Now(), index == g.chosen, g.list.focused)
	}
	g.list.HideSeparators = true
	g.list.ExtendBaseWidget(g.list)

	keys := footnote(g.words.Say("history.keys"))
	keys.Fit, keys.Align = kit.Shrink, fyne.TextAlignTrailing
	foot := kit.InsetXY(kit.GapS, kit.GapXS, beside(g.count, keys))
	card := kit.NewCard(above(g.list, foot))
	card.Padding = kit.GapS
	g.content = kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		width := max(detailWidth, size.Width*0.3)
		kit.Place(card, 0, 0, size.Width-width-kit.GapM, size.Height)
		kit.Place(g.detail.content, size.Width-width, 0, width, size.Height)
	}, card, g.detail.content)
	return g
}

// show lists games, of which there is at least one. The choice stays on its game, or if that was
// deleted, in its place. A new game at the top takes it.
func (g *games) show(listed []*archive.Summary) fyne.CanvasObject {
	index := 0
	if len(g.listed) > 0 && (g.chosen > 0 || listed[0].Path == g.listed[0].Path) {
		path := g.listed[g.chosen].Path
		index = slices.IndexFunc(listed, func(s *archive.Summary) bool { return s.Path == path })
		if index < 0 && len(listed) == len(g.listed)-1 {
			index = g.chosen
		}
	}
	g.listed = listed
	g.count.SetText(g.words.Count("history.games", len(listed)))
	g.choose(index)
	return g.content
}

func (g *games) choose(index int) {
	g.chosen = min(max(index, 0), len(g.listed)-1)
	g.detail.show(g.listed[g.chosen])
	g.list.Refresh()
	g.list.ScrollTo(g.chosen)
}

func (g *games) key(key fyne.KeyName) {
	screenful := max(1, int(g.list.Size().Height/rowHeight())-1)
	moves := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -screenful, fyne.KeyPageDown: screenful,
		fyne.KeyHome: -len(g.listed), fyne.KeyEnd: len(g.listed),
	}
	if by, moving := moves[key]; moving {
		g.choose(g.chosen + by)
		return
	}
	g.detail.key(key)
}

// gameList leaves the choice to its page, so that the keys do the same with the focus as without.
type gameList struct {
	kit.List
	focused bool
}

func (l *gameList) TypedKey(event *fyne.KeyEvent) { kit.PassKey(l, event) }
func (l *gameList) FocusGained()                  { l.focused = true; l.Refresh() }
func (l *gameList) FocusLost()                    { l.focused = false; l.Refresh() }
