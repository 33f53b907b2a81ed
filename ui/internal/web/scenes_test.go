package web_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/match"
	"saloon/game/bang/regulars"
	"saloon/game/play"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/web"
)

// people sit at the first seats of a scene. One has the longest name that a table takes.
var people = []string{"Ann", "Maximiliane Wolkensteins", "Bo"}

func deal(t testing.TB, rules bang.Rules, players int, seed uint64) *bang.Session {
	t.Helper()
	setup, err := rules.Shuffle(players, seed)
	require.NoError(t, err)
	for seat := range setup.Chairs {
		if chair := &setup.Chairs[seat]; seat < len(people) {
			chair.Driver, chair.Name = bang.Person, people[seat]
		} else {
			chair.Driver = regulars.Player{Level: ai.Easy, Regular: regulars.All()[seat]}.Driver()
		}
	}
	session, err := bang.NewSession(setup)
	require.NoError(t, err)
	return session
}

// moment picks a point in a game.
type moment func(table *bang.Table, step play.Step) bool

// playUntil makes random moves up to a moment, and reports whether the game came to one.
func playUntil(t testing.TB, session *bang.Session, seed uint64, wanted moment) bool {
	t.Helper()
	draws := rand.New(rand.NewPCG(seed, 0))
	for !wanted(session.Game().Table(), session.Step()) {
		if session.Over() {
			return false
		}
		legal := session.Game().Table().Legal()
		if session.Game().Table().Ask == bang.AskMolly { // or she would shield herself to an early death
			legal = []bang.Move{bang.Pass()}
		}
		_, err := session.Play(session.Step(), legal[draws.IntN(len(legal))])
		require.NoError(t, err)
	}
	return true
}

func seenFrom(session *bang.Session, seat bang.Seat) room.State {
	return stateOf(match.New(session).Snapshot(bang.Seats(0).With(seat)))
}

// stateOf puts a game at a table whose members are its people.
func stateOf(game match.Snapshot) room.State {
	state := room.State{
		Code: "BCDFG", Phase: room.Playing, Step: game.Step, Game: 1, Settings: room.DefaultSettings(),
		You: room.MemberID(game.View.Seat + 1), Match: &game,
		Messages: []room.Message{{Number: 1, Kind: room.Taunted, From: 1, Name: people[0], Text: "trust-me", Game: 1, After: 1}},
	}
	if game.Over() {
		state.Phase = room.Over
	}
	for seat, name := range people {
		state.Members = append(state.Members, room.Member{
			ID: room.MemberID(seat + 1), Name: name, Seat: bang.Seat(seat), Owner: seat == 0, Here: true, Ready: true, Wins: seat, Games: 2,
		})
	}
	return state
}

// scene returns such a moment of some game, as the person who is asked sees it, or else the first.
func scene(t testing.TB, rules bang.Rules, players int, wanted moment) room.State {
	t.Helper()
	forPerson := func(table *bang.Table, step play.Step) bool {
		return (table.Over() || int(table.Asked) < len(people)) && wanted(table, step)
	}
	for seed := range uint64(500) {
		if session := deal(t, rules, players, seed); playUntil(t, session, seed, forPerson) {
			if session.Over() {
				return seenFrom(session, 0)
			}
			return seenFrom(session, session.Game().Table().Asked)
		}
	}
	require.FailNow(t, "no game came to such a moment")
	return room.State{}
}

var allModules = bang.RulesOf(bang.Modules()...)

// asking wants a question that comes late enough for the table to have something to show.
func asking(ask bang.Ask) moment {
	return func(table *bang.Table, step play.Step) bool { return table.Ask == ask && int(step) > 7*table.Size() }
}

// stage serves the real page, and shows it scenes in place of a live table.
type stage struct {
	*tab
	scenes chan room.State
	// moves is the body of each move that the page has sent.
	moves chan string
	shown atomic.Int64
}

func newStage(t *testing.T, p lang.Printer) *stage {
	t.Helper()
	s, mux := &stage{scenes: make(chan room.State, 1), moves: make(chan string, 100)}, http.NewServeMux()
	var latest atomic.Value
	latest.Store(":\n\n")
	mux.Handle("/", web.NewHandler(lang.Library{}, web.Options{}))
	mux.HandleFunc("GET /api/tables/BCDFG/events", func(w http.ResponseWriter, r *http.Request) {
		for {
			_, _ = fmt.Fprint(w, latest.Load())
			_ = http.NewResponseController(w).Flush()
			select {
			case state := <-s.scenes:
				latest.Store(fmt.Sprintf("data: {\"step\":%d,\"page\":%s}\n\n", state.Step, web.Draw(p, state)))
			case <-r.Context().Done():
				return
			}
		}
	})
	mux.HandleFunc("POST /api/tables/BCDFG/move", func(_ http.ResponseWriter, r *http.Request) {
		var body struct{ Move string }
		if json.NewDecoder(r.Body).Decode(&body) == nil {
			s.moves <- body.Move
		}
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	s.tab = newPhone(t, strings.Replace(server.URL, "127.0.0.1", phoneHost, 1)+"/BCDFG?lang="+p.Tag())
	// A scene is judged once it has come to rest, so it need not move. Whole games keep their motion.
	eval[bool](s.tab, `{
		const still = new CSSStyleSheet();
		still.replaceSync("* { animation: none !important }");
		document.adoptedStyleSheets = [still];
		true;
	}`)
	return s
}

// show puts a scene on the page as a new game, and reads any tips away.
func (s *stage) show(state room.State) {
	s.t.Helper()
	s.showWithTips(state)
	s.until(`(document.querySelector(".tip button")?.click(), !document.querySelector(".tip button"))`)
}

func (s *stage) showWithTips(state room.State) {
	s.t.Helper()
	state.Game = int(s.shown.Add(1))
	state.Step, state.Messages = play.Step(state.Game), slices.Clone(state.Messages)
	for i := range state.Messages {
		state.Messages[i].Game = state.Game
	}
	s.scenes <- state
	s.waitFor(fmt.Sprintf(".game[data-step='%d']", state.Step))
}

// sent waits for the page's next move.
func (s *stage) sent() string {
	s.t.Helper()
	select {
	case move := <-s.moves:
		return move
	case <-time.After(patience):
		require.FailNow(s.t, "the page sent no move")
		return ""
	}
}
