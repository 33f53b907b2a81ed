package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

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
	unsaved        *kit.Text
	tools          *fyne.Container
}

func newFrame(w *Window) *frame {
	f := &frame{handles: map[*tab]*handle{}, notice: newNotice(w.scheduler)}
	f.pages = kit.Arrange(kit.ScreenSize, f.fitPage)
	header, ground := f.header(w), newGround(func() {
		if w.active != nil {
			w.active.motion.Skip()
		}
	})
	// The pages come before the header, so that Tab reaches the game's controls first.
	f.content = kit.Arrange(kit.ScreenSize.AddWidthHeight(0, headerHeight), func(size fyne.Size) {
		ground.Resize(size)
		kit.Place(f.pages, 0, headerHeight, size.Width, size.Height-headerHeight)
		kit.Place(header, 0, 0, size.Width, headerHeight)
		f.notice.layer.Resize(size)
		w.noteResize()
	}, ground, f.pages, header, f.notice.layer)
	return f
}

func (f *frame) header(w *Window) fyne.CanvasObject {
	name := kit.NewTitle("SALOON", kit.Heading).Colored(kit.Brass)
	row := kit.Row(0, kit.InsetXY(kit.GapL, 0, name))
	for _, t := range w.tabs {
		f.handles[t] = newHandle(t.title, kit.NewPicture(t.picture, handleIcon), func() { w.show(t) })
		row.Add(f.handles[t])
	}
	f.unsaved = kit.NewText("Not saving", kit.Caption).Bold().Colored(kit.Danger.Dark)
	f.unsaved.Hide()
	f.tools = row
	row.Objects = append(row.Objects, f.notice.berth, kit.InsetXY(kit.GapS, 0, f.unsaved),
		muteHandle(w),
		newHandle("", paperIcon(theme.SettingsIcon()), w.showSettings),
		newHandle("Help", paperIcon(theme.HelpIcon()), w.showHelp))
	rail := canvas.NewRectangle(kit.Leather)
	rail.SetMinSize(fyne.NewSquareSize(kit.Stroke))
	return container.NewStack(canvas.NewRectangle(headerWood), kit.Column(0, layout.NewSpacer(), rail), row)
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

// fitPage leaves hidden pages alone, so that a resize costs no more with every tab built.
func (f *frame) fitPage(size fyne.Size) {
	for _, page := range f.pages.Objects {
		if page.Visible() {
			page.Resize(size)
		}
	}
}

// warnUnsaved leaves a mark in the header after the notice has gone.
func (f *frame) warnUnsaved() {
	f.unsaved.Show()
	f.tools.Refresh()
}

// ground lies under everything, and takes the clicks that nothing else wants.
type ground struct {
	widget.BaseWidget
	tapped func()
}

func newGround(tapped func()) *ground {
	g := &ground{tapped: tapped}
	g.ExtendBaseWidget(g)
	return g
}

func (g *ground) Tapped(*fyne.PointEvent) { g.tapped() }

func (*ground) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}
