package newgame

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/regulartext"
)

const narrowestSeat, widestSeat = 66, 140

// seatWidths shares a row among the other seats. A person's tile is wider, to make room for the name,
// as long as a bot's can still show its own.
func seatWidths(row float32, others []host.Other) (bot, person float32) {
	const personShare = 1.4
	var bots, people float32
	for _, other := range others {
		if other.Person {
			people++
		} else {
			bots++
		}
	}
	row -= tileGap * (bots + people - 1)
	bot = max(row/(bots+people*personShare), min(narrowestSeat, row/(bots+people)))
	return min(bot, widestSeat), min((row-bots*bot)/max(people, 1), widestSeat)
}

// seatTile is one of the other seats. A person's has a box for the name.
type seatTile struct {
	tile
	anybody *mosaic
	stop    *kit.TabStop
	entry   *kit.Entry
}

// seats is the card that says who sits in the other seats, clockwise from the person.
type seats struct {
	page       *Page
	group      *fyne.Container
	words      section
	tiles      [bang.MaxSeats - 1]seatTile
	host, join *kit.Button
	// fault says why the table was not dealt.
	fault string
}

func newSeats(page *Page) *seats {
	s := &seats{page: page, words: newSection(), host: kit.NewButton("", page.actions.Host), join: kit.NewButton("", page.actions.Join)}
	s.group = kit.Group(s.words.heading, s.words.about)
	for i := range s.tiles {
		t := seatTile{
			newTile(s.group), newMosaic(2), kit.NewTabStop("other "+strconv.Itoa(i+1), page.settled(func() { s.choose(i) })),
			kit.NewEntry(page.env.Lang, options.UsualName(page.env.Lang, i+1)),
		}
		t.entry.OnChanged = func(name string) { page.rename(&page.options.Others[i].Name, name) }
		s.tiles[i] = t
		kit.AddTo[fyne.CanvasObject](s.group, t.anybody.group, t.stop, t.entry)
	}
	kit.AddTo(s.group, s.host, s.join)
	return s
}

func (s *seats) draw(box kit.Rect) {
	box = box.Enter(s.group)
	say, others := s.page.env.Lang.Say, s.page.others()
	top := box.CutTop(kit.Target + 1)
	if s.page.actions.Host == nil || s.page.actions.Join == nil {
		kit.Hide(s.host, s.join)
	} else {
		top.CutRight(150).Inset(2, 0).Shift(2, -3).Fit(s.join, kit.ButtonLook{Label: say("newgame.join"), Key: "J", Size: kit.Caption})
		top.CutRight(150).Inset(2, 0).Shift(0, -3).Fit(s.host, kit.ButtonLook{Label: say("newgame.host"), Key: "H", Size: kit.Caption})
	}
	top.Write(s.words.heading, say("newgame.others"), headingFont)
	if about := box.CutBottom(22); s.fault != "" {
		about.Write(s.words.about, s.fault, kit.BoldFont(kit.Caption, kit.Danger))
	} else {
		about.Write(s.words.about, say("newgame.others-about"), aboutFont)
	}
	box.CutBottom(2)
	bot, person := seatWidths(box.W, others)
	for i, t := range s.tiles {
		if i < len(others) {
			width := bot
			if others[i].Person {
				width = person
				s.suggestName(i, box.At(0, 0, width, 0))
			}
			t.draw(box.CutLeft(width), i, s.item(i, others[i]), others[i])
			box.CutLeft(tileGap)
		} else {
			t.hide()
			kit.Hide(t.anybody.group, t.stop, t.entry)
		}
	}
}

// suggestName shows the usual name in a seat's empty box, or only its number if the box is too narrow.
func (s *seats) suggestName(seat int, tile kit.Rect) {
	const padding = 24
	language, entry := s.page.env.Lang, s.tiles[seat].entry
	name := options.UsualName(language, seat+1)
	if tile.Width(name, kit.PlainFont(kit.Body, nil)) > tile.W-padding {
		name = language.Number(seat + 2)
	}
	if entry.PlaceHolder != name {
		entry.SetPlaceHolder(name)
	}
}

func (t seatTile) draw(cell kit.Rect, seat int, it item, who host.Other) {
	font := t.paint(cell, false, true).Centred()
	inside := cell.Inset(3, 3)
	if who.Person {
		foot := inside.CutBottom(tileHeight + kit.GapXS)
		cell.CutTop(cell.H - foot.H - 3).Put(t.stop)
		putEntry(foot, t.entry)
		kit.Hide(t.label)
	} else {
		cell.Put(t.stop)
		font.Size = kit.Caption - 1
		inside.CutBottom(30).Inset(1, 0).Write(t.label, it.name, font)
		kit.Hide(t.entry)
	}
	side := min(inside.W, inside.H) - kit.GapS
	if all := regulars.All(); !who.Person && who.Regular == "" {
		kit.Hide(t.picture)
		t.anybody.draw(inside.Middle(side, side), it.picture, func(i int) string { return present.RegularPicture(all[(3*seat+i)%len(all)]) })
		return
	}
	kit.Hide(t.anybody.group)
	t.picture.CornerRadius = (kit.Radius - 2) * cell.Zoom
	inside.Middle(side, side).Draw(t.picture, it.picture)
}

// choose opens the gallery of all who could sit in one seat.
func (s *seats) choose(seat int) {
	items := []item{s.item(seat, host.Other{}), s.item(seat, host.Other{Person: true})}
	for _, id := range regulars.All() {
		items = append(items, s.item(seat, host.Other{Regular: id}))
	}
	language := s.page.env.Lang
	s.page.gallery.open(language.Say("newgame.choose-seat", lang.Parts{"Number": language.Number(seat + 2)}), 3, items)
}

func (s *seats) item(seat int, who host.Other) item {
	language, now := s.page.env.Lang, s.page.options.Others[seat]
	it := item{chosen: now.Person == who.Person && now.Regular == who.Regular, choose: func() { s.seat(seat, who) }}
	switch {
	case who.Person:
		it.picture, it.name, it.about = present.Portrait(characters.Plain), language.Say("newgame.person"), language.Say("newgame.person-about")
	case who.Regular == "":
		it.picture, it.name, it.about = present.RolePicture(roles.Secret), language.Say("newgame.whoever"), language.Say("newgame.whoever-about")
	default:
		it.picture, it.name, it.about = present.RegularPicture(who.Regular), regulartext.Name(language, who.Regular), regulartext.Manner(language, who.Regular)
	}
	return it
}

// seat puts somebody in a seat. A regular leaves any other seat, and a name stays for the next person.
func (s *seats) seat(seat int, who host.Other) {
	others := &s.page.options.Others
	for i := range others {
		if others[i].Regular == who.Regular {
			others[i].Regular = ""
		}
	}
	others[seat].Person, others[seat].Regular = who.Person, who.Regular
	s.page.changed()
	if who.Person {
		kit.Focus(s.tiles[seat].entry)
	}
}

// checkNames reports whether the people can be told apart. If not, it says why and goes to the name.
func (s *seats) checkNames() bool {
	language := s.page.env.Lang
	named := options.Named(language, s.page.options)
	names := []string{named.Name}
	for i, other := range named.Others[:named.Players-1] {
		if !other.Person {
			continue
		}
		if slices.ContainsFunc(names, func(earlier string) bool { return strings.EqualFold(earlier, other.Name) }) {
			s.fault = language.Say("newgame.same-names", lang.Parts{"Name": other.Name})
			s.page.Object.Redraw()
			kit.Focus(s.tiles[i].entry)
			return false
		}
		names = append(names, other.Name)
	}
	return true
}
