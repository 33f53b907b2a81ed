// Package engine serves BANG!'s line protocol, with which a program in any language sets up a
// position, plays it and asks the bots. docs/engine.md describes it.
package engine

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// maxLine is the longest request, in bytes without its line end.
const maxLine = 1 << 20

var errTooLong = errors.New("the line is over 1 MB")

// Serve answers each line of in with one line on out, until in ends. A refused request is answered
// like any other, so the only errors are those of the streams.
func Serve(in io.Reader, out io.Writer) error {
	lines := bufio.NewReaderSize(asUTF8(in), maxLine+len("\r\n"))
	replies := json.NewEncoder(out)
	replies.SetEscapeHTML(false)
	var e engine
	for {
		var reply any
		switch line, err := readLine(lines); {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errTooLong):
			reply = refusal{Error: err.Error()}
		case err != nil:
			return fmt.Errorf("reading a request: %w", err)
		case len(line) == 0:
			continue
		default:
			reply = e.answer(line)
		}
		if err := replies.Encode(reply); err != nil {
			return fmt.Errorf("writing a reply: %w", err)
		}
	}
}

// readLine returns the next line without the space around it or a byte-order mark. It reads past
// one that is too long without keeping it.
func readLine(lines *bufio.Reader) ([]byte, error) {
	line, more, err := lines.ReadLine()
	if err != nil {
		return nil, err
	}
	if !more && len(line) <= maxLine {
		return bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF"))), nil
	}
	for more && err == nil {
		_, more, err = lines.ReadLine()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return nil, errTooLong
}
