package sidebar

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/kit"
)

const rowHeight = 35

// controls sets the pace of the bots' turns, and leads to a new game and the options.
type controls struct {
	group                                 *fyne.Container
	well                                  *canvas.Rectangle
	caption, speed                        *look.Label
	slower, faster, pause, fresh, options *kit.Button
}

func newControls(input scene.Input) *controls {
	button := func(command scene.Command) *kit.Button {
		return kit.NewButton("", func() { input.Press(scene.Button{Command: command}) })
	}
	c := &controls{
		well: look.NewShape(), caption: look.NewLabel(), speed: look.NewLabel(),
		slower: button(scene.Slower), faster: button(scene.Faster), pause: button(scene.Pause),
		fresh: button(scene.NewGame), options: button(scene.Options),
	}
	c.group = look.Group(c.well, c.caption, c.speed, c.slower, c.faster, c.pause, c.fresh, c.options)
	return c
}

// draw takes the room that it needs off the foot of the column.
func (c *controls) draw(column *look.Box, pace scene.Pace) {
	if pace.Speed == "" {
		look.Hide(c.group)
		return
	}
	box := column.CutBottom(2*rowHeight + kit.GapXS).Enter(c.group)
	column.CutBottom(kit.GapS)

	row, pause := box.CutTop(rowHeight), look.Dress{Label: "Pause", Size: kit.Body - 1}
	if pace.Paused {
		pause.Label, pause.Style = "Go on", kit.Primary
	}
	row.CutRight(row.W*0.33).Fit(c.pause, pause)
	row.CutRight(kit.GapXS)
	row.Paint(c.well, look.Coat{Fill: kit.Surface, Edge: kit.Line, Stroke: 1, Radius: kit.Radius})
	row.CutLeft(kit.Target).Fit(c.slower, look.Dress{Label: "–", Size: kit.Lead, Disabled: pace.Speed == kit.Slow})
	row.CutRight(kit.Target).Fit(c.faster, look.Dress{Label: "+", Size: kit.Lead, Disabled: pace.Speed == kit.Instant})
	row = row.Inset(0, 2)
	row.CutTop(14).Write(c.caption, "Speed", look.Plain(kit.Caption-2, kit.Muted).Centred())
	row.Write(c.speed, strings.ToUpper(string(pace.Speed[:1]))+string(pace.Speed[1:]), look.Bold(kit.Body-1, kit.Foreground).Centred())

	row = box.CutBottom(rowHeight)
	row.Column(0, 2, kit.GapXS).Fit(c.fresh, look.Dress{Label: "New game", Size: kit.Body - 1})
	row.Column(1, 2, kit.GapXS).Fit(c.options, look.Dress{Label: "Options", Size: kit.Body - 1})
}
