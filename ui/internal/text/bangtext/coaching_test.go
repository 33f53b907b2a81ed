package bangtext_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/ui/internal/text/bangtext"
)

func TestHintGivesItsFiguresAndTheNextBest(t *testing.T) {
	setup := table(characters.Plain)
	keeping, aiming := viewAfter(t, setup, "roll 1 1 B G 2"), viewAfter(t, setup, "roll D D D 2 G")
	suspicion := [bang.MaxSeats]ai.Odds{3: {roles.Outlaw: 0.8, roles.Deputy: 0.2}}
	assert.Equal(t, "Keep only two 1s: 42% to finish El Gringo this turn; 55% to win. "+
		"Next best: reroll all five (51% to win), which risks an attack (31%) that would cost you 3 life.",
		bangtext.Hint(keeping, coach.Advice{
			Best:    coach.Option{Move: bang.Reroll(dice.SetOf(2, 3, 4)), Chance: 0.55, Finish: coach.Finish{Seat: 1, Chance: 0.42}},
			Next:    coach.Option{Move: bang.Reroll(dice.All), Chance: 0.51, Throw: coach.Odds{Attack: 0.31}, AttackCost: 3},
			HasNext: true,
		}, suspicion))
	assert.Equal(t, "Reroll a Beer: 17% for the Gatling; 40% to win. It risks three Dynamite (17%).",
		bangtext.Hint(keeping, coach.Advice{
			Best: coach.Option{Move: bang.Reroll(dice.SetOf(2)), Chance: 0.4, Throw: coach.Odds{Gatling: 1.0 / 6, Dynamite: 1.0 / 6}},
		}, suspicion))
	assert.Equal(t, "Shoot Paul Regret, likely an Outlaw (80%): a deadly shot; 60% to win. Next best: shoot Suzy Lafayette (about as good).",
		bangtext.Hint(aiming, coach.Advice{
			Best: coach.Option{Move: bang.Shoot(3), Chance: 0.601}, Next: coach.Option{Move: bang.Shoot(2), Chance: 0.6}, HasNext: true,
		}, suspicion))
}

func TestHintSaysHowSureItIsOfATargetsRole(t *testing.T) {
	aiming := viewAfter(t, table(characters.Plain), "roll D D D 2 G")
	for want, odds := range map[string]ai.Odds{
		"Shoot Paul Regret, who must be the Renegade: ":    {roles.Renegade: 1},
		"Shoot Paul Regret, whose role is still unclear: ": {roles.Outlaw: 0.5, roles.Deputy: 0.25, roles.Renegade: 0.25},
	} {
		advice := coach.Advice{Best: coach.Option{Move: bang.Shoot(3)}}
		assert.Contains(t, bangtext.Hint(aiming, advice, [bang.MaxSeats]ai.Odds{3: odds}), want)
	}
}

func TestPercentNeverRoundsToCertainty(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.001: "<1%", 0.314: "31%", 0.999: ">99%", 1: "100%"} {
		assert.Equal(t, want, bangtext.Percent(chance))
	}
}

func TestSuspicionAndItsEvidence(t *testing.T) {
	assert.Equal(t, "Outlaw 70%, Deputy 30%", bangtext.Suspicion(ai.Odds{roles.Deputy: 0.3, roles.Outlaw: 0.7}))

	session, _ := played(t, table(characters.Plain), "")
	assert.Equal(t, []string{
		"Shot the Sheriff twice with another target in reach, as an Outlaw would.",
		"Healed you once, as the Deputy would.",
		"Shot Paul Regret once with the Sheriff in reach, as the Deputy would.",
	}, bangtext.For(new(session.Game().View(2))).Evidence([]coach.Clue{
		{Step: 1, Deed: coach.Healed, Target: 2, Suggests: roles.Deputy},
		{Step: 2, Deed: coach.Shot, Target: 0, Suggests: roles.Outlaw},
		{Step: 3, Deed: coach.Shot, Target: 3, Suggests: roles.Deputy, SparedSheriff: true},
		{Step: 4, Deed: coach.Shot, Target: 0, Suggests: roles.Outlaw},
	}))
}

func TestReviewSetsTheMoveBesideTheBetterOne(t *testing.T) {
	view := viewAfter(t, table(characters.Plain), "roll D D D 2 G")
	lines := bangtext.Review(view, coach.Report{
		Start: 0.5, Luck: -0.123, Loss: 0.042,
		Chart:     []coach.Point{{Chance: 0.5}, {Chance: 0, Out: bang.SeatsOf(0, 3)}},
		Decisions: []coach.Decision{{Step: 1, View: *view, Played: bang.Shoot(2), Best: bang.Shoot(3), Loss: 0.042}},
	})
	assert.Subset(t, lines, []string{
		"Luck: The dice cost you 12.3 points.",
		"Play: Your 1 choice gave away 4.2 points.",
		"Your chance, turn by turn: 50%, 0% (you and Paul Regret are out).",
		"  Move 2. Aiming a 2. You chose to shoot Suzy Lafayette. It was 4.2 points better to shoot Paul Regret.",
	})
}

func TestReadingSpeaksOfThePersonAsYou(t *testing.T) {
	session, _ := played(t, table(characters.Plain), "roll D D D G G,roll D D D 1 G")
	assert.Equal(t, "The coach's reading: El Gringo chose to shoot you. The coach agrees. To El Gringo you looked like this: Deputy 100%.",
		bangtext.Reading(host.Reading{
			Decision: coach.Decision{View: session.Game().View(1), Played: bang.Shoot(2), Best: bang.Shoot(2)},
			Person:   2, OfPerson: ai.Odds{roles.Deputy: 1},
		}))
}
