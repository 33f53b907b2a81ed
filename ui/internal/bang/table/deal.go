package table

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/rivo/uniseg"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

const (
	bandHeight = 50
	// namesInRow is how many people's buttons share a row of the deal's card.
	namesInRow = 4
)

// roleBand is the coloured head of a role card: the badge, a small title and the role's name.
type roleBand struct {
	ground      *canvas.Rectangle
	badge       *kit.Picture
	title, name *kit.Label
}

func newRoleBand(into *fyne.Container) *roleBand {
	b := &roleBand{kit.NewShape(), kit.NewBlankPicture(), kit.NewLabel(), kit.NewLabel()}
	kit.AddTo[fyne.CanvasObject](into, b.ground, b.badge, b.title, b.name)
	return b
}

func (b *roleBand) draw(box kit.Rect, role roles.Role, picture, title, name string) {
	fill, ink := art.RoleColors(role)
	box.Paint(b.ground, kit.ShapeStyle{Fill: fill, Radius: kit.GapXS + 1})
	box.CutLeft(box.H).Inset(3, 3).Draw(b.badge, picture)
	box = box.Inset(kit.GapXS, 2)
	top := box.CutTop(17)
	top.Write(b.title, title, nameFont(top, title, kit.PlainFont(kit.Caption, ink)))
	box.Write(b.name, name, nameFont(box, name, kit.DisplayFont(kit.Heading-2, ink)))
}

// newPeekButton returns a button that shows a seat's role for as long as it is held down.
func newPeekButton(input Input, seat func() bang.Seat) *kit.Button {
	button := kit.NewButton("", nil)
	button.OnHeld = func(down bool) {
		if down {
			input.Press(Button{Command: Peek, Seat: seat()})
		} else {
			input.Press(Button{Command: EndPeek})
		}
	}
	return button
}

// dealCard is the large role card in the middle. On a shared screen it lies face down, with a
// button for each person to hold.
type dealCard struct {
	group                  *fyne.Container
	shadow, paper          *canvas.Rectangle
	band                   *roleBand
	portrait               *kit.Picture
	goal, ability, sheriff *kit.Label
	people                 [bang.MaxSeats]*kit.Button
}

func newDealCard(input Input) *dealCard {
	d := &dealCard{
		shadow: kit.NewShape(), paper: kit.NewShape(), portrait: kit.NewBlankPicture(),
		goal: kit.NewLabel(), ability: kit.NewLabel(), sheriff: kit.NewLabel(),
	}
	d.group = kit.Group(d.shadow, d.paper, d.portrait, d.goal, d.ability, d.sheriff)
	d.band = newRoleBand(d.group)
	for seat := range d.people {
		d.people[seat] = newPeekButton(input, func() bang.Seat { return bang.Seat(seat) })
		kit.AddTo(d.group, d.people[seat])
	}
	return d
}

func (d *dealCard) draw(box kit.Rect, f *frame) {
	box = box.Enter(d.group)
	box.Shift(0, kit.GapXS).Paint(d.shadow, art.Shadow)
	box.Paint(d.paper, art.Paper)
	box = box.Inset(kit.GapS, kit.GapS)
	d.drawPeople(&box, f)

	deal, band := f.scene.Deal, box.CutTop(bandHeight)
	box = box.Inset(kit.GapXS, 2)
	if deal.Role == roles.Secret {
		heading, how := f.lang.Say("table-window.deal-secret"), f.lang.Say("table-window.deal-how")
		if f.scene.View.ThreeWay() {
			heading, how = f.lang.Say("table-window.deal-open"), f.lang.Say("table-window.deal-open-how")
		}
		d.band.draw(band, roles.Secret, present.RolePicture(roles.Secret), f.lang.Say("table-window.deal-title"), heading)
		kit.Hide(d.portrait, d.ability, d.sheriff)
		box.Write(d.goal, how, kit.PlainFont(kit.Body+1, kit.Ink).Centred())
		return
	}
	card := f.presenter.RoleCard(deal.Seat, deal.Role)
	if f.scene.Sharing != 0 {
		card.Title = f.presenter.Words().FullName(deal.Seat)
	}
	d.band.draw(band, card.Role, card.Picture, card.Title, card.Name)
	box.CutBottom(36).Write(d.sheriff, card.Sheriff, kit.BoldFont(kit.Body, art.FaintInk).Centred())
	d.drawCharacter(&box, card, f)
	box.Write(d.goal, card.Goal, kit.DisplayFont(kit.Lead, kit.Ink).Centred())
}

// drawCharacter leaves a shared screen's room to the buttons. The character is no secret.
func (d *dealCard) drawCharacter(box *kit.Rect, card *present.RoleCard, f *frame) {
	if f.scene.Sharing != 0 {
		kit.Hide(d.portrait, d.ability)
		return
	}
	row := box.CutBottom(72)
	d.portrait.CornerRadius = kit.Radius * row.Zoom
	row.CutLeft(row.H).Draw(d.portrait, card.Portrait)
	row.CutLeft(kit.GapS)
	row.Write(d.ability, f.lang.Say("table-window.deal-character", lang.Parts{"Character": card.Character, "Ability": card.Ability}), kit.PlainFont(kit.Body, kit.Ink))
}

func (d *dealCard) drawPeople(box *kit.Rect, f *frame) {
	for seat, button := range d.people {
		if !f.scene.Sharing.Has(bang.Seat(seat)) {
			kit.Hide(button)
		}
	}
	people := f.presenter.Numbered(f.scene.Sharing)
	rows := (len(people) + namesInRow - 1) / namesInRow
	grid := box.CutBottom(float32(rows) * (sideHeight + kit.GapXS))
	for place, person := range people {
		columns := (len(people) + rows - 1) / rows
		cell := grid.Row(place/columns, rows, 0).Inset(0, 2).Column(place%columns, columns, kit.GapXS)
		look := kit.ButtonLook{Label: shortName(cell, person.Name), Key: person.Key, Size: kit.Body - 1, Style: kit.Primary}
		if whole := cell.Width(person.Name, kit.BoldFont(kit.Caption-1, nil)); look.Label != person.Name && person.InName && whole <= cell.W-2*kit.GapS {
			look.Label, look.Key = person.Name, ""
		}
		if f.scene.Deal.Seen.Has(person.Seat) {
			look.Style = kit.Plain
		}
		cell.Fit(d.people[person.Seat], look)
	}
}

// shortName cuts a name to what a small button can show beside its key.
func shortName(button kit.Rect, name string) string {
	const keyAndPadding = 42
	fits := func(words string) bool {
		return button.Width(words, kit.BoldFont(kit.Caption-1, nil)) <= button.W-keyAndPadding
	}
	if fits(name) {
		return name
	}
	short := ""
	for letters := uniseg.NewGraphemes(name); letters.Next() && (short == "" || fits(short+letters.Str()+"…")); {
		short += letters.Str()
	}
	return strings.TrimSpace(short) + "…"
}
