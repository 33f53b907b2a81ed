package dragons_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/game/gametest"
	"saloon/game/play"
	"saloon/game/record"
)

const (
	none  = dragons.None
	fire  = dragons.Fire
	plant = dragons.Plant
	water = dragons.Water
)

func start(t testing.TB, setup dragons.Setup) *dragons.Session {
	t.Helper()
	session, err := dragons.NewSession(setup)
	require.NoError(t, err)
	return session
}

func fight(t testing.TB, session *dragons.Session, move dragons.Move) dragons.Match {
	t.Helper()
	events, err := session.Play(session.Step(), move)
	require.NoError(t, err)
	require.Len(t, events, 1)
	return events[0]
}

// matches reads pairs of initials, the player's first: "FW PP".
func matches(pairs string) (all []dragons.Match) {
	for pair := range strings.FieldsSeq(pairs) {
		all = append(all, dragons.Match{Player: dragons.Named(pair[:1]), Rival: dragons.Named(pair[1:])})
	}
	return all
}

func TestWhatDefeatsWhat(t *testing.T) {
	for want, pairs := range map[dragons.Result]string{
		dragons.Win:  "FP PW WF",
		dragons.Tie:  "FF PP WW",
		dragons.Loss: "PF WP FW -F -P -W",
	} {
		for _, match := range matches(pairs) {
			assert.Equal(t, want, match.Result(), "%v is a %v", match, want)
		}
	}
	assert.Equal(t, water, fire.Predator())
	assert.Equal(t, none, none.Predator())
}

func TestADragonIsNamedByItsWordOrFirstLetter(t *testing.T) {
	for word, want := range map[string]dragons.Dragon{
		"Fire": fire, "f": fire, "PLANT": plant, "P": plant, "wAtEr": water, "w": water,
		"": none, "fi": none, "Fireball": none, "q": none, "none": none, "f f": none,
	} {
		assert.Equal(t, want, dragons.Named(word), "%q", word)
	}
}

func TestAGameEndsWhenItsFormatSays(t *testing.T) {
	for name, c := range map[string]struct {
		format  dragons.Format
		pairs   string
		score   dragons.Score
		outcome dragons.Result
	}{
		"a single match can tie":  {dragons.Format{}, "FF", dragons.Score{Tied: 1}, dragons.Tie},
		"ties count as played":    {dragons.FirstTo(2), "FP FF FW FP", dragons.Score{Won: 2, Lost: 1, Tied: 1}, dragons.Win},
		"a default is a loss":     {dragons.FirstTo(2), "-P FP -F", dragons.Score{Won: 1, Lost: 2}, dragons.Loss},
		"a series is played out":  {dragons.Series(3), "FP FP FW", dragons.Score{Won: 2, Lost: 1}, dragons.Win},
		"a series can end in tie": {dragons.Series(2), "FP FW", dragons.Score{Won: 1, Lost: 1}, dragons.Tie},
	} {
		t.Run(name, func(t *testing.T) {
			session := start(t, dragons.Setup{Format: c.format})
			for _, match := range matches(c.pairs) {
				fight(t, session, match)
			}
			assert.Equal(t, dragons.View{Format: c.format, Matches: matches(c.pairs), Score: c.score, Over: true}, session.Game().View())
			assert.Equal(t, c.outcome, dragons.Outcome(session))
			_, _, err := session.Game().Play(dragons.Send(fire))
			assert.ErrorIs(t, err, play.ErrOver)
		})
	}
}

func TestToResignWhileAheadIsToLose(t *testing.T) {
	session := start(t, dragons.Setup{Format: dragons.FirstTo(2)})
	fight(t, session, dragons.Match{Player: fire, Rival: plant})
	session.Resign()
	assert.Equal(t, dragons.Loss, dragons.Outcome(session))
}

func TestAFormatSaysWhatEndsIt(t *testing.T) {
	for format, want := range map[dragons.Format][2]int{{}: {0, 1}, dragons.FirstTo(5): {5, 0}, dragons.Series(7): {0, 7}} {
		assert.Equal(t, want, [2]int{format.Wins(), format.Matches()}, format.String())
	}
}

func TestAnImpossibleSetupIsRefused(t *testing.T) {
	for cause, setup := range map[string]dragons.Setup{
		"wins, not 0":         {Format: dragons.FirstTo(0)},
		"matches, not 100001": {Format: dragons.Series(dragons.MaxLength + 1)},
		"no rival Rival(9)":   {Rival: 9},
	} {
		_, err := dragons.NewSession(setup)
		assert.ErrorContains(t, err, cause)
	}
}

func TestABadSetupInARecordIsNamed(t *testing.T) {
	for cause, field := range map[string]record.Field{
		`not "wizard"`:       {Key: "rival", Value: "wizard"},
		`format "best of 3"`: {Key: "format", Value: "best of 3"},
		"wins, not -1":       {Key: "format", Value: "first to -1"},
		`seed "x"`:           {Key: "seed", Value: "x"},
		`memory "much"`:      {Key: "memory", Value: "much"},
		"impossible debt":    {Key: "memory", Value: "debt 99999 after FW"},
		`"fwp", which`:       {Key: "memory", Value: "debt 0 after FWP"},
	} {
		rec := start(t, dragons.Setup{}).Record()
		rec.Setup.Set(field.Key, field.Value)
		session, err := dragons.OpenSession(rec)
		assert.Nil(t, session)
		require.ErrorContains(t, err, cause)
	}
	_, err := dragons.OpenSession(record.Record{Game: record.Bang})
	assert.ErrorContains(t, err, `a record of "bang"`)
}

func TestARecordOpensUpToItsFirstBadMatch(t *testing.T) {
	for _, bad := range []string{"Fire", "Fire v None", "Ice v Fire", "Fire x Water"} {
		rec := start(t, dragons.Setup{Format: dragons.FirstTo(2)}).Record()
		rec.Moves = []record.Move{{Text: "NONE V fire", Line: 7}, {Text: bad, Line: 8}}
		session, err := dragons.OpenSession(rec)
		require.ErrorContains(t, err, "line 8")
		assert.Equal(t, matches("-F"), session.Moves())
	}
}

func TestPlayouts(t *testing.T) {
	memory, err := dragons.ParseMemory("debt 9000 after FW FP PP WF FF")
	require.NoError(t, err)
	formats := []dragons.Format{{}, dragons.FirstTo(5), dragons.Series(8)}
	gametest.Run(t, gametest.Subject[*dragons.Game, dragons.Move, dragons.Event]{
		New: func(seed uint64) *dragons.Session {
			return start(t, dragons.Setup{Rival: dragons.Rival(seed % 2), Format: formats[seed%3], Seed: seed, Memory: memory})
		},
		Open:    dragons.OpenSession,
		Legal:   func(_ *dragons.Game, r *rand.Rand) dragons.Move { return dragons.Send(dragons.Dragon(r.IntN(4))) },
		Illegal: func(*dragons.Game) []dragons.Move { return []dragons.Move{{Player: 4}, {Player: fire, Rival: 9}} },
		State:   func(g *dragons.Game) any { return []any{g.Fields(), g.View()} },
	}, 24)
}

func FuzzOpenSession(f *testing.F) {
	f.Add("master", "first to 2", "debt 5 after FW pp", "Fire v Water")
	f.Add("RANDOM", "series of 3", "", "none v plant")
	f.Fuzz(func(t *testing.T, rival, format, memory, move string) {
		session, _ := dragons.OpenSession(record.Record{
			Game: record.Dragons,
			Setup: record.Fields{
				{Key: "rival", Value: rival}, {Key: "format", Value: format},
				{Key: "seed", Value: "1"}, {Key: "memory", Value: memory},
			},
			Moves: []record.Move{{Text: move}},
		})
		if session == nil {
			return
		}
		if !session.Over() {
			fight(t, session, dragons.Send(fire))
		}
		again, err := dragons.OpenSession(session.Record())
		require.NoError(t, err)
		assert.Equal(t, session.Game().View(), again.Game().View())
	})
}
