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
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
	"saloon/ui/internal/text/regulartext"
)

// choose opens a gallery of New game with one click, and picks from it with another.
func (p *player) choose(opener, name string) {
	p.t.Helper()
	p.wait()
	p.click(opener)
	p.wait()
	p.click("choose ", name)
	p.wait()
}

func (p *player) nameBoxes() []*kit.Entry { return kittest.Find[*kit.Entry](p.Window.Content()) }

func TestNewGameDealsWhatWasChosenAndRemembersIt(t *testing.T) {
	p := sitDown(t, kit.Launch{})
	assert.Contains(t, p.Words(), english.AboutLevel(ai.Normal))
	p.click("role Deputy")
	p.click("players 4")
	assert.Equal(t, roles.Secret, p.screen.newGame.Options().Role, "four players have no Deputy")
	p.click("role Deputy")
	assert.Equal(t, roles.Secret, p.screen.newGame.Options().Role)

	p.Key(fyne.Key7)
	p.click("role Renegade")
	p.choose("Choose a character", "Rose Doolan")
	p.choose("other 2", regulartext.Name(lang.Printer{}, regulars.Pearl))
	p.click("module ghost")
	p.Key(fyne.KeyTab, fyne.KeyTab, fyne.KeyRight, fyne.KeyRight)
	assert.Contains(t, p.Words(), english.AboutLevel(ai.Expert))
	p.nameBoxes()[0].SetText("Ana")
	p.click("Deal me in")

	view := p.now().View
	assert.Equal(t, 7, view.Size())
	assert.Equal(t, roles.Renegade, view.Role)
	assert.Equal(t, characters.RoseDoolan, view.Players[view.Seat].Character)
	assert.Equal(t, bang.RulesOf(bang.ModuleGhost), view.Rules)
	assert.Equal(t, regulars.Pearl, p.now().Occupants[(view.Seat+2)%7].Regular)
	assert.Contains(t, p.Words(), "Ana")
	want := host.Options{Players: 7, Name: "Ana", Role: roles.Renegade, Character: characters.RoseDoolan, Level: ai.Expert, Regulars: true, Rules: view.Rules}
	want.Others[1].Regular = regulars.Pearl
	assert.Equal(t, want, New(p.Env).newGame.Options())
}

func TestACharacterAndItsModulesComeAndGoTogether(t *testing.T) {
	p := sitDown(t, kit.Launch{})
	p.Key(fyne.KeyC)
	for _, id := range append(characters.All(), characters.OldSaloon()...) {
		assert.Contains(t, p.Words(), english.CharacterName(id))
		assert.Contains(t, p.Words(), english.Ability(id))
	}
	p.Key(fyne.KeyEscape)
	assert.Equal(t, characters.Any, p.screen.newGame.Options().Character)

	p.choose("character", "Tequila Joe")
	assert.Equal(t, "dice,characters", p.screen.newGame.Options().Rules.String())
	p.click("module dice")
	assert.Equal(t, characters.Any, p.screen.newGame.Options().Character)

	p.Key(fyne.KeyC, fyne.KeyRight, fyne.KeyDown, fyne.KeyReturn)
	assert.Equal(t, characters.Jourdonnais, p.screen.newGame.Options().Character)
	assert.NotNil(t, p.find("Deal me in"), "Enter in the gallery deals nothing")
}

func TestARegularTakesOneSeatOnly(t *testing.T) {
	p, amos := sitDown(t, kit.Launch{}), regulartext.Name(lang.Printer{}, regulars.Amos)
	p.choose("other 1", amos)
	p.choose("other 3", amos)
	assert.Equal(t, [7]host.Other{2: {Regular: regulars.Amos}}, p.screen.newGame.Options().Others)
}

func TestADoubleClickPicksNothingInTheGallery(t *testing.T) {
	p := sitDown(t, kit.Launch{})
	p.wait()
	at := p.centre("other 1")
	p.clickAt(at)
	p.clickAt(at)
	assert.Contains(t, p.Words(), "Who sits in seat 2?")
}

func TestSeveralPeopleNeedDifferentNamesAndPickNoRole(t *testing.T) {
	p := sitDown(t, kit.Launch{})
	p.click("role Sheriff")
	p.choose("other 1", "A person")
	p.choose("other 4", "A person")
	p.click("role Outlaw")
	assert.Equal(t, roles.Secret, p.screen.newGame.Options().Role)

	require.Len(t, p.nameBoxes(), 3)
	p.nameBoxes()[0].SetText("Ann")
	p.nameBoxes()[2].SetText(" ann")
	p.click("Deal me in")
	assert.Contains(t, p.Words(), "Two of you are called ann.")

	p.nameBoxes()[2].SetText("Bo")
	assert.NotContains(t, p.Words(), "Two of you")
	p.click("Deal me in")
	var names []string
	for seat := range p.now().People().Each() {
		names = append(names, p.now().Occupants[seat].Name)
	}
	assert.ElementsMatch(t, []string{"Ann", "Player 2", "Bo"}, names)
}

func TestNewGameIsTranslatedAndFits(t *testing.T) {
	p := sitDown(t, kit.Launch{})
	p.Key(fyne.Key8)
	p.choose("other 1", "A person")
	p.choose("other 2", regulartext.Name(lang.Printer{}, regulars.Winslow))
	p.screen = p.SetLanguage(lang.Pseudo()).(*Screen)
	p.AssertTranslated()
	assert.True(t, p.screen.newGame.Options().Others[0].Person)

	p.wait()
	p.click("other 1")
	p.AssertTranslated()
	p.Key(fyne.KeyLeft, fyne.KeyReturn, fyne.KeyC)
	require.NotNil(t, p.find("choose "+lang.Pseudo().Say("newgame.random")))
	p.AssertTranslated()
}
