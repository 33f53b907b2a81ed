package term

import (
	"bufio"
	"context"
	"io"
	"math"
	"strings"
)

// typing is a console's input as a channel, for a game that must listen to something else as well.
type typing struct {
	// lines is closed at the end of the input.
	lines <-chan string
	// live says that a person is typing, and not a script.
	live bool
	held *string
}

// listen takes over the console's input until ctx ends.
func (c *Console) listen(ctx context.Context) *typing {
	reader := &Console{in: c.in, out: io.Discard, errs: io.Discard, store: c.store}
	c.in = bufio.NewReader(strings.NewReader(""))
	lines := make(chan string)
	go func() {
		defer close(lines)
		for line, ok := reader.readLine(); ok; line, ok = reader.readLine() {
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return &typing{lines: lines, live: c.height() != math.MaxInt}
}

// hold puts a line back for the next question.
func (t *typing) hold(line string) { t.held = &line }

// release returns the line that was held, if any.
func (t *typing) release() (line string, ok bool) {
	if t.held == nil {
		return "", false
	}
	line, t.held = *t.held, nil
	return line, true
}

// unlessHolding returns the lines, or nil while one is held: the rest must wait behind it.
func (t *typing) unlessHolding() <-chan string {
	if t.held != nil {
		return nil
	}
	return t.lines
}
