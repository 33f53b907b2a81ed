package server

import (
	"encoding/json"
	"io"
	"net/http"

	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/web"
)

// newPage returns what serves the browser's page.
func newPage(options Options) http.Handler {
	return web.NewHandler(options.Languages, web.Options{OneTable: options.OneTable})
}

// packPage returns what compresses the page's stream, whose snapshots are large and may go by radio.
func packPage(w http.ResponseWriter, r *http.Request) io.WriteCloser { return web.NewStream(w, r) }

// drawPage returns what the browser's page shows of a table.
func drawPage(p lang.Printer, state room.State) json.RawMessage { return web.Draw(p, state) }
