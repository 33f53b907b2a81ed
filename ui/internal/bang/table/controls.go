package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/internal/lang"
	"saloon/ui/internal/kit"
)

// controls sets the pace of the bots' turns, and leads to a new game and the options.
type controls struct {
	group                                        *fyne.Container
	well                                         *canvas.Rectangle
	caption, speed                               *kit.Label
	slower, faster, pause, leave, options, lobby *kit.Button
}

func newCommandButton(input Input, command Command) *kit.Button {
	return kit.NewButton("", func() { input.Press(Button{Command: command}) })
}

func newControls(input Input) *controls {
	c := &controls{
		well: kit.NewShape(), caption: kit.NewLabel(), speed: kit.NewLabel(),
		slower: newCommandButton(input, Slower), faster: newCommandButton(input, Faster), pause: newCommandButton(input, Pause),
		leave: newCommandButton(input, NewGame), options: newCommandButton(input, Options), lobby: newCommandButton(input, Lobby),
	}
	c.group = kit.Group(c.well, c.caption, c.speed, c.slower, c.faster, c.pause, c.lobby, c.leave, c.options)
	return c
}

func smallButton(label string) kit.ButtonLook {
	return kit.ButtonLook{Label: label, Size: kit.Body - 1}
}

// draw takes the room that it needs off the foot of the column.
func (c *controls) draw(column *kit.Rect, pace Pace, p lang.Printer) {
	if pace.Speed == "" {
		kit.Hide(c.group)
		return
	}
	leave := p.Say("table-window.new-game")
	if pace.Remote {
		leave = p.Say("table-window.leave-table")
	}
	box := column.CutBottom(2*sideHeight + kit.GapXS).Enter(c.group)
	column.CutBottom(kit.GapXS)
	row := box.CutBottom(sideHeight)
	row.Column(0, 2, kit.GapXS).Fit(c.leave, smallButton(leave))
	row.Column(1, 2, kit.GapXS).Fit(c.options, smallButton(p.Say("table-window.options")))
	if pace.Remote {
		kit.Hide(c.well, c.caption, c.speed, c.slower, c.faster, c.pause)
		box.CutTop(sideHeight).Fit(c.lobby, smallButton(p.Say("table-window.lobby")))
	} else {
		kit.Hide(c.lobby)
		c.drawPace(box.CutTop(sideHeight), pace, p)
	}
}

func (c *controls) drawPace(row kit.Rect, pace Pace, p lang.Printer) {
	pause := smallButton(p.Say("table-window.pause"))
	if pace.Paused {
		pause.Label, pause.Style = p.Say("table-window.go-on"), kit.Primary
	}
	row.CutRight(row.W*0.33).Fit(c.pause, pause)
	row.CutRight(kit.GapXS)
	row.Paint(c.well, kit.ShapeStyle{Fill: kit.Surface, Edge: kit.Line, Stroke: 1, Radius: kit.Radius})
	row.CutLeft(kit.Target).Fit(c.slower, kit.ButtonLook{Label: "–", Size: kit.Lead, Disabled: pace.Speed == kit.Slow})
	row.CutRight(kit.Target).Fit(c.faster, kit.ButtonLook{Label: "+", Size: kit.Lead, Disabled: pace.Speed == kit.Instant})
	row = row.Inset(0, 2)
	row.CutTop(14).Write(c.caption, p.Say("table-window.speed"), kit.PlainFont(kit.Caption-2, kit.Muted).Centred())
	row.Write(c.speed, p.Say(lang.Key("table-window.speed-"+pace.Speed)), kit.BoldFont(kit.Body-1, kit.Foreground).Centred())
}

// tools is the row of buttons that help to read the table.
type tools struct {
	group             *fyne.Container
	deeds, dice, odds *kit.Button
}

func newTools(input Input, guides guides) *tools {
	t := &tools{deeds: kit.NewButton("", guides.deeds), dice: kit.NewButton("", guides.dice), odds: newCommandButton(input, RoleOdds)}
	t.group = kit.Group(t.deeds, t.dice, t.odds)
	return t
}

func (t *tools) draw(column *kit.Rect, help *Help, p lang.Printer) {
	row := column.CutBottom(max(sideHeight, (kit.Target+1)/column.Zoom)).Enter(t.group)
	column.CutBottom(kit.GapXS + 2)
	if help.OffersOdds {
		odds := smallButton(p.Say("table-window.role-odds"))
		if help.showsOdds() {
			odds.Style = kit.Primary
		}
		row.CutRight(row.W*0.42).Fit(t.odds, odds)
		row.CutRight(kit.GapXS)
	} else {
		kit.Hide(t.odds)
	}
	row.Column(0, 2, kit.GapXS).Fit(t.deeds, smallButton(p.Say("table-window.deeds")))
	row.Column(1, 2, kit.GapXS).Fit(t.dice, smallButton(p.Say("table-window.dice")))
}
