package term

import (
	"saloon/game/dragons"
	"saloon/game/dragons/notebook"
	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/text/dragonstext"
	"saloon/ui/internal/text/filetext"
)

// DragonsOptions says which game of Dragon Trainers to play.
type DragonsOptions struct {
	Rival  dragons.Rival
	Format dragons.Format
	// Seed, if there is one, repeats a game.
	Seed *uint64
	// Resume goes on with the saved game, in place of all the above.
	Resume bool
	// Ladder plays Rival on the ladder, in place of Format. The random rival stands for the next to beat.
	Ladder bool
	// Explain has the master say, after each match, what it expected.
	Explain bool

	// session, if there is one, is played in place of Rival, Format and Seed.
	session *dragons.Session
}

var verdictColours = map[dragons.Result]colour{dragons.Win: green, dragons.Tie: yellow, dragons.Loss: red}

// A duel is Dragon Trainers on a console.
type duel struct {
	*Console
	words   dragonstext.Words
	book    *notebook.Notebook
	session *dragons.Session
}

// PlayDragons plays Dragon Trainers to the end of the game or of the input.
func (c *Console) PlayDragons(options DragonsOptions) (err error) {
	d := &duel{Console: c, words: dragonstext.In(c.lang), book: notebook.Open(c.store)}
	if d.session, err = d.open(options); err != nil {
		return err
	}
	d.book.Follow(d.session)
	d.introduce(options.Resume)
	for kept := options.Resume; !d.session.Over(); kept = true {
		answer, ok := d.askDragon()
		if !ok {
			return nil
		}
		if !kept {
			c.store.Keep(d.session)
		}
		if err := d.fight(answer, options.Explain); err != nil {
			return err
		}
	}
	d.close()
	return nil
}

func (d *duel) open(options DragonsOptions) (session *dragons.Session, err error) {
	switch {
	case options.Resume:
		return resume(d.Console, record.Dragons, dragons.OpenSession)
	case options.session != nil:
		return options.session, nil
	case options.Ladder:
		if options.Rival, err = d.ladderRival(options.Rival); err != nil {
			return nil, err
		}
		options.Format = dragons.LadderFormat(options.Rival)
	}
	if options.Seed != nil {
		if session, err = notebook.BeginSeeded(options.Rival, options.Format, *options.Seed); err == nil {
			d.markRepeat(session, "dragons.practice")
		}
		return session, err
	}
	var memory dragons.Memory
	if options.Rival == dragons.Master && !options.Ladder {
		if memory, err = d.book.Recall(); err != nil {
			d.warn(d.words.Say("dragons.memory-damaged", lang.Parts{"Cause": filetext.Fault(d.lang, err)}))
		}
	}
	return notebook.Begin(options.Rival, options.Format, memory)
}

func (d *duel) introduce(resumed bool) {
	view := d.session.Game().View()
	if view.OnLadder() {
		d.printf("%s\n%s\n%s\n", d.paint(bold, d.words.Rung(view.Rival)), d.words.AboutRival(view.Rival, 0), d.words.LadderRules(view.Rival))
	}
	if resumed {
		d.println(d.words.Standing(view.Score))
	}
}

// askDragon asks until the answer is not empty, or the input ends.
func (d *duel) askDragon() (string, bool) {
	for {
		answer, ok := d.ask(d.words.Say("dragons.prompt"))
		if !ok && isTerminal(d.out) {
			d.println("") // the shell's prompt gets a line of its own
		}
		if answer != "" || !ok {
			return answer, ok
		}
	}
}

func (d *duel) fight(answer string, explain bool) error {
	fought, err := d.session.Play(d.session.Step(), dragons.Send(d.words.Named(answer)))
	if err != nil {
		return err
	}
	report := d.words.Typed(fought[0], answer)
	d.printf("%s\n%s\n%s\n", report.Yours, report.Mine, d.paint(verdictColours[fought[0].Result()], report.Verdict))
	if !explain {
		return nil
	}
	if expected, ok := d.session.Game().Expectation(); ok {
		what, why := d.words.Expectation(expected)
		d.println(what + " " + why)
	}
	return nil
}

func (d *duel) close() {
	for _, line := range d.words.Closing(d.session) {
		d.println(line)
	}
	if view := d.session.Game().View(); view.OnLadder() && dragons.Outcome(d.session) == dragons.Win && d.climbed().Beaten(view.Rival) {
		d.println(d.words.Above(view.Rival))
	}
}
