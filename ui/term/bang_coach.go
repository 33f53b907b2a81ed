package term

import (
	"cmp"

	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/text/bangtext"
)

// adviser returns the coach. There is none with other people at the table, or in a rated game.
func (g *bangGame) adviser() (adviser *host.Adviser, ok bool) {
	if g.local == nil {
		return nil, false
	}
	return g.local.Adviser()
}

// coached makes a command of something that needs the coach.
func (g *bangGame) coached(do func(*host.Adviser)) {
	if adviser, ok := g.adviser(); ok {
		do(adviser)
	} else {
		g.sayKey("bang-term.no-coach")
	}
}

// countHelp counts lasting help, such as the move for Enter, as one hint a game.
func (g *bangGame) countHelp() {
	if !g.helped && g.lesson == nil {
		g.helped = true
		g.local.CountHint()
	}
}

// suggestion returns the move that Enter plays: a throw, the lesson's next move, a rule of thumb
// for a script, or the coach's choice.
func (g *bangGame) suggestion() (move bang.Move, ok bool) {
	if g.view().Ask == bang.AskRoll {
		return bang.Roll(), true
	}
	adviser, ok := g.adviser()
	switch {
	case g.lesson != nil:
		return adviser.Default()
	case !ok || g.choices.NoSuggestion:
		return bang.Move{}, false
	case g.byRuleOfThumb:
		return adviser.Default()
	}
	g.countHelp()
	return adviser.Best()
}

// confirmIfFatal reports whether move is safe, or the person wants it although it loses.
func (g *bangGame) confirmIfFatal(move bang.Move) bool {
	if adviser, ok := g.adviser(); !ok || g.unwarned || !adviser.Fatal(move) {
		return true
	}
	g.say(g.paint(red, g.n.Warning(g.view(), move)))
	return g.confirm("bang-term.play-anyway")
}

func (g *bangGame) hint([]string) {
	if g.lesson != nil {
		g.say(g.n.Lesson(g.lesson.Beat()).Text)
		return
	}
	g.coached(func(adviser *host.Adviser) {
		advice, ok := adviser.Hint()
		if !ok {
			g.sayKey("bang-term.no-hint")
			return
		}
		g.helped = true
		g.local.CountHint()
		g.say(g.n.Hint(g.view(), advice, adviser.Suspicion()))
	})
}

// odds weighs the dice named, or else the throw that Enter would make. Anybody could work them out,
// so a table of several people has them too.
func (g *bangGame) odds(words []string) {
	view := g.view()
	if _, coached := g.adviser(); !coached && g.now.People().Len() == 1 {
		g.sayKey("bang-term.no-coach")
		return
	}
	if !g.now.MyMove() || view.Ask != bang.AskRoll && view.Ask != bang.AskKeep || view.Players[view.Asked].Ghost {
		g.sayKey("bang-term.no-odds")
		return
	}
	thrown := view.Throwing
	if view.Ask == bang.AskKeep {
		move, fault := g.throwToWeigh(words)
		if thrown = move.Dice(); fault != "" || thrown == 0 {
			g.say(cmp.Or(fault, g.lang.Say("bang-term.which-odds")))
			return
		}
	}
	g.say(g.n.OddsOf(view, thrown, coach.ThrowOdds(&view.Table, thrown)))
}

func (g *bangGame) throwToWeigh(words []string) (move bang.Move, fault string) {
	if len(words) == 0 {
		move, _ = g.suggestion()
		return move, ""
	}
	move, fault = g.read().keep(words)
	return move, cmp.Or(fault, g.n.Refusal(g.view(), move, g.view().Check(move)))
}

// suspect gives the odds of each secret role.
func (g *bangGame) suspect([]string) {
	g.coached(func(adviser *host.Adviser) {
		view, odds := g.view(), adviser.Suspicion()
		var lines []string
		for _, seat := range bangtext.Clockwise(view, view.Alive) {
			if view.RoleOf(seat) == roles.Secret {
				lines = append(lines, g.n.Suspect(view, seat, odds[seat], g.now.Guesses[seat]))
			}
		}
		if lines == nil {
			g.sayKey("bang-term.no-secrets")
			return
		}
		g.countHelp()
		g.say(lines...)
	})
}

// clues gives one seat's odds, with the moves behind them.
func (g *bangGame) clues(words []string) {
	g.coached(func(adviser *host.Adviser) {
		if seat, ok := g.secretSeat(words, g.read().whichPlayer()); ok {
			g.countHelp()
			g.say(g.n.Suspect(g.view(), seat, adviser.Suspicion()[seat], g.now.Guesses[seat]))
			g.say(g.n.Evidence(adviser.Evidence(seat))...)
		}
	})
}

// guess pins the person's own guess at a role.
func (g *bangGame) guess(words []string) {
	usage := g.lang.Say("bang-term.which-guess")
	switch {
	case g.local == nil || g.now.Shared():
		g.sayKey("bang-term.no-guess")
		return
	case len(words) < 2:
		g.say(usage)
		return
	}
	last := len(words) - 1
	role, ok := g.read().role(words[last])
	if !ok {
		g.say(usage)
	} else if seat, ok := g.secretSeat(words[:last], usage); ok {
		g.local.Pin(seat, role)
		key := lang.Key("bang-term.guessed")
		if role == roles.Secret {
			key = "bang-term.guess-removed"
		}
		g.sayKey(key, lang.Parts{"Name": g.n.Name(seat), "Role": g.n.Role(role)})
	}
}

// secretSeat reads a player whose role is still secret, or says why words name none.
func (g *bangGame) secretSeat(words []string, usage string) (bang.Seat, bool) {
	seat, ok := g.read().seat(words)
	switch {
	case !ok:
		g.say(usage)
	case g.view().RoleOf(seat) != roles.Secret:
		g.sayKey("bang-term.known", lang.Parts{"Name": g.n.Name(seat), "Role": g.n.Role(g.view().RoleOf(seat))})
	default:
		return seat, true
	}
	return bang.NoSeat, false
}
