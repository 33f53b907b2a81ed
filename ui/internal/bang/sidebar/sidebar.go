// Package sidebar draws what stands beside BANG!'s table: the person's role and goal, the roles
// still in play, the log, and the controls for the bots' pace.
package sidebar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/kit"
)

// The sidebar's width in the smallest window, and its most.
const leastWidth, mostWidth = 216, 280

// Width returns how much of a page the sidebar takes.
func Width(page look.Box) float32 {
	return min(leastWidth+(page.W-kit.ScreenSize.Width)*0.25, mostWidth)
}

// Sidebar is the column at the right of the table.
type Sidebar struct {
	// Object is the sidebar on the canvas.
	Object *fyne.Container
	// Log tells the game so far.
	Log *Log

	ground, edge *canvas.Rectangle
	identity     *identity
	census       *census
	controls     *controls
}

// New returns a sidebar that tells input of each button pressed.
func New(input scene.Input) *Sidebar {
	s := &Sidebar{
		Log: newLog(), ground: look.NewShape(), edge: look.NewShape(),
		identity: newIdentity(), census: newCensus(), controls: newControls(input),
	}
	s.Object = look.Group(s.ground, s.edge, s.identity.group, s.census.group, s.Log, s.controls.group)
	return s
}

// Draw shows a scene in a box. It offers guest the log's room, to cut what it needs off the top.
func (s *Sidebar) Draw(box look.Box, shown *scene.Scene, guest func(column *look.Box)) {
	box = box.Enter(s.Object)
	box.Paint(s.ground, look.Coat{Fill: kit.Background})
	box.CutLeft(kit.Stroke).Paint(s.edge, look.Coat{Fill: kit.Outline})
	box = box.Inset(kit.GapS, kit.GapS)

	s.identity.draw(&box, &shown.View)
	s.census.draw(&box, &shown.View.Table)
	s.controls.draw(&box, shown.Pace)
	guest(&box)
	s.Log.place(box)
}
