package dragonstext_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/internal/lang"
	"saloon/ui/internal/text/dragonstext"
)

var english dragonstext.Words

func TestEachHabitHasItsSentence(t *testing.T) {
	for want, habit := range map[string]dragons.Habit{
		"After a loss you switch to the dragon that beat you":             {Cue: dragons.AfterLoss, Reply: dragons.ToPredator},
		"After a loss you switch to the dragon that would have won":       {Cue: dragons.AfterLoss, Reply: dragons.ToPrey},
		"After a win you switch to the dragon that you beat":              {Cue: dragons.AfterWin, Reply: dragons.ToPrey},
		"After a win you send the same dragon again":                      {Cue: dragons.AfterWin, Reply: dragons.Stay},
		"After a tie you switch to the dragon that defeats your last one": {Cue: dragons.AfterTie, Reply: dragons.ToPredator},
		"You switch to the dragon that your last one defeats":             {Reply: dragons.ToPrey},
		"You favour your Plant dragon":                                    {Reply: dragons.SendPlant},
		"After Fire you send Fire again":                                  {Cue: dragons.AfterFire, Reply: dragons.SendFire},
		"After Water you switch to Plant":                                 {Cue: dragons.AfterWater, Reply: dragons.SendPlant},
	} {
		habit.Times, habit.Chances = 9, 12
		assert.Equal(t, want+": 9 times of 12.", english.Habit(habit))
	}
}

func TestAStoryTellsEachMatchAndHowThingsStand(t *testing.T) {
	session, err := dragons.NewSession(dragons.Setup{Format: dragons.FirstTo(2)})
	require.NoError(t, err)
	for _, match := range []dragons.Match{{Player: dragons.Fire, Rival: dragons.Plant}, {Rival: dragons.Water}} {
		_, err = session.Play(session.Step(), match)
		require.NoError(t, err)
	}
	const matches = `Dragon Trainers: first to 2 against the random rival.

Match 1
You chose: Fire dragon
I chose: Plant dragon
Fire defeats Plant - you win!

Match 2
You chose no dragons.
I chose: Water dragon
You lose by default!

`
	assert.Equal(t, matches+"So far you have won 1, I have won 1, and we have tied 0.\nThe game is not finished.",
		strings.Join(english.Story(session), "\n"))
	session.Resign()
	assert.Equal(t, matches+"Out of 2 matches you won 1, I won 1, and we tied 0.\nYou resigned - I win the tournament!",
		strings.Join(english.Story(session), "\n"))
}

func TestTitles(t *testing.T) {
	assert.Equal(t, "Single match", english.Format(dragons.Format{}))
	assert.Equal(t, "First to 5", english.Format(dragons.FirstTo(5)))
	assert.Equal(t, "Series of 30", english.Format(dragons.Series(30)))
	assert.Equal(t, "The Master", english.Rival(dragons.Master))
}

func TestTheMasterSaysHowMuchItRemembers(t *testing.T) {
	for remembered, want := range map[int]string{0: "learns your habits", 1: "your last match.", 42: "your last 42 matches."} {
		assert.Contains(t, english.AboutRival(dragons.Master, remembered), want)
	}
	assert.Contains(t, english.AboutRival(dragons.Random, 42), "equal chance")
}

func TestEveryRivalOnTheLadderHasWordsOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, rival := range dragons.Ladder() {
		for _, words := range []string{english.Rival(rival), english.AboutRival(rival, 0), english.RivalsHabit(rival), english.Above(rival)} {
			assert.NotContains(t, words, "dragons.")
			assert.False(t, seen[words], words)
			seen[words] = true
		}
		assert.NotContains(t, english.LadderEnding(rival, dragons.Loss), english.RivalsHabit(rival))
	}
}

func TestADragonIsNamedInThePlayersLanguageOrInEnglish(t *testing.T) {
	pseudo := dragonstext.In(lang.Pseudo())
	for _, d := range dragons.All() {
		for _, answer := range []string{pseudo.Dragon(d), pseudo.Initial(d), d.String(), d.String()[:1]} {
			assert.Equal(t, d, pseudo.Named(answer), answer)
		}
	}
	assert.Equal(t, dragons.None, english.Named("Fíre"))
}

func TestALongScoreKeepsItsPlainNumbers(t *testing.T) {
	assert.Equal(t, "Out of 3000 matches you won 1000, I won 1000, and we tied 1000.", english.Score(dragons.Score{Won: 1000, Lost: 1000, Tied: 1000}))
}

func TestAFormatsTitleAgreesWithItsNumber(t *testing.T) {
	czech := dragonstext.In(lang.For("cs"))
	assert.Equal(t, "Do 1 výhry", czech.Format(dragons.FirstTo(1)))
	assert.Equal(t, "Do 2 výher", czech.Format(dragons.FirstTo(2)))
	assert.Equal(t, "First to 1", english.Format(dragons.FirstTo(1)))
}
