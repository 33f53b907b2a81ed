package server

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"sync"
	"time"

	"saloon/game/bang/match"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/internal/wire"
	"saloon/ui/internal/text/regulartext"
)

// extras is what a stream asks for beyond the plain snapshot.
type extras struct {
	story, page bool
	language    lang.Printer
}

// stream sends a snapshot at once and after every change, until the client or the table goes.
func (s *Server) stream(w http.ResponseWriter, r *http.Request) error {
	table, err := s.table(r)
	if err != nil {
		return err
	}
	done, ok := s.limits.openStream(s.address(r))
	if !ok {
		return room.ErrTooManyOpen
	}
	defer done()
	query := r.URL.Query()
	wanted := extras{query.Has("story"), query.Has("page"), s.options.Languages.For(query.Get("page"), r.Header.Get("Accept-Language"))}
	viewer, err := table.Watch(tokenOf(r), wanted.story || wanted.page)
	if err != nil {
		return err
	}
	defer viewer.Close()

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the events back
	var events io.Writer = w
	if wanted.page {
		packed := packPage(w, r)
		defer func() { _ = packed.Close() }() // the client may have gone
		events = packed
	}
	send := func(event []byte) bool {
		control := http.NewResponseController(w)
		_ = control.SetWriteDeadline(time.Now().Add(s.writePatience)) // a writer with no deadlines has no slow client
		_, err := events.Write(event)
		return err == nil && control.Flush() == nil
	}
	heartbeat := time.NewTimer(wire.Heartbeat)
	defer heartbeat.Stop()
	for going := sendState(send, viewer, wanted); going; heartbeat.Reset(wire.Heartbeat) {
		select {
		case <-viewer.Changed():
			going = sendState(send, viewer, wanted)
		case <-heartbeat.C:
			going = send([]byte(": still here\n\n"))
		case <-r.Context().Done():
			going = false
		}
	}
	return nil
}

// buffers lends out room for an event, so that an idle stream holds none.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func sendState(send func([]byte) bool, viewer *room.Viewer, wanted extras) bool {
	state, err := viewer.State()
	if err != nil {
		return false // the client hears why when it asks again
	}
	snapshot := wire.SnapshotOf(state, nameOf)
	if wanted.story && state.Match != nil {
		snapshot.Story = wire.StoryOf(state.Match)
	}
	if wanted.page {
		snapshot.Page = drawPage(wanted.language, state)
	}
	event := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(event)
	event.Reset()
	event.WriteString("data: ")
	return json.NewEncoder(event).Encode(&snapshot) == nil && event.WriteByte('\n') == nil && send(event.Bytes())
}

// nameOf names a regular in English, because programs read these names.
func nameOf(occupant match.Occupant) string {
	if occupant.Person {
		return occupant.Name
	}
	return regulartext.Name(lang.Printer{}, occupant.Regular)
}
