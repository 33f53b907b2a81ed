package term

import (
	"strings"

	"saloon/internal/lang"
	"saloon/ui/internal/text/filetext"
	"saloon/ui/internal/text/plain"
)

// Explain puts an error on one line that is safe to print, with any fault of a file in p's language.
func Explain(p lang.Printer, err error) string {
	switch err := err.(type) { //nolint:errorlint // only the outermost error says how the whole is to be worded
	case worded:
		return plain.Printable(err.sentence)
	case interface{ Unwrap() []error }:
		var parts []string
		for _, part := range err.Unwrap() {
			parts = append(parts, Explain(p, part))
		}
		return strings.Join(parts, "; ")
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
