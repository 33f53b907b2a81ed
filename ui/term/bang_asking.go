package term

import (
	"errors"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/internal/lang"
)

// answer reads lines and obeys the commands among them, until one is something else. It is false
// if a command changed the game or the person left.
func (g *bangGame) answer(prompt func() string) (words []string, ok bool) {
	for step := g.now.Step; step == g.now.Step && !g.now.Over() && !g.left; {
		line, ok := g.readLine(prompt())
		switch words = wordsOf(line); {
		case !ok:
			return nil, false
		case !g.obey(line):
			return words, true
		}
		if _, settled := g.unasked(); g.skipping || settled {
			return nil, g.skipping
		}
	}
	return nil, false
}

// readLine is false if the person has left, or if the game has gone on without their answer.
func (g *bangGame) readLine(prompt string) (line string, ok bool) {
	if g.visit != nil {
		return g.visit.answer(prompt + " ")
	}
	if line, ok = g.ask(prompt + " "); !ok {
		g.left = true
		g.println("")
	}
	return line, ok
}

func (g *bangGame) readWords(prompt string) []string {
	line, _ := g.readLine(prompt)
	return wordsOf(line)
}

func wordsOf(line string) []string {
	return strings.Fields(strings.ReplaceAll(strings.ToLower(line), ",", " "))
}

// pause waits for Enter, and reports whether the game is to go on as it stands.
func (g *bangGame) pause(prompt lang.Key) bool {
	g.tellButNextTurn()
	for {
		words, ok := g.answer(func() string { return g.lang.Say(prompt) })
		if len(words) == 0 {
			return ok
		}
		g.say(g.read().notUnderstood(words))
	}
}

// confirm asks a question to which Enter says no.
func (g *bangGame) confirm(prompt lang.Key) bool {
	for {
		words := g.readWords(g.lang.Say(prompt))
		if len(words) == 0 || g.lang.Matches("bang-term.word-no", words[0]) {
			return false
		}
		if g.lang.Matches("bang-term.word-yes", words[0]) {
			return true
		}
	}
}

// askMove asks until the person makes a move, changes the game by a command, or leaves.
func (g *bangGame) askMove() error {
	g.putQuestion()
	for {
		words, ok := g.answer(g.movePrompt)
		if !ok {
			return nil
		}
		if move, ok := g.moveFrom(words); ok {
			return g.play(move)
		}
	}
}

func (g *bangGame) putQuestion() {
	view := g.view()
	g.typist = view.Asked
	g.tell()
	g.explain(g.n.NoveltiesAt(view))
	if g.now.Shared() && view.Asked != view.Roller { // a turn has its heading already
		g.say(g.paint(bold, g.n.WhoseChoice(view)))
	}
	if firstOfTurn := g.turnJustBegan() && view.Asked == view.Roller; firstOfTurn && g.lesson == nil && view.Alive.Has(view.Asked) {
		if since := g.present().Since(); since != nil {
			g.sayKey("bang-term.labelled", lang.Parts{"Label": g.present().SinceTitle(), "Text": strings.Join(since, " ")})
		}
	}
	g.say(g.n.Question(view)...)
	if canNag(view.Ask) && g.asking[view.Asked] == askAlways {
		g.sayKey("bang-term.ask-less")
	}
}

func (g *bangGame) movePrompt() string {
	move, suggested := g.suggestion()
	name := lang.Parts{"Name": g.n.Name(g.typist)}
	switch {
	case g.now.Shared() && suggested:
		return g.lang.Say("bang-term.named-move-or-roll", name)
	case g.now.Shared():
		return g.lang.Say("bang-term.named-move", name)
	case suggested:
		return g.n.AskMove(g.view(), move)
	}
	return g.lang.Say("bang-term.your-move")
}

// moveFrom reads a legal move that the person really wants, or else says what is wrong.
func (g *bangGame) moveFrom(words []string) (move bang.Move, ok bool) {
	if len(words) == 0 {
		if move, ok = g.suggestion(); !ok {
			g.sayKey("bang-term.type-a-move")
		}
		return move, ok
	}
	move, fault := g.read().move(words)
	if fault == "" {
		fault = g.refusal(move)
	}
	if fault != "" {
		g.say(fault)
		return move, false
	}
	return move, g.confirmIfFatal(move)
}

func (g *bangGame) refusal(move bang.Move) string {
	if g.lesson != nil && errors.Is(g.local.Check(move), host.ErrOffScript) {
		return g.n.Lesson(g.lesson.Beat()).Wrong
	}
	return g.n.Refusal(g.view(), move, g.now.Check(move))
}
