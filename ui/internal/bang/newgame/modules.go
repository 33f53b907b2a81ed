package newgame

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
)

var modulePictures = map[bang.Module]string{
	bang.ModuleDice: "tokens/loudmouth", bang.ModuleChief: present.ChiefPicture,
	bang.ModuleCharacters: present.Portrait(characters.MollyStark), bang.ModuleGhost: present.GhostPicture,
}

// moduleRow is one module's switch, with its picture, its name and a line on what it does. The switch is
// drawn here because the kit's cannot zoom with the page.
type moduleRow struct {
	module      bang.Module
	track, knob *canvas.Rectangle
	picture     *kit.Picture
	name, about *kit.Label
	stop        *kit.TabStop
}

// modules is the card of the Old Saloon expansion.
type modules struct {
	page    *Page
	group   *fyne.Container
	heading *kit.Label
	help    *kit.Button
	rows    []moduleRow
}

func newModules(page *Page) *modules {
	m := &modules{page: page, heading: kit.NewLabel(), help: kit.NewButton("", func() { page.env.ShowHelp("bang") })}
	m.group = kit.Group(m.heading)
	for _, module := range bang.Modules() {
		row := moduleRow{
			module, kit.NewShape(), kit.NewShape(), kit.NewBlankPicture(), kit.NewLabel(), kit.NewLabel(),
			kit.NewTabStop("module "+module.String(), page.settled(func() { m.toggle(module) })),
		}
		m.rows = append(m.rows, row)
		kit.AddTo[fyne.CanvasObject](m.group, row.stop, row.track, row.knob, row.picture, row.name, row.about)
	}
	kit.AddTo(m.group, m.help)
	return m
}

func (m *modules) toggle(module bang.Module) {
	if rules := &m.page.options.Rules; rules.Has(module) {
		*rules = rules.Without(module)
	} else {
		*rules = rules.With(module)
	}
	m.page.changed()
}

func (m *modules) draw(box kit.Rect) {
	box = box.Enter(m.group)
	top, say := box.CutTop(kit.Target+1), m.page.env.Lang.Say
	top.CutRight(90).Shift(0, -3).Fit(m.help, kit.ButtonLook{Label: say("newgame.modules-help"), Size: kit.Caption})
	top.Write(m.heading, say("newgame.modules"), headingFont)
	for i, row := range m.rows {
		m.drawRow(box.Row(i, len(m.rows), 0), row)
	}
}

func (m *modules) drawRow(box kit.Rect, row moduleRow) {
	box.Inset(-kit.GapXS, 0).Put(row.stop)
	on, about := m.page.options.Rules.Has(row.module), aboutFont
	track := box.CutLeft(36).Middle(36, 20)
	knob, style := track.Inset(3, 3), kit.ShapeStyle{Fill: kit.Sunken, Edge: kit.Muted, Stroke: 1.5, Radius: kit.Round}
	if on {
		style.Fill, style.Edge = kit.Leaf, kit.Outline
		knob = knob.CutRight(knob.H)
	} else {
		knob = knob.CutLeft(knob.H)
	}
	track.Paint(row.track, style)
	knob.Paint(row.knob, kit.ShapeStyle{Fill: kit.Paper, Edge: kit.Outline, Stroke: 1.5, Radius: kit.Round})

	row.picture.CornerRadius = kit.GapXS * box.Zoom
	box.CutLeft(40).Middle(26, 26).Draw(row.picture, modulePictures[row.module])
	box.CutLeft(box.W*0.33).Write(row.name, m.page.words.Module(row.module), kit.BoldFont(kit.Caption, kit.Foreground))
	box.CutLeft(kit.GapXS)
	if about.Size = kit.Caption - 1; on && row.module == bang.ModuleGhost && m.page.options.Players < bang.GhostPlayers {
		about.Ink = kit.Danger // the line says that it needs five
	}
	box.Write(row.about, m.page.words.AboutModule(row.module), about)
}
