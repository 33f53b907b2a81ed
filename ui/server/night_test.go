package server

import (
	"bytes"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/internal/keylog"
	"saloon/internal/room"
	"saloon/internal/tabletest"
	"saloon/internal/wire"
)

func said(kind room.MessageKind) func(wire.Snapshot) bool {
	return func(s wire.Snapshot) bool {
		return slices.ContainsFunc(s.Messages, func(m room.Message) bool { return m.Kind == kind })
	}
}

func TestOfAMoveSentManyTimesExactlyOneCounts(t *testing.T) {
	players := seat(t, 4, 4)
	players[0].Do(t, "start", "")
	now := players[0].Look(t)
	statuses := make([]int, 8)
	var taps sync.WaitGroup
	for i := range statuses {
		taps.Go(func() {
			answer, _ := players[tabletest.Asked(now)].Try(http.MethodPost, "move", tabletest.AnyMove(now))
			statuses[i] = answer.Status
		})
	}
	taps.Wait()
	assert.ElementsMatch(t, []int{200, 409, 409, 409, 409, 409, 409, 409}, statuses)
}

func TestTwoTabsStayRightAndASeatMovesToANewPhone(t *testing.T) {
	players := seat(t, 4, 4)
	one, two := players[1].Follow(t), players[1].Follow(t)
	players[0].Do(t, "start", "")
	playing := func(s wire.Snapshot) bool { return s.Phase == room.Playing }
	before := one.Until(t, playing)
	assert.Equal(t, before, two.Until(t, playing))

	phone := onlooker(players[0])
	phone.Token = phone.Do(t, "join", `{"name":"P1","wait":true}`).Token
	waiting := phone.Look(t)
	assert.Equal(t, "P1 2", waiting.Members[4].Name, "equal names are told apart")
	assert.Nil(t, waiting.You, "a name gives no seat")
	assert.Equal(t, 403, phone.Post(t, "hand", `{"from":2,"to":5}`).Status)
	assert.Equal(t, 409, players[0].Post(t, "hand", `{"from":2,"to":1}`).Status, "nobody gets to see two roles")

	players[0].Do(t, "hand", `{"from":2,"to":5}`)
	after := phone.Look(t)
	assert.Equal(t, before.You, after.You)
	assert.Equal(t, before.View, after.View)
	assert.True(t, said(room.Handed)(players[2].Look(t)))
	assert.Equal(t, 401, players[1].Get(t, "events").Status)
	for {
		s, err := one.Next()
		if err != nil {
			break
		}
		require.False(t, said(room.Handed)(s), "the old phone hears no more")
	}
}

func TestABotStandsInOverACutConnection(t *testing.T) {
	_, address := serve(t, Options{})
	players := tabletest.Seat(t, address, 3, `"players":3,"pace":"instant","patience":0.05`)
	players[0].Do(t, "start", "")
	now := onlooker(players[0]).Look(t)
	away := tabletest.Asked(now)
	players[away].Follow(t).Close()
	seen := players[(away+1)%3].Follow(t).Until(t, func(s wire.Snapshot) bool { return s.Step > now.Step })
	assert.True(t, seen.Members[away].Away)
	assert.True(t, said(room.StoodIn)(seen))
}

func TestTypedTextStaysTextOrIsRefusedWithItsLimit(t *testing.T) {
	ann := seat(t, 1, 8)[0]
	for body, why := range map[string]string{
		`{"name":"` + strings.Repeat("é", 25) + `"}`:    "at most 24 letters",
		`{"name":"` + strings.Repeat("x", 10000) + `"}`: "at most 4 kB, a name 24 letters",
		`{"name":"a\u001b[2J"}`:                         "control codes",
		`{"name":"a\u202eb"}`:                           "control codes",
		`{"name":"\u200b"}`:                             "Type a name",
	} {
		assert.Contains(t, ann.Post(t, "join", body).Error, why)
	}
	assert.Contains(t, ann.Post(t, "say", `{"text":"`+strings.Repeat("x", 141)+`"}`).Error, "at most 140 letters")
	assert.Equal(t, 400, ann.Post(t, "say", `{"taunt":"rude"}`).Status)

	const name = `<b>"李";\ {{.Text}}`
	guest := onlooker(ann)
	guest.Token = ann.Do(t, "join", fmt.Sprintf(`{"name":%q}`, name)).Token
	guest.Do(t, "say", `{"text":"one\n\ndata: two"}`)
	guest.Do(t, "say", `{"taunt":"liar"}`)
	ann.Do(t, "start", "")
	end := tabletest.PlayOut(t, []tabletest.Player{ann, guest}, func(wire.Snapshot) {})
	assert.Contains(t, end.Names, name)
	assert.Equal(t, "one data: two", end.Messages[2].Text)
	assert.Equal(t, room.Taunted, end.Messages[3].Kind)
}

// smallBuffers makes a stream that nobody reads fill up soon.
type smallBuffers struct{ net.Listener }

func (l smallBuffers) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		err = conn.(*net.TCPConn).SetWriteBuffer(1024)
	}
	return conn, err
}

func TestAClientThatStopsReadingIsDroppedAndHoldsNobodyUp(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	s, err := Open(Options{Folder: t.TempDir(), NoRateLimit: true})
	require.NoError(t, err)
	s.writePatience = 300 * time.Millisecond
	run(t, s, smallBuffers{listener})
	players := tabletest.Seat(t, "http://"+listener.Addr().String(), 2, quick)

	stalled, err := net.Dial("tcp", listener.Addr().String())
	require.NoError(t, err)
	defer func() { _ = stalled.Close() }()
	require.NoError(t, stalled.(*net.TCPConn).SetReadBuffer(1024))
	_, err = fmt.Fprintf(stalled, "GET /api/tables/%s/events HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\n\r\n", players[1].Code, players[1].Token)
	require.NoError(t, err)
	here := func() bool { return players[0].Look(t).Members[1].Here }
	require.Eventually(t, here, tabletest.Patience, time.Millisecond)
	require.Eventually(t, func() bool {
		players[0].Do(t, "say", `{"text":"`+strings.Repeat("x", 140)+`"}`)
		return !here()
	}, tabletest.Patience, time.Millisecond)
}

func TestLimitsRefuseAFloodAndLetPlayersPlayOn(t *testing.T) {
	var logged bytes.Buffer
	folder := t.TempDir()
	_, address := serve(t, Options{Folder: folder, Log: slog.New(slog.NewTextHandler(&logged, nil))})
	players := tabletest.Seat(t, address, 8, `"players":8,`+quick)
	for _, player := range players {
		player.Follow(t)
		player.Follow(t)
	}
	flood := func(from tabletest.Player, verb, body string) (allowed int) {
		for ; allowed < 500; allowed++ {
			if answer := from.Post(t, verb, body); answer.Status == http.StatusTooManyRequests {
				assert.NotEmpty(t, answer.Header.Get("Retry-After"))
				return allowed
			}
		}
		require.Fail(t, "no limit", verb)
		return allowed
	}
	assert.GreaterOrEqual(t, flood(players[0], "say", `{"taunt":"liar"}`), message.burst)
	players[1].Do(t, "say", `{"taunt":"liar"}`)
	assert.GreaterOrEqual(t, flood(players[0], "", `{"name":"A"}`), newTable.burst-1)
	assert.GreaterOrEqual(t, flood(tabletest.Player{Server: address, Code: "AAAAA"}, "join", `{"name":"A"}`), wrongCode.burst)
	players[0].Do(t, "start", "")

	saved, err := os.ReadFile(filepath.Join(folder, "log"))
	require.NoError(t, err)
	assert.NotContains(t, string(saved)+logged.String(), string(players[0].Token))
	assert.Contains(t, logged.String(), "table made")
}

func TestStreamsAreLimitedForEachAddressAndGivenBack(t *testing.T) {
	l := newLimits(false)
	var done func()
	for range mostStreams {
		done, _ = l.openStream("a")
	}
	_, ok := l.openStream("a")
	assert.False(t, ok)
	_, ok = l.openStream("b")
	assert.True(t, ok)
	done()
	_, ok = l.openStream("a")
	assert.True(t, ok)

	l.allow("a", newTable)
	l.sweep(time.Now())
	assert.Len(t, l.used, 1)
	l.sweep(time.Now().Add(time.Hour))
	assert.Empty(t, l.used)
}

func TestOnlyAProxyIsBelievedAboutAnAddress(t *testing.T) {
	request := &http.Request{RemoteAddr: "127.0.0.1:5", Header: http.Header{"X-Forwarded-For": {"192.0.2.1, 2001:db8::1:2"}}}
	assert.Equal(t, client("127.0.0.1"), (&Server{}).address(request))
	assert.Equal(t, client("2001:db8::"), (&Server{options: Options{BehindProxy: true}}).address(request))
}

// twin serves a copy of a saved table, with the roles of two seats changed over.
func twin(t *testing.T, lines []string, code room.Code, a, b bang.Seat) string {
	t.Helper()
	role := func(seat bang.Seat) string {
		return regexp.MustCompile(fmt.Sprintf(`seat-%d (\w+)`, seat)).FindStringSubmatch(lines[0])[1]
	}
	chair := func(seat bang.Seat, role string) string { return fmt.Sprintf("seat-%d %s", seat, role) }
	swap := strings.NewReplacer(chair(a, role(a)), chair(a, role(b)), chair(b, role(b)), chair(b, role(a)))
	folder := t.TempDir()
	disk, _, err := keylog.Open(folder)
	require.NoError(t, err)
	require.NoError(t, disk.Put(string(code), swap.Replace(lines[0])))
	if len(lines) > 1 {
		require.NoError(t, disk.Add(string(code), strings.Join(lines[1:], ",")))
	}
	require.NoError(t, disk.Close())
	_, address := serve(t, Options{Folder: folder})
	return address
}

func TestDealingTheSecretRolesAgainChangesNoByteThatOthersAreSent(t *testing.T) {
	s, address := serve(t, Options{NoRateLimit: true})
	players := tabletest.Seat(t, address, 8, `"players":8,"modules":["dice","chief","characters","ghost"],`+quick)
	players[0].Do(t, "start", "")
	seats := map[string]bang.Seat{}
	for _, player := range players {
		own := player.Look(t)
		seats[*own.View.Seats[*own.You].Role] = *own.You
	}
	a, b := seats["outlaw"], seats["deputy"]
	asked, compared := 0, 0
	tabletest.PlayOut(t, players, func(now wire.Snapshot) {
		if asked++; asked%20 != 1 || now.View.Seats[a].Role != nil || now.View.Seats[b].Role != nil {
			return
		}
		lines := s.disk.Lines(string(now.Code))
		same, swapped := twin(t, lines, now.Code, a, a), twin(t, lines, now.Code, a, b)
		sent := func(server string, viewer tabletest.Player) string {
			viewer.Server = server
			stream, err := viewer.Open("?story&page=en")
			require.NoError(t, err)
			t.Cleanup(stream.Close) // both tables then have the same people connected
			line, err := stream.Line()
			require.NoError(t, err)
			return line
		}
		for i, viewer := range append(slices.Clone(players), onlooker(players[0])) {
			knows := i < len(players) && (now.Members[i].Seat == a || now.Members[i].Seat == b)
			require.Equal(t, !knows, sent(same, viewer) == sent(swapped, viewer), "viewer %d at step %d", i, now.Step)
		}
		compared++
	})
	assert.Positive(t, compared)
}
