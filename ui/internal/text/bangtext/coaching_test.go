package bangtext_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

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
		Chart:     []coach.Point{{Chance: 0.5}, {Chance: 0, Out: bang.SeatsOf(0, 3)}},
		Decisions: []coach.Decision{{Step: 1, View: *view, Played: bang.Shoot(2), Best: bang.Shoot(3), Loss: 0.042}},
	})
	assert.Subset(t, lines, []string{
		"Luck: The dice cost you 12.3 points.",
		"Play: Your 1 choice cost you 4.2 points.",
		"Your chance, turn by turn: 50%, 0% (out: you and Paul Regret).",
		"  Move 2. Aiming a 2. You chose to shoot Suzy Lafayette. It was 4.2 points better to shoot Paul Regret.",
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
