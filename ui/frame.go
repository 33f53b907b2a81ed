package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"saloon/internal/lang"
	"saloon/ui/internal/kit"
)

const headerHeight = 42

// headerWood is dark in both themes, like the sign over a door.
var headerWood = kit.Shade{Light: kit.Mix(kit.Wood, kit.Ink, 0.45), Dark: kit.Darken(kit.Ink, 0.35)}

// frame is what the window draws around its screens: the header with its tabs, and the notice.
type frame struct {
	content, pages *fyne.Container
	handles        map[*tab]*handle
	notice         *notice
	// over is the layer over the pages and the header.
	over    *fyne.Container
	unsaved *kit.Text
	// tools is the header's row. It starts with name, which gives way when the row is full.
	tools *fyne.Container
	name  fyne.CanvasObject
	help  *handle
}

func newFrame(w *Window) *frame {
	f := &frame{handles: map[*tab]*handle{}, notice: newNotice(w.scheduler)}
	f.over = container.NewStack()
	f.notice.moveTo(f.over)
	f.pages = kit.Arrange(kit.ScreenSize, f.fitPage)
	header, backdrop := f.header(w), newBackdrop(func() {
		if t := w.active(); t != nil {
			t.env.Motion.Skip()
		}
	})
	// The pages come before the header, so that Tab reaches the game's controls first.
	f.content = kit.Arrange(kit.ScreenSize.AddWidthHeight(0, headerHeight), func(size fyne.Size) {
		backdrop.Resize(size)
		kit.Place(f.pages, 0, headerHeight, size.Width, size.Height-headerHeight)
		kit.Place(header, 0, 0, size.Width, headerHeight)
		f.over.Resize(size)
		w.noteResize()
	}, backdrop, f.pages, header, f.over)
	return f
}

func (f *frame) header(w *Window) fyne.CanvasObject {
	f.name = kit.InsetXY(kit.GapL, 0, kit.NewTitle("SALOON", kit.Heading).Colored(kit.Brass))
	row := kit.Row(0, f.name)
	for _, t := range w.tabs {
		f.handles[t] = newHandle(w.lang.Say(t.title), kit.NewPicture(t.picture, handleIcon), func() { w.show(t) })
		row.Add(f.handles[t])
	}
	f.unsaved = kit.NewText(w.lang.Say("app.not-saving"), kit.Caption).Bold().Colored(kit.Danger.Dark)
	f.unsaved.Hide()
	f.tools, f.help = row, newHandle(w.lang.Say("app.help"), paperIcon(theme.HelpIcon()), w.showHelp)
	row.Objects = append(row.Objects, f.notice.gap, kit.InsetXY(kit.GapS, 0, f.unsaved),
		muteHandle(w), newHandle("", paperIcon(theme.SettingsIcon()), w.showSettings), f.help)
	rail := canvas.NewRectangle(kit.Leather)
	rail.SetMinSize(fyne.NewSquareSize(kit.Stroke))
	return container.NewStack(canvas.NewRectangle(headerWood), kit.Column(0, layout.NewSpacer(), rail),
		kit.Arrange(fyne.Size{}, f.fitTools, row))
}

func (f *frame) fitTools(size fyne.Size) {
	needed := f.tools.MinSize().Width
	if !f.name.Visible() {
		needed += f.name.MinSize().Width
	}
	kit.SetVisible(f.name, needed <= size.Width)
	f.tools.Resize(size)
	f.tools.Layout.Layout(f.tools.Objects, size)
}

// relabel puts the header into another language.
func (f *frame) relabel(p lang.Printer) {
	for t, handle := range f.handles {
		handle.label.SetText(p.Say(t.title))
	}
	f.unsaved.SetText(p.Say("app.not-saving"))
	f.help.label.SetText(p.Say("app.help"))
	f.notice.card.Hide()
	f.fitTools(f.tools.Size())
}

func muteHandle(w *Window) *handle {
	icon := widget.NewIcon(nil)
	show := func(muted bool) {
		speaker := theme.VolumeUpIcon()
		if muted {
			speaker = theme.VolumeMuteIcon()
		}
		icon.SetResource(kit.OnDark(speaker))
	}
	show(kit.MuteSetting.Get(w.settings))
	kit.MuteSetting.Observe(w.settings, show)
	return newHandle("", icon, w.toggleMute)
}

func paperIcon(icon fyne.Resource) fyne.CanvasObject { return widget.NewIcon(kit.OnDark(icon)) }

// show marks a tab's handle, and hides every page but its own.
func (f *frame) show(front *tab) {
	for t, handle := range f.handles {
		handle.setSelected(t == front)
		if t.page != nil {
			kit.SetVisible(t.page, t == front)
		}
	}
	f.fitPage(f.pages.Size())
}

func (f *frame) fitPage(size fyne.Size) { kit.ResizeVisible(f.pages.Objects, size) }

// warnUnsaved leaves a mark in the header after the notice has gone.
func (f *frame) warnUnsaved() {
	f.unsaved.Show()
	f.fitTools(f.tools.Size())
}

// backdrop lies under everything, and takes the clicks that nothing else wants.
type backdrop struct {
	widget.BaseWidget
	tapped func()
}

func newBackdrop(tapped func()) *backdrop {
	g := &backdrop{tapped: tapped}
	g.ExtendBaseWidget(g)
	return g
}

func (g *backdrop) Tapped(*fyne.PointEvent) { g.tapped() }

func (*backdrop) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}
