package web

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"

	goqr "github.com/piglig/go-qr"

	"saloon/internal/room"
)

const (
	longestLink = 200
	// quietZone is the white margin that a scanner needs, in the code's own squares.
	quietZone = 4
)

// serveQR draws a table's link as a QR code. The page sends the link, because behind a proxy the
// server does not know its own address.
func serveQR(w http.ResponseWriter, r *http.Request) {
	code, ok := encodeLink(r.URL.Query().Get("link"))
	if !ok {
		http.Error(w, "not a table's link", http.StatusBadRequest)
		return
	}
	var squares strings.Builder
	for y := range code.Size() {
		for x := range code.Size() {
			if code.Module(x, y) {
				fmt.Fprintf(&squares, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">` +
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%[2]s"/></svg>`
	newFile("image/svg+xml", fmt.Appendf(nil, drawing, code.Size()+2*quietZone, squares.String())).ServeHTTP(w, r)
}

func encodeLink(link string) (*goqr.QrCode, bool) {
	address, err := url.Parse(link)
	if err != nil || len(link) > longestLink || address.Scheme != "http" && address.Scheme != "https" {
		return nil, false
	}
	if _, ok := room.ParseCode(path.Base(address.Path)); !ok {
		return nil, false
	}
	code, err := goqr.EncodeText(link, goqr.Low) // a screen has no dirt, and fewer squares are larger
	return code, err == nil
}
