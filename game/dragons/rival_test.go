package dragons_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
)

func chiSquared(counts []int) (sum float64) {
	total := 0
	for _, count := range counts {
		total += count
	}
	expected := float64(total) / float64(len(counts))
	for _, count := range counts {
		gap := float64(count) - expected
		sum += gap * gap / expected
	}
	return sum
}

func TestTheRandomRivalIsFair(t *testing.T) {
	// The values that a fair rival passes 99 times in 100, with 2 and 8 degrees of freedom.
	const limitOfThree, limitOfNine = 9.21, 20.09
	openings, singles, pairs := make([]int, 3), make([]int, 3), make([]int, 9)
	long := start(t, dragons.Setup{Format: dragons.Series(18_000), Seed: 1})
	for seed := range uint64(9000) {
		openings[fight(t, start(t, dragons.Setup{Seed: seed}), dragons.Send(fire)).Rival-fire]++
		a, b := fight(t, long, dragons.Send(fire)).Rival-fire, fight(t, long, dragons.Send(fire)).Rival-fire
		singles[a]++
		singles[b]++
		pairs[3*a+b]++
	}
	assert.Less(t, chiSquared(openings), limitOfThree, "first dragons over seeds: %v", openings)
	assert.Less(t, chiSquared(singles), limitOfThree, "dragons of one game: %v", singles)
	assert.Less(t, chiSquared(pairs), limitOfNine, "one dragon after another: %v", pairs)
}

// At each step, every possible choice is tried on a copy reloaded from the record. Each must meet
// the very dragon that the game itself then sends.
func TestThePlayersChoiceCannotReachTheRival(t *testing.T) {
	memory := teach(t, dragons.Memory{}, strings.Repeat("FFPW", 5))
	for _, rival := range []dragons.Rival{dragons.Random, dragons.Master} {
		session := start(t, dragons.Setup{Rival: rival, Format: dragons.Series(60), Seed: 3, Memory: memory})
		for random := rand.New(rand.NewPCG(1, 2)); !session.Over(); {
			before := session.Record()
			sent := fight(t, session, dragons.Send(dragons.Dragon(random.IntN(4)))).Rival
			for _, choice := range []dragons.Dragon{none, fire, plant, water} {
				reloaded, err := dragons.OpenSession(before)
				require.NoError(t, err)
				require.Equal(t, sent, fight(t, reloaded, dragons.Send(choice)).Rival, "%v, match %d", rival, session.Step())
			}
		}
	}
}

// teach plays each initial as a single match against the master, and returns what it then knows.
func teach(t testing.TB, memory dragons.Memory, initials string) dragons.Memory {
	t.Helper()
	for i, initial := range initials {
		session := start(t, dragons.Setup{Rival: dragons.Master, Seed: uint64(i), Memory: memory})
		fight(t, session, dragons.Send(dragons.Named(string(initial))))
		lesson, _ := session.Game().Lesson()
		memory = memory.With(lesson)
	}
	return memory
}

func TestTheMasterReadsAPatternedPlayer(t *testing.T) {
	cycle := func(initials string) func(int, dragons.Match) dragons.Dragon {
		return func(i int, _ dragons.Match) dragons.Dragon { return dragons.Named(string(initials[i%len(initials)])) }
	}
	for name, player := range map[string]func(int, dragons.Match) dragons.Dragon{
		"always Plant":     cycle("P"),
		"round the circle": cycle("FPW"),
		"a long cycle":     cycle("FFWPWPPFWWP"),
		"copies the rival": func(_ int, last dragons.Match) dragons.Dragon { return max(last.Rival, fire) },
		"stays on a win, else answers": func(_ int, last dragons.Match) dragons.Dragon {
			if last.Result() == dragons.Win {
				return last.Player
			}
			return max(last.Rival.Predator(), fire)
		},
	} {
		session := start(t, dragons.Setup{Rival: dragons.Master, Format: dragons.Series(100)})
		var last dragons.Match
		for i := 0; !session.Over(); i++ {
			last = fight(t, session, dragons.Send(player(i, last)))
		}
		score := session.Game().Score()
		assert.Greater(t, score.Lost-score.Won, 60, "%s: %+v", name, score)
	}
}

func TestTheMasterCarriesWhatItLearntIntoTheNextGame(t *testing.T) {
	for _, favourite := range dragons.All() {
		memory := teach(t, dragons.Memory{}, strings.Repeat(favourite.String()[:1], 12))
		session := start(t, dragons.Setup{Rival: dragons.Master, Memory: memory})
		assert.Equal(t, 12, session.Game().View().Remembered)
		assert.Equal(t, favourite.Predator(), fight(t, session, dragons.Send(favourite)).Rival)
	}
}

// The player looks at the master's guess, which a copy with no debt always sends, and beats it.
func TestStartingNewGamesDoesNotLetThePlayerFarmTheMaster(t *testing.T) {
	var memory dragons.Memory
	const games = 100
	followed := 0
	for seed := range uint64(games) {
		trusting := dragons.Memory{}
		if _, past, found := strings.Cut(memory.String(), " after "); found {
			require.NoError(t, trusting.UnmarshalText([]byte("debt 0 after "+past)))
		}
		guess := fight(t, start(t, dragons.Setup{Rival: dragons.Master, Memory: trusting}), dragons.Send(fire)).Rival
		session := start(t, dragons.Setup{Rival: dragons.Master, Seed: seed, Memory: memory})
		if fight(t, session, dragons.Send(guess.Predator())).Rival == guess {
			followed++
		}
		lesson, _ := session.Game().Lesson()
		memory = memory.With(lesson)
	}
	assert.Less(t, followed, games*55/100, "by chance it would be a third")
}

func TestForgettingKeepsTheDebt(t *testing.T) {
	memory, err := dragons.ParseMemory("debt 9000 after FW PP")
	require.NoError(t, err)
	kept := start(t, dragons.Setup{Rival: dragons.Master, Memory: memory.Forgotten()}).Record()
	reloaded, err := dragons.OpenSession(kept)
	require.NoError(t, err)
	assert.Equal(t, "debt 9000 after", reloaded.Record().Setup.Get("memory"))
}

func TestMemoryKeepsOnlyTheLatestRealMatches(t *testing.T) {
	full, err := dragons.ParseMemory("debt 0 after PP" + strings.Repeat(" FW", 299))
	require.NoError(t, err)
	after := teach(t, full, "-W")
	assert.Equal(t, 300, after.Matches())
	assert.NotContains(t, after.String(), "PP")
	assert.Contains(t, full.String(), "PP", "a memory never changes")
	assert.Zero(t, teach(t, dragons.Memory{}, "--").Matches(), "a default teaches nothing")

	random := start(t, dragons.Setup{})
	fight(t, random, dragons.Send(fire))
	_, taught := random.Game().Lesson()
	assert.False(t, taught)
}

func BenchmarkFirstMatchWithAFullMemory(b *testing.B) {
	memory, err := dragons.ParseMemory("debt 0 after" + strings.Repeat(" FW PP WF", 100))
	require.NoError(b, err)
	for b.Loop() {
		fight(b, start(b, dragons.Setup{Rival: dragons.Master, Memory: memory}), dragons.Send(fire))
	}
}

func TestPracticeShowsNothingOfAnUnfinishedGame(t *testing.T) {
	playOut := func(session *dragons.Session) []dragons.Match {
		for !session.Over() {
			fight(t, session, dragons.Send(fire))
		}
		return session.Moves()
	}
	session := start(t, dragons.Setup{Format: dragons.Series(30)})
	fight(t, session, dragons.Send(fire))
	early, err := dragons.Practice(session, 1)
	require.NoError(t, err)
	assert.Equal(t, session.Moves(), early.Moves())
	assert.NotEqual(t, playOut(session), playOut(early))

	late, err := dragons.Practice(session, 0)
	require.NoError(t, err)
	assert.Equal(t, session.Moves(), playOut(late))
}
