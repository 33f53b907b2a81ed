package bang

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/kit"
)

var allModules = bang.RulesOf(bang.Modules()...)

// withModules is [set] with modules, once any tips have been read.
func withModules(t *testing.T, rules bang.Rules, arrange func([]bang.Chair), moves string) *player {
	setup := fiveStrangers(arrange)
	setup.Rules = rules
	p := resumedFrom(t, kit.Instant, setup, moves)
	p.begin()
	p.readTips()
	return p
}

func (p *player) readTips() (titles []string) {
	for p.find("Got it") != nil {
		titles = append(titles, p.scene().Tip.Title)
		p.click("Got it")
		p.wait()
	}
	return titles
}

func TestWholeGamesWithEveryModuleByTaps(t *testing.T) {
	asked := map[bang.Ask]bool{}
	for i, character := range []characters.ID{characters.JoseDelgado, characters.MollyStark, characters.ElenaFuente, characters.ApacheKid} {
		chosen := host.Options{Players: 5 + i, Character: character, Rules: allModules, Seed: uint64(i)}
		if i == 3 {
			chosen = together(8, 8, 1)
			chosen.Rules = allModules
		}
		p := dealt(t, kit.Instant, chosen)
		p.playOut(1, func() {
			view := p.now().View
			require.Equal(t, view, p.scene().View)
			require.Len(t, p.shown().Dice, view.Row().Len())
			if !asked[view.Ask] || p.now().Step%8 == 0 {
				requireTidy(t, p)
			}
			asked[view.Ask] = true
		})
		assert.True(t, p.saved().Over())
	}
	for _, ask := range []bang.Ask{bang.AskDie, bang.AskTake, bang.AskElena, bang.AskBroken, bang.AskMolly, bang.AskHaunt} {
		assert.True(t, asked[ask], ask)
	}
}

func TestSixDiceFitAndTheSixthHasAKey(t *testing.T) {
	jose := func(chairs []bang.Chair) { chairs[0].Character = characters.JoseDelgado }
	p := withModules(t, allModules, jose, "die loudmouth, roll 1 B B G 2 22")
	marked := p.scene().Choice.Marked
	p.Key(fyne.Key6)
	assert.Equal(t, marked^dice.SetOf(5), p.scene().Choice.Marked)
	everyWay(t, p, func() { requireTidy(t, p) })
}

func TestEachNewThingIsExplainedOnlyTheFirstTime(t *testing.T) {
	p := sitDown(t, kit.Launch{Speed: kit.Instant})
	deal := func() []string {
		p.screen.deal(host.Options{Players: 4, Role: roles.Sheriff, Rules: bang.RulesOf(bang.ModuleDice), Character: characters.LuckyDuke})
		p.begin()
		return p.readTips()
	}
	assert.Equal(t, []string{english.Die(dice.Loudmouth), english.Die(dice.Coward)}, deal())
	assert.Empty(t, deal())

	p.make(bang.ChooseDie(dice.Coward))
	assert.NotEqual(t, bang.AskRoll, p.scene().View.Ask, "choosing the die also throws it")
}

func TestMollyIsNotNagged(t *testing.T) {
	const neighbourShot = "roll D D G G B, stay, heal 0, roll 1 D D G G, stay, shoot 2"
	molly := func(wounds int) func([]bang.Chair) {
		return func(chairs []bang.Chair) { chairs[0].Character, chairs[2].Wounds = characters.MollyStark, wounds }
	}
	for _, c := range []struct {
		button   string
		wounds   int
		standing options.Standing
		asksOn   bool
	}{
		{"Never", 7, options.Never, false},
		{"Only to save a life", 0, options.ToSaveALife, false},
		{"Only to save a life", 7, options.ToSaveALife, true},
	} {
		p := withModules(t, bang.RulesOf(bang.ModuleCharacters), molly(c.wounds), neighbourShot)
		require.Equal(t, bang.AskMolly, p.scene().View.Ask)
		requireTidy(t, p)
		step := p.now().Step
		p.click(c.button)
		p.wait()
		assert.Equal(t, c.standing, p.game().Standings().Get(bang.AskMolly))
		assert.Equal(t, c.asksOn, p.now().Step == step, c)
		if p.readTips(); p.scene().View.Ask == bang.AskMolly {
			assert.True(t, p.now().View.LifeAtStake(), c)
			assert.NotEqual(t, options.Never, c.standing)
		}
	}
}

func TestAStandingAnswerOnASharedScreenEndsWithTheGame(t *testing.T) {
	p := withModules(t, bang.RulesOf(bang.ModuleCharacters), func(chairs []bang.Chair) {
		seatPeople(2)(chairs)
		chairs[0].Character = characters.ElenaFuente
	}, "roll A B B G G")
	p.click("Never")
	p.wait()
	assert.Equal(t, bang.AskKeep, p.scene().View.Ask)
	assert.Equal(t, options.AskMe, options.Kept{Settings: p.Env.Settings}.Get(bang.AskElena))
}

func TestTheGhostPicksAFaceAndAPlayer(t *testing.T) {
	ghost := func(chairs []bang.Chair) { chairs[0].Wounds, chairs[0].Ghost = 8, true }
	p := withModules(t, bang.RulesOf(bang.ModuleGhost), ghost, "roll B 2, stay")
	assert.Nil(t, p.find("Skip to the end"), "the Ghost plays on")
	require.Len(t, p.shown().Dice, 2)
	p.make(bang.Haunt(4, dice.Two))
	assert.Equal(t, bang.Haunt(4, dice.Two), p.saved().Moves()[2])
}
