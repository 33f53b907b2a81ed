package term

import (
	"cmp"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/text/bangtext"
)

// obey carries out a command that is open at every prompt, and is false for any other word.
func (g *bangGame) obey(command string, words []string) bool {
	view := g.view()
	is := func(key lang.Key) bool { return g.p.Matches(key, command) }
	switch {
	case is("bang-term.word-help"):
		g.say(g.p.Say("bang-term.commands"))
	case is("bang-term.word-rules"):
		g.say(g.n.Rules(&view.Table)...)
	case is("bang-term.word-table"):
		g.say(g.n.Table(view)...)
	case is("bang-term.word-cards"):
		g.say(g.n.Cards(view)...)
	case is("bang-term.word-goal"):
		g.say(g.n.Me(view)...)
	case is("bang-term.word-log"):
		turns := bangtext.Turns(g.host.Events())
		g.narrate(slices.Concat(turns[max(0, len(turns)-view.Alive.Len()-1):]...))
	case is("bang-term.word-hint"):
		g.hint(view)
	case is("bang-term.word-odds"):
		g.odds(view, words)
	case is("bang-term.word-roles"):
		g.suspect(view)
	case is("bang-term.word-why"):
		g.explain(view, words)
	case is("bang-term.word-guess"):
		g.guess(view, words)
	case is("bang-term.word-warning"):
		g.switchWarning(words)
	case is("bang-term.word-undo"):
		g.undo()
	case is("bang-term.word-skip"):
		if g.skipping = g.host.Out(); !g.skipping {
			g.say(g.p.Say("bang-term.no-skip"))
		}
	case is("bang-term.word-resign"):
		if g.confirm(g.p.Say("bang-term.give-up")) {
			g.host.Resign()
		}
	case is("bang-term.word-quit"):
		g.left = true
	default:
		return false
	}
	return true
}

func (g *bangGame) undo() {
	if g.host.Undo() != nil {
		g.say(g.n.NoUndo())
		return
	}
	g.untold = nil
	g.say(g.p.Say("bang-term.undone"))
}

func (g *bangGame) hint(view *bang.View) {
	if g.lesson != nil {
		g.say(g.n.Lesson(g.lesson.Beat()).Text)
		return
	}
	adviser := g.host.Adviser()
	advice, ok := adviser.Hint()
	if !ok {
		g.say(g.p.Say("bang-term.no-hint"))
		return
	}
	g.host.CountHint()
	g.say(g.n.Hint(view, advice, adviser.Suspicion()))
}

// odds weighs the dice named, or else the throw that Enter would make.
func (g *bangGame) odds(view *bang.View, words []string) {
	if !g.host.PersonsMove() || view.Ask != bang.AskRoll && view.Ask != bang.AskKeep {
		g.say(g.p.Say("bang-term.no-odds"))
		return
	}
	adviser, set := g.host.Adviser(), view.Throwing
	if view.Ask == bang.AskKeep {
		move, _ := adviser.Default()
		fault := ""
		if len(words) > 0 {
			move, fault = g.read().keep(words)
		}
		if fault = cmp.Or(fault, g.n.Refusal(view, move, view.Check(move))); fault != "" {
			g.say(fault)
			return
		}
		if set = move.Dice(); set == 0 {
			g.say(g.p.Say("bang-term.which-odds"))
			return
		}
	}
	g.say(g.n.OddsOf(view, set, adviser.Odds(set)))
}

func (g *bangGame) suspect(view *bang.View) {
	odds := g.host.Adviser().Suspicion()
	var lines []string
	for _, seat := range bangtext.Clockwise(view, view.Alive) {
		if view.RoleOf(seat) == roles.Secret {
			lines = append(lines, g.n.Suspect(view, seat, odds[seat], g.host.Pinned(seat)))
		}
	}
	if lines == nil {
		lines = []string{g.p.Say("bang-term.no-secrets")}
	}
	g.say(lines...)
}

func (g *bangGame) explain(view *bang.View, words []string) {
	if seat, ok := g.secretSeat(view, words, g.read().whichPlayer()); ok {
		adviser := g.host.Adviser()
		g.say(g.n.Suspect(view, seat, adviser.Suspicion()[seat], g.host.Pinned(seat)))
		g.say(g.n.Evidence(adviser.Evidence(seat))...)
	}
}

func (g *bangGame) guess(view *bang.View, words []string) {
	if len(words) < 2 {
		g.say(g.p.Say("bang-term.which-guess"))
		return
	}
	last := len(words) - 1
	role, ok := g.read().role(words[last])
	if !ok {
		g.say(g.p.Say("bang-term.which-guess"))
		return
	}
	if seat, ok := g.secretSeat(view, words[:last], g.p.Say("bang-term.which-guess")); ok {
		g.host.Pin(seat, role)
		key := lang.Key("bang-term.guessed")
		if role == roles.Secret {
			key = "bang-term.guess-removed"
		}
		g.say(g.p.Say(key, lang.Parts{"Name": g.n.Name(seat), "Role": g.n.Role(role)}))
	}
}

// secretSeat reads a player whose role is still secret, or says why words name none.
func (g *bangGame) secretSeat(view *bang.View, words []string, usage string) (bang.Seat, bool) {
	seat, ok := g.read().seat(words)
	switch {
	case !ok:
		g.say(usage)
	case view.RoleOf(seat) != roles.Secret:
		g.say(g.p.Say("bang-term.known", lang.Parts{"Name": g.n.Name(seat), "Role": g.n.Role(view.RoleOf(seat))}))
	default:
		return seat, true
	}
	return bang.NoSeat, false
}

func (g *bangGame) switchWarning(words []string) {
	switch {
	case g.read().said(words, "bang-term.word-on"):
		g.unwarned = false
		g.say(g.p.Say("bang-term.warning-on"))
	case g.read().said(words, "bang-term.word-off"):
		g.unwarned = true
		g.say(g.p.Say("bang-term.warning-off"))
	default:
		g.say(g.p.Say("bang-term.which-warning"))
	}
}
