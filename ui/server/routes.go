package server

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"saloon/internal/room"
	"saloon/internal/wire"
)

func (s *Server) newRoutes() *http.ServeMux {
	routes := http.NewServeMux()
	for verb, do := range actions {
		routes.HandleFunc("POST /api/tables/{code}/"+verb, s.answer(s.act(do)))
	}
	routes.HandleFunc("POST /api/tables", s.answer(s.create))
	routes.HandleFunc("POST /api/tables/{code}/join", s.answer(s.join))
	routes.HandleFunc("GET /api/tables/{code}/events", s.answer(s.stream))
	routes.HandleFunc("GET /api/tables/{code}/record", s.answer(s.record))
	routes.HandleFunc("/api/", s.answer(func(http.ResponseWriter, *http.Request) error { return room.ErrNoRoute }))
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { writeText(w, "ok\n") })
	routes.Handle("/", newPage(s.options))
	return routes
}

// ServeHTTP implements [http.Handler].
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if !strings.HasPrefix(r.URL.Path, "/api/") || strings.HasSuffix(r.URL.Path, "/join") {
		s.visited.Store(true) // the hosting window asks for neither
	}
	if !s.limits.allow(s.address(r), anyRequest) {
		s.refuse(w, r, room.ErrTooFast)
		return
	}
	s.routes.ServeHTTP(w, r)
}

// route answers a request, or returns why not.
type route func(http.ResponseWriter, *http.Request) error

func (s *Server) answer(do route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if err := do(w, r); err != nil {
			s.refuse(w, r, err)
		}
	}
}

// table finds the request's table. An address that has guessed too many codes learns nothing more
// from its guesses, but those who hold a token there play on.
func (s *Server) table(r *http.Request) (*room.Room, error) {
	table, err := s.hall.Find(r.PathValue("code"))
	switch address := s.address(r); {
	case err != nil && !s.limits.allow(address, wrongCode):
		return nil, room.ErrTooFast
	case err == nil && s.limits.spent(address, wrongCode) && !table.Knows(tokenOf(r)):
		return nil, room.ErrTooFast
	}
	return table, err
}

// tokenOf returns the request's token. A header that cannot be read counts as a wrong token, not as none.
func tokenOf(r *http.Request) room.Token {
	header := r.Header.Get("Authorization")
	if scheme, token, _ := strings.Cut(header, " "); strings.EqualFold(scheme, "Bearer") && token != "" {
		return room.Token(strings.TrimSpace(token))
	}
	return room.Token(header)
}

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.ContentLength > wire.LargestBody {
		return nil, room.ErrTooLarge
	}
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Now().Add(patience)) // a writer with no deadlines has no slow client
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, wire.LargestBody))
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return nil, room.ErrTooLarge
	} else if err != nil {
		return nil, room.ErrUnreadable
	}
	_ = control.SetReadDeadline(time.Time{})
	return body, nil
}

func read[Request any](w http.ResponseWriter, r *http.Request) (request Request, err error) {
	body, err := readBody(w, r)
	if err != nil {
		return request, err
	}
	return wire.Parse[Request](body)
}

func (s *Server) create(w http.ResponseWriter, r *http.Request) error {
	if s.options.OneTable {
		return room.ErrOneTable
	}
	request, err := read[wire.Create](w, r)
	if err != nil {
		return err
	}
	settings := room.DefaultSettings()
	if err := request.ApplyTo(&settings); err != nil {
		return err
	}
	if !s.limits.allow(s.address(r), newTable) {
		return room.ErrTooFast
	}
	table, token, err := s.hall.Create(request.Arrival(), settings)
	if err == nil {
		writeReply(w, http.StatusCreated, wire.Reply{Code: table.Code(), Token: token})
	}
	return err
}

func (s *Server) join(w http.ResponseWriter, r *http.Request) error {
	table, err := s.table(r)
	if err != nil {
		return err
	}
	request, err := read[wire.Join](w, r)
	if err != nil {
		return err
	}
	token, err := table.Join(request.Arrival())
	if err == nil {
		writeReply(w, http.StatusOK, wire.Reply{Token: token})
	}
	return err
}

func (s *Server) record(w http.ResponseWriter, r *http.Request) error {
	table, err := s.table(r)
	if err != nil {
		return err
	}
	if token := tokenOf(r); token != "" && !table.Knows(token) {
		return room.ErrToken
	}
	text, err := table.Record()
	if err == nil {
		writeText(w, text)
	}
	return err
}

// act answers a request that a member makes.
func (s *Server) act(do action) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		table, err := s.table(r)
		if err != nil {
			return err
		}
		token := tokenOf(r)
		if !table.Knows(token) {
			return room.ErrToken
		}
		body, err := readBody(w, r)
		if err != nil {
			return err
		}
		if strings.HasSuffix(r.Pattern, "/say") && !s.limits.allow(client(token), message) {
			return room.ErrTooFast
		}
		if err = do(table, token, body); err == nil {
			writeReply(w, http.StatusOK, wire.Reply{})
		}
		return err
	}
}
