package room

import (
	"slices"
	"time"

	"saloon/game/bang"
)

// The most streams at one table, for each member and for all onlookers together.
const (
	mostOwnStreams = 8
	mostOnlookers  = 64
)

// Viewer is one screen that follows a table.
type Viewer struct {
	room  *Room
	token digest
	// showsDeal says that the screen shows the deal, and calls [Room.Ready] after it.
	showsDeal bool
	changed   chan struct{}
}

// Watch follows the table as the member with that token, or with none as an onlooker. Close the viewer
// when done.
func (r *Room) Watch(token Token, showsDeal bool) (*Viewer, error) {
	v := &Viewer{room: r, token: token.digest(), showsDeal: showsDeal, changed: make(chan struct{}, 1)}
	r.mu.Lock()
	defer r.mu.Unlock()
	streams := r.streams(v.token)
	switch {
	case r.closed:
		return nil, ErrNoTable
	case token != "" && r.holder(v.token) == nil:
		return nil, ErrToken
	case token != "" && streams >= mostOwnStreams, streams >= mostOnlookers:
		return nil, ErrTooManyOpen
	}
	if token != "" && streams == 0 {
		r.tellViewers()
		if r.find(r.present) == nil {
			r.clock.moved = time.Now() // the time that a table stood empty is nobody's delay
		}
	}
	r.viewers[v] = struct{}{}
	if token != "" {
		r.plan()
	}
	return v, nil
}

// Close stops following the table.
func (v *Viewer) Close() {
	r := v.room
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.viewers, v)
	if m := r.holder(v.token); m != nil && !r.closed {
		m.seen = time.Now()
		r.plan()
		r.tellViewers()
	}
}

// Changed signals that the state is no longer the one last read. A slow reader misses states, and
// holds nobody up.
func (v *Viewer) Changed() <-chan struct{} { return v.changed }

// State returns what the viewer may know now. It fails once the table is closed or the member has left.
func (v *Viewer) State() (State, error) {
	r := v.room
	r.mu.Lock()
	defer r.mu.Unlock()
	select {
	case <-v.changed:
	default:
	}
	me := r.holder(v.token)
	switch {
	case r.closed:
		return State{}, ErrNoTable
	case me == nil && v.token != "":
		return State{}, ErrToken
	}
	state := State{
		Code: r.code, Phase: r.phase(), Step: r.step(), Game: r.Game, Settings: r.Settings,
		Members: make([]Member, len(r.Members)), Messages: slices.Clip(r.Messages), Dealing: r.dealing(),
	}
	var mine bang.Seats
	if me != nil {
		state.You, mine = me.ID, bang.SeatsOf(me.Seat)
	}
	if r.match != nil {
		state.Match = new(r.match.Snapshot(mine))
		state.Match.Step, state.Match.CanUndo = state.Step, false
	}
	for i, m := range r.Members {
		state.Members[i] = m.Member
		state.Members[i].Here, state.Members[i].Left = r.here(m), m.gone()
		state.Members[i].Away = m.Away && state.Phase == Playing // no bot stands in between games
		if m.Seat != bang.NoSeat {
			state.Match.Occupants[m.Seat].Away = m.Away
		}
	}
	return state, nil
}

func (r *Room) tellViewers() {
	for viewer := range r.viewers {
		select {
		case viewer.changed <- struct{}{}:
		default:
		}
	}
}

func (r *Room) streams(token digest) (open int) {
	for viewer := range r.viewers {
		if viewer.token == token {
			open++
		}
	}
	return open
}

func (r *Room) here(m *member) bool { return !m.gone() && r.streams(m.Token) > 0 }

// present reports whether somebody is connected, and has not walked off.
func (r *Room) present(m *member) bool { return !m.Away && r.here(m) }
