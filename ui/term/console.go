// Package term plays the three games in plain lines of text, on a terminal or through pipes.
//
// Each game talks through a [Console], which reads lines as people and other systems type them,
// and saves the game without a word.
package term

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"unicode/utf8"

	xterm "golang.org/x/term"

	"saloon/game/store"
	"saloon/internal/charset"
	"saloon/internal/lang"
)

// maxLine is how many bytes of a line are kept. The rest is read and dropped.
const maxLine = 4096

// maxHeld is how many bytes of output may wait while piped input is being played.
const maxHeld = 16 << 10

// Console is the person's side of a terminal game: the streams, and the store that keeps the game.
type Console struct {
	in        *bufio.Reader
	keyboard  *os.File // the same input, if it is a terminal
	scripted  bool     // the input is a pipe or a file, which is how a script plays
	out, errs io.Writer
	held      bytes.Buffer // output that is waiting for the disk
	store     *store.Store
	lang      lang.Printer
	width     func() int // in columns, which the person may change at any time
	height    func() int // in rows; it has no limit unless a person is typing
	coloured  bool
	warned    bool
	err       error
}

// NewConsole returns a console on these streams that saves its games in st.
func NewConsole(in io.Reader, out, errs io.Writer, st *store.Store) *Console {
	height := func() int { _, rows := sizeOf(out); return rows }
	keyboard, _ := in.(*os.File)
	scripted := keyboard != nil && !isTerminal(in)
	if !isTerminal(in) {
		keyboard = nil
		height = func() int { return math.MaxInt }
		// A file or a Windows shell may send a byte-order mark, or UTF-16.
		in = charset.NewReader(in)
	}
	colour := isTerminal(out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColour(out)
	return &Console{
		in: bufio.NewReaderSize(in, maxLine), keyboard: keyboard, scripted: scripted, out: out, errs: errs, store: st,
		width:    func() int { columns, _ := sizeOf(out); return columns },
		height:   height,
		coloured: colour,
	}
}

// In sets the language that the console speaks, which is English until then, and returns the console.
func (c *Console) In(p lang.Printer) *Console {
	c.lang = p
	return c
}

// sizeOf returns a terminal's size. Any other stream has no limit.
func sizeOf(out io.Writer) (columns, rows int) {
	if file, ok := out.(*os.File); ok {
		if columns, rows, err := xterm.GetSize(int(file.Fd())); err == nil && columns > 0 {
			return columns, cmp.Or(rows, math.MaxInt)
		}
	}
	return math.MaxInt, math.MaxInt
}

// Run plays a game on the console. It returns when the game is on the disk, after a panic too, with
// the game's error or else the first fault of the streams.
func (c *Console) Run(game func(*Console) error) error {
	defer c.store.Guard()
	err := game(c)
	if c.flush(); err != nil {
		return err
	}
	return c.err
}

// readLine returns the next line without its line end, or false at the end of input or when nobody
// is reading the output any more. A line that is too long is cut, and ends in "…".
func (c *Console) readLine() (string, bool) {
	if !c.lineWaiting() {
		c.flush()
	}
	if c.err != nil {
		return "", false
	}
	start, more, err := c.in.ReadLine()
	if err != nil {
		if err != io.EOF {
			c.err = c.failure("cli.input-failed", err)
		}
		return "", false
	}
	line := strings.TrimRight(string(start), "\r")
	if more {
		line = strings.ToValidUTF8(line, "") + "…"
	} else if !utf8.ValidString(line) {
		line = charset.Decode([]byte(line)) // such as a name from a file in Windows-1252
	}
	for more && err == nil {
		_, more, err = c.in.ReadLine()
	}
	return line, true
}

// awaitEnter prints a prompt and waits for Enter. It is false if the person leaves instead. Ctrl-C
// and Ctrl-Z do not stop the program meanwhile, so that the caller can always tidy the screen.
func (c *Console) awaitEnter(prompt string) bool {
	const ctrlC, ctrlD = 3, 4
	c.print(prompt)
	if c.keyboard == nil || c.lineWaiting() {
		_, ok := c.readLine()
		return ok
	}
	fd := int(c.keyboard.Fd())
	before, err := xterm.MakeRaw(fd)
	if err != nil {
		_, ok := c.readLine()
		return ok
	}
	defer func() { _ = xterm.Restore(fd, before) }() // a terminal that has gone needs no restoring
	for {
		switch key, err := c.in.ReadByte(); {
		case err != nil, key == ctrlC, key == ctrlD:
			return false
		case key == '\r', key == '\n':
			return true
		}
	}
}

// ask prints a prompt as it is, and returns the answer without the spaces around it.
func (c *Console) ask(prompt string) (string, bool) {
	c.print(prompt)
	line, ok := c.readLine()
	return strings.TrimSpace(line), ok
}

// print shows text once the moves so far are saved, so that nothing the person saw can be lost.
// While piped input is still waiting, many moves share one wait for the disk.
func (c *Console) print(text string) {
	if c.held.WriteString(text); !c.lineWaiting() || c.held.Len() > maxHeld {
		c.flush()
	}
}

// flush waits for the disk, and then shows the output.
func (c *Console) flush() {
	c.store.Wait()
	c.tellFailure()
	if _, err := c.held.WriteTo(c.out); err != nil && c.err == nil {
		c.err = c.failure("cli.output-failed", err)
	}
}

// lineWaiting reports whether a whole line can be read without waiting for the person.
func (c *Console) lineWaiting() bool {
	waiting, _ := c.in.Peek(c.in.Buffered()) // what is buffered is always there to see
	return bytes.IndexByte(waiting, '\n') >= 0
}

func (c *Console) println(text string) { c.print(text + "\n") }

func (c *Console) printf(format string, args ...any) { c.print(fmt.Sprintf(format, args...)) }

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && xterm.IsTerminal(int(file.Fd()))
}
