package remote

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"saloon/internal/room"
	"saloon/internal/wire"
)

// How long to wait before trying again: briefly at first, and never so long that coming back is slow.
const (
	firstRetry = 100 * time.Millisecond
	lastRetry  = time.Second
)

// silence is how long a stream may say nothing before it is taken for dead.
const silence = wire.Heartbeat + 2*time.Second

// follow keeps a stream open until the client is closed or the table says no.
func (c *Client) follow() {
	for pause := firstRetry; ; pause = min(2*pause, lastRetry) {
		err := c.listen()
		before := c.State()
		final := errors.Is(err, room.ErrToken) || errors.Is(err, room.ErrNoTable) || errors.Is(err, wire.ErrStory)
		if final || before.Code == "" || c.life.Err() != nil {
			c.change(func() { c.state.Offline, c.state.Ended = false, cmp.Or(c.life.Err(), err) })
			return
		}
		if !before.Offline {
			pause = firstRetry
			c.change(func() { c.state.Offline = true })
		}
		c.sleep(pause)
	}
}

func (c *Client) sleep(pause time.Duration) {
	select {
	case <-time.After(pause):
	case <-c.life.Done():
	}
}

// listen reads one stream to its end, and says why it ended.
func (c *Client) listen() error {
	ctx, hangUp := context.WithCancel(c.life)
	defer hangUp()
	watchdog := time.AfterFunc(silence, hangUp)
	defer watchdog.Stop()
	stream, err := c.line.open(ctx, http.MethodGet, "events?story", nil)
	if err != nil {
		return err
	}
	defer func() { _ = stream.Close() }()
	lines := bufio.NewScanner(stream)
	lines.Buffer(nil, largestReply)
	for lines.Scan() {
		watchdog.Reset(silence)
		data, isEvent := bytes.CutPrefix(lines.Bytes(), []byte("data: "))
		if !isEvent {
			continue
		}
		var snapshot wire.Snapshot
		if err := json.Unmarshal(data, &snapshot); err != nil {
			return err // the stream was cut in mid-line
		}
		state, err := snapshot.State()
		if err != nil {
			return errors.Join(wire.ErrStory, err)
		}
		c.change(func() { c.hear(state) })
	}
	return cmp.Or(lines.Err(), io.ErrUnexpectedEOF)
}

func (c *Client) hear(state room.State) {
	before := c.state.State
	c.state.State, c.state.Offline = state, false
	if state.Match == nil {
		return
	}
	if c.game == nil || state.Game != before.Game {
		c.game, c.state.Kept = &game{client: c}, ""
	}
	c.game.heard = *state.Match
	justEnded := state.Phase == room.Over && (before.Phase != room.Over || before.Game != state.Game)
	if justEnded && c.store != nil && state.Match.Mine != 0 {
		c.keep(state)
	}
}
