package term

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/internal/text/filetext"
	"saloon/ui/internal/text/plain"
)

// Explain puts an error on one line that is safe to print, with any fault of a file in p's language.
func Explain(p lang.Printer, err error) string {
	// The layers are taken one at a time, so that what each adds is kept.
	switch layer := err.(type) { //nolint:errorlint // errors.As would skip layers
	case worded:
		return plain.Printable(layer.sentence)
	case *store.FileError, *fs.PathError, *record.LineError:
	case interface{ Unwrap() error }:
		if context, ok := strings.CutSuffix(err.Error(), fmt.Sprint(layer.Unwrap())); ok && layer.Unwrap() != nil {
			return plain.Printable(context) + Explain(p, layer.Unwrap())
		}
	case interface{ Unwrap() []error }:
		if err.Error() == errors.Join(layer.Unwrap()...).Error() {
			var parts []string
			for _, part := range layer.Unwrap() {
				parts = append(parts, Explain(p, part))
			}
			return strings.Join(parts, "; ")
		}
	}
	return filetext.Fault(p, err)
}

// worded is an error that is already in the person's language.
type worded struct {
	sentence string
	cause    error
}

func (w worded) Error() string { return w.sentence }
func (w worded) Unwrap() error { return w.cause }

// failure words err with a sentence that has the part Fault.
func (c *Console) failure(key lang.Key, err error) error {
	return worded{c.lang.Say(key, lang.Parts{"Fault": filetext.Fault(c.lang, err)}), err}
}
