// Package tabletest plays at a table over plain HTTP, as any program could, for tests and the load benchmark.
package tabletest

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"saloon/game/play"
	"saloon/internal/room"
	"saloon/internal/wire"
)

// Patience is how long a test waits for anything. It is long, because a test may run on a busy machine.
const Patience = time.Minute

// Web is the client of all requests. It keeps connections for a great many players.
var Web = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 512}}

// Player is somebody at a table. With no token they are an onlooker.
type Player struct {
	Server string
	Code   room.Code
	Token  room.Token
}

// Answer is a server's answer to a request.
type Answer struct {
	wire.Reply
	Status int
	Header http.Header
	Body   string
}

func (p Player) request(ctx context.Context, method, verb, body string) (*http.Response, error) {
	path := "/api/tables"
	if verb != "" {
		path += "/" + string(p.Code) + "/" + verb
	}
	request, err := http.NewRequestWithContext(ctx, method, p.Server+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	if p.Token != "" {
		request.Header.Set("Authorization", "Bearer "+string(p.Token))
	}
	return Web.Do(request)
}

// Try makes a request that may find no server. With no verb it is for a new table.
func (p Player) Try(method, verb, body string) (Answer, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	response, err := p.request(ctx, method, verb, body)
	if err != nil {
		return Answer{}, err
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	answer := Answer{Status: response.StatusCode, Header: response.Header, Body: string(text)}
	_ = json.Unmarshal(text, &answer.Reply) // a record is no JSON
	return answer, err
}

// Post makes a request, whatever comes of it.
func (p Player) Post(t testing.TB, verb, body string) Answer {
	t.Helper()
	answer, err := p.Try(http.MethodPost, verb, body)
	require.NoError(t, err)
	return answer
}

// Get asks for something other than a stream that opens.
func (p Player) Get(t testing.TB, verb string) Answer {
	t.Helper()
	answer, err := p.Try(http.MethodGet, verb, "")
	require.NoError(t, err)
	return answer
}

// Do makes a request that must succeed.
func (p Player) Do(t testing.TB, verb, body string) Answer {
	t.Helper()
	answer := p.Post(t, verb, body)
	require.Less(t, answer.Status, http.StatusMultipleChoices, "%s %s: %s", verb, body, answer.Body)
	return answer
}

// Move returns the body of a move.
func Move(step play.Step, move string) string {
	return fmt.Sprintf(`{"step":%d,"move":%q}`, step, move)
}

// Seat makes a table with those settings, such as `"players":5`, and has that many people join. The
// first is the owner.
func Seat(t testing.TB, server string, people int, settings string) []Player {
	t.Helper()
	made := Player{Server: server}.Do(t, "", `{"name":"P0",`+settings+`}`)
	players := []Player{{server, made.Code, made.Token}}
	for i := 1; i < people; i++ {
		joined := Player{server, made.Code, ""}.Do(t, "join", fmt.Sprintf(`{"name":"P%d"}`, i))
		players = append(players, Player{server, made.Code, joined.Token})
	}
	return players
}

// Stream is an open stream of snapshots.
type Stream struct {
	lines *bufio.Reader
	// Close hangs up.
	Close func()
}

// Open opens a stream, with a query such as "?story".
func (p Player) Open(query string) (*Stream, error) {
	ctx, cancel := context.WithCancel(context.Background())
	response, err := p.request(ctx, http.MethodGet, "events"+query, "")
	if err != nil {
		cancel()
		return nil, err
	}
	s := &Stream{bufio.NewReader(response.Body), func() { cancel(); _ = response.Body.Close() }}
	if response.StatusCode != http.StatusOK {
		s.Close()
		return nil, fmt.Errorf("the stream was refused with %d", response.StatusCode)
	}
	return s, nil
}

// Follow opens a stream until the test ends.
func (p Player) Follow(t testing.TB) *Stream {
	t.Helper()
	s, err := p.Open("")
	require.NoError(t, err)
	t.Cleanup(s.Close)
	return s
}

// Look returns the table as it stands.
func (p Player) Look(t testing.TB) wire.Snapshot {
	t.Helper()
	s := p.Follow(t)
	defer s.Close()
	return s.Until(t, func(wire.Snapshot) bool { return true })
}

// Line returns the next line that is not empty.
func (s *Stream) Line() (string, error) {
	for {
		line, err := s.lines.ReadString('\n')
		if line != "\n" || err != nil {
			return line, err
		}
	}
}

// Next returns the next snapshot.
func (s *Stream) Next() (snapshot wire.Snapshot, err error) {
	for {
		line, err := s.Line()
		if err != nil {
			return snapshot, err
		}
		if data, ok := strings.CutPrefix(line, "data: "); ok {
			err = json.Unmarshal([]byte(data), &snapshot)
			return snapshot, err
		}
	}
}

// Until returns the first snapshot from now on that is as wanted.
func (s *Stream) Until(t testing.TB, wanted func(wire.Snapshot) bool) wire.Snapshot {
	t.Helper()
	defer time.AfterFunc(Patience, s.Close).Stop()
	for {
		snapshot, err := s.Next()
		require.NoError(t, err)
		if wanted(snapshot) {
			return snapshot
		}
	}
}

// Asked returns which of players, who joined in that order, must move now, or -1.
func Asked(snapshot wire.Snapshot) int {
	for i, member := range snapshot.Members {
		if snapshot.Phase == room.Playing && member.Seat == snapshot.View.Seat {
			return i
		}
	}
	return -1
}

// AnyMove returns a legal move, which differs from step to step so that a game gets somewhere.
func AnyMove(snapshot wire.Snapshot) string {
	return Move(snapshot.Step, snapshot.View.Legal[int(snapshot.Step)*7%len(snapshot.View.Legal)])
}

// PlayOut plays a started game to its end, and shows visit each snapshot at which a person is asked.
func PlayOut(t testing.TB, players []Player, visit func(wire.Snapshot)) wire.Snapshot {
	t.Helper()
	stream := Player{players[0].Server, players[0].Code, ""}.Follow(t)
	defer stream.Close()
	for answered := play.Step(-1); ; {
		now := stream.Until(t, func(s wire.Snapshot) bool { return s.Phase == room.Over || s.Step > answered && Asked(s) >= 0 })
		if now.Phase == room.Over {
			return now
		}
		visit(now)
		players[Asked(now)].Do(t, "move", AnyMove(now))
		answered = now.Step
	}
}
