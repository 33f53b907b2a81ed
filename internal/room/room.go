package room

import (
	"context"
	"sync"
	"time"

	"saloon/game/bang"
	"saloon/game/bang/match"
	"saloon/game/play"
)

// Room is one table. Any goroutine may use it.
type Room struct {
	hall *Hall
	code Code

	mu sync.Mutex
	ledger
	// match and its session are nil in the lobby.
	match   *match.Match
	session *bang.Session
	// unsaved says that more than moves has changed, and savedMoves how many moves are on the disk.
	unsaved    bool
	savedMoves play.Step

	viewers map[*Viewer]struct{}
	clock   clock
	// stop calls off the timer and the bot's thought.
	stop   context.CancelFunc
	closed bool
}

// Code returns the table's code.
func (r *Room) Code() Code { return r.code }

// change is the only way that a room changes. do must refuse before it touches anything. Nobody
// hears of a change until it is on the disk, and one that cannot be saved is taken back.
func (r *Room) change(do func() error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return ErrNoTable
	}
	if err := do(); err != nil {
		return err
	}
	r.settle()
	if err := r.save(); err != nil {
		r.hall.log.Error("a change cannot be saved", "table", r.code, "error", err)
		r.takeBack()
		return ErrNotSaved
	}
	r.plan()
	r.tellViewers()
	return nil
}

// as is change for the member with that token.
func (r *Room) as(token Token, do func(me *member) error) error {
	return r.change(func() error {
		me := r.holder(token.digest())
		if me == nil {
			return ErrToken
		}
		me.seen = time.Now()
		return do(me)
	})
}

// asOwner is change for the owner alone.
func (r *Room) asOwner(token Token, do func() error) error {
	return r.as(token, func(me *member) error {
		if !me.Owner {
			return ErrNotOwner
		}
		return do()
	})
}

func (r *Room) phase() Phase {
	switch {
	case r.match == nil:
		return Lobby
	case r.session.Over():
		return Over
	}
	return Playing
}

func (r *Room) step() play.Step {
	if r.match == nil {
		return r.DealtAt
	}
	return r.DealtAt + r.session.Step()
}

func (r *Room) table() *bang.Table { return r.session.Game().Table() }

// shut ends every stream and all that the room was waiting for.
func (r *Room) shut() {
	r.closed = true
	r.stop()
	r.tellViewers()
}
