package cazador

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// A note is one thing that the journal says. Any part may be empty.
type note struct {
	picture          string
	title, body, end string
	// ink colours the title. If it is nil, so does the theme.
	ink color.Color
}

// notesOf tells of a move's events. Its clearings make one note, if the player wants to hear of them.
func notesOf(events []cazador.Event, notifying bool) (notes []note) {
	spread := 0
	for _, event := range events {
		if e, ok := text.EncounterOf(event); ok {
			notes = append(notes, note{pictureOf(e.Animal), e.Headline, e.Line, e.Tally, inkOf(e.Animal)})
		}
		if cleared, ok := event.(cazador.Cleared); ok {
			spread += cleared.Spread()
		}
	}
	if notifying && spread > 0 {
		notes = slices.Insert(notes, 0, note{picture: "hunt/bush", body: text.Spread(spread)})
	}
	return notes
}

// A journal is the card that tells the hunt: a callout for what matters now, over the latest notes.
type journal struct {
	card    *kit.Panel
	page    *fyne.Container
	well    *canvas.Rectangle
	callout *entry
	entries []*entry
}

// mostNotes is more than the tallest journal has room for.
const mostNotes = 12

func newJournal() *journal {
	j := &journal{well: kit.NewBox(kit.Raised, kit.Brass), callout: newEntry(kit.Lead)}
	j.page = kit.Arrange(fyne.Size{}, j.arrange, j.well, j.callout.box)
	for range mostNotes {
		e := newEntry(kit.Body)
		j.entries = append(j.entries, e)
		j.page.Objects = append(j.page.Objects, e.box)
	}
	j.card = kit.NewCard(j.page)
	return j
}

// show tells the notes, which are in the order that they happened, with the latest on top.
func (j *journal) show(callout note, notes []note) {
	j.callout.show(callout)
	for i, e := range j.entries {
		if i < len(notes) {
			e.show(notes[len(notes)-1-i])
		} else {
			e.show(note{})
		}
	}
	j.arrange(j.page.Size())
	kit.Repaint(j.page)
}

// arrange stacks as many whole entries as fit.
func (j *journal) arrange(size fyne.Size) {
	y, calling := float32(0), j.callout.note != note{}
	j.well.Hidden, j.callout.box.Hidden = !calling, !calling
	if calling {
		height := j.callout.place(kit.GapM, kit.GapS, size.Width-2*kit.GapM) + 2*kit.GapS
		kit.Place(j.well, 0, 0, size.Width, height)
		y = height + kit.GapM
	}
	for _, e := range j.entries {
		if e.box.Hidden = (e.note == note{}) || y > size.Height; !e.box.Hidden {
			y += e.place(0, y, size.Width)
			e.box.Hidden = y > size.Height
			y += kit.GapM
		}
	}
}

// An entry draws one note: its picture, and its words beside that.
type entry struct {
	note             note
	box              *fyne.Container
	picture          *kit.Picture
	title, body, end *kit.Text
}

func newEntry(scale kit.TextSize) *entry {
	e := &entry{
		picture: kit.NewPicture("", 0), title: kit.NewTitle("", scale).Fitted(kit.Truncate),
		body: kit.NewParagraph("", kit.Body), end: kit.NewParagraph("", kit.Caption).Colored(kit.Muted).Bold(),
	}
	if e.body.MaxLines = 7; scale == kit.Body {
		e.title.Style = fyne.TextStyle{Bold: true} // the display typeface is too heavy at this size
	}
	e.box = &fyne.Container{Objects: []fyne.CanvasObject{e.picture, e.title, e.body, e.end}}
	return e
}

func (e *entry) show(n note) {
	e.note = n
	e.picture.SetName(n.picture)
	e.title.SetColor(n.ink)
	e.title.SetText(n.title)
	e.body.SetText(typeset(n.body))
	e.end.SetText(n.end)
}

// place lays the entry out at a width, and returns its height.
func (e *entry) place(x, y, width float32) (height float32) {
	const indent, large, small = 56, 48, 22
	var left, side float32
	if e.picture.Hidden = e.note.picture == ""; !e.picture.Hidden {
		if left, side = indent, large; e.note.title == "" {
			side = small
		}
		kit.Place(e.picture, (large-side)/2, 0, side, side)
	}
	for _, words := range []*kit.Text{e.title, e.body, e.end} {
		if words.Hidden = words.Text == ""; !words.Hidden {
			lines := words.HeightFor(width - left)
			kit.Place(words, left, height, width-left, lines)
			height += lines
		}
	}
	height = max(height, side)
	kit.Place(e.box, x, y, width, height)
	return height
}
