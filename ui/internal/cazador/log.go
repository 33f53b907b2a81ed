package cazador

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"saloon/game/cazador"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// A note is one thing that the log says. Any part may be empty.
type note struct {
	picture          string
	title, body, end string
	// ink colours the title. If it is nil, so does the theme.
	ink color.Color
}

// notesOf tells of a move's events. Its clearings make one note, if the player wants them logged.
func notesOf(words text.Words, events []cazador.Event, clearings bool) (notes []note) {
	spread := 0
	for _, event := range events {
		if e, ok := words.Encounter(event); ok {
			notes = append(notes, note{pictureOf(e.Animal), e.Headline, e.Line, e.Tally, inkOf(e.Animal)})
		}
		if cleared, ok := event.(cazador.Cleared); ok {
			spread += cleared.Spread()
		}
	}
	if clearings && spread > 0 {
		notes = slices.Insert(notes, 0, note{picture: "hunt/bush", body: words.Clearing(spread)})
	}
	return notes
}

// A huntLog is the card that tells the hunt: a callout for what matters now, over a list of all that
// has happened, the latest first.
type huntLog struct {
	card    *kit.Panel
	page    *fyne.Container
	well    *canvas.Rectangle
	callout *entry
	list    *kit.List
	notes   []note

	// Rows differ in height. The gauge measures each note once for each width and size of text.
	gauge    *entry
	heights  map[note]float32
	measured fyne.Size
}

// scrollRoom keeps the words clear of the list's scroll bar.
const scrollRoom = kit.GapS

func newHuntLog() *huntLog {
	l := &huntLog{well: kit.NewBox(kit.Raised, kit.Brass), callout: newEntry(kit.Lead), gauge: newEntry(kit.Body), heights: map[note]float32{}}
	l.list = kit.NewList(
		func() int { return len(l.notes) },
		func() fyne.CanvasObject { return newLogRow() },
		func(row int, object fyne.CanvasObject) {
			if row < len(l.notes) {
				object.(*logRow).show(l.notes[row])
			}
		})
	l.list.HideSeparators = true
	l.page = kit.Arrange(fyne.Size{}, l.arrange, l.well, l.callout.box, l.list)
	l.card = kit.NewCard(l.page)
	return l
}

// show tells the notes, which are in the order that they happened. News scrolls back to the top.
func (l *huntLog) show(callout note, notes []note) {
	slices.Reverse(notes)
	news := !slices.Equal(notes, l.notes)
	if len(notes) < len(l.notes) {
		clear(l.heights) // another hunt, with other notes
	}
	l.notes = notes
	l.callout.show(callout)
	if l.arrange(l.page.Size()); news {
		l.list.ScrollToTop()
		l.list.Refresh()
	}
	kit.Repaint(l.page)
}

func (l *huntLog) arrange(size fyne.Size) {
	y, calling := float32(0), l.callout.note != note{}
	l.well.Hidden, l.callout.box.Hidden = !calling, !calling
	if calling {
		height := l.callout.place(kit.GapM, kit.GapS, size.Width-2*kit.GapM) + 2*kit.GapS
		kit.Place(l.well, 0, 0, size.Width, height)
		y = height + kit.GapS
	}
	kit.SetVisible(l.list, size.Height-y >= kit.Target)
	kit.Place(l.list, 0, y, size.Width, max(size.Height-y, 0))
	if now := fyne.NewSize(size.Width, kit.Body.Points()); now != l.measured {
		l.measured = now
		clear(l.heights)
	}
	for row, n := range l.notes {
		if _, known := l.heights[n]; !known {
			l.gauge.show(n)
			l.heights[n] = l.gauge.place(0, 0, size.Width-scrollRoom) + kit.GapS
		}
		l.list.SetItemHeight(row, l.heights[n])
	}
}

// A logRow is an entry in the list.
type logRow struct {
	widget.BaseWidget
	entry *entry
}

func newLogRow() *logRow {
	r := &logRow{entry: newEntry(kit.Body)}
	r.ExtendBaseWidget(r)
	return r
}

func (r *logRow) show(n note) {
	r.entry.show(n)
	r.arrange(r.Size())
}

func (r *logRow) arrange(size fyne.Size) { r.entry.place(0, 0, size.Width-scrollRoom) }

// CreateRenderer implements [fyne.Widget].
func (r *logRow) CreateRenderer() fyne.WidgetRenderer {
	return kit.LaidOut(r, widget.NewSimpleRenderer(kit.Arrange(fyne.NewSize(0, kit.Target), r.arrange, r.entry.box)))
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
		picture: kit.NewPicture("", 0), title: kit.NewTitle("", scale).Fitted(kit.Wrap),
		body: kit.NewParagraph("", kit.Body), end: kit.NewParagraph("", kit.Caption).Colored(kit.Muted).Bold(),
	}
	if scale == kit.Body {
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
