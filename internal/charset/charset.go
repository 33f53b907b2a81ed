// Package charset reads text in the encodings that editors and shells save it in.
package charset

import (
	"bufio"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns data as UTF-8 with no byte-order mark. It takes UTF-8 and UTF-16, and reads a byte
// that is neither as Windows-1252, as browsers do.
func Decode(data []byte) string {
	if order, wide := byteOrder(data); wide {
		whole := data[:len(data)&^1] // a cut may have halved the last unit
		if narrow, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(whole); err == nil {
			data = narrow
		}
	}
	if !utf8.Valid(data) {
		data = fromWindows(data)
	}
	return strings.TrimLeft(string(data), "\ufeff")
}

// fromWindows goes byte by byte, so that one stray byte does not spoil the UTF-8 around it.
func fromWindows(data []byte) (text []byte) {
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		text, data = utf8.AppendRune(text, r), data[size:]
	}
	return text
}

// byteOrder spots UTF-16 by its byte-order mark, or by the zero byte beside a first ASCII letter.
func byteOrder(data []byte) (order unicode.Endianness, wide bool) {
	switch {
	case len(data) < 2:
		return order, false
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.LittleEndian, true
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return unicode.BigEndian, true
	}
	return order, false
}

// NewReader returns a stream of lines as UTF-8, whether it comes as that or as UTF-16. It never
// waits for more than the first line, so it can read a live pipe.
func NewReader(source io.Reader) io.Reader { return &sniffer{source: bufio.NewReader(source)} }

type sniffer struct {
	source  *bufio.Reader
	decoded io.Reader
}

func (s *sniffer) Read(into []byte) (int, error) {
	if s.decoded == nil {
		start, err := s.source.Peek(1)
		if err != nil {
			return 0, err
		}
		if start[0] != '\n' {
			start, _ = s.source.Peek(2) // with one byte in all, that one is returned
		}
		s.decoded = s.source
		if order, wide := byteOrder(start); wide {
			s.decoded = transform.NewReader(s.source, unicode.UTF16(order, unicode.UseBOM).NewDecoder())
		} else if start[0] == 0xef {
			s.decoded = transform.NewReader(s.source, unicode.BOMOverride(transform.Nop))
		}
	}
	return s.decoded.Read(into)
}
