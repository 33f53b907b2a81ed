package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"saloon/internal/charset"
)

// MaxSize is the most bytes that a record may have.
const MaxSize = 10_000_000

// Why a file is refused as a whole.
var (
	ErrTooLarge  = errors.New("the file is over 10 MB, too large for a Saloon record")
	ErrNotRecord = errors.New("this is not a Saloon record")
)

// VersionError refuses a record that a newer release wrote.
type VersionError struct{ Version int }

// Error names both versions.
func (e *VersionError) Error() string {
	return fmt.Sprintf("the record is from a newer version of Saloon (format %d; this one reads up to %d)",
		e.Version, newestVersion)
}

// ReadFile is [Parse] for a file. It refuses one over [MaxSize] without reading it.
func ReadFile(path string) (Record, error) {
	file, err := os.Open(path)
	if err != nil {
		return Record{}, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	info, err := file.Stat()
	if err != nil {
		return Record{}, err
	}
	if info.Size() > MaxSize {
		return Record{}, ErrTooLarge
	}
	text := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	// A pipe has no size, so the limit holds here too.
	if _, err := text.ReadFrom(io.LimitReader(file, MaxSize+1)); err != nil {
		return Record{}, err
	}
	return Parse(text.Bytes())
}

// decode returns data as UTF-8 with line feeds, whichever way an editor saved it.
func decode(data []byte) string {
	text := charset.Decode(data)
	if !strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return text
}
