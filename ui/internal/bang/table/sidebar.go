package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/ui/internal/kit"
)

// The sidebar's width in the smallest window, and its most.
const leastWidth, mostWidth = 216, 280

// sidebarWidth returns how much of a page the sidebar takes.
func sidebarWidth(page kit.Rect) float32 {
	return min(leastWidth+(page.W-kit.ScreenSize.Width)*0.25, mostWidth)
}

// sidebar is the column at the right of the table.
type sidebar struct {
	// Object is the sidebar on the canvas.
	Object *fyne.Container
	// Log tells the game so far.
	Log *Log

	ground, edge *canvas.Rectangle
	roleCard     *roleCard
	rolesInPlay  *rolesInPlay
	controls     *controls
}

// newSidebar returns a sidebar that tells input of each button pressed.
func newSidebar(input Input) *sidebar {
	s := &sidebar{
		Log: newLog(), ground: kit.NewShape(), edge: kit.NewShape(),
		roleCard: newRoleCard(), rolesInPlay: newRolesInPlay(), controls: newControls(input),
	}
	s.Object = kit.Group(s.ground, s.edge, s.roleCard.group, s.rolesInPlay.group, s.Log, s.controls.group)
	return s
}

// Draw shows a scene in a box. It offers guest the log's room, to cut what it needs off the top.
func (s *sidebar) Draw(box kit.Rect, shown *Scene, guest func(column *kit.Rect)) {
	box = box.Enter(s.Object)
	box.Paint(s.ground, kit.ShapeStyle{Fill: kit.Background})
	box.CutLeft(kit.Stroke).Paint(s.edge, kit.ShapeStyle{Fill: kit.Outline})
	box = box.Inset(kit.GapS, kit.GapS)

	s.roleCard.draw(&box, &shown.View)
	s.rolesInPlay.draw(&box, &shown.View.Table)
	s.controls.draw(&box, shown.Pace)
	guest(&box)
	s.Log.place(box)
}
