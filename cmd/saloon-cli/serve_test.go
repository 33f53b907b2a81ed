package main

import (
	"bufio"
	"flag"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/play"
	"saloon/internal/room"
	"saloon/internal/tabletest"
	"saloon/internal/wire"
)

var kills = flag.Int("kills", 100, "how often the server is killed")

// TestServerProcess is the server of the tests below, which run it as a program of its own.
func TestServerProcess(t *testing.T) {
	if os.Getenv("SALOON_TEST_SERVE") == "" {
		t.Skip("only other tests run this")
	}
	os.Exit(run([]string{"serve", "--listen", "127.0.0.1:0", "--no-rate-limit"}, nil, os.Stdout, os.Stderr))
}

func startServer(t testing.TB, home string) (*exec.Cmd, string) {
	t.Helper()
	server := exec.Command(os.Args[0], "-test.run=^TestServerProcess$")
	server.Env = append(os.Environ(), "SALOON_TEST_SERVE=1", "SALOON_HOME="+home)
	out, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() { kill(server) })
	first, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	require.Regexp(t, `^listening on http://127\.0\.0\.1:\d+\n$`, first)
	return server, strings.TrimSpace(strings.TrimPrefix(first, "listening on "))
}

func kill(server *exec.Cmd) { _, _ = server.Process.Kill(), server.Wait() }

func TestServeStopsCleanlyOnASignal(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot send a signal there")
	}
	server, address := startServer(t, t.TempDir())
	tabletest.Seat(t, address, 1, `"players":4`)[0].Follow(t)
	require.NoError(t, server.Process.Signal(os.Interrupt))
	assert.NoError(t, server.Wait())
}

// busyTable plays as fast as it can, and remembers all that it was told.
type busyTable struct {
	players []tabletest.Player
	last    wire.Snapshot
	// acknowledged is the step of the last move or deal that the server said was safe.
	acknowledged play.Step
	moves        int
}

// play goes on until the server is gone, and first checks that the server has forgotten nothing.
func (b *busyTable) play(t *testing.T, address string, checked func(), moved chan<- bool) {
	for i := range b.players {
		b.players[i].Server = address
	}
	stream, err := b.players[0].Open("?story")
	if err != nil {
		t.Error("the table or its token did not come back:", err)
		checked()
		return
	}
	defer stream.Close()
	now, err := stream.Next()
	assert.Greater(t, now.Step, b.acknowledged, "an acknowledged move was lost (%v)", err)
	assert.GreaterOrEqual(t, now.Step, b.last.Step, "the step went back")
	if b.last.Story != nil && now.Game == b.last.Game && now.Step >= b.last.Step {
		assert.Equal(t, b.last.Story.Moves, now.Story.Moves[:len(b.last.Story.Moves)], "a throw changed")
	}
	checked()
	for ; err == nil; now, err = stream.Next() {
		b.last = now
		by, verb, body := tabletest.Asked(now), "start", ""
		switch {
		case now.Step <= b.acknowledged, now.Phase == room.Playing && by < 0:
			continue
		case by >= 0:
			verb, body = "move", tabletest.AnyMove(now)
		}
		answer, err := b.players[max(by, 0)].Try(http.MethodPost, verb, body)
		if err != nil || !assert.Equal(t, http.StatusOK, answer.Status, answer.Body) {
			return
		}
		b.acknowledged, b.moves = now.Step, b.moves+1
		select {
		case moved <- true:
		default:
		}
	}
}

func TestKillingABusyServerLosesNoAcknowledgedMove(t *testing.T) {
	home := t.TempDir()
	server, address := startServer(t, home)
	tables := make([]*busyTable, 4)
	for i := range tables {
		players := tabletest.Seat(t, address, 3, `"players":4,"level":"easy","pace":"instant","patience":0`)
		tables[i] = &busyTable{players: players, acknowledged: -1}
	}
	draws := rand.New(rand.NewPCG(1, 1))
	for range *kills + 1 {
		var playing, checking sync.WaitGroup
		moved := make(chan bool, 1)
		for _, table := range tables {
			checking.Add(1)
			playing.Go(func() { table.play(t, address, checking.Done, moved) })
		}
		checking.Wait()
		select {
		case <-moved:
		case <-time.After(tabletest.Patience):
			t.Error("no table moved")
		}
		time.Sleep(time.Duration(draws.IntN(50)) * time.Millisecond)
		kill(server)
		playing.Wait()
		require.False(t, t.Failed())
		server, address = startServer(t, home)
	}
	for _, table := range tables {
		assert.Positive(t, table.moves)
		t.Logf("%d acknowledged moves in %d games", table.moves, table.last.Game)
	}
}
