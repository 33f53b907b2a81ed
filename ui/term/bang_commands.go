package term

import (
	"errors"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/match"
	"saloon/internal/lang"
	"saloon/ui/internal/text/bangtext"
)

// bangCommand is something that can be typed at every prompt. do is given the words after the first.
type bangCommand struct {
	word lang.Key
	do   func(words []string)
}

func (g *bangGame) commands() []bangCommand {
	view := g.view()
	return []bangCommand{
		{"bang-term.word-help", g.help},
		{"bang-term.word-rules", func([]string) { g.say(g.n.Rules(&view.Table)...) }},
		{"bang-term.word-table", func([]string) { g.say(g.n.Table(view)...) }},
		{"bang-term.word-cards", func([]string) { g.say(append(g.n.Cards(view), g.regulars()...)...) }},
		{"bang-term.word-goal", g.goal},
		{"bang-term.word-log", g.log},
		{"bang-term.word-hint", g.hint},
		{"bang-term.word-odds", g.odds},
		{"bang-term.word-roles", g.suspect},
		{"bang-term.word-why", g.clues},
		{"bang-term.word-guess", g.guess},
		{"bang-term.word-accuse", func(words []string) { g.claim(ai.Accuses, words) }},
		{"bang-term.word-vouch", func(words []string) { g.claim(ai.Vouches, words) }},
		{"bang-term.word-warning", func(words []string) { g.turn("bang-term.warning", &g.unwarned, words) }},
		{"bang-term.word-suggest", g.suggest},
		{"bang-term.word-talk", func(words []string) { g.turnForGood("bang-term.talk", &g.choices.NoTalk, words) }},
		{"bang-term.word-ask", g.chooseWhenToAsk},
		{"bang-term.word-undo", g.undo},
		{"bang-term.word-skip", g.skip},
		{"bang-term.word-resign", g.resign},
		{"bang-term.word-quit", func([]string) { g.left = true }},
	}
}

// obey carries out a command, and is false for any other line. A player who is named like a
// command is picked by their number.
func (g *bangGame) obey(line string) bool {
	words := wordsOf(line)
	switch {
	case len(words) == 0:
		return false
	case g.visit != nil && g.visit.obey(line):
		g.left = g.visit.left
		return true
	}
	for _, command := range g.commands() {
		if g.lang.Matches(command.word, words[0]) {
			command.do(words[1:])
			g.refresh()
			return true
		}
	}
	return false
}

// help lists the commands that work at this table.
func (g *bangGame) help([]string) {
	_, coached := g.adviser()
	for _, part := range []struct {
		key     lang.Key
		applies bool
	}{
		{"bang-term.help-moves", true},
		{"bang-term.help-table", true},
		{"bang-term.help-shared", g.now.Shared()},
		{"bang-term.help-coach", coached},
		{"bang-term.help-talk", !g.view().ThreeWay()},
		{"bang-term.help-ask", g.view().Rules.Has(bang.ModuleCharacters)},
		{"bang-term.help-local", g.local != nil},
		{"bang-join.help", g.local == nil},
	} {
		if part.applies {
			g.sayKey(part.key)
		}
	}
}

// log tells the last round again.
func (g *bangGame) log([]string) {
	turns, from := bangtext.Turns(g.now.Events), 0
	for i, turn := range turns {
		if len(turns)-i <= g.view().TurnTakers().Len()+1 {
			g.narrate(from, turn)
		}
		from += len(turn)
	}
}

func (g *bangGame) undo([]string) {
	switch {
	case g.local == nil || g.now.Rated:
		g.sayKey("bang-term.no-undo-here")
	case g.local.Undo() != nil:
		g.say(g.n.NoUndo())
	default:
		g.sayKey("bang-term.undone")
	}
}

func (g *bangGame) skip([]string) {
	if g.skipping = g.local != nil && g.allOut(); !g.skipping {
		g.sayKey("bang-term.no-skip")
	}
}

func (g *bangGame) resign([]string) {
	question := lang.Key("bang-term.give-up")
	if g.now.Shared() {
		question = "bang-term.give-up-for-all"
	}
	if g.local == nil {
		g.sayKey("bang-term.no-resign")
	} else if g.confirm(question) {
		g.local.Resign()
	}
}

// claim has the typist accuse a player, or vouch for one.
func (g *bangGame) claim(stance ai.Stance, words []string) {
	seat, ok := g.read().seat(g.read().without(words, "bang-term.word-for"))
	if !ok {
		g.say(g.read().whichPlayer())
		return
	}
	switch err := g.table.Claim(ai.Claim{Speaker: g.typist, About: seat, Stance: stance}); {
	case err == nil:
		g.refresh()
		g.tellButNextTurn()
	case errors.Is(err, ai.ErrOwnSeat):
		g.sayKey("bang-term.claim-own")
	case errors.Is(err, ai.ErrRoleShown), errors.Is(err, bang.ErrSeatOut) && g.view().Alive.Has(g.typist):
		g.sayKey("bang-term.known", lang.Parts{"Name": g.n.Name(seat), "Role": g.n.Role(g.view().RoleOf(seat))})
	case errors.Is(err, match.ErrTalkedOut):
		g.sayKey("bang-term.claim-too-many")
	default:
		g.sayKey("bang-term.claim-not-playing")
	}
}

// turn switches something on or off. Its sentences are key-on, key-off and key-which.
func (g *bangGame) turn(key lang.Key, off *bool, words []string) {
	switch {
	case g.read().said(words, "bang-term.word-on"):
		*off, key = false, key+"-on"
	case g.read().said(words, "bang-term.word-off"):
		*off, key = true, key+"-off"
	default:
		key += "-which"
	}
	g.sayKey(key)
}

// turnForGood is turn for a choice that later games keep.
func (g *bangGame) turnForGood(key lang.Key, off *bool, words []string) {
	g.turn(key, off, words)
	g.choices.save(g.store)
}

// suggest switches the coach's move for Enter. A script that asks for it gets it too.
func (g *bangGame) suggest(words []string) {
	g.byRuleOfThumb = g.byRuleOfThumb && !g.read().said(words, "bang-term.word-on")
	g.turnForGood("bang-term.suggest", &g.choices.NoSuggestion, words)
}

func (g *bangGame) chooseWhenToAsk(words []string) {
	for when, id := range [...]lang.Key{askAlways: "always", askToSaveALife: "life", askNever: "never"} {
		if g.typist != bang.NoSeat && g.read().said(words, "bang-term.word-"+id) {
			g.asking[g.typist] = whenToAsk(when)
			g.sayKey("bang-term.ask-" + id)
			return
		}
	}
	g.sayKey("bang-term.ask-which")
}
