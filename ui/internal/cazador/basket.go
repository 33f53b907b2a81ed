package cazador

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
)

// A basket shows each kind of prey with the number caught, and faintly if that is none.
type basket struct {
	row      *fyne.Container
	pictures []*kit.Picture
	counts   []*kit.Text
}

func newBasket() *basket {
	const side = 34
	b := &basket{row: container.NewGridWithRows(1)}
	for _, animal := range cazador.Prey() {
		picture, count := kit.NewPicture(pictureOf(animal), side), kit.NewText("", kit.Caption).Bold().Colored(preyInk)
		b.pictures, b.counts = append(b.pictures, picture), append(b.counts, count)
		b.row.Add(kit.Arrange(fyne.NewSquareSize(side), func(size fyne.Size) {
			picture.Resize(fyne.NewSquareSize(side))
			kit.Place(count, side, side/2, size.Width-side, side/2)
		}, picture, count))
	}
	return b
}

func (b *basket) show(v *cazador.View) {
	for i, animal := range cazador.Prey() {
		count, opacity := "", float32(0.22)
		if caught := v.Found(animal); caught > 0 {
			count, opacity = "×"+strconv.Itoa(caught), 1
		}
		b.counts[i].SetText(count)
		b.pictures[i].SetOpacity(opacity)
	}
}
