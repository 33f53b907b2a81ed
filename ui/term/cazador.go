package term

import (
	"context"
	"fmt"
	"strings"
	"time"

	"saloon/game/cazador"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	text "saloon/ui/internal/text/cazadortext"
)

// CazadorOptions is what the command line says of a hunt. The player is asked for the rest.
type CazadorOptions struct {
	// Setup has a Size of 0 if none was given.
	Setup cazador.Setup
	// Named says that the hunter's name was given, even if it is empty.
	Named bool
	// Resume goes on with the saved hunt, and ignores the other options.
	Resume bool
	// Session, if there is one, is played in place of Setup.
	Session *cazador.Session
	// Seeded says that the player chose the seed. A board played before is then practice.
	Seeded bool
	// Graded looks back at each bite, and ends with the stars, the top ten and the board's code. A hunt
	// with a mode or a difficulty always does.
	Graded bool
}

// PlayCazador plays one hunt. It returns nil at the end of the hunt, of the input, or at "exit".
func (c *Console) PlayCazador(options CazadorOptions) error {
	h := &hunt{Console: c, words: text.In(c.lang), session: options.Session, announcing: true, kept: options.Resume}
	var err error
	if options.Resume {
		err = h.resume()
	} else {
		err = h.begin(options)
	}
	if err != nil || h.session == nil {
		return err
	}
	setup := h.session.Game().Setup()
	h.graded = options.Graded || setup.Mode != cazador.Standard || setup.Difficulty != cazador.BySize
	h.started = time.Now().Add(-cazador.Played(h.session))
	h.showGrid()
	for !h.session.Over() {
		at, ok := h.askStep()
		if !ok {
			h.noteTime()
			return nil
		}
		h.step(at)
	}
	if h.say(h.words.Verdict(h.session)); h.graded {
		h.showGrade()
	}
	return nil
}

// A hunt is El Cazador on a console.
type hunt struct {
	*Console
	words                    text.Words
	session                  *cazador.Session // nil until the size and the name are known
	unread                   []func()         // pages of the introduction that are yet to be shown
	started                  time.Time
	announcing, graded, kept bool
}

func (h *hunt) view() *cazador.View { return cazador.ViewOf(h.session) }

func (h *hunt) resume() (err error) {
	if h.session, err = resume(h.Console, record.Cazador, cazador.OpenSession); err == nil {
		h.println(h.paint(bold, strings.ToUpper(text.Title)))
		h.say(h.words.WelcomeBack(h.view()))
	}
	return err
}

// begin introduces the game and asks for its set-up. It leaves no session if the player leaves.
func (h *hunt) begin(options CazadorOptions) (err error) {
	setup := options.Setup
	if h.session != nil {
		setup, options.Named = h.session.Game().Setup(), true
	}
	h.introduce(setup.Size == 0 && h.height() < huntIntroRows)
	var ok bool
	if setup.Size == 0 {
		if setup.Size, ok = h.askSize(); !ok {
			return nil
		}
	}
	if !options.Named {
		if setup.Hunter, ok = h.askOrLeave(h.words.Say("cazador.ask-name")); !ok {
			return nil
		}
	}
	if h.session == nil {
		if h.session, err = cazador.NewSession(setup); err != nil {
			return err
		}
	}
	h.welcome(setup.Kind())
	if options.Seeded {
		h.markRepeat(h.session, "cazador.practice")
	}
	return nil
}

func (h *hunt) welcome(kind cazador.Kind) {
	board := h.words.Say("cazador.classic-board")
	if kind.Fair {
		board = h.words.Say("cazador.fair-board")
	}
	h.println("")
	h.say(h.words.Welcome(h.view()))
	h.say(text.Paragraph(board, h.words.Promise(kind), h.words.Say("cazador.type-help", lang.Parts{"Help": h.words.Word(text.Help)})))
}

// markRepeat makes a game on a seed played before into practice. Only a person is told, so that a
// seed gives a script the same lines every time.
func (c *Console) markRepeat(session store.Session, notice lang.Key) {
	if c.store.MarkRepeat(session) && isTerminal(c.out) {
		c.println(c.lang.Say(notice))
	}
}

// introduce shows the introduction. If it is paged, the question of the size turns the later pages.
func (h *hunt) introduce(paged bool) {
	h.unread = h.introduction()
	h.turnPage()
	for !paged && len(h.unread) > 0 {
		h.turnPage()
	}
	h.println("")
}

// askOrLeave asks, and reports false at "exit" or the end of input.
func (h *hunt) askOrLeave(prompt string) (string, bool) {
	line, ok := h.ask(prompt)
	if !ok {
		h.println("")
	}
	return line, ok && h.words.CommandIn(line) != text.Exit
}

// askPastCommands asks until the answer is not a command, and obeys those that are.
func (h *hunt) askPastCommands(prompt string) (string, bool) {
	for {
		line, ok := h.askOrLeave(prompt)
		command := h.words.CommandIn(line)
		if !ok || command == "" {
			return line, ok
		}
		h.obey(command)
	}
}

func (h *hunt) askSize() (cazador.Size, bool) {
	for {
		prompt, more := lang.Key("cazador.ask-size"), len(h.unread) > 0
		if more {
			prompt = "cazador.ask-size-or-more"
		}
		line, ok := h.askPastCommands(h.words.Say(prompt, h.words.Sizes()))
		if !ok {
			return 0, false
		}
		if line == "" && more {
			h.turnPage()
			h.println("")
		} else if size, complaint := h.words.ReadSize(line); h.accepts(complaint) {
			return size, true
		}
	}
}

// askStep asks for x and then y, or takes both at the first prompt.
func (h *hunt) askStep() (cazador.Square, bool) {
	size := h.view().Size
	for {
		line, ok := h.askPastCommands(fmt.Sprintf("x (1-%d): ", size))
		if !ok {
			return cazador.Square{}, false
		}
		if text.IsPair(line) {
			if at, complaint := h.words.ReadSquare(line, size); h.accepts(complaint) {
				return at, true
			}
		} else if x, complaint := h.words.ReadCoordinate(line, size); h.accepts(complaint) {
			y, ok := h.askRow(size)
			return cazador.Square{X: x, Y: y}, ok
		}
	}
}

func (h *hunt) askRow(size cazador.Size) (int, bool) {
	for {
		line, ok := h.askPastCommands(fmt.Sprintf("y (1-%d): ", size))
		if !ok {
			return 0, false
		}
		if y, complaint := h.words.ReadCoordinate(line, size); h.accepts(complaint) {
			return y, true
		}
	}
}

// accepts reports whether there is no complaint, and makes it if there is.
func (h *hunt) accepts(complaint text.Complaint) bool {
	if complaint != "" {
		h.say(string(complaint))
	}
	return complaint == ""
}

func (h *hunt) step(at cazador.Square) {
	events, err := h.session.Play(h.session.Step(), cazador.Step(at))
	if err != nil {
		h.say(h.words.Refusal(err, at, h.view().Size))
		return
	}
	cazador.NoteStep(h.session, time.Since(h.started))
	if !h.kept {
		h.kept = true
		h.store.Keep(h.session)
	}
	h.showGrid()
	for _, event := range events {
		h.tell(event)
		if attack, ok := event.(cazador.Attacked); ok && h.graded {
			h.lookBack(attack.At)
		}
	}
}

func (h *hunt) noteTime() { cazador.SetPlayed(h.session, time.Since(h.started)) }

func (h *hunt) tell(event cazador.Event) {
	if encounter, ok := h.words.Encounter(event); ok {
		h.println(h.paint(huntColour(encounter.Animal), encounter.Headline))
		h.println(encounter.Line)
		h.println(encounter.Tally)
	}
	if cleared, ok := event.(cazador.Cleared); ok {
		h.println(h.words.Nothing(cleared))
		if h.announcing && cleared.Spread() > 0 {
			h.println(h.words.Clearing(cleared.Spread()))
		}
	}
}

func (h *hunt) obey(command text.Command) {
	switch command {
	case text.Help:
		h.showCommands()
	case text.ShowRules:
		h.showRules()
	case text.Pred:
		h.showSheet("cazador.predators", cazador.Predators())
	case text.Prey:
		h.showSheet("cazador.prey", cazador.Prey())
	case text.Toggle:
		h.announcing = !h.announcing
		h.println(h.words.Announcing(h.announcing))
	default:
		h.report(command)
	}
}

// report obeys a command that needs a hunt.
func (h *hunt) report(command text.Command) {
	switch {
	case h.session == nil:
		h.println(h.words.Say("cazador.not-begun"))
	case command == text.Grid:
		h.showGrid()
	case command == text.Hint:
		h.hint()
	default:
		h.say(h.words.Report(command, h.view()))
	}
}

func (h *hunt) hint() {
	v := h.view()
	hint, err := v.Hint(context.Background())
	if err != nil {
		h.say(h.words.Refusal(err, cazador.Square{}, v.Size))
		return
	}
	h.session.CountHint()
	h.println(h.paint(yellow, h.words.Say("cazador.hint", lang.Parts{"Advice": h.words.Advice(hint)})))
	h.say(h.words.Why(hint, v) + " " + h.words.AllClues(hint))
}
