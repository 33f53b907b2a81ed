package newgame

import (
	"slices"

	"fyne.io/fyne/v2"

	"saloon/ui/internal/kit"
)

// item is one thing in the gallery.
type item struct {
	picture, name string
	// note goes after the name, and about under it.
	note, about string
	chosen      bool
	choose      func()
}

// cell shows one item.
type cell struct {
	tile
	note, about *kit.Label
	area        *kit.ClickArea
}

// gallery covers the page with a choice among many things, each with its picture, name and description.
type gallery struct {
	page  *Page
	group *fyne.Container
	// items is nil while the gallery is closed.
	items   []item
	heading string
	columns int
	// cursor is the item that Enter picks.
	cursor int

	card  card
	title *kit.Label
	back  *kit.Button
	cells []cell
}

func newGallery(page *Page) *gallery {
	g := &gallery{page: page, card: newCard(), title: kit.NewLabel()}
	g.back = kit.NewButton("", g.close)
	g.group = kit.Group(g.card.shadow, g.card.paper, g.title, g.back)
	return g
}

func (g *gallery) isOpen() bool { return g.items != nil }

func (g *gallery) open(heading string, columns int, items []item) {
	g.heading, g.columns, g.items = heading, columns, items
	g.cursor = max(slices.IndexFunc(items, func(it item) bool { return it.chosen }), 0)
	for i := len(g.cells); i < len(items); i++ {
		c := cell{newTile(g.group), kit.NewLabel(), kit.NewLabel(), kit.NewClickArea("", g.page.settled(func() { g.pick(i) }))}
		c.area.Live = true
		g.cells = append(g.cells, c)
		kit.AddTo[fyne.CanvasObject](g.group, c.note, c.about, c.area)
	}
	g.turned()
}

func (g *gallery) close() {
	g.items = nil
	g.turned()
}

func (g *gallery) turned() {
	g.page.clicksFrom = g.page.env.Scheduler.Now().Add(kit.DoubleClickTime / 2) // it is quicker to draw than a page
	kit.Unfocus(g.page.Object)
	g.page.Object.Redraw()
}

func (g *gallery) pick(i int) {
	if i < len(g.items) {
		choose := g.items[i].choose
		g.close()
		choose()
	}
}

func (g *gallery) key(key fyne.KeyName) {
	by := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -g.columns, fyne.KeyDown: g.columns}[key]
	switch to := g.cursor + by; {
	case key == fyne.KeyEscape:
		g.close()
	case key == fyne.KeyReturn || key == fyne.KeySpace:
		g.pick(g.cursor)
	case to >= 0 && to < len(g.items):
		g.cursor = to
		g.page.Object.Redraw()
	}
}

func (g *gallery) draw(box kit.Rect) {
	box = g.card.draw(box.Enter(g.group))
	top, language := box.CutTop(36), g.page.env.Lang
	top.CutRight(130).Inset(0, 2).Fit(g.back, kit.ButtonLook{Label: language.Say("newgame.back"), Key: kit.KeyLabel(language, fyne.KeyEscape), Size: kit.Body})
	top.Write(g.title, g.heading, kit.DisplayFont(kit.Heading, kit.Accent))
	box.CutTop(kit.GapS)
	box.CutBottom(kit.GapXS)
	rows := (len(g.items) + g.columns - 1) / g.columns
	for i, c := range g.cells {
		if i >= len(g.items) {
			c.hide()
			kit.Hide(c.note, c.about, c.area)
			continue
		}
		c.draw(box.Row(i/g.columns, rows, tileGap).Column(i%g.columns, g.columns, tileGap), g.items[i], i == g.cursor)
	}
}

func (c cell) draw(box kit.Rect, it item, atCursor bool) {
	box.Put(c.area)
	c.area.Name = "choose " + it.name
	name, about := c.paint(box, atCursor, true), aboutFont.FromTop()
	if atCursor {
		about.Ink = kit.Ink
	}
	c.drawTick(box, it.chosen)
	box = box.Inset(kit.GapS-1, kit.GapS-2)
	if box.H > 100 { // there are few things, and room to spare
		name.Size, about.Size = kit.Lead, kit.Body-1
		face := box.CutLeft(84)
		c.drawPicture(face.Middle(face.W, face.W), it.picture)
		box.CutLeft(kit.GapS)
		box.CutTop(30).Write(c.label, it.name, name)
		kit.Hide(c.note)
	} else {
		top := box.CutTop(44)
		c.drawPicture(top.CutLeft(top.H), it.picture)
		top.CutLeft(kit.GapS)
		top.CutTop(22).Write(c.label, it.name, name)
		note := about
		note.Size, about.Size = kit.Caption-1, kit.Caption-1
		top.Write(c.note, it.note, note)
		box.CutTop(2)
	}
	box.Write(c.about, it.about, about)
}

func (c cell) drawPicture(box kit.Rect, name string) {
	c.picture.CornerRadius = (kit.Radius - 2) * box.Zoom
	box.Draw(c.picture, name)
}
