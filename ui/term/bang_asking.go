package term

import (
	"errors"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/host"
)

// answer reads lines and obeys the commands among them, until one is something else. It is false
// if a command changed the game or the person left.
func (g *bangGame) answer(prompt string) (words []string, ok bool) {
	for step := g.host.Step(); step == g.host.Step() && !g.host.Over() && !g.left; {
		words = g.readWords(prompt)
		if len(words) == 0 || !g.obey(words[0], words[1:]) {
			return words, !g.left
		}
		if g.skipping {
			return nil, true
		}
	}
	return nil, false
}

func (g *bangGame) readWords(prompt string) []string {
	line, ok := g.ask(prompt + " ")
	if !ok {
		g.left = true
		g.println("")
	}
	return strings.Fields(strings.ReplaceAll(strings.ToLower(line), ",", " "))
}

// pause waits for Enter, and reports whether the game is to go on as it stands.
func (g *bangGame) pause(prompt string) bool {
	g.tellButNextTurn()
	for {
		words, ok := g.answer(prompt)
		if len(words) == 0 {
			return ok
		}
		g.say(g.read().notUnderstood(words))
	}
}

// confirm asks a question to which Enter says no.
func (g *bangGame) confirm(prompt string) bool {
	for {
		words := g.readWords(prompt)
		if len(words) == 0 || g.p.Matches("bang-term.word-no", words[0]) {
			return false
		}
		if g.p.Matches("bang-term.word-yes", words[0]) {
			return true
		}
	}
}

// askMove asks until the person makes a move, changes the game by a command, or leaves.
func (g *bangGame) askMove() error {
	view, adviser := g.view(), g.host.Adviser()
	byDefault, _ := adviser.Default()
	g.tell()
	g.say(g.n.Question(view)...)
	for {
		words, ok := g.answer(g.n.AskMove(view, byDefault))
		if !ok {
			return nil
		}
		// Enter alone always moves the game on, so its move is never held up by the warning.
		if len(words) == 0 {
			return g.play(byDefault)
		}
		move, fault := g.read().move(words)
		if fault == "" {
			fault = g.refusal(view, move)
		}
		if fault != "" {
			g.say(fault)
		} else if g.confirmRisk(adviser, move) {
			return g.play(move)
		}
	}
}

func (g *bangGame) refusal(view *bang.View, move bang.Move) string {
	err := g.host.Check(move)
	if errors.Is(err, host.ErrOffScript) {
		return g.n.Lesson(g.lesson.Beat()).Wrong
	}
	return g.n.Refusal(view, move, err)
}

// confirmRisk reports whether move is safe, or the person wants it although it loses.
func (g *bangGame) confirmRisk(adviser *host.Adviser, move bang.Move) bool {
	if g.unwarned || !adviser.Fatal(move) {
		return true
	}
	g.say(g.paint(red, g.n.Warning(g.view(), move)))
	return g.confirm(g.p.Say("bang-term.play-anyway"))
}
