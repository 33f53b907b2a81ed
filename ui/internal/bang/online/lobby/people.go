package lobby

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"github.com/rivo/uniseg"

	"saloon/game/bang"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

const (
	// mostRows leaves room for a few who are watching.
	mostRows     = bang.MaxSeats + 3
	tallestRow   = 56
	troubleRoom  = 176
	rowGap       = kit.GapXS + 1
	handOverRoom = 104
)

// people is the card that lists who has joined, with the night's score.
type people struct {
	card
	rows                  []*row
	trouble               *canvas.Rectangle
	troubleTitle, reasons *kit.Label
}

func newPeople(p lang.Printer, view *View, actions Actions) *people {
	c := &people{card: newCard(p, view), trouble: kit.NewShape(), troubleTitle: kit.NewLabel(), reasons: kit.NewLabel()}
	c.rows = kit.Several(mostRows, func() *row { return newRow(p, actions) })
	for _, r := range c.rows {
		kit.AddTo(c.group, r.group)
	}
	kit.AddTo[fyne.CanvasObject](c.group, c.trouble, c.troubleTitle, c.reasons)
	return c
}

func (c *people) draw(box kit.Rect) {
	v := c.view
	heading := c.lang.Say("online.at-the-table", lang.Parts{"People": c.lang.Number(v.players()), "Seats": c.lang.Number(v.seats())})
	if v.games() > 0 {
		heading = c.lang.Count("online.score-after", v.games())
	}
	box = c.open(box, heading)
	if v.NobodyCame {
		c.drawTrouble(box.CutBottom(troubleRoom))
	} else {
		kit.Hide(c.trouble, c.troubleTitle, c.reasons)
	}
	empty := v.seats() - v.players()
	if v.Phase == room.Playing {
		empty = 0
	}
	count := min(len(v.Members)+empty, mostRows)
	height := min(box.H/float32(max(count, 1)), tallestRow)
	for i, r := range c.rows {
		switch line := box.At(box.X, box.Y+height*float32(i), box.W, height-rowGap); {
		case i >= count:
			kit.Hide(r.group)
		case i >= len(v.Members):
			r.drawEmpty(line, c.lang.Say("online.empty-seat"))
		case i == mostRows-1 && len(v.Members) > mostRows:
			r.drawEmpty(line, c.lang.Count("online.more-watching", len(v.Members)-i))
		default:
			r.draw(line, v.Members[i], v)
		}
	}
}

func (c *people) drawTrouble(box kit.Rect) {
	box.Paint(c.trouble, kit.ShapeStyle{Fill: kit.Sunken, Edge: kit.Accent, Stroke: kit.Stroke, Radius: kit.Radius})
	box = box.Inset(kit.GapM, kit.GapS)
	box.CutTop(24).Write(c.troubleTitle, c.lang.Say("online.trouble"), kit.BoldFont(kit.Body+1, kit.Accent))
	reasons := []string{c.lang.Say("online.trouble-mobile"), c.lang.Say("online.trouble-guest"), c.lang.Say("online.trouble-firewall")}
	box.Write(c.reasons, "• "+strings.Join(reasons, "\n• "), kit.PlainFont(kit.Body-1, kit.Foreground))
}

// row is one person, or one empty seat.
type row struct {
	lang                       lang.Printer
	person                     room.Member
	group                      *fyne.Container
	plate, badge               *canvas.Rectangle
	trophy                     *kit.Picture
	initial, name, about, wins *kit.Label
	handOver, remove           *kit.Button
}

func newRow(p lang.Printer, actions Actions) *row {
	r := &row{
		lang: p, plate: kit.NewShape(), badge: kit.NewShape(), initial: kit.NewLabel(), trophy: kit.NewBlankPicture(),
		name: kit.NewLabel(), about: kit.NewLabel(), wins: kit.NewLabel(),
	}
	r.handOver = kit.NewButton("", func() { actions.HandOver(r.person) })
	r.remove = kit.NewButton("", func() { actions.Remove(r.person) }).WithIcon(theme.CancelIcon())
	r.group = kit.Group(r.plate, r.badge, r.initial, r.name, r.about, r.trophy, r.wins, r.handOver, r.remove)
	return r
}

func (r *row) drawEmpty(box kit.Rect, words string) {
	box = box.Enter(r.group)
	box.Paint(r.plate, kit.ShapeStyle{Edge: kit.Line, Stroke: 1, Radius: kit.Radius})
	box.Inset(kit.GapM, 0).Write(r.name, words, kit.PlainFont(kit.Body, kit.Muted))
	kit.Hide(r.badge, r.initial, r.about, r.trophy, r.wins, r.handOver, r.remove)
}

func (r *row) draw(box kit.Rect, person room.Member, v *View) {
	r.person, box = person, box.Enter(r.group)
	plate := kit.ShapeStyle{Fill: kit.Raised, Edge: kit.Line, Stroke: kit.Stroke, Radius: kit.Radius}
	if person.ID == v.You {
		plate.Edge = kit.Brass
	}
	box.Paint(r.plate, plate)
	box = box.Inset(kit.GapS, kit.Stroke)
	side := min(box.H-kit.Stroke, buttonHeight)
	r.drawBadge(box.CutLeft(side).Middle(side, side), person)
	box.CutLeft(kit.GapS)

	if v.games() > 0 {
		const trophySide = 22
		box.CutRight(28).Write(r.wins, r.lang.Number(person.Wins), kit.BoldFont(kit.Lead, kit.Foreground))
		box.CutRight(trophySide+kit.GapXS).Middle(trophySide, trophySide).Draw(r.trophy, art.Trophy)
		box.CutRight(kit.GapS)
	} else {
		kit.Hide(r.trophy, r.wins)
	}
	if v.Owner && person.ID != v.You && !person.Left {
		box.CutRight(side).Middle(side, side).Put(r.remove)
		box.CutRight(kit.GapXS)
	} else {
		kit.Hide(r.remove)
	}
	if v.Owner && person.ID != v.You && person.Seat != bang.NoSeat {
		box.CutRight(handOverRoom).Middle(handOverRoom, side).Fit(r.handOver, kit.ButtonLook{Label: r.lang.Say("online.new-device"), Size: kit.Caption})
	} else {
		kit.Hide(r.handOver)
	}
	r.drawName(box, person, v)
}

// badgeColors tell people apart at a glance. Paper can be read on each.
var badgeColors = []color.Color{kit.Red, kit.Deep, kit.Felt, kit.Plum, kit.Leather, kit.Darken(kit.Ember, 0.25), kit.Wood}

func (r *row) drawBadge(box kit.Rect, person room.Member) {
	fill := badgeColors[uint(person.ID)%uint(len(badgeColors))]
	box.Paint(r.badge, kit.ShapeStyle{Fill: fill, Edge: kit.Ink, Stroke: kit.Stroke, Radius: kit.Round})
	initial, _, _, _ := uniseg.FirstGraphemeClusterInString(person.Name, -1)
	box.Write(r.initial, strings.ToUpper(initial), kit.DisplayFont(kit.TextSize(box.H*0.5), kit.Paper).Centred())
}

func (r *row) drawName(box kit.Rect, person room.Member, v *View) {
	var notes []string
	for _, note := range []struct {
		applies bool
		words   lang.Key
	}{
		{person.ID == v.You, "online.is-you"}, {person.Owner, "online.is-owner"},
		{person.Left, "online.has-left"}, {person.Away && !person.Left, "online.is-away"}, {!person.Here && !person.Away, "online.is-offline"},
		{person.Watches, "online.is-watching"},
		{!person.Watches && person.Seat == bang.NoSeat && v.Phase == room.Playing, "online.is-waiting"},
	} {
		if note.applies {
			notes = append(notes, r.lang.Say(note.words))
		}
	}
	ink, size := kit.Foreground, kit.Lead
	if person.Away || !person.Here {
		ink = kit.Muted
	}
	if len(notes) > 0 {
		size = min(size, kit.TextSize(box.H*0.42))
		box.CutBottom(box.H*0.44).Write(r.about, strings.Join(notes, " · "), kit.PlainFont(min(kit.Caption, size-2), kit.Muted))
	} else {
		kit.Hide(r.about)
	}
	box.Write(r.name, person.Name, kit.BoldFont(size, ink))
}
