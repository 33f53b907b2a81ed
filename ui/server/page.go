package server

import (
	"encoding/json"
	"net/http"

	"saloon/internal/lang"
	"saloon/internal/room"
)

// showPage serves the browser's page. With a code, its front page leads to that table.
func (s *Server) showPage(room.Code) { s.page.Store(new(http.NotFoundHandler())) }

// drawPage returns what the browser's page shows of a table.
func drawPage(lang.Printer, room.State) json.RawMessage { return nil }
