package cazador

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// newCast lines up all the animals, over a line that introduces the one under the pointer.
func newCast(open func(cazador.Animal)) fyne.CanvasObject {
	caption := kit.NewText(text.MeetThem, kit.Caption).Colored(kit.Muted).Centered().Fitted(kit.Truncate)
	row := container.NewGridWithRows(1)
	for _, animal := range everyAnimal() {
		p := &portrait{animal: animal, caption: caption, open: open}
		p.ExtendBaseWidget(p)
		row.Add(p)
	}
	return kit.Column(kit.GapXS, row, caption)
}

// A portrait is one animal of the cast. The keyboard reaches the same fact sheets with G.
type portrait struct {
	widget.BaseWidget
	animal  cazador.Animal
	caption *kit.Text
	open    func(cazador.Animal)
}

// CreateRenderer implements [fyne.Widget].
func (p *portrait) CreateRenderer() fyne.WidgetRenderer {
	worth := "+" + text.Stakes(p.animal)
	least, most := p.animal.Damage()
	if p.animal.IsPredator() {
		worth = fmt.Sprintf("−%d HP", most)
	}
	if least != most {
		worth = fmt.Sprintf("−%d…%d", least, most)
	}
	return kit.LaidOut(p, widget.NewSimpleRenderer(kit.Column(0,
		medallion(p.animal, 48),
		kit.NewText(text.SheetOf(p.animal).Name, kit.Caption).Bold().Centered().Fitted(kit.Truncate),
		kit.NewText(worth, kit.Caption).Colored(inkOf(p.animal)).Centered().Fitted(kit.Truncate))))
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
func (p *portrait) MouseIn(*desktop.MouseEvent) { p.caption.SetText(text.Introduction(p.animal)) }

// MouseMoved implements [desktop.Hoverable].
func (*portrait) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (p *portrait) MouseOut() { p.caption.SetText(text.MeetThem) }
