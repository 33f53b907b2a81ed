package remote

import (
	"context"
	"io"
	"net"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/host"
	"saloon/game/bang/match"
	"saloon/game/bang/roles"
	"saloon/game/play"
	"saloon/game/store"
	"saloon/internal/room"
	"saloon/internal/tabletest"
	"saloon/ui/server"
)

func hosted(t *testing.T) (*server.Server, *Client) {
	t.Helper()
	s, err := server.Open(server.Options{Folder: t.TempDir(), OneTable: true, NoRateLimit: true})
	require.NoError(t, err)
	web := httptest.NewServer(s)
	t.Cleanup(func() {
		assert.NoError(t, s.Close())
		web.Close()
	})
	code, token, err := s.Host("Ann", room.Settings{Players: 5, Level: ai.Easy, Pace: room.Instant}, false)
	require.NoError(t, err)
	ann, err := Enter(t.Context(), Link{web.URL + "/", code}, token, nil)
	require.NoError(t, err)
	t.Cleanup(ann.Close)
	return s, ann
}

func join(t *testing.T, link Link, st *store.Store) *Client {
	t.Helper()
	c, err := Join(t.Context(), link, "Bo", st)
	require.NoError(t, err)
	t.Cleanup(c.Close)
	return c
}

func until(t *testing.T, c *Client, wanted func(State) bool) State {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), tabletest.Patience)
	defer cancel()
	for state := c.State(); ; state = c.State() {
		if wanted(state) {
			return state
		}
		require.NoError(t, c.Wait(ctx, state.Version))
	}
}

func dealt(s State) bool { return s.Game > 0 }

// playOut is a whole screen: it needs nothing but the table.
func playOut(ctx context.Context, table match.Table) error {
	for now := table.Snapshot(); !now.Over(); now = table.Snapshot() {
		var err error
		if now.MyMove() {
			err = table.Play(now.Step, now.View.Legal()[0])
		} else {
			err = table.Wait(ctx, now.Version)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func playAll(t *testing.T, clients ...*Client) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), tabletest.Patience)
	defer cancel()
	var people sync.WaitGroup
	for _, c := range clients {
		until(t, c, dealt)
		people.Go(func() { assert.NoError(t, playOut(ctx, c.Game())) })
	}
	people.Wait()
}

func TestAGameIsPlayedAndKeptOnceInHistory(t *testing.T) {
	_, ann := hosted(t)
	st := store.Open(t.TempDir())
	bo := join(t, ann.Link(), st)
	tv, err := Watch(t.Context(), ann.Link())
	require.NoError(t, err)
	defer tv.Close()
	assert.Nil(t, bo.Game())
	require.ErrorIs(t, bo.Start(t.Context()), room.ErrNotOwner)
	require.NoError(t, ann.Start(t.Context()))
	require.NoError(t, ann.Ready(t.Context()))
	playAll(t, ann, bo, tv)

	end := until(t, bo, func(s State) bool { return s.Kept != "" })
	saved, err := store.Load(end.Kept, bang.OpenSession)
	require.NoError(t, err)
	assert.Equal(t, end.Match.View, func() bang.View { r := host.NewReplay(saved.Session); r.Seek(r.Last()); return r.View() }())
	replay, err := bo.Replay(t.Context())
	require.NoError(t, err)
	assert.Equal(t, end.Match.View.Seat, replay.Seat())

	bo.Close()
	bo = join(t, ann.Link(), st)
	assert.Equal(t, end.You, until(t, bo, func(s State) bool { return s.Kept != "" }).You, "the same place")
	games, err := st.Games()
	require.NoError(t, err)
	assert.Len(t, games, 1)

	old := bo.Game()
	require.NoError(t, ann.Start(t.Context()))
	until(t, bo, func(s State) bool { return s.Game == 2 })
	last := old.Snapshot()
	assert.True(t, last.Over())
	assert.ErrorIs(t, old.Wait(t.Context(), last.Version), match.ErrIdle)
}

func TestTalkReachesTheOthersAndARemovedPlayerIsTold(t *testing.T) {
	s, ann := hosted(t)
	bo := join(t, ann.Link(), nil)
	require.NoError(t, ann.Configure(t.Context(), room.Settings{Players: 8, Level: ai.Easy, Pace: room.Normal}))
	require.NoError(t, bo.Say(t.Context(), "howdy"))
	require.NoError(t, bo.Taunt(t.Context(), "liar"))
	require.NoError(t, ann.Start(t.Context()))
	view := until(t, bo, dealt).Match.View
	about := view.Alive.Without(view.Seat).Without(view.Sheriff).First()
	require.Equal(t, roles.Secret, view.RoleOf(about))
	require.NoError(t, bo.Game().Claim(ai.Claim{Speaker: view.Seat, About: about, Stance: ai.Accuses}))
	require.ErrorIs(t, bo.Game().Claim(ai.Claim{Speaker: about, About: view.Seat, Stance: ai.Accuses}), match.ErrNotYourMove)
	require.ErrorIs(t, bo.Game().Play(0, bang.Roll()), play.ErrStale)
	heard := until(t, ann, func(s State) bool { return dealt(s) && len(s.Match.Remarks) > 0 })
	assert.Equal(t, about, heard.Match.Remarks[0].About)
	assert.Equal(t, "howdy", heard.Messages[2].Text)

	ended := func(s State) bool { return s.Ended != nil }
	require.NoError(t, ann.Remove(t.Context(), bo.State().You))
	require.ErrorIs(t, until(t, bo, ended).Ended, room.ErrToken)
	s.EndTable()
	require.ErrorIs(t, until(t, ann, ended).Ended, room.ErrNoTable)
	_, err := Watch(t.Context(), ann.Link())
	assert.ErrorIs(t, err, room.ErrNoTable)
}

// relay stands between a client and its server, as a bad network does.
type relay struct {
	// fault is done to the connections that are open when it is set.
	fault atomic.Pointer[func(net.Conn)]
}

func (r *relay) to(t *testing.T, link Link) Link {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far, err := net.Dial("tcp", strings.Trim(strings.TrimPrefix(link.Server, "http:"), "/"))
			if err != nil {
				return
			}
			go func() { _, _ = io.Copy(far, near); _ = far.Close() }()
			go r.carry(near, far, r.fault.Load())
		}
	}()
	return Link{"http://" + listener.Addr().String() + "/", link.Code}
}

func (r *relay) carry(near, far net.Conn, known *func(net.Conn)) {
	data := make([]byte, 512)
	for n, err := far.Read(data); err == nil; n, err = far.Read(data) {
		if fault := r.fault.Load(); fault != known {
			(*fault)(near)
			return
		}
		_, _ = near.Write(data[:n])
	}
	_ = near.Close()
}

func TestAGameGoesOnOverACutOrStalledConnection(t *testing.T) {
	for name, fault := range map[string]func(net.Conn){"cut": func(c net.Conn) { _ = c.Close() }, "stalled": func(net.Conn) {}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, ann := hosted(t)
			var network relay
			bo := join(t, network.to(t, ann.Link()), nil)
			var noticed sync.WaitGroup
			noticed.Go(func() { until(t, bo, func(s State) bool { return s.Offline }) })
			time.Sleep(10 * time.Millisecond)
			network.fault.Store(&fault)
			require.NoError(t, ann.Start(t.Context()))
			noticed.Wait()
			playAll(t, ann, bo)
			assert.Equal(t, ann.State().Match.Moves, bo.State().Match.Moves)
		})
	}
}

func TestLinksAsPeoplePasteThem(t *testing.T) {
	for text, want := range map[string]string{
		"http://127.0.0.1:7777/BCDFG":              "http://127.0.0.1:7777/BCDFG",
		" 127.0.0.1:7777/bcdfg/ \n":                "http://127.0.0.1:7777/BCDFG",
		"<HTTPS://example.org/games/BCDFG?x=1#y>.": "https://example.org/games/BCDFG",
		"“http://[::1]:80/BCDFG”":                  "http://[::1]:80/BCDFG",
	} {
		link, err := ParseLink(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, link.String())
	}
	for _, text := range []string{"", "BCDFG", "http://example.org/", "file:///BCDFG", "games/old.saloon", "http://x/BCAFG"} {
		_, err := ParseLink(text)
		assert.ErrorIs(t, err, ErrLink, text)
	}
}

func FuzzParseLink(f *testing.F) {
	f.Add("http://127.0.0.1:7777/a b/BCDFG")
	f.Fuzz(func(t *testing.T, text string) {
		if link, err := ParseLink(text); err == nil {
			_, ok := room.ParseCode(string(link.Code))
			assert.True(t, ok)
			assert.True(t, strings.HasSuffix(link.Server, "/"))
		}
	})
}
