package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

// roleCard is the person's role card: who they are, and how they win.
type roleCard struct {
	group            *fyne.Container
	paper, band      *canvas.Rectangle
	badge            *kit.Picture
	lead, role, goal *kit.Label
}

func newRoleCard() *roleCard {
	c := &roleCard{
		paper: kit.NewShape(), band: kit.NewShape(), badge: kit.NewBlankPicture(),
		lead: kit.NewLabel(), role: kit.NewLabel(), goal: kit.NewLabel(),
	}
	c.group = kit.Group(c.paper, c.band, c.badge, c.lead, c.role, c.goal)
	return c
}

// draw takes the room that it needs off the top of the column. An onlooker has no card.
func (c *roleCard) draw(column *kit.Rect, view *bang.View) {
	if view.Seat == bang.NoSeat {
		kit.Hide(c.group)
		return
	}
	const bandHeight, pad = 50, 5
	goal, face := bangtext.Goal(view.Role, view.Size()), kit.PlainFont(kit.Body-1, kit.Ink)
	goalHeight := column.Inset(2*pad, 0).Height(goal, face)
	card := column.CutTop(bandHeight + goalHeight + 4*pad).Enter(c.group)
	column.CutTop(kit.GapS)
	card.Paint(c.paper, art.Paper)

	card = card.Inset(pad, pad)
	band := card.CutTop(bandHeight)
	fill, ink := art.RoleColors(view.Role)
	band.Paint(c.band, kit.ShapeStyle{Fill: fill, Radius: kit.GapXS + 1})
	band.CutLeft(bandHeight).Inset(3, 3).Draw(c.badge, art.Badge(view.Role))
	band = band.Inset(kit.GapXS, 2)
	band.CutTop(17).Write(c.lead, "You are", kit.PlainFont(kit.Caption, ink))
	band.Write(c.role, bangtext.ARole(view.Role, view.Size()), kit.DisplayFont(kit.Heading-2, ink))
	card.Inset(pad, 0).Write(c.goal, goal, face)
}

// rolesInPlay lists the roles that living players hold.
type rolesInPlay struct {
	group  *fyne.Container
	title  *kit.Label
	badges []*kit.Picture
	counts []*kit.Label
}

func newRolesInPlay() *rolesInPlay {
	const all = len(roles.Tally{}) - 1 // all but Secret
	c := &rolesInPlay{title: kit.NewLabel(), badges: kit.Several(all, kit.NewBlankPicture), counts: kit.Several(all, kit.NewLabel)}
	c.group = kit.Group(c.title)
	kit.AddTo(c.group, c.badges...)
	kit.AddTo(c.group, c.counts...)
	return c
}

func (c *rolesInPlay) draw(column *kit.Rect, table *bang.Table) {
	box := column.CutTop(64).Enter(c.group)
	column.CutTop(kit.GapS)
	box.CutTop(18).Write(c.title, "Still in play", kit.DisplayFont(kit.Body-1, kit.Accent))
	dealt, alive, cell := roles.Deck(table.Size()), table.InPlay(), 0
	for i, role := range roles.All() {
		if dealt[role] == 0 {
			kit.Hide(c.badges[i], c.counts[i])
			continue
		}
		row := box.Row(cell/2, 2, 2).Column(cell%2, 2, 2)
		cell++
		row.CutLeft(row.H).Draw(c.badges[i], art.Badge(role))
		face, opacity := kit.BoldFont(kit.Caption, kit.Foreground), float32(1)
		if alive[role] == 0 {
			face, opacity = kit.PlainFont(kit.Caption, kit.Muted), 0.3
		}
		c.badges[i].SetOpacity(opacity)
		row.CutLeft(3)
		row.Write(c.counts[i], bangtext.RoleCount(role, alive[role]), face)
	}
}
