// Package remote is a place at a table on another computer, for the window and the terminal. It follows
// the table's stream, comes back by itself when that is cut, and offers each game as a [match.Table].
package remote

import (
	"context"
	"errors"
	"sync"

	"saloon/game/bang/match"
	"saloon/game/store"
	"saloon/internal/room"
	"saloon/internal/wire"
)

// State is a table as last heard of, with how the connection stands.
type State struct {
	room.State
	Version match.Version
	// Offline says that the stream is cut, and is being tried again.
	Offline bool
	// Ended is why there will be no more news: the table has closed, or this place at it has gone.
	Ended error
	// Kept is the file of this game in History, once it is over and saved.
	Kept string
}

// Client is one person's place at a table, or an onlooker's. Any goroutine may use it.
type Client struct {
	line  line
	store *store.Store
	life  context.Context
	stop  context.CancelFunc
	busy  sync.WaitGroup

	mu    sync.Mutex
	state State
	game  *game
	// changed is closed and replaced at each change.
	changed chan struct{}
}

// Join takes a place at a table: the one that this data folder had there, or else a new one. If the
// game has started, the new place is a seat at the next deal. Finished games are kept in st.
func Join(ctx context.Context, link Link, name string, st *store.Store) (*Client, error) {
	if token := recallPlace(st, link); token != "" {
		if c, err := Enter(ctx, link, token, st); !errors.Is(err, room.ErrToken) {
			return c, err
		}
	}
	reply, err := line{link: link}.post(ctx, "join", wire.Join{Name: name, Wait: true})
	if err != nil {
		return nil, err
	}
	keepPlace(st, link, reply.Token)
	return Enter(ctx, link, reply.Token, st)
}

// Watch follows a table as an onlooker.
func Watch(ctx context.Context, link Link) (*Client, error) { return Enter(ctx, link, "", nil) }

// Enter takes the place that token stands for. It returns once the table has been heard from; ctx
// bounds only that wait.
func Enter(ctx context.Context, link Link, token room.Token, st *store.Store) (*Client, error) {
	c := &Client{line: line{link, token}, store: st, changed: make(chan struct{})}
	c.life, c.stop = context.WithCancel(context.WithoutCancel(ctx))
	c.busy.Go(c.follow)
	err := c.Wait(ctx, 0)
	if state := c.State(); err == nil && state.Code == "" {
		err = state.Ended
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Close hangs up. The place stays this person's, to come back to.
func (c *Client) Close() {
	c.mu.Lock()
	c.stop() // under the lock, so that nothing starts after it
	c.mu.Unlock()
	c.busy.Wait()
}

// Link returns where the table is.
func (c *Client) Link() Link { return c.line.link }

// State returns the table as last heard of.
func (c *Client) State() State {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.state
}

// Wait returns once the state is past the version seen. It refuses with [match.ErrIdle] if it never will be.
func (c *Client) Wait(ctx context.Context, seen match.Version) error {
	c.mu.Lock()
	state, changed := c.state, c.changed
	c.mu.Unlock()
	switch {
	case state.Version != seen:
		return nil
	case state.Ended != nil:
		return match.ErrIdle
	}
	select {
	case <-changed:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Game returns the present deal, or nil in the lobby. At the next deal it stays as it ended.
func (c *Client) Game() match.Table {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.game == nil {
		return nil
	}
	return c.game
}

// change alters the state, and wakes whoever waits.
func (c *Client) change(do func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.changeLocked(do)
}

func (c *Client) changeLocked(do func()) {
	do()
	c.state.Version++
	close(c.changed)
	c.changed = make(chan struct{})
}

// inBackground runs work until the client is closed. The lock must be held.
func (c *Client) inBackground(work func()) {
	if c.life.Err() == nil {
		c.busy.Go(work)
	}
}
