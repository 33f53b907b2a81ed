package term

import (
	"errors"
	"fmt"

	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/internal/text/filetext"
	"saloon/ui/internal/text/plain"
)

// errFinished is why --resume refuses a game that has ended.
var errFinished = errors.New("the last game is finished")

// resumable is a session that can be picked up again.
type resumable interface {
	comparable
	store.Session
	Over() bool
}

// resume opens the unfinished current game of a kind, which goes on being saved. A damaged file is
// named on stderr and played from the last sound move.
func resume[S resumable](c *Console, kind record.Kind, open store.Opener[S]) (S, error) {
	var none S
	saved, err := store.Resume(c.store, kind, open)
	if err != nil {
		return none, err
	}
	if saved.Session.Over() {
		return none, errors.Join(worded{c.lang.Say("cli.resume-finished"), errFinished}, saved.Damage)
	}
	if saved.Damage != nil {
		c.warn(c.lang.Say("cli.resume-damaged", lang.Parts{"Fault": filetext.Fault(c.lang, saved.Damage)}))
	}
	return saved.Session, nil
}

// tellFailure says once if the game is not being saved.
func (c *Console) tellFailure() {
	if err := c.store.Failure(); err != nil && !c.warned {
		c.warned = true
		c.writeError(c.lang.Say("cli.not-saved", lang.Parts{"Fault": filetext.Fault(c.lang, err)}))
	}
}

// warn writes a line to stderr, out of the game's way.
func (c *Console) warn(message string) {
	c.flush() // what was printed before comes before
	c.writeError(message)
}

func (c *Console) writeError(message string) {
	_, _ = fmt.Fprintln(c.errs, plain.Printable(message)) // there is nowhere left to tell of a fault
}
