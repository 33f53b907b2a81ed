package playing

import (
	"time"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/game/bang/match"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/kit"
)

// peekDelay is how long a key or button must be held before a role shows, so that a slip shows nothing.
const peekDelay = 250 * time.Millisecond

// roleCard is the card in the middle of the table, at the deal and whenever somebody looks again.
type roleCard struct {
	// open says that the card lies there until it is put away, and first that this is the deal.
	open, first bool
	// seat's role is face up, unless it is [roles.Secret].
	seat bang.Seat
	role roles.Role
	seen bang.Seats
	// turning is the wait before a held card shows, and key what holds it.
	turning kit.Cancel
	key     fyne.KeyName
}

// deal lays the card out for the people at a screen, if it has any.
func (c *roleCard) deal(now *match.Snapshot) {
	*c = roleCard{open: now.Mine != 0 && !now.Over(), first: true}
}

func (c *roleCard) hide() {
	c.turning.Stop()
	c.role, c.key = roles.Secret, ""
}

// shown is the card as the table draws it. One person's is always face up.
func (c *roleCard) shown(now *match.Snapshot) table.Deal {
	if !now.Shared() {
		return table.Deal{Open: c.open, Seat: now.View.Seat, Role: now.View.Role}
	}
	return table.Deal{Open: c.open || c.role != roles.Secret, Seat: c.seat, Role: c.role, Seen: c.seen}
}

// peek shows a person's role until [Game.endPeek].
func (g *Game) peek(seat bang.Seat, key fyne.KeyName) {
	if g.local == nil || !g.now.Shared() || g.now.Over() {
		return
	}
	view, ok := g.local.Peek(seat)
	if !ok {
		return
	}
	g.roles.hide()
	g.roles.key = key
	g.roles.turning = g.Env.Scheduler.After(peekDelay, func() {
		g.roles.seat, g.roles.role, g.roles.seen = seat, view.Role, g.roles.seen.With(seat)
		g.draw()
	})
	g.draw()
}

func (g *Game) endPeek() {
	g.roles.hide()
	g.draw()
}

// KeyUp takes a key that has been let go.
func (g *Game) KeyUp(key fyne.KeyName) {
	if key == g.roles.key {
		g.endPeek()
	}
}

func (g *Game) openRoleCard(open bool) {
	if open && (!g.now.Shared() || g.now.Over()) {
		return
	}
	if g.roles.open && g.IsRemote() && g.remote.Ready != nil {
		g.remote.Ready()
	}
	g.roles.hide()
	g.roles.open, g.roles.first = open, false
	g.applyHold()
}

// roleCardKey takes a key while the card lies on the table. A digit holds that person's role up.
func (g *Game) roleCardKey(key fyne.KeyName) {
	switch {
	case key == fyne.KeyReturn, key == fyne.KeyEscape && !g.roles.first:
		g.openRoleCard(false)
	case key == fyne.KeyO:
		g.Leave(table.Options)
	default:
		for _, person := range g.presenter().Numbered(g.now.Mine) {
			if person.Key == string(key) {
				g.peek(person.Seat, key)
			}
		}
	}
}
