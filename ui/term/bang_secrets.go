package term

import (
	"os"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/text/bangtext"
)

// dealRoles shows each of several people their own role.
func (g *bangGame) dealRoles() {
	if !g.now.Shared() {
		return
	}
	for _, seat := range bangtext.Clockwise(g.view(), g.now.Mine) {
		if !g.left {
			g.showRole(seat)
		}
	}
}

// goal tells a person their role and goal: the one who is typing, or the one named.
func (g *bangGame) goal(words []string) {
	seat, ok := g.typist, g.typist != bang.NoSeat
	if len(words) > 0 && g.now.Shared() {
		seat, ok = g.read().seat(words)
	}
	switch {
	case !ok || !g.now.Mine.Has(seat):
		g.sayKey("bang-term.only-own-role")
	case g.now.Shared():
		g.showRole(seat)
	default:
		g.say(g.roleCard(g.view())...)
	}
}

func (g *bangGame) roleCard(view *bang.View) []string {
	lines := g.n.To(view.Seat).Me(view)
	if seenAs := g.present().RoleCard(view.Seat, view.Role).SeenAs; seenAs != "" && g.now.Step > 0 {
		lines = append(lines, seenAs)
	}
	return lines
}

// showRole tells one of several people their role: in private, unless everybody knows it.
func (g *bangGame) showRole(seat bang.Seat) {
	view, _ := g.local.Peek(seat) // only a table on this computer is shared
	name := lang.Parts{"Name": g.n.Name(seat)}
	card := append([]string{g.lang.Say("bang-term.for-person", name)}, g.roleCard(&view)...)
	if g.view().RoleOf(seat) != roles.Secret {
		g.say(card...)
		return
	}
	if g.readWords(g.lang.Say("bang-term.look-away", name)); !g.left {
		g.inPrivate(card, func() {
			if g.left = !g.awaitEnter(g.lang.Say("bang-term.hide") + " "); g.left {
				g.println("")
			}
		})
	}
}

// A terminal's second screen keeps nothing in the scrollback.
const (
	openSecondScreen  = "\x1b[?1049h\x1b[2J\x1b[H"
	closeSecondScreen = "\x1b[2J\x1b[?1049l"
)

// inPrivate shows a secret until wait returns, and leaves no trace of it in the shared output.
func (g *bangGame) inPrivate(secret []string, wait func()) {
	switch {
	case !isTerminal(g.out):
		// A file or a pipe cannot unsay anything, so the secret goes another way.
		for _, line := range secret {
			g.warn(line)
		}
		wait()
	case os.Getenv("TERM") != "dumb" && enableColour(g.out):
		g.print(openSecondScreen)
		g.say(secret...)
		wait()
		g.print(closeSecondScreen)
	default:
		_, rows := sizeOf(g.out)
		g.say(secret...)
		wait()
		g.print(strings.Repeat("\n", min(rows, mostRows)))
	}
}

// mostRows is more than any terminal shows at once.
const mostRows = 200
