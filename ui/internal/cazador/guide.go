package cazador

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// A leaf is one page of the guide.
type leaf int

const (
	rulesLeaf leaf = iota
	preyLeaf
	predatorsLeaf
	keysLeaf
)

func (l leaf) String() string {
	return [...]string{"Story and rules", "Prey", "Predators", "Keys and commands"}[l]
}

// A guide keeps the story, the rules, the fact sheets and the keys one click from the hunt.
type guide struct {
	content *fyne.Container
	tabs    *kit.Segments[leaf]
	leaves  *fyne.Container
}

func newGuide() *guide {
	g := &guide{leaves: container.NewStack(
		kit.Column(kit.GapM, storyAndRules(), kit.NewParagraph(text.Coordinates, kit.Body).Colored(kit.Muted)),
		factSheets(cazador.Prey()), factSheets(cazador.Predators()), keysAndCommands())}
	g.tabs = kit.NewSegments([]leaf{rulesLeaf, preyLeaf, predatorsLeaf, keysLeaf}, leaf.String, g.turnTo)
	g.content = kit.Column(kit.GapM, g.tabs, g.leaves)
	return g
}

func (g *guide) turnTo(to leaf) {
	g.tabs.Select(to)
	for i, page := range g.leaves.Objects {
		kit.SetVisible(page, leaf(i) == to)
	}
	g.content.Refresh()
}

func (g *guide) key(key fyne.KeyName) {
	if arrow, ok := arrows[key]; ok {
		g.tabs.Choose(g.tabs.Selected() + leaf(arrow[0]))
	}
}

func factSheets(animals []cazador.Animal) fyne.CanvasObject {
	sheets := container.NewGridWithColumns(2)
	for _, animal := range animals {
		sheet := text.SheetOf(animal)
		head := kit.Row(kit.GapS, kit.NewText(sheet.FullName(), kit.Body).Bold(), kit.NewText(text.Stakes(animal), kit.Caption).Bold().Colored(inkOf(animal)))
		sheets.Add(kit.Inset(kit.GapXS, beside(medallion(animal, 64), kit.Column(0, head, kit.NewParagraph(sheet.Fact, kit.Body)))))
	}
	return sheets
}

func keysAndCommands() fyne.CanvasObject {
	keys, commands := kit.Column(kit.GapXS), container.New(layout.NewFormLayout())
	for _, control := range text.Controls() {
		keys.Add(kit.Column(0, kit.NewText(control.How, kit.Body).Bold(), kit.NewText(control.Does, kit.Caption).Fitted(kit.Truncate)))
	}
	for _, usage := range text.Commands() {
		commands.Add(kit.InsetXY(kit.GapXS, 0, kit.NewText(string(usage.Command), kit.Body).Bold()))
		commands.Add(kit.NewText(usage.Does, kit.Caption).Fitted(kit.Truncate))
	}
	return container.NewGridWithColumns(2, keys, commands)
}

func (s *Screen) showGuide() { s.openGuide(rulesLeaf) }

func (s *Screen) showSheetOf(animal cazador.Animal) {
	if animal.IsPrey() {
		s.openGuide(preyLeaf)
	} else {
		s.openGuide(predatorsLeaf)
	}
}

func (s *Screen) openGuide(at leaf) {
	if s.guide == nil {
		s.guide = newGuide()
	}
	s.guide.turnTo(at)
	s.env.ShowDialog(kit.Dialog{Title: "Field guide", Content: s.guide.content, Size: fyne.NewSize(860, 530), OnKey: s.guide.key})
}
