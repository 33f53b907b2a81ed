package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

const (
	supplyHeight = 34
	risksHeight  = 22
	mostDie      = 76
)

// middle is the centre of the table. At the end of a game the verdict takes the place of the dice.
type middle struct {
	group   *fyne.Container
	supply  *supply
	dice    [dice.Count]*die
	risks   []*look.Pill
	alert   *canvas.Rectangle
	prompt  *look.Label
	verdict *verdict
	buttons *buttons
}

func newMiddle(input scene.Input) *middle {
	m := &middle{
		supply: newSupply(), risks: look.Several(3, look.NewPill), alert: look.NewShape(), prompt: look.NewLabel(),
		verdict: newVerdict(), buttons: newButtons(input),
	}
	m.group = look.Group(m.supply.group, m.alert, m.prompt, m.verdict.group, m.buttons.group)
	for position := range m.dice {
		m.dice[position] = newDie(position, input, m.group)
	}
	for _, pill := range m.risks {
		look.Add(m.group, pill.Object)
	}
	return m
}

func (m *middle) draw(box look.Box, s *scene.Scene) {
	box = box.Enter(m.group).Inset(kit.GapXS, 2)
	m.buttons.draw(box.CutBottom(buttonsHeight), s.Buttons)
	if s.Verdict.Headline != "" {
		m.clear()
		box.CutBottom(kit.GapM)
		m.verdict.draw(box.Inset(kit.GapS, 0), s)
		return
	}
	look.Hide(m.verdict.group)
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
	look.Hide(m.supply.group, m.alert, m.prompt)
	m.hideRisks()
	for _, die := range m.dice {
		die.hide()
	}
}

func (m *middle) hideRisks() {
	for _, pill := range m.risks {
		look.Hide(pill.Object)
	}
}

func (m *middle) drawRisks(row look.Box, risks coach.Odds) {
	for i, risk := range []struct {
		name   string
		face   dice.Face
		chance float64
	}{{"Attack", dice.Arrow, risks.Attack}, {"Dynamite", dice.Dynamite, risks.Dynamite}, {"Gatling", dice.Gatling, risks.Gatling}} {
		tag := look.Tag{Words: risk.name + " " + bangtext.Percent(risk.chance), Fill: kit.Saloon.Dim, Ink: kit.Saloon.Muted}
		if risk.chance > 0 {
			tag.Icon, tag.Fill, tag.Ink = look.Face(risk.face), look.CardFoot, kit.Ink
		}
		row.Column(i, len(m.risks), kit.GapXS).Inset(0, 1).Pin(m.risks[i], tag)
	}
}

func (m *middle) drawPrompt(box look.Box, s *scene.Scene) {
	if !s.Refused {
		look.Hide(m.alert)
		box.Write(m.prompt, s.Prompt, look.Display(kit.Lead, kit.Saloon.Text).Centred())
		return
	}
	box = box.Middle(box.W, min(box.H, 56))
	box.Paint(m.alert, look.Coat{Fill: kit.Red, Edge: kit.Ink, Stroke: kit.Stroke, Radius: kit.Radius})
	box.Inset(kit.GapS, 2).Write(m.prompt, s.Prompt, look.Bold(kit.Body, kit.Paper).Centred())
}
