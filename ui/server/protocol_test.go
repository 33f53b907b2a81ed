package server

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/record"
	"saloon/internal/room"
	"saloon/internal/tabletest"
	"saloon/internal/wire"
)

// serve runs a server on loopback until the test ends, and returns its address.
func serve(t *testing.T, options Options) (*Server, string) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	if options.Folder == "" {
		options.Folder = t.TempDir()
	}
	s, err := Open(options)
	require.NoError(t, err)
	run(t, s, listener)
	return s, "http://" + listener.Addr().String()
}

func run(t *testing.T, s *Server, listener net.Listener) {
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- s.Serve(ctx, listener) }()
	t.Cleanup(func() {
		tabletest.Web.CloseIdleConnections()
		stop()
		assert.NoError(t, <-stopped)
		assert.NoError(t, s.Close())
	})
}

const quick = `"pace":"instant","level":"easy","patience":0`

func seat(t *testing.T, people, players int) []tabletest.Player {
	t.Helper()
	_, address := serve(t, Options{NoRateLimit: true})
	return tabletest.Seat(t, address, people, fmt.Sprintf(`"players":%d,`, players)+quick)
}

func onlooker(p tabletest.Player) tabletest.Player {
	return tabletest.Player{Server: p.Server, Code: p.Code}
}

func TestPeopleAndBotsPlayAGameAndThenAnother(t *testing.T) {
	players := seat(t, 2, 5)
	lobby := players[1].Look(t)
	assert.Equal(t, room.Lobby, lobby.Phase)
	assert.Equal(t, []string{"P0", "P1"}, lobby.Names)
	assert.Nil(t, lobby.You)
	assert.Nil(t, lobby.View)

	players[0].Do(t, "start", "")
	end := tabletest.PlayOut(t, players, func(now wire.Snapshot) {
		assert.True(t, len(now.View.Legal) > 1 || now.View.Ask == "roll" && len(now.View.Dice) == 0, "the server plays forced moves")
		for _, seat := range now.View.Seats {
			assert.True(t, seat.Role == nil || *seat.Role == "sheriff" || seat.Life == 0, "an onlooker sees no secret")
		}
	})
	rec, err := record.Parse([]byte(onlooker(players[0]).Get(t, "record").Body))
	require.NoError(t, err)
	game, err := bang.OpenSession(rec)
	require.NoError(t, err)
	assert.True(t, game.Over())
	assert.Zero(t, game.Game().Setup().Seed)
	for _, member := range end.Members {
		assert.Equal(t, 1, member.Games)
		assert.Equal(t, game.Game().Table().Outcome.Winners.Has(member.Seat), member.Wins == 1)
		assert.Equal(t, member.Name, end.Names[member.Seat])
	}

	late := onlooker(players[0])
	late.Token = late.Do(t, "join", `{"name":"Late","wait":true}`).Token
	assert.Nil(t, late.Look(t).You)
	players[0].Do(t, "start", "")
	next := late.Look(t)
	assert.Greater(t, next.Step, end.Step)
	require.NotNil(t, next.You, "a latecomer has a seat at the next deal")
	assert.NotNil(t, next.View.Seats[*next.You].Role)
	assert.Equal(t, rec.Text(), []byte(late.Get(t, "record").Body), "the record stays that of the last finished game")
}

func TestATableWithEveryModuleIsPlayedOut(t *testing.T) {
	_, address := serve(t, Options{NoRateLimit: true})
	players := tabletest.Seat(t, address, 3, `"players":6,"modules":["dice","chief","characters","ghost"],`+quick)
	players[0].Do(t, "start", "")
	assert.Len(t, tabletest.PlayOut(t, players, func(wire.Snapshot) {}).View.Modules, 4)
}

func TestARefusalHasItsStatusAndChangesNothing(t *testing.T) {
	players := seat(t, 3, 3)
	stranger, nowhere := onlooker(players[0]), onlooker(players[0])
	stranger.Token, nowhere.Code = "WRONG", "AAAAA"
	type request struct {
		from       tabletest.Player
		verb, body string
		status     int
	}
	check := func(requests ...request) {
		t.Helper()
		before := onlooker(players[0]).Look(t)
		for _, r := range requests {
			answer := r.from.Post(t, r.verb, r.body)
			assert.Equal(t, r.status, answer.Status, "%s %.60s", r.verb, r.body)
			assert.Regexp(t, `^[A-Z].*\.$`, answer.Error)
		}
		assert.Equal(t, before, onlooker(players[0]).Look(t))
	}
	check(
		request{nowhere, "join", `{"name":"Di"}`, 404}, request{stranger, "join", `{"name":"Di"}`, 409},
		request{players[1], "start", ``, 403}, request{stranger, "start", ``, 401}, request{onlooker(players[0]), "start", ``, 401},
		request{players[0], "move", tabletest.Move(0, "roll"), 409}, request{players[0], "dance", ``, 404},
		request{players[1], "remove", `{"member":1}`, 403}, request{players[0], "remove", `{"member":9}`, 409},
		request{players[0], "settings", `{"players":9}`, 400}, request{players[0], "settings", `{"patience":-1}`, 400},
		request{stranger, "", `{"name":"A","players":2}`, 400}, request{stranger, "", `{"name":"A","level":"wizard"}`, 400},
		request{stranger, "", `{"name":"A","modules":["cards"]}`, 400}, request{stranger, "", `{"name":"A","pace":"slow"}`, 400},
		request{stranger, "", `{"name":"A"} {}`, 400}, request{stranger, "", `null`, 400}, request{stranger, "", `{"name":" "}`, 400},
	)
	assert.Equal(t, 409, players[0].Get(t, "record").Status)
	assert.Equal(t, 401, stranger.Get(t, "events").Status)
	assert.Equal(t, 404, nowhere.Get(t, "events").Status)

	players[0].Do(t, "start", "")
	now := onlooker(players[0]).Look(t)
	asked, other := players[tabletest.Asked(now)], players[(tabletest.Asked(now)+1)%3]
	check(
		request{asked, "move", tabletest.Move(now.Step+1, "roll"), 409}, request{other, "move", tabletest.AnyMove(now), 403},
		request{asked, "move", tabletest.Move(now.Step, "stay"), 422}, request{asked, "move", tabletest.Move(now.Step, "jump"), 422},
		request{asked, "move", tabletest.Move(now.Step, "roll B B B B B"), 422}, request{asked, "move", `{"move":"roll"}`, 400},
		request{asked, "claim", `{"about":0,"stance":"accuses"}`, 422}, request{players[0], "start", ``, 409},
		request{stranger, "join", `{"name":"Di"}`, 409},
	)
}

func TestACodeWorksInAnyLetterCase(t *testing.T) {
	guest := onlooker(seat(t, 1, 4)[0])
	guest.Code = room.Code(strings.ToLower(string(guest.Code)))
	assert.NotEmpty(t, guest.Do(t, "join", `{"name":"Bo"}`).Token)
}

func TestASilentStreamHasAHeartbeat(t *testing.T) {
	t.Parallel()
	stream := onlooker(seat(t, 1, 4)[0]).Follow(t)
	for _, start := range []string{"data: {", ":"} {
		line, err := stream.Line()
		require.NoError(t, err)
		assert.True(t, strings.HasPrefix(line, start), line)
	}
}

func TestTheWindowServesItsOneTableAndBringsItBack(t *testing.T) {
	options := Options{Folder: t.TempDir(), OneTable: true}
	first, err := Open(options)
	require.NoError(t, err)
	code, old, err := first.Host("Ann", room.DefaultSettings(), false)
	require.NoError(t, err)
	_, err = Open(options)
	require.ErrorIs(t, err, ErrFolderBusy)
	require.NoError(t, first.Close())

	s, address := serve(t, options)
	again, token, err := s.Host("Ann", room.DefaultSettings(), false)
	require.NoError(t, err)
	assert.Equal(t, code, again)
	host := tabletest.Player{Server: address, Code: code, Token: token}
	assert.Len(t, host.Look(t).Members, 1)
	assert.Equal(t, 401, tabletest.Player{Server: address, Code: code, Token: old}.Post(t, "start", "").Status)
	assert.Equal(t, 403, host.Post(t, "", `{"name":"Bo"}`).Status)
	assert.False(t, s.Visited())

	get := func(path string) string {
		response, err := http.Get(address + path)
		require.NoError(t, err)
		defer func() { _ = response.Body.Close() }()
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		return string(body)
	}
	assert.Equal(t, "ok\n", get("/healthz"))
	front := get("/")
	assert.NotContains(t, front, string(code))
	for _, path := range []string{"/log", "/../go.mod", "/page/../../log", "/page/art/../../../etc/passwd", "/hosted/log"} {
		assert.Contains(t, []string{front, "404 page not found\n"}, get(path), path)
	}
	assert.True(t, s.Visited())

	stream := host.Follow(t)
	s.EndTable()
	for err = nil; err == nil; {
		_, err = stream.Next()
	}
	assert.Equal(t, 404, host.Get(t, "events").Status)
}
