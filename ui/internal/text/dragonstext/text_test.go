package dragonstext_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/ui/internal/text/dragonstext"
)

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
		assert.Equal(t, want+": 9 times of 12.", dragonstext.Habit(habit))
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
		strings.Join(dragonstext.Story(session), "\n"))
	session.Resign()
	assert.Equal(t, matches+"Out of 2 matches you won 1, I won 1, and we tied 0.\nYou resigned - I win the tournament!",
		strings.Join(dragonstext.Story(session), "\n"))
}

func TestTitles(t *testing.T) {
	assert.Equal(t, "Single match", dragonstext.Format(dragons.Format{}))
	assert.Equal(t, "First to 5", dragonstext.Format(dragons.FirstTo(5)))
	assert.Equal(t, "Series of 30", dragonstext.Format(dragons.Series(30)))
	assert.Equal(t, "The Master", dragonstext.Rival(dragons.Master))
}

func TestTheMasterSaysHowMuchItRemembers(t *testing.T) {
	for remembered, want := range map[int]string{0: "learns your habits", 1: "your last match.", 42: "your last 42 matches."} {
		assert.Contains(t, dragonstext.AboutRival(dragons.Master, remembered), want)
	}
	assert.Contains(t, dragonstext.AboutRival(dragons.Random, 42), "equal chance")
}

func TestEachResultHasItsWords(t *testing.T) {
	for result, want := range map[dragons.Result][]string{
		dragons.Win:  {"Won", "Victory!", "Congratulations - you win the tournament!"},
		dragons.Loss: {"Lost", "Defeat", "Sorry - I win the tournament!"},
		dragons.Tie:  {"Tied", "Evenly matched", "The tournament is a tie!"},
	} {
		assert.Equal(t, want, []string{dragonstext.Result(result), dragonstext.Headline(result), dragonstext.Ending(result)})
	}
}
