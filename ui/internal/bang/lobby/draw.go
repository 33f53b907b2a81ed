package lobby

import (
	"fmt"
	"regexp"

	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/look"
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

func newCard() card { return card{look.NewShape(), look.NewShape()} }

// draw returns the room on the card.
func (c card) draw(box look.Box) look.Box {
	box.Shift(0, kit.GapXS).Paint(c.shadow, look.Shadow)
	box.Paint(c.paper, look.Panel)
	return box.Inset(kit.GapM+2, kit.GapS+2)
}

// section is the words around one choice: its heading, and a line on what is chosen.
type section struct{ heading, about *look.Label }

// draw returns the room between the two.
func (s section) draw(box look.Box, heading, about string) look.Box {
	box.CutTop(headingHeight).Write(s.heading, heading, look.Display(kit.Lead, kit.Accent).FromTop())
	box.CutBottom(aboutHeight).Write(s.about, about, look.Plain(kit.Body-1, kit.Muted))
	return box
}

func (l *Lobby) draw(page look.Box) {
	l.floor.Draw(page, look.Box{})
	foot := page.CutBottom(footHeight)
	foot.Inset(-kit.GapXS, 0).Shift(0, kit.GapXS).Paint(l.counter, look.Coat{Fill: kit.Saloon.Rim, Edge: kit.Outline, Stroke: kit.Stroke})
	page.CutBottom(kit.GapS)
	cards := page.CutBottom(cardsHeight)
	banner := page.At(0, 0, page.W, page.H+kit.GapXL)
	banner.Put(l.banner)
	banner.At(0, banner.H, banner.W, kit.GapXS).Paint(l.rail, look.Coat{Fill: kit.Outline})

	width := min(page.W-kit.GapXL, contentWidth+160)
	l.drawCards(cards.Middle(width, cards.H))
	l.drawFoot(foot.Middle(width, 52).Shift(0, 2))
}

func (l *Lobby) drawCards(row look.Box) {
	o := l.options
	cast := l.cards[2].draw(row.CutRight(row.W * 0.385))
	row.CutRight(kit.GapM)
	table, part := l.cards[0].draw(row.CutLeft(row.W*0.44)), l.cards[1].draw(row.Inset(kit.GapM/2, 0).Shift(kit.GapM/2, 0))

	deck := countAndNoun.ReplaceAllString(bangtext.Roles(roles.Deck(o.Players)), "$1\u00a0") + "."
	l.players.draw(l.playersWords.draw(table.Row(0, 2, kit.GapS), "Players", deck).Middle(table.W, tileHeight), o.Players)
	l.level.draw(l.levelWords.draw(table.Row(1, 2, kit.GapS), "The bots", bangtext.AboutLevel(o.Level)).Middle(table.W, tileHeight), o.Level)

	name := part.CutBottom(headingHeight + tileHeight + kit.GapXS)
	name.CutTop(headingHeight).Write(l.nameWords.heading, "Your name", look.Display(kit.Lead, kit.Accent).FromTop())
	name.CutTop(min(tileHeight, (l.name.MinSize().Height+kit.GapXS)/name.Zoom)).Put(l.name) // Fyne's entry cannot zoom
	part.CutBottom(kit.GapL)
	l.role.draw(l.roleWords.draw(part, "Your role", bangtext.Goal(o.Role, o.Players)).Inset(0, kit.GapXS), o.Role)

	heading, about := "Your character", bangtext.Ability(o.Character)
	if o.Character != characters.Any {
		heading, about = o.Character.Name(), fmt.Sprintf("%d life. %s", o.Character.Traits().Life, about)
	}
	l.character.draw(l.characterWords.draw(cast, heading, about), o.Character)
}

func (l *Lobby) drawFoot(row look.Box) {
	row.CutRight(230).Fit(l.deal, look.Dress{Label: "Deal me in", Key: "Enter", Size: kit.Heading - 2, Style: kit.Primary})
	row.CutRight(kit.GapM)
	row.CutRight(214).Inset(0, kit.GapXS).Fit(l.lesson, look.Dress{Label: "Learn in five minutes", Key: "L", Size: kit.Body})
	if row.CutRight(kit.GapM); l.canGoBack {
		row.CutRight(200).Inset(0, kit.GapXS).Fit(l.back, look.Dress{Label: "Back to the game", Key: "Esc", Size: kit.Body})
	} else {
		look.Hide(l.back)
	}
	row.CutTop(32).Write(l.title, "BANG! The Dice Game", look.Display(kit.Heading+4, kit.Brass))
	row.Write(l.tagline, "Five dice, secret roles, and no one to trust.", look.Plain(kit.Body-1, kit.Paper))
}
