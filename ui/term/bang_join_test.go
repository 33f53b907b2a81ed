package term

import (
	"io"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/archive"
	"saloon/game/bang/ai"
	"saloon/game/store"
	"saloon/internal/room"
	"saloon/ui/internal/remote"
	"saloon/ui/server"
)

// hostedTable returns the link of a table on loopback, and its owner, who only watches.
func hostedTable(t *testing.T) (link string, owner *remote.Client) {
	t.Helper()
	srv, err := server.Open(server.Options{Folder: t.TempDir(), OneTable: true, NoRateLimit: true})
	require.NoError(t, err)
	web := httptest.NewServer(srv)
	code, token, err := srv.Host("TV", room.Settings{Players: 4, Level: ai.Easy, Pace: room.Instant}, true)
	require.NoError(t, err)
	parsed, err := remote.ParseLink(web.URL + "/" + string(code))
	require.NoError(t, err)
	owner, err = remote.Enter(t.Context(), parsed, token, nil)
	require.NoError(t, err)
	t.Cleanup(func() {
		owner.Close()
		assert.NoError(t, srv.Close())
		web.CloseClientConnections()
		web.Close()
	})
	return parsed.String(), owner
}

// guest is a terminal that has joined a table.
type guest struct {
	keys  *io.PipeWriter
	store *store.Store
	done  chan error

	mu     sync.Mutex
	screen strings.Builder
}

func joinAs(t *testing.T, link, name string, st *store.Store) *guest {
	t.Helper()
	in, keys := io.Pipe()
	g := &guest{keys: keys, store: st, done: make(chan error, 1)}
	go func() {
		g.done <- NewConsole(in, g, g, st).Run(func(c *Console) error { return c.JoinBang(t.Context(), link, name) })
		_ = in.Close()
	}()
	g.sees(t, "At the table:")
	return g
}

func (g *guest) Write(text []byte) (int, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.screen.Write(text)
}

func (g *guest) shown() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.screen.String()
}

// types does not wait for the lines to be read: the guest may never be asked that much.
func (g *guest) types(lines string) { go func() { _, _ = io.WriteString(g.keys, lines) }() }

func (g *guest) sees(t *testing.T, text string) {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) { assert.Contains(c, g.shown(), text) }, time.Minute, 10*time.Millisecond)
}

func TestTwoTerminalsPlayAWholeGameAtAHostedTable(t *testing.T) {
	link, owner := hostedTable(t)
	ann, bo := joinAs(t, link, "Ann", store.Open(t.TempDir())), joinAs(t, link, "Bo", store.Open(t.TempDir()))
	ann.types("say Good Luck, <b>Bo</b>\n")
	bo.sees(t, "Good Luck, <b>Bo</b>")

	require.NoError(t, owner.Start(t.Context()))
	for _, guest := range []*guest{ann, bo} {
		guest.sees(t, "Your goal:")
		guest.types("hint\n" + strings.Repeat(anyAnswer, 1000))
	}
	for _, guest := range []*guest{ann, bo} {
		guest.sees(t, "saloon-cli review")
		assert.Contains(t, guest.shown(), "There is no coach")
		assert.Regexp(t, "You win!|You lose", guest.shown())
		games, err := archive.List(t.Context(), guest.store)
		require.NoError(t, err)
		require.Len(t, games, 1)
		assert.True(t, games[0].Finished())
	}

	// The answers that are left over play the next deal.
	require.NoError(t, owner.Start(t.Context()))
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		assert.Equal(c, 2, strings.Count(ann.shown(), "saloon-cli review"))
	}, time.Minute, 10*time.Millisecond)
	assert.Regexp(t, `\n  Ann: \d wins? out of 2`, ann.shown(), "the night's score")
}

func TestATerminalComesBackToItsSeat(t *testing.T) {
	link, owner := hostedTable(t)
	first := joinAs(t, link, "Ann", store.Open(t.TempDir()))
	require.NoError(t, owner.Start(t.Context()))
	first.sees(t, "Your goal:")
	first.types("quit\n")
	require.NoError(t, <-first.done)

	_, identity, _ := strings.Cut(first.shown(), "\nYou are ")
	identity, _, _ = strings.Cut(identity, "\n")
	again := joinAs(t, link, "Ann", first.store)
	again.sees(t, identity)

	require.NoError(t, owner.Remove(t.Context(), owner.State().Members[1].ID))
	assert.Error(t, <-again.done, "a player who is removed is told so")
}

func TestATerminalIsToldHowToTakeItsSeatBackFromABot(t *testing.T) {
	link, owner := hostedTable(t)
	ann, bo := joinAs(t, link, "Ann", store.Open(t.TempDir())), joinAs(t, link, "Bo", store.Open(t.TempDir()))
	settings := owner.State().Settings
	settings.Patience = time.Second
	require.NoError(t, owner.Configure(t.Context(), settings))
	require.NoError(t, owner.Start(t.Context()))
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		assert.Contains(c, ann.shown()+bo.shown(), "Type back to take your seat again.")
	}, time.Minute, 10*time.Millisecond)
}

func TestJoinSaysWhatIsWrongWithALink(t *testing.T) {
	c := NewConsole(strings.NewReader(""), io.Discard, io.Discard, store.Open(t.TempDir()))
	assert.ErrorContains(t, c.JoinBang(t.Context(), "not a link", "Ann"), "link")
}

func TestATerminalIsToldWhoIsNotConnectedAndWhoHasLeft(t *testing.T) {
	link, owner := hostedTable(t)
	parsed, err := remote.ParseLink(link)
	require.NoError(t, err)
	bo, err := remote.Join(t.Context(), parsed, "Bo", nil)
	require.NoError(t, err)
	id := bo.State().You
	bo.Close()
	ann := joinAs(t, link, "Ann", store.Open(t.TempDir()))
	require.NoError(t, owner.SetWatching(t.Context(), false)) // so that the game still waits once Bo has gone
	require.NoError(t, owner.Start(t.Context()))
	ann.types(strings.Repeat(anyAnswer, 100))
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		if game := owner.Game(); game != nil {
			if now := game.Snapshot(); now.MyMove() {
				_ = game.Play(now.Step, now.View.Legal()[0]) // the table may have moved on
			} else if now.Over() {
				_ = owner.Start(t.Context()) // Bo fell before a turn
			}
		}
		assert.Contains(c, ann.shown(), "Bo is not connected, and the table is waiting.")
	}, time.Minute, 10*time.Millisecond)

	require.NoError(t, owner.Remove(t.Context(), id))
	joinAs(t, link, "Cy", store.Open(t.TempDir())).sees(t, "At the table: TV, Ann and Cy.")
}
