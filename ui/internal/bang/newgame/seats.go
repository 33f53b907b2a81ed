package newgame

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/kit"
)

const seatsHeight = 96

// seats is the row in which each seat is given to a person or a bot. The first is always a person's.
type seats struct {
	group          *fyne.Container
	card           card
	heading, about *kit.Label
	places         [bang.MaxSeats]place
}

// place is one seat: a person's name, or the word for a bot, over the button that swaps the two.
type place struct {
	name  *kit.Entry
	well  *canvas.Rectangle
	label *kit.Label
	swap  *kit.Button
}

func (p *Page) newSeats() *seats {
	s := &seats{card: newCard(), heading: kit.NewLabel(), about: kit.NewLabel()}
	s.group = kit.Group(s.card.shadow, s.card.paper, s.heading, s.about)
	for i := range s.places {
		name := p.nameAt(i)
		at := place{name: kit.NewEntry(options.UsualName(p.env.Lang, i)), well: kit.NewShape(), label: kit.NewLabel(), swap: kit.NewButton("", func() { p.swap(i) })}
		at.name.SetText(*name)
		at.name.OnChanged = func(typed string) { *name = typed }
		s.places[i] = at
		kit.AddTo[fyne.CanvasObject](s.group, at.well, at.label, at.name, at.swap)
	}
	return s
}

func (p *Page) nameAt(place int) *string {
	if place == 0 {
		return &p.options.Name
	}
	return &p.options.Others[place-1].Name
}

func (p *Page) isPerson(place int) bool { return place == 0 || p.options.Others[place-1].Person }

// several reports whether more than one person will play.
func (p *Page) several() bool { return options.Several(p.options) }

func (p *Page) swap(place int) {
	setter(p, &p.options.Others[place-1].Person)(!p.isPerson(place))
	if p.isPerson(place) {
		kit.Focus(p.seats.places[place].name)
	}
}

func (p *Page) drawSeats(box kit.Rect) {
	s, say := p.seats, p.env.Lang.Say
	box = s.card.draw(box.Enter(s.group))
	words := box.CutLeft(112)
	words.CutTop(24).Write(s.heading, say("table-new.seats"), kit.DisplayFont(kit.Lead, kit.Accent))
	words.Write(s.about, say("table-new.seats-about"), kit.PlainFont(kit.Caption, kit.Muted))
	box.CutLeft(kit.GapS)
	for i, at := range s.places {
		if i >= p.options.Players {
			kit.Hide(at.name, at.well, at.label, at.swap)
			continue
		}
		column := box.Column(i, max(p.options.Players, usualColumns), 6)
		top, bottom := column.Row(0, 2, kit.GapXS), column.Row(1, 2, kit.GapXS)
		swap := say("table-new.add-person")
		if p.isPerson(i) {
			swap = say("table-new.use-bot")
			kit.Hide(at.well, at.label)
			top.Middle(top.W, min(top.H, at.name.MinSize().Height/top.Zoom)).Put(at.name) // Fyne's entry cannot zoom
		} else {
			kit.Hide(at.name)
			top.Paint(at.well, kit.ShapeStyle{Fill: kit.Sunken, Edge: kit.Line, Stroke: 1, Radius: kit.Radius})
			top.Write(at.label, say("table-new.bot"), kit.BoldFont(kit.Body, kit.Muted).Centred())
		}
		if i == 0 {
			kit.Hide(at.swap)
			bottom.Write(at.label, say("table-new.your-name"), kit.PlainFont(kit.Body-1, kit.Muted).Centred())
		} else {
			bottom.Fit(at.swap, kit.ButtonLook{Label: swap, Size: kit.Body - 1})
		}
	}
}

// usualColumns keeps the seats of a small table from growing too wide.
const usualColumns = 5
