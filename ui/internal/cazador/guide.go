package cazador

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/cazador"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// A guidePage is one page of the guide.
type guidePage int

const (
	rulesPage guidePage = iota
	preyPage
	predatorsPage
	keysPage
)

var guideTitles = [...]lang.Key{
	rulesPage: "cazador-window.story-and-rules", preyPage: "cazador.prey", predatorsPage: "cazador.predators", keysPage: "cazador-window.keys-and-commands",
}

// shortcuts is each click or key, and what it does.
var shortcuts = [][2]lang.Key{
	{"cazador-window.step-keys", "cazador-window.step-does"}, {"cazador-window.mark-keys", "cazador-window.mark-does"},
	{"cazador-window.sweep-keys", "cazador-window.sweep-does"}, {"cazador-window.move-keys", "cazador-window.move-does"},
	{"cazador-window.aid-keys", "cazador-window.aid-does"}, {"cazador-window.pause-keys", "cazador-window.pause-does"},
	{"cazador-window.type-keys", "cazador-window.type-does"},
}

// A guide keeps the story, the rules, the fact sheets and the keys one click from the hunt.
type guide struct {
	content *fyne.Container
	tabs    *kit.Segments[guidePage]
	pages   *fyne.Container
}

func newGuide(words text.Words) *guide {
	g := &guide{pages: container.NewStack(
		kit.Column(kit.GapM, storyAndRules(words), kit.NewParagraph(words.Say("cazador.coordinates"), kit.Body).Colored(kit.Muted)),
		factSheets(words, cazador.Prey()), factSheets(words, cazador.Predators()), keysAndCommands(words))}
	g.tabs = kit.NewSegments([]guidePage{rulesPage, preyPage, predatorsPage, keysPage}, func(p guidePage) string { return words.Say(guideTitles[p]) }, g.turnTo)
	g.content = kit.Column(kit.GapM, g.tabs, g.pages)
	return g
}

func (g *guide) turnTo(to guidePage) {
	g.tabs.Select(to)
	for i, page := range g.pages.Objects {
		kit.SetVisible(page, guidePage(i) == to)
	}
	g.content.Refresh()
}

func (g *guide) key(key fyne.KeyName) {
	if arrow, ok := arrows[key]; ok {
		g.tabs.Choose(g.tabs.Selected() + guidePage(arrow[0]))
	}
}

func factSheets(words text.Words, animals []cazador.Animal) fyne.CanvasObject {
	sheets := container.NewGridWithColumns(2)
	for _, animal := range animals {
		head := kit.Row(kit.GapS, kit.NewText(words.FullName(animal), kit.Body).Bold(), kit.NewText(words.Worth(animal), kit.Caption).Bold().Colored(inkOf(animal)))
		sheets.Add(kit.Inset(kit.GapXS, beside(medallion(animal, 64), kit.Column(0, head, kit.NewParagraph(words.Fact(animal), kit.Body)))))
	}
	return sheets
}

func keysAndCommands(words text.Words) fyne.CanvasObject {
	keys, commands := kit.Column(kit.GapXS), container.New(layout.NewFormLayout())
	for _, shortcut := range shortcuts {
		keys.Add(kit.Column(0, kit.NewText(words.Say(shortcut[0]), kit.Body).Bold(), kit.NewText(words.Say(shortcut[1]), kit.Caption).Fitted(kit.Shrink)))
	}
	inWindow := map[string]lang.Key{words.Word(text.Exit): "cazador-window.does-exit", words.Word(text.Grid): "cazador-window.does-grid"}
	for _, usage := range words.Commands() {
		if does, differs := inWindow[usage.Word]; differs {
			usage.Does = words.Say(does)
		}
		commands.Add(kit.InsetXY(kit.GapXS, 0, kit.NewText(usage.Word, kit.Body).Bold()))
		commands.Add(kit.NewText(usage.Does, kit.Caption).Fitted(kit.Shrink))
	}
	return kit.Columns(kit.GapM, keys, commands)
}

func (s *Screen) showGuide() { s.openGuide(rulesPage) }

func (s *Screen) showSheetOf(animal cazador.Animal) {
	if animal.IsPrey() {
		s.openGuide(preyPage)
	} else {
		s.openGuide(predatorsPage)
	}
}

func (s *Screen) openGuide(at guidePage) {
	if s.guide == nil {
		s.guide = newGuide(s.words)
	}
	s.guide.turnTo(at)
	s.env.ShowDialog(kit.Dialog{Title: s.words.Say("cazador-window.field-guide"), HidesScreen: true, Content: s.guide.content, Size: fyne.NewSize(940, 560), OnKey: s.guide.key})
}
