package remote

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/game/bang/match"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/room"
)

// placesFile holds the latest tables joined, so that a window or terminal that is closed comes back
// to its own seat.
const (
	placesFile = "tables.json"
	keptPlaces = 20
)

type place struct {
	Link  string     `json:"link"`
	Token room.Token `json:"token"`
}

func places(st *store.Store) (all []place) {
	if st != nil {
		_ = st.Get(placesFile, &all) // with none, the person joins afresh
	}
	return all
}

func recallPlace(st *store.Store, link Link) room.Token {
	for _, p := range places(st) {
		if p.Link == link.String() {
			return p.Token
		}
	}
	return ""
}

func keepPlace(st *store.Store, link Link, token room.Token) {
	if st != nil {
		all := slices.Insert(places(st), 0, place{link.String(), token})
		st.Put(placesFile, all[:min(len(all), keptPlaces)])
		st.Wait()
	}
}

// keep puts a game that has just ended into History. The lock must be held.
func (c *Client) keep(state room.State) {
	seen := c.game.snapshot()
	c.inBackground(func() {
		// Closing waits for this, so that leaving at the last shot loses nothing.
		session, err := c.finished(context.WithoutCancel(c.life), &seen)
		if err != nil {
			return // joining again tries again
		}
		if path, err := c.store.Add(session.Record()); err == nil {
			c.change(func() {
				if c.state.Game == state.Game {
					c.state.Kept = path
				}
			})
		}
	})
}

// finished fetches the last finished game, and notes the viewer's seat and guesses if it is the game seen.
func (c *Client) finished(ctx context.Context, seen *match.Snapshot) (*bang.Session, error) {
	text, err := c.line.fetch(ctx, http.MethodGet, "record", nil)
	if err != nil {
		return nil, err
	}
	rec, err := record.Parse(text)
	if err != nil {
		return nil, err
	}
	session, err := bang.OpenSession(rec)
	switch {
	case err != nil:
		return nil, err
	case seen == nil || !slices.Equal(session.Moves(), seen.Moves):
		return nil, room.ErrNoRecord
	case seen.Mine != 0:
		session.SetNote(record.NoteSeat, strconv.Itoa(int(seen.Mine.First())))
		notes := match.New(session)
		for seat, guess := range seen.Guesses {
			notes.Pin(bang.Seat(seat), guess)
		}
	}
	return session, nil
}

// Replay returns the game that has just finished, to replay or review.
func (c *Client) Replay(ctx context.Context) (*host.Replay, error) {
	var seen *match.Snapshot
	if game := c.Game(); game != nil {
		seen = new(game.Snapshot())
	}
	session, err := c.finished(ctx, seen)
	if err != nil {
		return nil, err
	}
	return host.NewReplay(session), nil
}
