package term

import (
	"fmt"

	"saloon/game/dragons"
	"saloon/game/dragons/notebook"
	"saloon/game/record"
	"saloon/ui/internal/text/dragonstext"
)

// DragonsOptions says which game of Dragon Trainers to play.
type DragonsOptions struct {
	Rival  dragons.Rival
	Format dragons.Format
	// Seed, if there is one, repeats a game.
	Seed *uint64
	// Resume goes on with the saved game, in place of all the above.
	Resume bool
}

var verdictColours = map[dragons.Result]colour{dragons.Win: green, dragons.Tie: yellow, dragons.Loss: red}

// PlayDragons plays Dragon Trainers to the end of the game or of the input.
func (c *Console) PlayDragons(options DragonsOptions) error {
	book := notebook.Open(c.store)
	session, err := c.dragonsSession(options, book)
	if err != nil {
		return err
	}
	book.Follow(session)
	for kept := options.Resume; !session.Over(); kept = true {
		answer, ok := c.askDragon()
		if !ok {
			return nil
		}
		if !kept {
			c.store.Keep(session)
		}
		fought, err := session.Play(session.Step(), dragons.Send(dragons.Named(answer)))
		if err != nil {
			return err
		}
		report := dragonstext.Typed(fought[0], answer)
		c.printf("%s\n%s\n%s\n", report.Yours, report.Mine, c.paint(verdictColours[fought[0].Result()], report.Verdict))
	}
	for _, line := range dragonstext.Closing(session) {
		c.println(line)
	}
	return nil
}

func (c *Console) dragonsSession(options DragonsOptions, book *notebook.Notebook) (*dragons.Session, error) {
	if options.Resume {
		session, err := resume(c, record.Dragons, dragons.OpenSession)
		if err == nil {
			c.println(dragonstext.Standing(session.Game().Score()))
		}
		return session, err
	}
	if options.Seed != nil {
		return notebook.BeginSeeded(options.Rival, options.Format, *options.Seed)
	}
	var memory dragons.Memory
	if options.Rival == dragons.Master {
		var damage error
		if memory, damage = book.Recall(); damage != nil {
			c.warn(fmt.Sprintf("%v. The master starts afresh.", damage))
		}
	}
	return notebook.Begin(options.Rival, options.Format, memory)
}

// askDragon asks until the answer is not empty, or the input ends.
func (c *Console) askDragon() (string, bool) {
	for {
		answer, ok := c.ask(dragonstext.Prompt)
		if !ok && isTerminal(c.out) {
			c.println("") // the shell's prompt gets a line of its own
		}
		if answer != "" || !ok {
			return answer, ok
		}
	}
}
