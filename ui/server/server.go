// Package server hosts tables of BANG! over HTTP, for browsers, windows and terminals. The same
// handler serves the window's one table and the many of saloon-cli serve. docs/network.md has the
// protocol and the limits.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"saloon/game/bang/regulars"
	"saloon/internal/keylog"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/text/regulartext"
)

// DefaultPort is where Saloon listens unless it is told otherwise.
const DefaultPort = 7777

// ErrFolderBusy says that another server is using the folder.
var ErrFolderBusy = keylog.ErrBusy

const (
	// patience is how long a client may take to send a request, or to take a snapshot.
	patience = 10 * time.Second
	// stopPatience is how long a server that is stopping waits for the requests under way.
	stopPatience = 3 * time.Second
	sweepEvery   = 10 * time.Minute
)

// Options says how to serve.
type Options struct {
	// Folder keeps the tables.
	Folder string
	// OneTable serves only the table of [Server.Host].
	OneTable bool
	// NoRateLimit lifts the limits on each address, for load tests.
	NoRateLimit bool
	// BehindProxy takes a client's address from X-Forwarded-For, which only a proxy makes true.
	BehindProxy bool
	Languages   lang.Library
	// Log hears what the server does, but never a token. It may be nil.
	Log *slog.Logger
}

// Server is an [http.Handler] for tables.
type Server struct {
	options Options
	disk    *keylog.Log
	hall    *room.Hall
	limits  *limits
	routes  *http.ServeMux
	visited atomic.Bool
	// writePatience is how long a client may leave a snapshot unread before it is dropped.
	writePatience time.Duration
}

// Open brings back the tables in the folder. It listens nowhere until [Server.Serve].
func Open(options Options) (*Server, error) {
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	disk, damaged, err := keylog.Open(options.Folder)
	if err != nil {
		return nil, err
	}
	if damaged != "" {
		options.Log.Warn("some saved lines were damaged, and are left out", "copy", damaged)
	}
	var botNames []string
	for _, regular := range regulars.All() {
		botNames = append(botNames, regulartext.Name(lang.Printer{}, regular))
	}
	s := &Server{options: options, disk: disk, hall: room.OpenHall(disk, options.Log, botNames), limits: newLimits(options.NoRateLimit)}
	s.routes, s.writePatience = s.newRoutes(), patience
	return s, nil
}

// Host returns the one table, with a token for this computer as its owner. A table that was open when
// the program last stopped comes back as it was, unless that was long ago.
func (s *Server) Host(name string, settings room.Settings, watches bool) (room.Code, room.Token, error) {
	s.hall.Sweep(time.Now())
	table, token, err := s.hall.Host(room.Arrival{Name: name, Watches: watches}, settings)
	if err != nil {
		return "", "", err
	}
	return table.Code(), token, nil
}

// EndTable closes the table of [Server.Host] for good.
func (s *Server) EndTable() {
	for _, table := range s.hall.Rooms() {
		s.hall.End(table)
	}
}

// Visited reports whether anybody but this program's own window has got through.
func (s *Server) Visited() bool { return s.visited.Load() }

// Serve answers on listener until ctx ends, and then lets the requests under way finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	web := &http.Server{
		Handler: s, ReadHeaderTimeout: patience, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 16 << 10,
		BaseContext: func(net.Listener) context.Context { return ctx }, // so that the streams end with it
		ErrorLog:    slog.NewLogLogger(s.options.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	sweep := time.NewTicker(sweepEvery)
	defer sweep.Stop()
	for {
		select {
		case now := <-sweep.C:
			s.hall.Sweep(now)
			s.limits.sweep(now)
		case err := <-failed:
			return err
		case <-ctx.Done():
			finishing, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopPatience)
			defer cancel()
			if err := web.Shutdown(finishing); !errors.Is(err, context.DeadlineExceeded) {
				return err
			}
			return web.Close()
		}
	}
}

// Close stops every table and frees the folder. The tables come back at the next [Open].
func (s *Server) Close() error {
	s.hall.Close()
	return s.disk.Close()
}
