package cazador

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// newAnimalRow lines up all the animals, over a line that introduces the one under the pointer.
func newAnimalRow(words text.Words, open func(cazador.Animal)) fyne.CanvasObject {
	caption := kit.NewText(words.Say("cazador-window.meet-them"), kit.Caption).Colored(kit.Muted).Centered().Fitted(kit.Shrink)
	row := container.NewGridWithRows(1)
	for _, animal := range everyAnimal() {
		p := &portrait{words: words, animal: animal, caption: caption, open: open}
		p.ExtendBaseWidget(p)
		row.Add(p)
	}
	return kit.Column(kit.GapXS, row, caption)
}

// A portrait is one animal of the row. The keyboard reaches the same fact sheets in the guide.
type portrait struct {
	widget.BaseWidget
	words   text.Words
	animal  cazador.Animal
	caption *kit.Text
	open    func(cazador.Animal)
}

// CreateRenderer implements [fyne.Widget].
func (p *portrait) CreateRenderer() fyne.WidgetRenderer {
	return kit.LaidOut(p, widget.NewSimpleRenderer(kit.Column(0,
		medallion(p.animal, 48),
		kit.NewText(text.NamesOf(p.animal).Whole, kit.Caption).Bold().Centered().Fitted(kit.Shrink),
		kit.NewText(p.words.ShortWorth(p.animal), kit.Caption).Colored(inkOf(p.animal)).Centered().Fitted(kit.Shrink))))
}

// medallion shows an animal on the ground of its kind.
func medallion(animal cazador.Animal, side float32) fyne.CanvasObject {
	ground := kit.NewPanel(groundOf(animal), kit.NewPicture(pictureOf(animal), side))
	ground.Padding = kit.Stroke
	return ground
}

// Tapped implements [fyne.Tappable].
func (p *portrait) Tapped(*fyne.PointEvent) { p.open(p.animal) }

// Cursor implements [desktop.Cursorable].
func (*portrait) Cursor() desktop.Cursor { return desktop.PointerCursor }

// MouseIn implements [desktop.Hoverable].
func (p *portrait) MouseIn(*desktop.MouseEvent) { p.caption.SetText(p.words.Introduction(p.animal)) }

// MouseMoved implements [desktop.Hoverable].
func (*portrait) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (p *portrait) MouseOut() { p.caption.SetText(p.words.Say("cazador-window.meet-them")) }
