package main

import (
	"errors"
	"net/url"
	"os"
	"strings"

	"saloon/internal/lang"
	"saloon/ui"
)

// readArgument takes the one argument, if there is one, as a file to open or a table's link.
func readArgument(p lang.Printer, args []string, options *ui.Options) error {
	switch {
	case len(args) == 0:
		return nil
	case len(args) > 1:
		return errors.New(p.Count("app.too-many-files", len(args)))
	}
	path := args[0]
	address, err := url.Parse(path)
	if err == nil && address.Scheme == "file" { // as some desktops give a file
		path = address.Path
	}
	_, err = os.Stat(path)
	switch {
	case err != nil && looksLikeLink(args[0]):
		options.Link = args[0]
	case errors.Is(err, os.ErrNotExist):
		return errors.New(p.Say("app.no-such-file", lang.Parts{"File": path}))
	default:
		options.File = path
	}
	return nil
}

// looksLikeLink is true of a web address, and of the short form that the host's screen shows.
func looksLikeLink(text string) bool {
	if lower := strings.ToLower(text); strings.HasPrefix(lower, "http://") || strings.HasPrefix(lower, "https://") {
		return true
	}
	short, err := url.Parse("http://" + text)
	return err == nil && short.Port() != ""
}
