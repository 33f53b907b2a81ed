package newgame

import (
	"regexp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

const (
	widest        = 1152
	upperHeight   = 212
	lowerHeight   = 186
	footHeight    = 72
	headingHeight = 26
	aboutHeight   = 34
	tileHeight    = 34
)

// The cards: three above and two below.
const (
	tableCard = iota
	roleCard
	characterCard
	seatsCard
	modulesCard
	cardCount
)

var (
	headingFont = kit.DisplayFont(kit.Lead, kit.Accent).FromTop()
	aboutFont   = kit.PlainFont(kit.Caption, kit.Muted)
)

// countAndNoun finds the space after a number, where a line should not break.
var countAndNoun = regexp.MustCompile(`(\d) `)

type card struct{ shadow, paper *canvas.Rectangle }

func newCard() card { return card{kit.NewShape(), kit.NewShape()} }

// draw returns the room on the card.
func (c card) draw(box kit.Rect) kit.Rect {
	box.Shift(0, kit.GapXS).Paint(c.shadow, art.Shadow)
	box.Paint(c.paper, art.Panel)
	return box.Inset(kit.GapM+2, kit.GapS+1)
}

// section is the words around one choice: its heading, and a line on what is chosen.
type section struct{ heading, about *kit.Label }

func newSection() section { return section{kit.NewLabel(), kit.NewLabel()} }

// draw returns the room between the two.
func (s section) draw(box kit.Rect, heading, about string) kit.Rect {
	box.CutTop(headingHeight).Write(s.heading, heading, headingFont)
	box.CutBottom(aboutHeight).Write(s.about, about, aboutFont)
	return box
}

// putEntry keeps an entry as low as it would like to be, since Fyne's cannot zoom.
func putEntry(box kit.Rect, entry *kit.Entry) {
	box.Middle(box.W, min(box.H, (entry.MinSize().Height+kit.GapXS)/box.Zoom)).Put(entry)
}

func (p *Page) draw(page kit.Rect) {
	p.floor.Draw(page, kit.Rect{})
	banner := page.At(0, 0, page.W, page.H-footHeight-lowerHeight-upperHeight/2)
	banner.Put(p.banner)
	banner.At(0, banner.H, banner.W, kit.GapXS).Paint(p.rail, kit.ShapeStyle{Fill: kit.Outline})
	width := min(page.W-kit.GapXL, widest)
	if p.gallery.isOpen() {
		kit.Hide(p.choices)
		p.gallery.draw(page.Middle(width, min(page.H-kit.GapL, 620)))
		return
	}
	kit.Hide(p.gallery.group)
	page = page.Enter(p.choices)
	foot := page.CutBottom(footHeight)
	foot.Inset(-kit.GapXS, 0).Shift(0, kit.GapXS).Paint(p.counter, kit.ShapeStyle{Fill: kit.Saloon.Rim, Edge: kit.Outline, Stroke: kit.Stroke})
	p.drawFoot(foot.Middle(width, 52).Shift(0, 2))

	page.CutBottom(kit.GapS)
	lower := page.CutBottom(lowerHeight).Middle(width, lowerHeight)
	page.CutBottom(kit.GapM)
	upper := page.CutBottom(upperHeight).Middle(width, upperHeight)
	p.drawTable(p.cards[tableCard].draw(upper.Column(0, 3, kit.GapM)))
	p.drawRole(p.cards[roleCard].draw(upper.Column(1, 3, kit.GapM)))
	p.character.draw(p.cards[characterCard].draw(upper.Column(2, 3, kit.GapM)))
	p.modules.draw(p.cards[modulesCard].draw(lower.CutRight(width * 0.43)))
	lower.CutRight(kit.GapM)
	p.seats.draw(p.cards[seatsCard].draw(lower))
}

func (p *Page) drawTable(box kit.Rect) {
	o, say := p.options, p.env.Lang.Say
	deck := say("newgame.roles-dealt", lang.Parts{"Roles": countAndNoun.ReplaceAllString(p.words.Roles(roles.Deck(o.Players)), "$1\u00a0")})
	p.players.draw(p.playersWords.draw(box.Row(0, 2, kit.GapXS), say("newgame.players"), deck), o.Players)
	p.level.draw(p.levelWords.draw(box.Row(1, 2, kit.GapXS), say("newgame.bots"), p.words.AboutLevel(o.Level)), o.Level)
}

func (p *Page) drawRole(box kit.Rect) {
	o, say := p.options, p.env.Lang.Say
	putEntry(box.CutBottom(tileHeight+kit.GapXS), p.name)
	box.CutBottom(headingHeight-2).Write(p.nameWords.heading, say("newgame.name"), headingFont)
	about := p.words.Goal(o.Role, o.Players)
	if p.shared() {
		about = say("newgame.roles-are-secret")
	}
	box.CutBottom(2)
	p.role.draw(p.roleWords.draw(box, say("newgame.role"), about), o.Role)
}

func (p *Page) drawFoot(row kit.Rect) {
	say := p.env.Lang.Say
	row.CutRight(230).Fit(p.deal, kit.ButtonLook{Label: say("newgame.deal"), Key: kit.KeyLabel(p.env.Lang, fyne.KeyReturn), Size: kit.Heading - 2, Style: kit.Primary})
	row.CutRight(kit.GapM)
	row.CutRight(214).Inset(0, kit.GapXS).Fit(p.lesson, kit.ButtonLook{Label: say("newgame.lesson"), Key: "L", Size: kit.Body})
	if row.CutRight(kit.GapM); p.canGoBack {
		row.CutRight(200).Inset(0, kit.GapXS).Fit(p.back, kit.ButtonLook{Label: say("newgame.back-to-game"), Key: kit.KeyLabel(p.env.Lang, fyne.KeyEscape), Size: kit.Body})
	} else {
		kit.Hide(p.back)
	}
	row.CutTop(32).Write(p.title, say("newgame.title"), kit.DisplayFont(kit.Heading+4, kit.Brass))
	row.Write(p.tagline, say("newgame.tagline"), kit.PlainFont(kit.Body-1, kit.Paper))
}
