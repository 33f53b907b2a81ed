package engine

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
)

// asUTF8 returns in as UTF-8 if it is UTF-16, which is what Windows PowerShell's files and pipes often
// hold, and else as it is. It waits for no more than the first line.
func asUTF8(in io.Reader) io.Reader {
	const enough = 4 // a byte-order mark and one character
	buffered := bufio.NewReader(in)
	var start []byte
	for len(start) < enough && (!bytes.HasSuffix(start, []byte("\n")) || buffered.Buffered() > len(start)) {
		var err error
		if start, err = buffered.Peek(len(start) + 1); err != nil {
			return io.MultiReader(bytes.NewReader(start), failingReader{err})
		}
	}
	switch little, big := bytes.TrimPrefix(start, []byte{0xff, 0xfe}), bytes.TrimPrefix(start, []byte{0xfe, 0xff}); {
	case len(little) >= 2 && little[0] != 0 && little[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(buffered)
	case len(big) >= 2 && big[0] == 0 && big[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(buffered)
	}
	return buffered
}

// failingReader repeats the error that ended a stream.
type failingReader struct{ err error }

func (r failingReader) Read([]byte) (int, error) { return 0, r.err }
