package bangtext_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/coach"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
)

func TestHintSaysHowSureItIsOfATargetsRole(t *testing.T) {
	aiming := viewAfter(t, table(characters.Plain), "roll D D D 2 G")
	for want, odds := range map[string]ai.Odds{
		"Paul Regret must be a Renegade.":      {roles.Renegade: 1},
		"Paul Regret's role is still unclear.": {roles.Outlaw: 0.5, roles.Deputy: 0.25, roles.Renegade: 0.25},
	} {
		advice := coach.Advice{Best: coach.Option{Move: bang.Shoot(3)}}
		assert.Contains(t, narrator(aiming).Hint(aiming, advice, [bang.MaxSeats]ai.Odds{3: odds}), want)
	}
}

func TestHintNamesTheMoveThatAReasonSpeaksAgainst(t *testing.T) {
	view := viewAfter(t, table(characters.Plain), "roll D D D B G")
	advice := coach.Advice{
		Best: coach.Option{Move: bang.Heal(0), Chance: 0.6}, Next: coach.Option{Move: bang.Heal(1), Chance: 0.5}, HasNext: true,
		Why: coach.Reasons{{Cause: coach.Enemy, Seat: 3, Chance: 0.7, Instead: bang.Heal(3)}},
	}
	assert.Contains(t, narrator(view).Hint(view, advice, [bang.MaxSeats]ai.Odds{}), "Worse: heal Paul Regret. Paul Regret is")
	advice.Next.Move = bang.Heal(3)
	assert.NotContains(t, narrator(view).Hint(view, advice, [bang.MaxSeats]ai.Odds{}), "Worse:")
}

func TestPercentNeverRoundsToCertainty(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.001: "<1%", 0.314: "31%", 0.999: ">99%", 1: "100%"} {
		assert.Equal(t, want, english.Percent(chance))
	}
}

func TestSuspicionAndItsEvidence(t *testing.T) {
	assert.Equal(t, "Outlaw 70%, Deputy 30%", english.Suspicion(ai.Odds{roles.Deputy: 0.3, roles.Outlaw: 0.7}))

	session, _ := played(t, table(characters.Plain), "")
	assert.Equal(t, []string{
		"Chose to shoot the Sheriff 2 times. That looks like an Outlaw.",
		"Healed you once. That looks like a Deputy.",
		"Shot Paul Regret once with the Sheriff in reach. That looks like a Deputy.",
		"Healed themselves once. That looks like a Renegade.",
	}, narrator(new(session.Game().View(2))).Evidence([]coach.Clue{
		{Step: 1, By: 1, Deed: coach.Healed, Target: 2, Suggests: roles.Deputy},
		{Step: 2, By: 1, Deed: coach.Shot, Target: 0, Suggests: roles.Outlaw},
		{Step: 3, By: 1, Deed: coach.Shot, Target: 3, Suggests: roles.Deputy, SparedSheriff: true},
		{Step: 4, By: 1, Deed: coach.Shot, Target: 0, Suggests: roles.Outlaw},
		{Step: 5, By: 1, Deed: coach.Healed, Target: 1, Suggests: roles.Renegade},
	}))
}

func TestReviewSetsTheMoveBesideTheBetterOne(t *testing.T) {
	view := viewAfter(t, table(characters.Plain), "roll D D D 2 G")
	lines := narrator(view).Review(view, coach.Report{
		Start: 0.5, Luck: -0.123, Loss: 0.042,
		Chart: []coach.Point{{Chance: 0.5}, {Chance: 0, Out: bang.SeatsOf(0, 3)}},
		Decisions: []coach.Decision{{Step: 1, View: *view, Played: bang.Shoot(2), Best: bang.Shoot(3), Chance: 0.5, Loss: 0.04,
			Why: coach.Reasons{{Cause: coach.TakesOut, Seat: 3, Chance: 1}}}},
	})
	assert.Subset(t, lines, []string{
		"Luck: The dice cost you 12.3 points.",
		"Play: Your 1 choice cost you 4.2 points.",
		"Your chance, turn by turn: 50%, 0% (out: you and Paul Regret).",
		"  Move 2. Aiming a 2. You chose to shoot Suzy Lafayette. It was better to shoot Paul Regret: 50% to win instead of 46%. That shot takes out Paul Regret.",
	})
}

func TestReadingSpeaksOfThePersonAsYou(t *testing.T) {
	session, _ := played(t, table(characters.Plain), "roll D D D G G,roll D D D 1 G")
	assert.Equal(t, "The coach says: El Gringo chose to shoot you. The coach agrees. What El Gringo could tell of your role: Deputy 100%.",
		narrator(new(session.Game().View(2))).Reading(host.Reading{
			Decision: coach.Decision{View: session.Game().View(1), Played: bang.Shoot(2), Best: bang.Shoot(2)},
			Person:   2, OfPerson: ai.Odds{roles.Deputy: 1},
		}))
}

func TestAHintComparesLowChancesInProportion(t *testing.T) {
	aiming := viewAfter(t, table(characters.Plain), "roll D D D 2 G")
	for want, chances := range map[string][2]float64{
		"Your chance to win: 1.4%. Next best: shoot Suzy Lafayette (0.9%).":         {0.014, 0.009},
		"Your chance to win: 1.04%. Next best: shoot Suzy Lafayette (0.96%).":       {0.0104, 0.0096},
		"Your chance to win: 60%. Next best: shoot Suzy Lafayette (about as good).": {0.601, 0.596},
	} {
		assert.Contains(t, narrator(aiming).Hint(aiming, coach.Advice{
			Best: coach.Option{Move: bang.Shoot(3), Chance: chances[0]}, Next: coach.Option{Move: bang.Shoot(2), Chance: chances[1]}, HasNext: true,
		}, [bang.MaxSeats]ai.Odds{}), want)
	}
}

func TestEveryHintOfSomeGamesIsWellFormed(t *testing.T) {
	c, bot := coach.New(), ai.New(ai.Sloppy)
	for seed := range uint64(6) {
		setup, err := bang.Rules(15*(seed%2)).Shuffle(3+int(seed), seed)
		require.NoError(t, err)
		game, err := bang.NewGame(setup)
		require.NoError(t, err)
		for memory := new(ai.Memory); !game.Over(); {
			view := game.View(game.Table().Asked)
			if n := narrator(&view); view.Ask != bang.AskRoll {
				hint := n.Hint(&view, c.Hint(&view, memory), [bang.MaxSeats]ai.Odds{})
				t.Log(view.Role, view.Row(), hint)
				require.NotRegexp(t, illFormed, hint+n.Situation(coach.Decision{View: view}))
			}
			move := bot.Choose(&view, memory, ai.KeyFor(seed, game.Step()))
			memory.Observe(&view.Table, move)
			_, err = game.Apply(move)
			require.NoError(t, err)
		}
	}
}

func TestEveryCauseHasAHabit(t *testing.T) {
	for cause := coach.NoOneCause + 1; cause <= coach.Ability; cause++ {
		assert.NotRegexp(t, illFormed, english.Habit([]coach.Habit{{Cause: cause, Times: 2}}, 5))
	}
}
