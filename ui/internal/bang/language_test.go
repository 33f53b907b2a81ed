package bang

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/lesson"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/art"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/kit"
)

// speak changes the language as the shell does.
func (p *player) speak(language lang.Printer) {
	p.screen = p.SetLanguage(language).(*Screen)
	p.wait()
}

// untranslated is what reads the same in every language: the game's and the players' own names.
func untranslated() []string {
	names := append([]string{"BANG"}, people...)
	for _, id := range append(characters.All(), characters.OldSaloon()...) {
		names = append(names, id.Name())
	}
	return names
}

func TestTheLanguageChangesInMidTurnAndTheGameGoesOn(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll 1 A B 2 G")
	p.Key(fyne.KeyH)
	p.wait()
	p.Key(fyne.Key1)
	before, game, hints := p.scene(), p.game(), p.saved().Hints()

	p.speak(lang.Pseudo())
	assert.Same(t, game, p.game())
	assert.Equal(t, before.Choice, p.scene().Choice)
	assert.NotEmpty(t, p.scene().Note.Text, "the hint is still there")
	p.AssertTranslated(untranslated()...)
	assert.NotContains(t, p.log(), "turn")

	p.speak(lang.Printer{})
	assert.Equal(t, before, p.scene())
	assert.Equal(t, hints, p.saved().Hints())
	p.enterOut()
	assert.True(t, p.saved().Over())
}

func TestATipOrAComplaintDoesNotStayInTheOldLanguage(t *testing.T) {
	setup := fiveStrangers(seatPeople(2))
	setup.Rules = allModules
	p := resumedFrom(t, kit.Instant, setup, "")
	p.begin()
	require.NotZero(t, p.scene().Tip)
	p.speak(lang.Pseudo())
	require.NotZero(t, p.scene().Tip)
	p.AssertTranslated(untranslated()...)

	p.speak(lang.Printer{})
	p.readTips()
	p.Key(fyne.KeyReturn)
	require.Contains(t, p.Words(), "Choose first: click a die, a player or a button. Which die")
	p.speak(lang.Pseudo())
	p.AssertTranslated(untranslated()...)
	p.Key(fyne.KeyReturn)
	requireTidy(t, p)
}

func TestTheLanguageChangesInTheLessonAndInABotsTurn(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll D D G G B, stay")
	p.click("seat 0")
	p.Clock.Until(func() bool { return p.scene().Airborne != 0 })
	p.speak(lang.Pseudo())
	assert.True(t, p.now().MyMove())

	p.screen.Lesson()
	p.wait()
	p.speak(lang.Printer{})
	assert.Contains(t, p.Words(), english.Lesson(lesson.Welcome).Text)
}

func TestWholeGamesOfEightFitTheSmallestWindowInALongerLanguage(t *testing.T) {
	alone := host.Options{Players: 8, Role: roles.Renegade, Regulars: true, Rules: allModules, Level: ai.Easy, Seed: 2}
	shared := together(8, 8, 3)
	shared.Rules = allModules
	for name, chosen := range map[string]host.Options{"alone": alone, "shared": shared, "three": {Players: 3, Regulars: true, Seed: 1}} {
		t.Run(name, func(t *testing.T) {
			p := sitDown(t, kit.Launch{Speed: kit.Instant})
			p.speak(lang.Pseudo())
			check := func() {
				p.wait()
				p.AssertTranslated(untranslated()...)
				if p.Dialog() == nil {
					requireTidy(t, p)
				}
				if t.Failed() {
					t.FailNow()
				}
			}
			options.RoleOdds.Set(p.Env.Settings, name == "alone")
			p.screen.deal(chosen)
			check()
			p.Key(fyne.Key1)
			check()
			p.Key(fyne.KeyReturn)
			p.wait()
			for _, key := range []fyne.KeyName{fyne.KeyO, fyne.KeyD, fyne.KeyW} {
				p.Key(key)
				check()
				p.Key(fyne.KeyEscape)
			}
			if view := p.now().View; !view.ThreeWay() {
				p.click("role ", view.Alive.Without(view.Seat).Without(view.Sheriff).First())
				check()
				p.Key(fyne.KeyEscape)
			}
			seen := map[bang.Ask]int{}
			p.playOut(1, func() {
				ask := p.now().View.Ask
				if seen[ask]++; seen[ask] <= 3 || p.scene().Note.Picture != art.Turn {
					check()
				}
				if seen[ask] == 1 && ask != bang.AskRoll && name != "shared" && p.scene().Mine != 0 {
					p.Key(fyne.KeyH)
					check()
				}
			})
			check()
		})
	}
}
