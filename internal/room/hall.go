package room

import (
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"time"
)

// MostTables is how many tables a hall holds.
const MostTables = 20_000

// How long a table is kept with no player connected and nothing happening.
const (
	lobbyLife = 2 * time.Hour
	tableLife = 48 * time.Hour
)

// Disk keeps lines for each table. A write returns once it is safe. A keylog.Log is one.
type Disk interface {
	Keys() []string
	Lines(key string) []string
	Put(key, line string) error
	Add(key, line string) error
	Delete(key string) error
}

// Hall is all the tables of one server. Any goroutine may use it.
type Hall struct {
	disk Disk
	log  *slog.Logger
	// botNames are taken, so that no person passes for a bot.
	botNames []string
	source   rand.Source

	mu    sync.RWMutex
	rooms map[Code]*Room
}

// OpenHall brings back every table on the disk. One that cannot be read is logged, and left there.
func OpenHall(disk Disk, log *slog.Logger, botNames []string) *Hall {
	h := &Hall{disk: disk, log: log, botNames: botNames, source: secureSource{}, rooms: map[Code]*Room{}}
	for _, key := range disk.Keys() {
		r := h.newRoom(Code(key))
		if err := r.change(r.load); err != nil {
			log.Error("a table cannot be read", "table", key, "error", err)
			continue
		}
		h.rooms[r.code] = r
	}
	return h
}

func (h *Hall) newRoom(code Code) *Room {
	return &Room{hall: h, code: code, viewers: map[*Viewer]struct{}{}, stop: func() {}}
}

// Create makes a table, and returns its owner's token.
func (h *Hall) Create(owner Arrival, settings Settings) (*Room, Token, error) {
	if err := settings.check(); err != nil {
		return nil, "", err
	}
	r, err := h.reserve(settings)
	if err != nil {
		return nil, "", err
	}
	token, err := r.Join(owner)
	if err != nil {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.rooms, r.code)
		return nil, "", err
	}
	h.log.Info("table made", "table", r.code)
	return r, token, nil
}

func (h *Hall) reserve(settings Settings) (*Room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.rooms) >= MostTables {
		return nil, ErrTooManyTables
	}
	code := newCode()
	for h.rooms[code] != nil {
		code = newCode()
	}
	r := h.newRoom(code)
	r.Settings, r.Touched, h.rooms[code] = settings, time.Now(), r
	return r, nil
}

// Host returns the hall's one table with a new token for its owner, who is this computer and stays
// the owner. It makes the table if there is none.
func (h *Hall) Host(owner Arrival, settings Settings) (r *Room, token Token, err error) {
	if rooms := h.Rooms(); len(rooms) > 0 {
		r = rooms[0]
	} else if r, _, err = h.Create(owner, settings); err != nil {
		return nil, "", err
	}
	err = r.change(func() (err error) {
		if m := r.find(func(m *member) bool { return m.Owner }); m != nil {
			token = newToken()
			m.Token = token.digest()
		} else if token, err = r.admit(Arrival{Name: owner.Name, Watches: owner.Watches, Waits: true}); err != nil {
			return err
		}
		r.FixedOwner, r.unsaved = true, true
		return nil
	})
	return r, token, err
}

// Find returns the table with a code, as somebody typed it.
func (h *Hall) Find(typed string) (*Room, error) {
	code, _ := ParseCode(typed)
	h.mu.RLock()
	defer h.mu.RUnlock()
	if r := h.rooms[code]; r != nil {
		return r, nil
	}
	return nil, ErrNoTable
}

// Rooms returns every table.
func (h *Hall) Rooms() []*Room {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return slices.Collect(maps.Values(h.rooms))
}

// Sweep clears away the tables that, by now, have been left alone for too long.
func (h *Hall) Sweep(now time.Time) {
	for _, r := range h.Rooms() {
		h.endIf(r, func() bool { return r.abandoned(now) })
	}
}

func (r *Room) abandoned(now time.Time) bool {
	life := tableLife
	if r.phase() == Lobby {
		life = lobbyLife
	}
	return now.Sub(r.Touched) > life && r.find(r.here) == nil
}

// End closes a table for good.
func (h *Hall) End(r *Room) { h.endIf(r, func() bool { return true }) }

func (h *Hall) endIf(r *Room, due func() bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !due() {
		return
	}
	r.shut()
	if err := h.disk.Delete(string(r.code)); err != nil {
		h.log.Error("a table cannot be deleted", "table", r.code, "error", err)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.rooms, r.code)
	h.log.Info("table cleared away", "table", r.code)
}

// Close stops every table, and leaves them on the disk.
func (h *Hall) Close() {
	for _, r := range h.Rooms() {
		r.mu.Lock()
		r.shut()
		r.mu.Unlock()
	}
}
