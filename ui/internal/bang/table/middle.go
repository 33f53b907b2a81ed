package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

const (
	supplyHeight = 34
	risksHeight  = 22
	mostDie      = 76
)

// middle is the centre of the table. At the end of a game the result takes the place of the dice.
type middle struct {
	group   *fyne.Container
	supply  *supply
	dice    [dice.Count]*die
	risks   []*kit.Pill
	alert   *canvas.Rectangle
	prompt  *kit.Label
	result  *result
	buttons *buttons
}

func newMiddle(input Input) *middle {
	m := &middle{
		supply: newSupply(), risks: kit.Several(3, kit.NewPill), alert: kit.NewShape(), prompt: kit.NewLabel(),
		result: newResult(), buttons: newButtons(input),
	}
	m.group = kit.Group(m.supply.group, m.alert, m.prompt, m.result.group, m.buttons.group)
	for position := range m.dice {
		m.dice[position] = newDie(position, input, m.group)
	}
	for _, pill := range m.risks {
		kit.AddTo(m.group, pill.Object)
	}
	return m
}

func (m *middle) draw(box kit.Rect, s *Scene) {
	box = box.Enter(m.group).Inset(kit.GapXS, 2)
	m.buttons.draw(box.CutBottom(buttonsHeight), s.Buttons)
	if s.Result.Headline != "" {
		m.clear()
		box.CutBottom(kit.GapM)
		m.result.draw(box.Inset(kit.GapS, 0), s)
		return
	}
	kit.Hide(m.result.group)
	m.supply.draw(box.CutTop(supplyHeight), s)
	box.CutTop(kit.GapS)
	side := min(box.Column(0, dice.Count, kit.GapS).W, mostDie)
	row := box.CutTop(dieLift + side + kit.GapS + tagHeight)
	row = row.Middle(dice.Count*(side+kit.GapS)-kit.GapS, row.H)
	for i, die := range m.dice {
		die.draw(row.Column(i, dice.Count, kit.GapS), s)
	}
	box.CutTop(kit.GapS - 2)
	risks := box.At(0, 0, 0, 0)
	if s.Choice.Marking { // even with no odds to show, so that the prompt stays still as dice are clicked
		risks = box.CutTop(risksHeight)
	}
	if s.Choice.WithRisks {
		m.drawRisks(risks, s.Choice.Risks)
	} else {
		m.hideRisks()
	}
	m.drawPrompt(box.Inset(0, kit.GapXS), s)
}

func (m *middle) clear() {
	kit.Hide(m.supply.group, m.alert, m.prompt)
	m.hideRisks()
	for _, die := range m.dice {
		die.hide()
	}
}

func (m *middle) hideRisks() {
	for _, pill := range m.risks {
		kit.Hide(pill.Object)
	}
}

func (m *middle) drawRisks(row kit.Rect, risks coach.Odds) {
	for i, risk := range []struct {
		name   string
		face   dice.Face
		chance float64
	}{{"Attack", dice.Arrow, risks.Attack}, {"Dynamite", dice.Dynamite, risks.Dynamite}, {"Gatling", dice.Gatling, risks.Gatling}} {
		tag := kit.Tag{Words: risk.name + " " + bangtext.Percent(risk.chance), Fill: kit.Saloon.Dim, Ink: kit.Saloon.Muted}
		if risk.chance > 0 {
			tag.Icon, tag.Fill, tag.Ink = art.Face(risk.face), art.CardFoot, kit.Ink
		}
		row.Column(i, len(m.risks), kit.GapXS).Inset(0, 1).Pin(m.risks[i], tag)
	}
}

func (m *middle) drawPrompt(box kit.Rect, s *Scene) {
	if !s.Refused {
		kit.Hide(m.alert)
		box.Write(m.prompt, s.Prompt, kit.DisplayFont(kit.Lead, kit.Saloon.Text).Centred())
		return
	}
	box = box.Middle(box.W, min(box.H, 56))
	box.Paint(m.alert, kit.ShapeStyle{Fill: kit.Red, Edge: kit.Ink, Stroke: kit.Stroke, Radius: kit.Radius})
	box.Inset(kit.GapS, 2).Write(m.prompt, s.Prompt, kit.BoldFont(kit.Body, kit.Paper).Centred())
}
