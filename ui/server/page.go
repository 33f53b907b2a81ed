package server

import (
	"encoding/json"

	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/web"
)

// showPage serves the browser's page. With a code, its front page leads to that table.
func (s *Server) showPage(code room.Code) {
	s.page.Store(new(web.NewHandler(s.options.Languages, web.Options{OneTable: code})))
}

// drawPage returns what the browser's page shows of a table.
func drawPage(p lang.Printer, state room.State) json.RawMessage { return web.Draw(p, state) }
