package newgame

import (
	"regexp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

const (
	contentWidth  = 992
	cardsHeight   = 268
	footHeight    = 76
	headingHeight = 28
	aboutHeight   = 42
	tileHeight    = 40
)

// countAndNoun finds the space after a number, where a line should not break.
var countAndNoun = regexp.MustCompile(`(\d) `)

type card struct{ shadow, paper *canvas.Rectangle }

func newCard() card { return card{kit.NewShape(), kit.NewShape()} }

// draw returns the room on the card.
func (c card) draw(box kit.Rect) kit.Rect {
	box.Shift(0, kit.GapXS).Paint(c.shadow, art.Shadow)
	box.Paint(c.paper, art.Panel)
	return box.Inset(kit.GapM+2, kit.GapS+2)
}

// section is the words around one choice: its heading, and a line on what is chosen.
type section struct{ heading, about *kit.Label }

// draw returns the room between the two.
func (s section) draw(box kit.Rect, heading, about string) kit.Rect {
	box.CutTop(headingHeight).Write(s.heading, heading, kit.DisplayFont(kit.Lead, kit.Accent).FromTop())
	box.CutBottom(aboutHeight).Write(s.about, about, kit.PlainFont(kit.Body-1, kit.Muted))
	return box
}

func (p *Page) draw(page kit.Rect) {
	p.floor.Draw(page, kit.Rect{})
	foot := page.CutBottom(footHeight)
	foot.Inset(-kit.GapXS, 0).Shift(0, kit.GapXS).Paint(p.counter, kit.ShapeStyle{Fill: kit.Saloon.Rim, Edge: kit.Outline, Stroke: kit.Stroke})
	page.CutBottom(kit.GapS)
	cards := page.CutBottom(cardsHeight)
	page.CutBottom(kit.GapM)
	seats := page.CutBottom(seatsHeight)
	banner := page.At(0, 0, page.W, page.H+kit.GapXL)
	banner.Put(p.banner)
	banner.At(0, banner.H, banner.W, kit.GapXS).Paint(p.rail, kit.ShapeStyle{Fill: kit.Outline})

	width := min(page.W-kit.GapXL, contentWidth+160)
	p.drawSeats(seats.Middle(width, seats.H))
	p.drawCards(cards.Middle(width, cards.H))
	p.drawFoot(foot.Middle(width, 52).Shift(0, 2))
}

func (p *Page) drawCards(row kit.Rect) {
	o, words, say := p.options, bangtext.In(p.env.Lang), p.env.Lang.Say
	cast := p.cards[2].draw(row.CutRight(row.W * 0.385))
	row.CutRight(kit.GapM)
	table, part := p.cards[0].draw(row.CutLeft(row.W*0.5)), p.cards[1].draw(row.Inset(kit.GapM/2, 0).Shift(kit.GapM/2, 0))

	deck := countAndNoun.ReplaceAllString(words.Roles(roles.Deck(o.Players)), "$1\u00a0")
	p.players.draw(p.playersWords.draw(table.Row(0, 2, kit.GapS), say("table-new.players"), deck).Middle(table.W, tileHeight), o.Players)
	p.level.draw(p.levelWords.draw(table.Row(1, 2, kit.GapS), say("table-new.bots"), words.AboutLevel(o.Level)).Middle(table.W, tileHeight), o.Level)

	goal := words.Goal(o.Role, o.Players)
	if p.several() {
		goal = say("table-new.all-random")
	}
	p.role.draw(p.roleWords.draw(part, say("table.your-role"), goal).Inset(0, kit.GapXS), o.Role)

	shown := o.Character
	if pointed := p.character.pointed; pointed != nil {
		shown = pointed.value
	}
	heading, about := say("table-new.character"), say("table-new.point-at")
	if shown != characters.Any {
		heading = words.CharacterName(shown)
		about = p.env.Lang.Count("table-new.life-and-ability", int(shown.Traits().Life), lang.Parts{"Ability": words.Ability(shown)})
	}
	p.character.draw(p.characterWords.draw(cast, heading, about), o.Character)
}

func (p *Page) drawFoot(row kit.Rect) {
	say := p.env.Lang.Say
	row.CutRight(230).Fit(p.deal, kit.ButtonLook{Label: say("table-new.deal"), Key: kit.KeyLabel(p.env.Lang, fyne.KeyReturn), Size: kit.Heading - 2, Style: kit.Primary})
	row.CutRight(kit.GapM)
	row.CutRight(214).Inset(0, kit.GapXS).Fit(p.lesson, kit.ButtonLook{Label: say("table-new.lesson"), Key: "L", Size: kit.Body})
	if row.CutRight(kit.GapM); p.canGoBack {
		row.CutRight(200).Inset(0, kit.GapXS).Fit(p.back, kit.ButtonLook{Label: say("table-window.back-to-game"), Key: kit.KeyLabel(p.env.Lang, fyne.KeyEscape), Size: kit.Body})
	} else {
		kit.Hide(p.back)
	}
	row.CutTop(32).Write(p.title, say("table-new.title"), kit.DisplayFont(kit.Heading+4, kit.Brass))
	row.Write(p.tagline, say("table-new.tagline"), kit.PlainFont(kit.Body-1, kit.Paper))
}
