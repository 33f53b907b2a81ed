package table

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"saloon/internal/lang"
	"saloon/ui/internal/kit"
)

// The sidebar's width in the smallest window, and its most.
const leastWidth, mostWidth = 216, 280

const (
	// leastLog is the room that the log needs under a note.
	leastLog     = leastLogHeight + kit.GapS
	sideNoteSize = kit.Body - 1
)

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
	tools        *tools
	controls     *controls
	chat         *kit.Entry
	talk         *kit.Button
}

// newSidebar returns a sidebar that tells input of each button pressed.
func newSidebar(p lang.Printer, input Input, guides guides) *sidebar {
	s := &sidebar{
		Log: newLog(), ground: kit.NewShape(), edge: kit.NewShape(),
		roleCard: newRoleCard(input), rolesInPlay: newRolesInPlay(), tools: newTools(input, guides), controls: newControls(input),
		chat: kit.NewEntry(p, p.Say("table-window.chat")),
		talk: kit.NewButton("", func() { input.Press(Button{Command: Talk}) }).WithIcon(theme.MoreHorizontalIcon()),
	}
	s.chat.OnSubmitted = func(words string) {
		s.chat.SetText("")
		kit.Unfocus(s.chat)
		if words = strings.TrimSpace(words); words != "" {
			input.Press(Button{Command: Send, Label: words})
		}
	}
	s.Object = kit.Group(s.ground, s.edge, s.roleCard.group, s.rolesInPlay.group, s.Log, s.chat, s.talk, s.tools.group, s.controls.group)
	return s
}

// draw shows a scene in a box. It returns the room that it has left over the log for a note, if there is one.
func (s *sidebar) draw(box kit.Rect, f *frame, note Note) (noteBox kit.Rect) {
	box = box.Enter(s.Object)
	box.Paint(s.ground, kit.ShapeStyle{Fill: kit.Background})
	box.CutLeft(kit.Stroke).Paint(s.edge, kit.ShapeStyle{Fill: kit.Outline})
	box = box.Inset(kit.GapS, kit.GapS)

	s.roleCard.draw(&box, f)
	s.controls.draw(&box, f.scene.Pace, f.lang)
	s.tools.draw(&box, &f.scene.Help, f.lang)
	if f.scene.CanChat {
		// Fyne's entry cannot zoom, and gets a scroll bar if its height is rounded down.
		row := box.CutBottom((s.chat.MinSize().Height + 1) / box.Zoom)
		row.CutRight(row.H).Put(s.talk)
		row.CutRight(kit.GapXS)
		row.Put(s.chat)
		box.CutBottom(kit.GapXS)
	} else {
		kit.Hide(s.chat, s.talk)
	}
	var wanted float32
	if note != (Note{}) {
		wanted = noteHeight(box, note, sideNoteSize)
	}
	// A long note takes the room of the roles in play first, and then the log's.
	if wanted > 0 && box.H-wanted < rolesInPlayHeight+leastLog {
		kit.Hide(s.rolesInPlay.group)
	} else {
		s.rolesInPlay.draw(&box, f)
	}
	if wanted > 0 && box.H-wanted < leastLog {
		kit.Hide(s.Log)
		return box
	}
	if wanted > 0 {
		noteBox = box.CutTop(wanted)
		box.CutTop(kit.GapS)
	}
	s.Log.place(box)
	return noteBox
}
