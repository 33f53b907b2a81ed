package web

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"net/http"
	"sync"
)

// NewStream returns what writes the page's events to w, compressed if the browser takes that. All
// of each Write can be read as soon as w is flushed.
func NewStream(w http.ResponseWriter, r *http.Request) io.WriteCloser {
	w.Header().Add("Vary", "Accept-Encoding")
	if !takesGzip(r) {
		return plainStream{w}
	}
	w.Header().Set("Content-Encoding", "gzip")
	return &zippedStream{to: w}
}

type plainStream struct{ io.Writer }

func (plainStream) Close() error { return nil }

// zippedStream is one long gzip file. A [compress/gzip.Writer] would hold 800 kB for as long as a
// phone is connected, so this borrows a compressor for each event, and keeps only the last event.
type zippedStream struct {
	to        io.Writer
	begun     bool
	last      []byte
	sum, size uint32
}

const (
	// gzipHeader begins a file with no name and no date (RFC 1952).
	gzipHeader = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
	// finalBlock is an empty block that says that no more follow (RFC 1951).
	finalBlock = "\x01\x00\x00\xff\xff"
	// shortEvent is the size up to which looking back at the last event is not worth the work.
	shortEvent = 100
)

type compressor struct {
	*flate.Writer
	output bytes.Buffer
}

var compressors = sync.Pool{New: func() any {
	writer, _ := flate.NewWriter(nil, flate.DefaultCompression) // the level is a valid one
	return &compressor{Writer: writer}
}}

// add compresses to the end of a block. A buffer takes all that is written to it.
func (c *compressor) add(text []byte) {
	_, _ = c.Write(text)
	_ = c.Flush()
}

func (z *zippedStream) Write(event []byte) (int, error) {
	c := compressors.Get().(*compressor)
	defer compressors.Put(c)
	c.Reset(&c.output)
	if len(event) > shortEvent {
		c.add(z.last) // a snapshot is much like the one before, which the browser has just unpacked
	}
	c.output.Reset()
	c.output.WriteString(z.header())
	c.add(event)
	z.last, z.begun = bytes.Clone(event), true
	z.sum, z.size = crc32.Update(z.sum, crc32.IEEETable, event), z.size+uint32(len(event))
	if _, err := c.output.WriteTo(z.to); err != nil {
		return 0, err
	}
	return len(event), nil
}

func (z *zippedStream) header() string {
	if z.begun {
		return ""
	}
	return gzipHeader
}

func (z *zippedStream) Close() error {
	end := binary.LittleEndian.AppendUint32([]byte(z.header()+finalBlock), z.sum)
	_, err := z.to.Write(binary.LittleEndian.AppendUint32(end, z.size))
	return err
}
