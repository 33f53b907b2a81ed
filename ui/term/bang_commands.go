package term

import (
	"cmp"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/ui/internal/text/bangtext"
)

// obey carries out a command that is open at every prompt, and is false for any other word.
func (g *bangGame) obey(command string, words []string) bool {
	view := g.view()
	switch command {
	case "help", "?":
		g.say(bangtext.Commands)
	case "rules":
		g.say(bangtext.Rules(view.Size())...)
	case "table", "t":
		g.say(bangtext.Table(view)...)
	case "cards":
		g.say(bangtext.Cards(view)...)
	case "goal":
		g.say(bangtext.Me(view)...)
	case "log":
		turns := bangtext.Turns(g.host.Events())
		g.narrate(slices.Concat(turns[max(0, len(turns)-view.Alive.Len()-1):]...))
	case "hint", "h":
		g.hint(view)
	case "odds", "o":
		g.odds(view, words)
	case "roles":
		g.suspect(view)
	case "why":
		g.explain(view, words)
	case "guess":
		g.guess(view, words)
	case "warning":
		g.switchWarning(words)
	case "undo", "u":
		g.undo()
	case "skip":
		if g.skipping = g.host.Out(); !g.skipping {
			g.say(bangtext.NoSkip)
		}
	case "resign":
		if g.confirm(bangtext.AskResign) {
			g.host.Resign()
		}
	case "quit", "exit", "q":
		g.left = true
	default:
		return false
	}
	return true
}

func (g *bangGame) undo() {
	if g.host.Undo() != nil {
		g.say(bangtext.NoUndo)
		return
	}
	g.untold = nil
	g.say(bangtext.Undone)
}

func (g *bangGame) hint(view *bang.View) {
	if g.lesson != nil {
		g.say(bangtext.Lesson(g.lesson.Beat()).Text)
		return
	}
	adviser := g.host.Adviser()
	advice, ok := adviser.Hint()
	if !ok {
		g.say(bangtext.NoHint)
		return
	}
	g.host.CountHint()
	g.say(bangtext.Hint(view, advice, adviser.Suspicion()))
}

// odds weighs the dice named, or else the throw that Enter would make.
func (g *bangGame) odds(view *bang.View, words []string) {
	if !g.host.PersonsMove() || view.Ask != bang.AskRoll && view.Ask != bang.AskKeep {
		g.say(bangtext.NoOdds)
		return
	}
	adviser, set := g.host.Adviser(), view.Throwing
	if view.Ask == bang.AskKeep {
		move, _ := adviser.Default()
		fault := ""
		if len(words) > 0 {
			move, fault = readKeep(view, words)
		}
		if fault = cmp.Or(fault, bangtext.Refusal(view, move, view.Check(move))); fault != "" {
			g.say(fault)
			return
		}
		if set = move.Dice(); set == 0 {
			g.say(bangtext.WhichOdds)
			return
		}
	}
	g.say(bangtext.OddsOf(view, set, adviser.Odds(set)))
}

func (g *bangGame) suspect(view *bang.View) {
	odds := g.host.Adviser().Suspicion()
	var lines []string
	for _, seat := range bangtext.Clockwise(view, view.Alive) {
		if view.RoleOf(seat) == roles.Secret {
			lines = append(lines, bangtext.Suspect(view, seat, odds[seat], g.host.Pinned(seat)))
		}
	}
	if lines == nil {
		lines = []string{bangtext.NoSecrets}
	}
	g.say(lines...)
}

func (g *bangGame) explain(view *bang.View, words []string) {
	if seat, ok := g.secretSeat(view, words, bangtext.WhichPlayer(view)); ok {
		adviser := g.host.Adviser()
		g.say(bangtext.Suspect(view, seat, adviser.Suspicion()[seat], g.host.Pinned(seat)))
		g.say(bangtext.For(view).Evidence(adviser.Evidence(seat))...)
	}
}

func (g *bangGame) guess(view *bang.View, words []string) {
	if len(words) < 2 {
		g.say(bangtext.WhichGuess)
		return
	}
	last := len(words) - 1
	role, err := roles.Parse(words[last])
	if err != nil && words[last] != "none" {
		g.say(bangtext.WhichGuess)
		return
	}
	if seat, ok := g.secretSeat(view, words[:last], bangtext.WhichGuess); ok {
		g.host.Pin(seat, role)
		g.say(bangtext.Guessed(view, seat, role))
	}
}

// secretSeat reads a player whose role is still secret, or says why words name none.
func (g *bangGame) secretSeat(view *bang.View, words []string, usage string) (bang.Seat, bool) {
	seat, ok := readSeat(view, words)
	switch {
	case !ok:
		g.say(usage)
	case view.RoleOf(seat) != roles.Secret:
		g.say(bangtext.Known(view, seat))
	default:
		return seat, true
	}
	return bang.NoSeat, false
}

func (g *bangGame) switchWarning(words []string) {
	switch {
	case said(words, "on"):
		g.unwarned = false
		g.say(bangtext.WarningOn)
	case said(words, "off"):
		g.unwarned = true
		g.say(bangtext.WarningOff)
	default:
		g.say(bangtext.WhichWarning)
	}
}
