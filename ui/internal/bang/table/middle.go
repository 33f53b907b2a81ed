package table

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

const (
	supplyHeight = 34
	chipsHeight  = 22
	mostDie      = 76
	mostChips    = 3
)

// middle is the centre of the table. A role card or the result can take the place of the dice.
type middle struct {
	group *fyne.Container
	// turn holds all that those two replace.
	turn       *fyne.Container
	supply     *supply
	tray       kit.Rect
	dice       [dice.Most]*die
	chips      []chip
	alert      *canvas.Rectangle
	prompt     *kit.Label
	result     *result
	deal       *dealCard
	tip        *note
	main, side buttonRow
}

// chip is one of the chances under the dice.
type chip struct {
	pill *kit.Pill
	area *kit.ClickArea
}

func newMiddle(input Input, tips *tooltip, guides guides) *middle {
	m := &middle{supply: newSupply(), alert: kit.NewShape(), prompt: kit.NewLabel(), result: newResult(), deal: newDealCard(input), tip: newNote()}
	m.turn = kit.Group(m.supply.group, m.alert, m.prompt, m.tip.group)
	for i := range mostChips {
		c := chip{kit.NewPill(), tips.area(fmt.Sprint("chip ", i), guides.dice)}
		m.chips = append(m.chips, c)
		kit.AddTo[fyne.CanvasObject](m.turn, c.pill.Object, c.area)
	}
	for position := range m.dice {
		m.dice[position] = newDie(position, input, tips, m.turn)
	}
	m.group = kit.Group(m.turn, m.result.group, m.deal.group)
	m.main, m.side = newButtonRow(input, m.group), newButtonRow(input, m.group)
	return m
}

func (m *middle) draw(whole kit.Rect, f *frame) {
	whole = whole.Enter(m.group)
	box, buttons := whole.Inset(kit.GapXS, 2), f.scene.Buttons
	if f.scene.Deal.Open || f.scene.Tip != (Note{}) { // either takes the second row's room
		buttons.Side = nil
	} else {
		box.CutBottom(kit.GapXS + sideHeight)
	}
	m.main.draw(box.CutBottom(mainHeight), f.lang, buttons.Main, mostMainWidth, kit.Lead-1)
	m.side.draw(box.At(box.X, box.Bottom()+mainHeight+kit.GapXS, box.W, sideHeight), f.lang, buttons.Side, mostSideWidth, kit.Body-1)
	switch {
	case f.scene.Deal.Open:
		kit.Hide(m.turn, m.result.group)
		box.CutBottom(kit.GapS)
		m.deal.draw(box, f)
	case f.Result != nil:
		kit.Hide(m.turn, m.deal.group)
		box.CutBottom(kit.GapM)
		m.result.draw(box.Inset(kit.GapS, 0), f.Result)
	default:
		kit.Hide(m.result.group, m.deal.group)
		whole.Put(m.turn)
		m.drawTurn(box, f)
	}
}

func (m *middle) drawTurn(box kit.Rect, f *frame) {
	m.supply.draw(box.CutTop(supplyHeight), f)
	box.CutTop(kit.GapS)
	// Five dice or six, the tray is as tall, so that nothing under it moves.
	m.tray = box.CutTop(dieLift + min(box.Column(0, dice.Count, kit.GapS).W, mostDie) + kit.GapS + tagHeight)
	m.drawDice(f)
	box.CutTop(kit.GapS - 2)

	var chips []present.Chip
	if f.scene.Help.Chips {
		chips = f.Chips
	}
	row := box.At(0, 0, 0, 0)
	if f.Marking { // even with no chances to show, so that the prompt stays still as dice are clicked
		row = box.CutTop(chipsHeight)
	}
	m.drawChips(row, chips)
	m.drawPrompt(box.Inset(0, 2), f)
}

func (m *middle) drawDice(f *frame) {
	count := len(f.Dice)
	side := min(m.tray.Column(0, max(count, dice.Count), kit.GapS).W, mostDie)
	row := m.tray.Middle(float32(count)*(side+kit.GapS)-kit.GapS, dieLift+side+kit.GapS+tagHeight)
	for i, die := range m.dice {
		if i < count {
			die.draw(row.Column(i, count, kit.GapS), f.Dice[i], f.scene.Airborne.Has(i))
		} else {
			die.hide()
		}
	}
}

func (m *middle) drawChips(row kit.Rect, shown []present.Chip) {
	for i, c := range m.chips {
		if i >= len(shown) {
			kit.Hide(c.pill.Object, c.area)
			continue
		}
		tag := kit.Tag{Words: shown[i].Words, Fill: kit.Saloon.Dim, Ink: kit.Saloon.Muted}
		if shown[i].Chance > 0 {
			tag.Icon, tag.Fill, tag.Ink = shown[i].Picture, art.CardFoot, kit.Ink
		}
		column := row.Column(i, len(m.chips), kit.GapXS)
		column.Inset(0, 1).Pin(c.pill, tag)
		column.Middle(column.W, kit.Target/min(row.Zoom, 1)).Put(c.area)
		c.area.About = shown[i].About
	}
}

func (m *middle) drawPrompt(box kit.Rect, f *frame) {
	if tip := f.scene.Tip; tip != (Note{}) {
		kit.Hide(m.alert, m.prompt)
		box.CutBottom(kit.GapS)
		m.tip.draw(box.Middle(box.W, min(noteHeight(box, tip, kit.Body), box.H)), tip, kit.Body)
		return
	}
	kit.Hide(m.tip.group)
	if f.scene.Refused {
		box = box.Middle(box.W, min(box.H, 56))
		box.Paint(m.alert, kit.ShapeStyle{Fill: kit.Red, Edge: kit.Ink, Stroke: kit.Stroke, Radius: kit.Radius})
		box.Inset(kit.GapS, 2).Write(m.prompt, f.scene.Prompt, kit.BoldFont(kit.Body, kit.Paper).Centred())
		return
	}
	kit.Hide(m.alert)
	words := f.scene.Prompt
	if words == "" {
		words = strings.TrimSpace(f.Whose + " " + f.Prompt)
	}
	box.Write(m.prompt, words, kit.DisplayFont(kit.Lead, kit.Saloon.Text).Centred())
}
