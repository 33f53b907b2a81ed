package dragons

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/internal/chance"
	"saloon/game/record"
)

// A plan chooses the player's next dragon from the matches so far.
type plan func(matches []Match) Dragon

func lastOf(matches []Match) Match {
	if len(matches) == 0 {
		return Match{Fire, Fire}
	}
	return matches[len(matches)-1]
}

// answers is how a player beats each rival, written from the sentence that tells its habit.
var answers = map[Rival]plan{
	// This player foresees what the master expects, which takes a master of their own.
	Master:   func(m []Match) Dragon { return dragonOf((&Game{matches: m}).mind().Guess()).Predator() },
	Stubborn: func([]Match) Dragon { return Water },
	Circler:  func(m []Match) Dragon { return lastOf(m).Rival },
	Copycat:  func(m []Match) Dragon { return lastOf(m).Player.Predator() },
	Avenger:  func(m []Match) Dragon { return lastOf(m).Player.Prey() },
	Doubler:  func(m []Match) Dragon { return []Dragon{Plant, Plant, Fire, Fire, Water, Water}[len(m)%6] },
	Dodger: func(m []Match) Dragon {
		last := lastOf(m)
		for _, d := range All() {
			if last.Player != last.Rival && d != last.Player && d != last.Rival {
				return d.Predator()
			}
		}
		return last.Rival.Predator()
	},
	Gambler: func(m []Match) Dragon {
		if last := lastOf(m); last.Result() == Loss {
			return last.Rival.Predator()
		}
		return lastOf(m).Rival.Prey()
	},
}

// ladderWins returns how many of so many ladder tournaments a plan wins.
func ladderWins(t *testing.T, rival Rival, games int, choose plan) (wins int) {
	for seed := range uint64(games) {
		s, err := NewSession(Setup{Rival: rival, Format: LadderFormat(rival), Seed: seed})
		require.NoError(t, err)
		for !s.Over() {
			_, err = s.Play(s.Step(), Send(choose(s.Moves())))
			require.NoError(t, err)
		}
		if Outcome(s) == Win {
			wins++
		}
	}
	return wins
}

func TestAFoundHabitWinsNineInTenAndLuckDoesNot(t *testing.T) {
	const games = 300
	draws := chance.At(1, 1)
	for _, rival := range Ladder() {
		found := ladderWins(t, rival, games, answers[rival])
		luck := ladderWins(t, rival, games, func([]Match) Dragon { return All()[draws.IntN(3)] })
		t.Logf("%v: %d of %d with the habit, %d at random", rival, found, games, luck)
		assert.GreaterOrEqual(t, found, games*9/10, rival)
		assert.Less(t, luck, games*LadderFormat(rival).Losses()/20, rival)
	}
}

func TestFiveLossesEndALadderTournamentEvenWhenAhead(t *testing.T) {
	s, err := NewSession(Setup{Rival: Copycat, Format: LadderFormat(Copycat)})
	require.NoError(t, err)
	for _, result := range "WWWWWWWWWLLLLL" {
		_, err = s.Play(s.Step(), map[rune]Match{'W': {Fire, Plant}, 'L': {Fire, Water}}[result])
		require.NoError(t, err)
	}
	text := s.Record().Text()
	assert.Contains(t, string(text), "saloon record 2;")
	rec, err := record.Parse(text)
	require.NoError(t, err)
	s, err = OpenSession(rec)
	require.NoError(t, err)
	assert.True(t, s.Over())
	assert.Equal(t, Loss, Outcome(s))
}

func TestTheMasterTellsWhatItExpectedAndWhy(t *testing.T) {
	g, err := New(Setup{Rival: Master, Format: Series(40), Seed: 1})
	require.NoError(t, err)
	_, told := g.Expectation()
	assert.False(t, told)
	var expected Expectation
	for i := range 12 {
		match, _, err := g.Play(Send(Plant))
		require.NoError(t, err)
		expected, told = g.Expectation()
		require.True(t, told)
		assert.False(t, i == 0 && (expected.Followed || expected.Evidence != Habit{}), "it knows nothing of a stranger")
		if expected.Followed && expected.Chance > 0.7 {
			assert.Equal(t, expected.Dragon.Predator(), match.Rival)
		}
	}
	assert.True(t, expected.Followed)
	assert.Equal(t, Habit{Cue: Always, Reply: SendPlant, Times: 11, Chances: 11}, expected.Evidence)

	surprised := g.Clone()
	for game, dragon := range map[*Game]Dragon{g: Plant, surprised: Water} {
		_, _, err = game.Play(Send(dragon))
		require.NoError(t, err)
	}
	expected, _ = g.Expectation()
	despite, _ := surprised.Expectation()
	assert.Equal(t, expected, despite, "what it expected cannot depend on what was then sent")
}

func TestASampleOfFormatTwoOpensWholeAndItsSeedStillGivesIt(t *testing.T) {
	rec, err := record.ReadFile("testdata/ladder-v2.saloon")
	require.NoError(t, err)
	saved, err := OpenSession(rec)
	require.NoError(t, err)
	assert.True(t, saved.Game().View().OnLadder())
	assert.Equal(t, Win, Outcome(saved))
	again, err := New(saved.Game().setup)
	require.NoError(t, err)
	for _, match := range saved.Moves() {
		fought, _, err := again.Play(Send(match.Player))
		require.NoError(t, err)
		assert.Equal(t, match, fought)
	}
}
