package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/kit"
)

const cardInset, rolesInPlayHeight = 5, 68

// roleCard heads the sidebar. For one person it says who they are and how they win. On a shared
// screen it says whose choice it is, and lets them look at their role.
type roleCard struct {
	group        *fyne.Container
	paper        *canvas.Rectangle
	band         *roleBand
	goal, seenAs *kit.Label
	peek, all    *kit.Button
	// chooser is whose role the peek button shows.
	chooser bang.Seat
}

func newRoleCard(input Input) *roleCard {
	c := &roleCard{paper: kit.NewShape(), goal: kit.NewLabel(), seenAs: kit.NewLabel()}
	c.peek = newPeekButton(input, func() bang.Seat { return c.chooser })
	c.all = kit.NewButton("", func() { input.Press(Button{Command: OpenDeal}) })
	c.group = kit.Group(c.paper, c.goal, c.seenAs, c.peek, c.all)
	c.band = newRoleBand(c.group)
	return c
}

// draw takes the room that it needs off the top of the column. An onlooker has no card.
func (c *roleCard) draw(column *kit.Rect, f *frame) {
	switch {
	case f.Me != nil:
		c.drawOwn(column, f)
	case f.scene.Sharing != 0 && f.Result == nil:
		c.drawShared(column, f)
	default:
		kit.Hide(c.group)
	}
}

// open draws a card with a band and room under it, and returns the band and that room.
func (c *roleCard) open(column *kit.Rect, room float32) (band, body kit.Rect) {
	card := column.CutTop(bandHeight + room + 3*cardInset).Enter(c.group)
	column.CutTop(kit.GapS)
	card.Paint(c.paper, art.Paper)
	card = card.Inset(cardInset, cardInset)
	band = card.CutTop(bandHeight)
	card.CutTop(cardInset - 1)
	return band, card
}

func (c *roleCard) drawOwn(column *kit.Rect, f *frame) {
	kit.Hide(c.peek, c.all)
	me, seenAs := f.Me, f.Me.SeenAs
	text, goalFont, seenFont := column.Inset(2*cardInset, 0), kit.PlainFont(kit.Body-1, kit.Ink), kit.BoldFont(kit.Caption, kit.Deep)
	goalHeight, seenHeight := min(text.Height(me.Goal, goalFont), 76), float32(0)
	if seenAs != "" {
		seenHeight = 34 // always two lines, so that the log under it stays still
	}
	band, body := c.open(column, goalHeight+seenHeight)
	c.band.draw(band, me.Role, me.Picture, me.Title, me.Name)
	body = body.Inset(cardInset, 0)
	body.CutTop(goalHeight).Write(c.goal, me.Goal, goalFont)
	body.Write(c.seenAs, seenAs, seenFont)
}

func (c *roleCard) drawShared(column *kit.Rect, f *frame) {
	kit.Hide(c.goal, c.seenAs)
	view := &f.scene.View
	player, title := f.Seats[view.Roller], f.lang.Say("table-window.whose-turn")
	if f.Asking {
		player, title = f.Seats[view.Asked], f.lang.Say("table-window.whose-choice")
	}
	band, body := c.open(column, 2*sideHeight+kit.GapXS)
	c.band.draw(band, roles.Secret, player.Portrait, title, player.Name)
	c.chooser = player.Seat
	body.CutTop(sideHeight).Fit(c.peek, kit.ButtonLook{Label: f.lang.Say("table-window.peek"), Key: "R", Size: kit.Body - 1, Disabled: !f.scene.Sharing.Has(player.Seat)})
	body.CutBottom(sideHeight).Fit(c.all, kit.ButtonLook{Label: f.lang.Say("table-window.peek-other"), Key: "E", Size: kit.Body - 1})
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

func (c *rolesInPlay) draw(column *kit.Rect, f *frame) {
	if f.Result != nil { // every role is on its card by then
		kit.Hide(c.group)
		return
	}
	box := column.CutTop(rolesInPlayHeight).Enter(c.group)
	box.CutBottom(kit.GapXS + 2)
	box.CutTop(18).Write(c.title, f.lang.Say("table-window.in-play"), kit.DisplayFont(kit.Body-1, kit.Accent))
	for i, badge := range c.badges {
		if i >= len(f.InPlay) {
			kit.Hide(badge, c.counts[i])
			continue
		}
		count, cell := f.InPlay[i], box.Row(i/2, 2, 2).Column(i%2, 2, 2)
		cell.CutLeft(cell.H).Draw(badge, count.Picture)
		font, opacity := kit.BoldFont(kit.Caption, kit.Foreground), float32(1)
		if count.Count == 0 {
			font, opacity = kit.PlainFont(kit.Caption, kit.Muted), 0.3
		}
		badge.SetOpacity(opacity)
		cell.CutLeft(3)
		cell.Inset(0, -2).Write(c.counts[i], count.Words, font)
	}
}
