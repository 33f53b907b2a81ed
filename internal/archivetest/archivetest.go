// Package archivetest plays seeded games at random, for the tests and benchmarks that need a history.
package archivetest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/regulars"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/game/store"
)

// ToTheEnd is more moves than any game has.
const ToTheEnd play.Step = 1 << 20

// Table plays BANG! for some moves, with the person at seat 1.
func Table(t testing.TB, seed uint64, moves play.Step) *bang.Session {
	setup, err := bang.Shuffle(3+int(seed%6), seed)
	require.NoError(t, err)
	for i := range setup.Chairs {
		setup.Chairs[i].Driver = []bang.Driver{"easy", "normal", "hard"}[seed/6%3]
	}
	setup.Chairs[1].Driver = bang.Person
	return TableOf(t, setup, moves)
}

// Party plays BANG! for some moves at a table of five, with people from seat 0 and then hard bots.
func Party(t testing.TB, seed uint64, moves play.Step, people ...string) *bang.Session {
	setup, err := bang.Shuffle(5, seed)
	require.NoError(t, err)
	for i := range setup.Chairs {
		setup.Chairs[i].Driver = regulars.Player{Level: ai.Hard, Regular: regulars.All()[i]}.Driver()
	}
	for i, name := range people {
		setup.Chairs[i].Driver, setup.Chairs[i].Name = bang.Person, name
	}
	return TableOf(t, setup, moves)
}

// TableOf plays BANG! from a set-up for some moves.
func TableOf(t testing.TB, setup bang.Setup, moves play.Step) *bang.Session {
	session, err := bang.NewSession(setup)
	require.NoError(t, err)
	return playOut(t, session, setup.Seed, moves, func(game *bang.Game, random *rand.Rand) bang.Move {
		legal := game.Table().Legal()
		if game.Table().Ask == bang.AskKeep && random.IntN(3) == 0 {
			return bang.Stay()
		}
		return legal[random.IntN(len(legal))]
	})
}

// Hunt plays El Cazador for some moves. Two seeds in three follow the hints, and so win.
func Hunt(t testing.TB, seed uint64, moves play.Step) *cazador.Session {
	size := cazador.MinSize + cazador.Size(seed%8)
	session, err := cazador.NewSession(cazador.Setup{Size: size, Hunter: "Ana", Fair: true, Seed: seed})
	require.NoError(t, err)
	playOut(t, session, seed, moves, func(game *cazador.Game, random *rand.Rand) cazador.Move {
		view := game.View()
		if seed%3 > 0 {
			hint, err := view.Hint(t.Context())
			require.NoError(t, err)
			return cazador.Step(hint.Step)
		}
		for {
			if at := (cazador.Square{X: 1 + random.IntN(int(size)), Y: 1 + random.IntN(int(size))}); !view.At(at).Open {
				return cazador.Step(at)
			}
		}
	})
	cazador.SetPlayed(session, time.Duration(session.Step())*3*time.Second)
	return session
}

// Duel plays Dragon Trainers for some moves: the first to five wins, against the master if seed is odd.
func Duel(t testing.TB, seed uint64, moves play.Step) *dragons.Session {
	session, err := dragons.NewSession(dragons.Setup{Rival: dragons.Rival(seed % 2), Format: dragons.FirstTo(5), Seed: seed})
	require.NoError(t, err)
	return playOut(t, session, seed, moves, func(_ *dragons.Game, random *rand.Rand) dragons.Move {
		return dragons.Send(dragons.All()[random.IntN(3)])
	})
}

func playOut[G play.Game[G, M, E], M play.Move, E any](
	t testing.TB, session *play.Session[G, M, E], seed uint64, moves play.Step, pick func(G, *rand.Rand) M,
) *play.Session[G, M, E] {
	random := rand.New(rand.NewPCG(seed, 0))
	for !session.Over() && session.Step() < moves {
		_, err := session.Play(session.Step(), pick(session.Game(), random))
		require.NoError(t, err)
	}
	return session
}

// Fill gives a store count finished games, an hour apart: half of BANG!, and a quarter of each of
// the others. After 200 the games repeat.
func Fill(t testing.TB, st *store.Store, count int) {
	var games []record.Record
	for seed := range uint64(min(count+3, 200) / 4) {
		games = append(games, Table(t, 2*seed, ToTheEnd).Record(), Hunt(t, seed, ToTheEnd).Record(),
			Table(t, 2*seed+1, ToTheEnd).Record(), Duel(t, seed, ToTheEnd).Record())
	}
	dir := filepath.Join(st.Dir(), "games")
	require.NoError(t, os.MkdirAll(dir, 0o700))
	for i := range count {
		rec := games[i%len(games)]
		rec.Notes.Set(record.NoteStarted, time.Now().Add(-time.Duration(i+1)*time.Hour).Format(record.TimeLayout))
		require.NoError(t, os.WriteFile(filepath.Join(dir, fmt.Sprint(rec.Game, "-", i, store.Extension)), rec.Text(), 0o600))
	}
}
