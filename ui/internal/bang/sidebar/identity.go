package sidebar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

// identity is the person's role card: who they are, and how they win.
type identity struct {
	group            *fyne.Container
	paper, band      *canvas.Rectangle
	badge            *kit.Picture
	lead, role, goal *look.Label
}

func newIdentity() *identity {
	c := &identity{
		paper: look.NewShape(), band: look.NewShape(), badge: look.NewPicture(),
		lead: look.NewLabel(), role: look.NewLabel(), goal: look.NewLabel(),
	}
	c.group = look.Group(c.paper, c.band, c.badge, c.lead, c.role, c.goal)
	return c
}

// draw takes the room that it needs off the top of the column. An onlooker has no card.
func (c *identity) draw(column *look.Box, view *bang.View) {
	if view.Seat == bang.NoSeat {
		look.Hide(c.group)
		return
	}
	const bandHeight, pad = 50, 5
	goal, face := bangtext.Goal(view.Role, view.Size()), look.Plain(kit.Body-1, kit.Ink)
	goalHeight := column.Inset(2*pad, 0).Height(goal, face)
	card := column.CutTop(bandHeight + goalHeight + 4*pad).Enter(c.group)
	column.CutTop(kit.GapS)
	card.Paint(c.paper, look.Paper)

	card = card.Inset(pad, pad)
	band := card.CutTop(bandHeight)
	fill, ink := look.RoleColors(view.Role)
	band.Paint(c.band, look.Coat{Fill: fill, Radius: kit.GapXS + 1})
	band.CutLeft(bandHeight).Inset(3, 3).Draw(c.badge, look.Badge(view.Role))
	band = band.Inset(kit.GapXS, 2)
	band.CutTop(17).Write(c.lead, "You are", look.Plain(kit.Caption, ink))
	band.Write(c.role, bangtext.ARole(view.Role, view.Size()), look.Display(kit.Heading-2, ink))
	card.Inset(pad, 0).Write(c.goal, goal, face)
}

// census lists the roles that living players hold.
type census struct {
	group  *fyne.Container
	title  *look.Label
	badges []*kit.Picture
	counts []*look.Label
}

func newCensus() *census {
	const all = len(roles.Tally{}) - 1 // all but Secret
	c := &census{title: look.NewLabel(), badges: look.Several(all, look.NewPicture), counts: look.Several(all, look.NewLabel)}
	c.group = look.Group(c.title)
	look.Add(c.group, c.badges...)
	look.Add(c.group, c.counts...)
	return c
}

func (c *census) draw(column *look.Box, table *bang.Table) {
	box := column.CutTop(64).Enter(c.group)
	column.CutTop(kit.GapS)
	box.CutTop(18).Write(c.title, "Still in play", look.Display(kit.Body-1, kit.Accent))
	dealt, alive, cell := roles.Deck(table.Size()), table.InPlay(), 0
	for i, role := range roles.All() {
		if dealt[role] == 0 {
			look.Hide(c.badges[i], c.counts[i])
			continue
		}
		row := box.Row(cell/2, 2, 2).Column(cell%2, 2, 2)
		cell++
		row.CutLeft(row.H).Draw(c.badges[i], look.Badge(role))
		face, opacity := look.Bold(kit.Caption, kit.Foreground), float32(1)
		if alive[role] == 0 {
			face, opacity = look.Plain(kit.Caption, kit.Muted), 0.3
		}
		c.badges[i].SetOpacity(opacity)
		row.CutLeft(3)
		row.Write(c.counts[i], bangtext.RoleCount(role, alive[role]), face)
	}
}
