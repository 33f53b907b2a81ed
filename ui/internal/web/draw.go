package web

import (
	"encoding/json"

	"saloon/internal/lang"
	"saloon/internal/room"
)

// page is all that the page shows at a table.
type page struct {
	Room party `json:"room"`
	// Table is nil in the lobby.
	Table *table `json:"table"`
}

// Draw returns what the page shows of a table, in a printer's language, as one line of JSON.
func Draw(p lang.Printer, state room.State) json.RawMessage {
	drawn := page{Room: partyOf(p, &state)}
	if state.Match != nil {
		drawn.Table = tableOf(p, &state)
	}
	written, _ := json.Marshal(drawn) // strings, whole numbers and lists of them cannot fail
	return written
}
