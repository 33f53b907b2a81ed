package remote

import (
	"net/url"
	"path"
	"strings"

	"saloon/internal/room"
)

// ErrLink says that some text is no link to a table.
const ErrLink room.Refusal = "link"

// Link is where a table is.
type Link struct {
	// Server is the address of the front page, which ends in a slash.
	Server string
	Code   room.Code
}

// ParseLink reads a link as it is pasted or typed: perhaps with no http://, in quotes or angle
// brackets, or with a sentence's full stop.
func ParseLink(text string) (Link, error) {
	text = strings.Trim(text, " \t\r\n\"'<>()“”‘’.,\u200b\u00a0\ufeff")
	if !strings.Contains(text, "://") {
		text = "http://" + text
	}
	address, err := url.Parse(text)
	if err != nil || address.Hostname() == "" || address.Scheme != "http" && address.Scheme != "https" {
		return Link{}, ErrLink
	}
	folder, last := path.Split(strings.TrimRight(address.Path, "/"))
	code, ok := room.ParseCode(last)
	if !ok {
		return Link{}, ErrLink
	}
	server := url.URL{Scheme: address.Scheme, Host: address.Host, Path: folder}
	return Link{server.String(), code}, nil
}

// String returns the link to pass on.
func (l Link) String() string { return l.Server + string(l.Code) }

func (l Link) api(verb string) string { return l.Server + "api/tables/" + string(l.Code) + "/" + verb }
