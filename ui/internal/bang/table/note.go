package table

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

const noteTitle, notePad = 24, kit.GapS

var notePaper = kit.ShapeStyle{Fill: kit.Mix(kit.Paper, kit.Brass, 0.38), Edge: kit.Ink, Stroke: kit.Stroke, Radius: kit.Radius}

// note draws a [Note].
type note struct {
	group         *fyne.Container
	shadow, paper *canvas.Rectangle
	star          *kit.Picture
	title, text   *kit.Label
}

func newNote() *note {
	n := &note{shadow: kit.NewShape(), paper: kit.NewShape(), star: kit.NewBlankPicture(), title: kit.NewLabel(), text: kit.NewLabel()}
	n.group = kit.Group(n.shadow, n.paper, n.star, n.title, n.text)
	return n
}

// noteHeight returns the height that a note needs in a column.
func noteHeight(column kit.Rect, shown Note, size kit.TextSize) float32 {
	return noteTitle + column.Inset(notePad+2, 0).Height(shown.Text, kit.PlainFont(size, kit.Ink)) + 2*notePad
}

func (n *note) draw(card kit.Rect, shown Note, size kit.TextSize) {
	card = card.Enter(n.group)
	card.Shift(0, 3).Paint(n.shadow, art.Shadow)
	card.Paint(n.paper, notePaper)
	card = card.Inset(notePad+2, notePad-1)
	title := card.CutTop(noteTitle)
	title.CutLeft(noteTitle-2).Middle(18, 18).Shift(-2, 0).Draw(n.star, cmp.Or(shown.Picture, art.Star))
	title.Write(n.title, shown.Title, kit.DisplayFont(size+1, kit.Ink))
	card.Write(n.text, shown.Text, kit.PlainFont(size, kit.Ink).FromTop())
}
