package table

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/kit"
)

const rowHeight = 35

// controls sets the pace of the bots' turns, and leads to a new game and the options.
type controls struct {
	group                                 *fyne.Container
	well                                  *canvas.Rectangle
	caption, speed                        *kit.Label
	slower, faster, pause, fresh, options *kit.Button
}

func newControls(input Input) *controls {
	button := func(command Command) *kit.Button {
		return kit.NewButton("", func() { input.Press(Button{Command: command}) })
	}
	c := &controls{
		well: kit.NewShape(), caption: kit.NewLabel(), speed: kit.NewLabel(),
		slower: button(Slower), faster: button(Faster), pause: button(Pause),
		fresh: button(NewGame), options: button(Options),
	}
	c.group = kit.Group(c.well, c.caption, c.speed, c.slower, c.faster, c.pause, c.fresh, c.options)
	return c
}

// draw takes the room that it needs off the foot of the column.
func (c *controls) draw(column *kit.Rect, pace Pace) {
	if pace.Speed == "" {
		kit.Hide(c.group)
		return
	}
	box := column.CutBottom(2*rowHeight + kit.GapXS).Enter(c.group)
	column.CutBottom(kit.GapS)

	row, pause := box.CutTop(rowHeight), kit.ButtonLook{Label: "Pause", Size: kit.Body - 1}
	if pace.Paused {
		pause.Label, pause.Style = "Go on", kit.Primary
	}
	row.CutRight(row.W*0.33).Fit(c.pause, pause)
	row.CutRight(kit.GapXS)
	row.Paint(c.well, kit.ShapeStyle{Fill: kit.Surface, Edge: kit.Line, Stroke: 1, Radius: kit.Radius})
	row.CutLeft(kit.Target).Fit(c.slower, kit.ButtonLook{Label: "–", Size: kit.Lead, Disabled: pace.Speed == kit.Slow})
	row.CutRight(kit.Target).Fit(c.faster, kit.ButtonLook{Label: "+", Size: kit.Lead, Disabled: pace.Speed == kit.Instant})
	row = row.Inset(0, 2)
	row.CutTop(14).Write(c.caption, "Speed", kit.PlainFont(kit.Caption-2, kit.Muted).Centred())
	row.Write(c.speed, strings.ToUpper(string(pace.Speed[:1]))+string(pace.Speed[1:]), kit.BoldFont(kit.Body-1, kit.Foreground).Centred())

	row = box.CutBottom(rowHeight)
	row.Column(0, 2, kit.GapXS).Fit(c.fresh, kit.ButtonLook{Label: "New game", Size: kit.Body - 1})
	row.Column(1, 2, kit.GapXS).Fit(c.options, kit.ButtonLook{Label: "Options", Size: kit.Body - 1})
}
