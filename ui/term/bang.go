package term

import (
	"context"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/lesson"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/internal/text/bangtext"
)

// PlayBang deals a game of BANG! and plays it to its end, or to the end of the input.
func (c *Console) PlayBang(ctx context.Context, options host.Options) error {
	h, err := host.New(options)
	if err != nil {
		return err
	}
	g := newBangGame(c, h)
	h.OnFirstMove(func(session store.Session) {
		c.store.Keep(session)
		g.saved = true
	})
	g.introduce()
	return g.run(ctx)
}

// ResumeBang goes on with the saved game of BANG!.
func (c *Console) ResumeBang(ctx context.Context) error {
	session, err := resume(c, record.Bang, bang.OpenSession)
	if err != nil {
		return err
	}
	h, err := host.Resume(session)
	if err != nil {
		return err
	}
	g := newBangGame(c, h)
	g.saved = true
	g.introduce()
	return g.run(ctx)
}

// TeachBang plays the lesson, which is not saved.
func (c *Console) TeachBang(ctx context.Context) error {
	l := lesson.New()
	g := newBangGame(c, l.Host())
	g.lesson = l
	g.say(g.n.Table(g.view())...)
	return g.run(ctx)
}

// bangGame is one game of BANG! on a console.
type bangGame struct {
	*Console
	host *host.Host
	p    lang.Printer
	n    bangtext.Narrator
	// untold is held back until the next prompt, so that moves in a row are told in few sentences.
	untold []bang.Event

	lesson *lesson.Lesson
	// taught is the number of the last beat shown.
	taught int

	saved, unwarned, skipping, left bool
}

func newBangGame(c *Console, h *host.Host) *bangGame {
	var p lang.Printer
	return &bangGame{Console: c, host: h, p: p, n: bangtext.In(p).At(new(h.View()), bangtext.Names{})}
}

func (g *bangGame) read() bangReader { return bangReader{g.p, g.n, g.view()} }

func (g *bangGame) view() *bang.View { return new(g.host.View()) }

func (g *bangGame) introduce() {
	view := g.view()
	g.say(g.p.Count("bang-term.welcome", view.Size(), lang.Parts{"Level": g.n.Level(g.host.Level())}), g.p.Say("bang-term.welcome-help"))
	g.say(g.n.Me(view)...)
	g.say(g.n.Table(view)...)
	turns := bangtext.Turns(g.host.Events())
	g.untold = turns[len(turns)-1]
}

func (g *bangGame) run(ctx context.Context) error {
	for !g.host.Over() && !g.left {
		g.teach()
		if err := g.advance(ctx); err != nil {
			return err
		}
	}
	g.close()
	return nil
}

// advance makes one move or asks one question.
func (g *bangGame) advance(ctx context.Context) error {
	view := g.view()
	forced, isForced := g.host.Forced()
	opensTurn := view.Dice == dice.Hand{}
	switch {
	case isForced && !opensTurn:
		return g.play(forced)
	case g.host.PersonsMove():
		return g.askMove()
	case g.host.CanUndo():
		if !g.pause(g.p.Say("bang-term.go-on")) {
			return nil
		}
	case g.host.Out() && !g.skipping && g.turnJustBegan():
		if !g.pause(g.p.Say("bang-term.watch")) {
			return nil
		}
	}
	decision, err := g.host.Think().Run(ctx)
	if err != nil {
		return err
	}
	return g.hear(g.host.Accept(decision))
}

func (g *bangGame) turnJustBegan() bool {
	events := g.host.Events()
	_, began := events[len(events)-1].(bang.TurnBegan)
	return began
}

func (g *bangGame) play(move bang.Move) error { return g.hear(g.host.Play(g.host.Step(), move)) }

func (g *bangGame) hear(events []bang.Event, err error) error {
	g.untold = append(g.untold, events...)
	return err
}

// tell prints what has happened since the last prompt.
func (g *bangGame) tell() {
	g.narrate(g.untold)
	g.untold = nil
}

// tellButNextTurn keeps a new turn's heading for after a pause.
func (g *bangGame) tellButNextTurn() {
	if last := len(g.untold) - 1; last >= 0 && g.turnJustBegan() {
		g.narrate(g.untold[:last])
		g.untold = g.untold[last:]
		return
	}
	g.tell()
}

func (g *bangGame) narrate(events []bang.Event) {
	narrator := g.n
	for _, turn := range bangtext.Turns(events) {
		lines := narrator.Tell(turn)
		if _, begins := turn[0].(bang.TurnBegan); begins {
			lines[0] = "\n" + g.paint(bold, lines[0])
		}
		g.say(lines...)
	}
}

func (g *bangGame) say(lines ...string) {
	if len(lines) == 0 {
		return
	}
	columns := g.width()
	for line := range strings.SplitSeq(strings.Join(lines, "\n"), "\n") {
		g.println(folded(line, columns))
	}
}

func (g *bangGame) teach() {
	if g.lesson == nil {
		return
	}
	if beat, of := g.lesson.Progress(); beat != g.taught {
		g.taught = beat
		card := g.n.Lesson(g.lesson.Beat())
		g.tellButNextTurn()
		g.say("", g.paint(yellow, g.n.LessonStep(beat, of, card)), card.Text)
	}
}

func (g *bangGame) close() {
	view := g.view()
	switch {
	case g.left:
		if g.saved && g.store.Failure() == nil {
			g.say(g.p.Say("bang-term.left"))
		}
		return
	case g.host.Resigned():
		g.say(g.n.Resigned())
	case view.Outcome.Winners.Has(view.Seat):
		g.tell()
		g.say("", g.paint(green, g.n.Headline(view)))
	default:
		g.tell()
		g.say("", g.paint(red, g.n.Headline(view)))
	}
	g.say(g.n.Numbered(view, view.Seats())...)
	if !g.host.Resigned() {
		g.teach()
	}
}
