package term

import (
	"context"
	"fmt"
	"strings"
	"time"

	"saloon/game/cazador"
	"saloon/game/record"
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
}

// PlayCazador plays one hunt. It returns nil at the end of the hunt, of the input, or at "exit".
func (c *Console) PlayCazador(options CazadorOptions) error {
	h := &hunt{Console: c, notifying: true, kept: options.Resume}
	var err error
	if options.Resume {
		err = h.resume()
	} else {
		err = h.begin(options)
	}
	if err != nil || h.session == nil {
		return err
	}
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
	h.say(text.Verdict(h.session))
	return nil
}

// A hunt is El Cazador on a console.
type hunt struct {
	*Console
	session         *cazador.Session // nil until the size and the name are known
	unread          []func()         // pages of the introduction that are yet to be shown
	started         time.Time
	notifying, kept bool
}

func (h *hunt) view() *cazador.View { return cazador.ViewOf(h.session) }

func (h *hunt) resume() (err error) {
	if h.session, err = resume(h.Console, record.Cazador, cazador.OpenSession); err == nil {
		h.println(h.paint(bold, strings.ToUpper(text.Title)))
		h.say(text.WelcomeBack(h.view()))
	}
	return err
}

// begin introduces the game and asks for its set-up. It leaves no session if the player leaves.
func (h *hunt) begin(options CazadorOptions) (err error) {
	setup := options.Setup
	h.introduce(setup.Size == 0 && h.height() < huntIntroRows)
	var ok bool
	if setup.Size == 0 {
		if setup.Size, ok = h.askSize(); !ok {
			return nil
		}
	}
	if !options.Named {
		if setup.Hunter, ok = h.askOrLeave("Your name: "); !ok {
			return nil
		}
	}
	if h.session, err = cazador.NewSession(setup); err == nil {
		h.println("")
		h.say(text.Welcome(h.view()))
		h.say(text.BoardKind(setup.Fair) + " board. " + text.BoardPromise(setup.Fair) + " Type help for the commands.")
	}
	return err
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
	return line, ok && text.CommandIn(line) != text.Exit
}

// askPastCommands asks until the answer is not a command, and obeys those that are.
func (h *hunt) askPastCommands(prompt string) (string, bool) {
	for {
		line, ok := h.askOrLeave(prompt)
		command := text.CommandIn(line)
		if !ok || command == "" {
			return line, ok
		}
		h.obey(command)
	}
}

func (h *hunt) askSize() (cazador.Size, bool) {
	for {
		prompt, more := fmt.Sprintf("Grid size (%d to %d)", cazador.MinSize, cazador.MaxSize), len(h.unread) > 0
		if more {
			prompt += ", or Enter to meet the animals"
		}
		line, ok := h.askPastCommands(prompt + ": ")
		if !ok {
			return 0, false
		}
		if line == "" && more {
			h.turnPage()
			h.println("")
		} else if size, complaint := text.ReadSize(line); h.accepts(complaint) {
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
			if at, complaint := text.ReadSquare(line, size); h.accepts(complaint) {
				return at, true
			}
		} else if x, complaint := text.ReadCoordinate(line, size); h.accepts(complaint) {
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
		if y, complaint := text.ReadCoordinate(line, size); h.accepts(complaint) {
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
		h.say(text.Refusal(err, at, h.view().Size))
		return
	}
	h.noteTime()
	if !h.kept {
		h.kept = true
		h.store.Keep(h.session)
	}
	h.showGrid()
	for _, event := range events {
		h.tell(event)
	}
}

func (h *hunt) noteTime() { cazador.SetPlayed(h.session, time.Since(h.started)) }

func (h *hunt) tell(event cazador.Event) {
	if encounter, ok := text.EncounterOf(event); ok {
		h.println(h.paint(huntColour(encounter.Animal), encounter.Headline))
		h.println(encounter.Line)
		h.println(encounter.Tally)
	}
	if cleared, ok := event.(cazador.Cleared); ok {
		h.println(text.Nothing(cleared))
		if h.notifying && cleared.Spread() > 0 {
			h.println(text.Spread(cleared.Spread()))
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
		h.showSheet("Predators", cazador.Predators())
	case text.Prey:
		h.showSheet("Prey", cazador.Prey())
	case text.Toggle:
		h.notifying = !h.notifying
		h.println(text.Notifications(h.notifying))
	default:
		h.report(command)
	}
}

// report obeys a command that needs a hunt.
func (h *hunt) report(command text.Command) {
	switch {
	case h.session == nil:
		h.println("The hunt has not begun yet.")
	case command == text.Grid:
		h.showGrid()
	case command == text.Hint:
		h.hint()
	default:
		h.say(text.Report(command, h.view()))
	}
}

func (h *hunt) hint() {
	v := h.view()
	hint, err := v.Hint(context.Background())
	if err != nil {
		h.say(text.Refusal(err, cazador.Square{}, v.Size))
		return
	}
	h.session.CountHint()
	h.println(h.paint(yellow, "Hint: "+text.Advice(hint)))
	h.say(text.Why(hint, v) + " " + text.AllClues(hint))
}
