package server

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"

	"saloon/internal/room"
	"saloon/internal/wire"
	"saloon/ui/internal/text/roomtext"
)

// statuses has the refusals that are not a plain bad request.
var statuses = map[room.Refusal]int{
	room.ErrToken:         http.StatusUnauthorized,
	room.ErrNotOwner:      http.StatusForbidden,
	room.ErrNotYourMove:   http.StatusForbidden,
	room.ErrOneTable:      http.StatusForbidden,
	room.ErrNoTable:       http.StatusNotFound,
	room.ErrNoRoute:       http.StatusNotFound,
	room.ErrStale:         http.StatusConflict,
	room.ErrFull:          http.StatusConflict,
	room.ErrStarted:       http.StatusConflict,
	room.ErrNotPlaying:    http.StatusConflict,
	room.ErrNobodyPlays:   http.StatusConflict,
	room.ErrNoRecord:      http.StatusConflict,
	room.ErrNoMember:      http.StatusConflict,
	room.ErrHasSeat:       http.StatusConflict,
	room.ErrTooLarge:      http.StatusRequestEntityTooLarge,
	room.ErrIllegal:       http.StatusUnprocessableEntity,
	room.ErrClaim:         http.StatusUnprocessableEntity,
	room.ErrTooFast:       http.StatusTooManyRequests,
	room.ErrTooManyOpen:   http.StatusTooManyRequests,
	room.ErrTooManyTables: http.StatusServiceUnavailable,
	room.ErrNotSaved:      http.StatusServiceUnavailable,
}

// retryAfter is in seconds: the longest that any limit takes to allow one more request.
const retryAfter = "5"

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	reason, known := errors.AsType[room.Refusal](err)
	if !known {
		s.options.Log.Error("a request failed", "route", r.Pattern, "error", err)
		reason = room.ErrNotSaved
	}
	status := cmp.Or(statuses[reason], http.StatusBadRequest)
	switch status {
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", retryAfter)
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	p := s.options.Languages.For(r.Header.Get("Accept-Language"))
	writeReply(w, status, wire.Reply{Error: roomtext.Explain(p, reason), Reason: reason})
}

func writeReply(w http.ResponseWriter, status int, reply wire.Reply) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(reply) // a client that has gone cannot be told
}

func writeText(w http.ResponseWriter, text string) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = io.WriteString(w, text) // a client that has gone cannot be told
}
