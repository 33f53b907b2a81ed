package room

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/kit"
)

const noteTitle, notePad = 24, kit.GapS

var notePaper = look.Coat{Fill: kit.Mix(kit.Paper, kit.Brass, 0.38), Edge: kit.Ink, Stroke: kit.Stroke, Radius: kit.Radius}

// note is the coach's card.
type note struct {
	group         *fyne.Container
	shadow, paper *canvas.Rectangle
	star          *kit.Picture
	title, text   *look.Label
}

func newNote() *note {
	n := &note{shadow: look.NewShape(), paper: look.NewShape(), star: look.NewPicture(), title: look.NewLabel(), text: look.NewLabel()}
	n.group = look.Group(n.shadow, n.paper, n.star, n.title, n.text)
	return n
}

// noteHeight returns the height that a note needs in a column.
func noteHeight(column look.Box, shown scene.Note, size kit.TextSize) float32 {
	return noteTitle + column.Inset(notePad+2, 0).Height(shown.Text, look.Plain(size, kit.Ink)) + 2*notePad
}

func (n *note) draw(card look.Box, shown scene.Note, size kit.TextSize) {
	card = card.Enter(n.group)
	card.Shift(0, 3).Paint(n.shadow, look.Shadow)
	card.Paint(n.paper, notePaper)
	card = card.Inset(notePad+2, notePad-1)
	title := card.CutTop(noteTitle)
	title.CutLeft(noteTitle-2).Middle(18, 18).Shift(-2, 0).Draw(n.star, look.Star)
	title.Write(n.title, shown.Title, look.Display(size+1, kit.Ink))
	card.Write(n.text, shown.Text, look.Plain(size, kit.Ink).FromTop())
}
