package bang

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
	"saloon/ui/internal/text/regulartext"
)

// pointAt rests the pointer on something.
func (p *player) pointAt(name string) {
	test.MoveMouse(p.Window.Canvas(), p.centre(name))
	p.wait()
}

func TestTheDealWaitsForAClick(t *testing.T) {
	p := sitDown(t, kit.Launch{Speed: kit.Normal})
	p.screen.deal(host.Options{Players: 5, Role: roles.Outlaw, Character: characters.LuckyDuke, Seed: 1})
	p.Clock.Advance(time.Minute)
	require.Zero(t, p.now().Step)
	sheriff := p.words().Name(p.now().View.Sheriff)
	for _, words := range []string{"Outlaw", english.Goal(roles.Outlaw, 5), "You play Lucky Duke.", "The Sheriff is " + sheriff} {
		assert.Contains(t, p.Words(), words)
	}
	everyWay(t, p, func() { requireTidy(t, p) })

	p.click("Start the game")
	p.wait()
	assert.Positive(t, p.now().Step)
}

func TestATurnStartsWithWhatHappenedSinceTheLast(t *testing.T) {
	const quiet = "roll D D G G B, stay, heal %d, "
	p := set(t, kit.Instant, nil, fmt.Sprintf(quiet+"roll 1 1 G G D, stay, shoot 0, shoot 0, "+quiet+quiet+quiet, 0, 0, 3, 4))
	assert.Equal(t, "Since your last turn", p.scene().Note.Title)
	assert.Contains(t, p.Words(), "You lost 2 life: Stranger 2. You gained 1 life: Stranger 3.")

	p.click("Shots")
	assert.Contains(t, p.Words(), "Who shot whom")
	assert.Equal(t, 1, strings.Count(p.Words(), "\n2\n"), "two shots")
	assert.Equal(t, 1, strings.Count(p.Words(), "\n1\n"), "one Beer")
}

func TestDiceAndChancesExplainThemselves(t *testing.T) {
	p := set(t, kit.Instant, nil, "roll 1 A B 2 G")
	p.pointAt("die 2")
	assert.Contains(t, p.Words(), english.AboutFace(dice.Beer))
	p.pointAt("chip 0")
	assert.Contains(t, p.Words(), "starts an Indian attack")
	assert.NotContains(t, p.Words(), english.AboutFace(dice.Beer))

	p.Key(fyne.KeyD)
	for _, face := range dice.Faces() {
		assert.Contains(t, p.Words(), english.AboutFace(face))
	}
}

func TestTheSuggestedMoveIsTheCoachsAndCountsAsOneHint(t *testing.T) {
	p := set(t, kit.Instant, nil, "roll 1 A B 2 G")
	for range 3 {
		advice, asked := p.adviser().Hint()
		if button, _ := p.scene().Buttons.Default(); asked {
			assert.Equal(t, advice.Best.Move, button.Move)
		}
		p.Key(fyne.KeyReturn)
		p.wait()
	}
	assert.Equal(t, 1, p.saved().Hints())
}

func TestWithNoSuggestionsAGameIsUnaided(t *testing.T) {
	p := sitDown(t, kit.Launch{Speed: kit.Instant})
	options.Suggest.Set(p.Env.Settings, false)
	p.screen.deal(host.Options{Players: 4, Level: ai.Easy, Seed: 2})
	p.begin()
	p.playOut(2, func() { require.Zero(t, p.scene().Choice) })
	assert.Zero(t, p.saved().Hints())
}

func TestSwitchingSuggestionsOffUnmarksTheDice(t *testing.T) {
	p := set(t, kit.Instant, nil, "roll 1 A B 2 G")
	require.NotZero(t, p.scene().Choice.Marked)
	p.flip("Suggest a move")
	p.wait()
	assert.Zero(t, p.scene().Choice)
}

func TestNoKeyIsLostWhileTheCoachThinks(t *testing.T) {
	for key, want := range map[fyne.KeyName]func(p *player) bool{
		fyne.KeyS:      func(p *player) bool { return p.saved().Moves()[1] == bang.Stay() },
		fyne.KeyReturn: func(p *player) bool { return p.now().Step > 1 },
		fyne.Key3:      func(p *player) bool { return p.scene().Choice.Marked == dice.SetOf(2) },
	} {
		p := resumed(t, kit.Instant, nil, "roll 1 A B 2 G")
		p.Key(key)
		p.wait()
		assert.True(t, want(p), key)
	}
}

func TestRegularsAreNamedAndTheirTalkCanBeSwitchedOff(t *testing.T) {
	p := dealt(t, kit.Instant, host.Options{Players: 6, Regulars: true, Seed: 3})
	bubbles := 0
	p.playOut(3, func() {
		for _, seat := range p.shown().Seats {
			if seat.Says != "" {
				bubbles++
				require.Contains(t, p.Words(), seat.Says)
				requireTidy(t, p)
			}
		}
	})
	assert.Positive(t, bubbles)
	for seat, occupant := range p.now().Occupants[:6] {
		if !occupant.Person {
			assert.Equal(t, regulartext.Name(lang.Printer{}, occupant.Regular), p.shown().Seats[seat].Name)
		}
	}
	talk := func() (lines int) {
		for _, line := range p.screen.table.Log.Lines() {
			if line.Weight == present.Talk {
				lines++
			}
		}
		return lines
	}
	assert.Equal(t, len(p.now().Remarks), talk())
	assert.Equal(t, p.screen.table.Presenter().Log(0), p.screen.table.Log.Lines(), "the log reads as it would if resumed")
	p.flip("Table talk")
	assert.Zero(t, talk())
}

func TestOneClickAccusesOrVouchesAndKeepsTheMarkedDice(t *testing.T) {
	p := set(t, kit.Instant, nil, "roll 1 A B 2 G")
	p.Key(fyne.Key1)
	marked := p.scene().Choice.Marked
	for button, kind := range map[string]regulars.Kind{"accuse 2": regulars.Accuse, "vouch 3": regulars.Vouch} {
		p.click(button)
		p.wait()
		remarks := p.now().Remarks
		require.NotEmpty(t, remarks)
		assert.Equal(t, kind, remarks[len(remarks)-1].Kind)
		assert.Contains(t, p.log(), p.shown().Seats[0].Says)
	}
	assert.Equal(t, marked, p.scene().Choice.Marked)

	p.make(bang.Stay())
	assert.Nil(t, p.find("accuse 4"), "a click on a lit seat is always a shot")
}

func TestAnAccusationInABotsTurnIsHeard(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll D D G G B, stay")
	p.click("seat 0")
	p.Clock.Until(func() bool { return p.scene().Airborne != 0 })
	p.click("accuse 2")
	p.Clock.Until(func() bool { return p.shown().Seats[0].Says != "" })
	assert.Equal(t, bang.Seat(1), p.scene().View.Roller)
	p.wait()
	assert.Equal(t, p.now().View, p.scene().View)
	assert.Equal(t, p.screen.table.Presenter().Log(0), p.screen.table.Log.Lines())
}

func TestARatedGameHasNoHelpAndLeadsToTheRating(t *testing.T) {
	session, err := bang.NewSession(fiveStrangers(nil))
	require.NoError(t, err)
	session.SetNote(record.NoteRated, "yes")
	world := kittest.New(t)
	require.NoError(t, world.Env.Store.Keep(session).Wait())
	options.RoleOdds.Set(world.Env.Settings, true)
	p := sitDownIn(t, world, kit.Launch{Speed: kit.Instant})
	assert.Equal(t, "Rated BANG!", p.scene().Note.Title)
	p.begin()
	p.playOut(1, func() {
		require.Zero(t, p.scene().Help)
		require.Zero(t, p.scene().Choice)
		require.Empty(t, p.scene().Buttons.Side)
		p.Key(fyne.KeyH, fyne.KeyU)
	})
	assert.Zero(t, p.saved().Hints())

	assert.Equal(t, "See your rating", p.scene().Buttons.Main[0].Label)
	p.Clock.Advance(time.Minute)
	p.Key(fyne.KeyN)
	assert.Contains(t, world.Requests, kittest.Request{Method: "ShowToday"})
	assert.True(t, p.now().Over(), "no unrated game is dealt")
}

func TestTheEndTellsTheGameAndScoresTheGuesses(t *testing.T) {
	p := set(t, kit.Instant, func(chairs []bang.Chair) { chairs[1].Wounds = 9 }, "roll 1 D D G G")
	for _, seat := range []int{2, 4} {
		p.click("role ", seat)
		p.Key(fyne.KeyRight, fyne.KeyEscape)
	}
	p.make(bang.Stay())
	p.make(bang.Shoot(1))
	assert.Contains(t, p.Words(), "Last blow: Stranger 1 shot Stranger 2.")
	assert.Contains(t, p.Words(), "You guessed 1 of 2 right: Stranger 3.")
	everyWay(t, p, func() { requireTidy(t, p) })
}

func TestAButtonThatChangesUnderAPressDoesNothing(t *testing.T) {
	p := set(t, kit.Instant, func(chairs []bang.Chair) { chairs[0].Character = characters.SlabTheKiller }, "roll 1 2 B G G")
	stay := p.find("Stay").(*kit.Button)
	stay.MouseDown(nil)
	p.Key(fyne.KeyS)
	p.wait()
	require.Equal(t, bang.AskSlab, p.scene().View.Ask)
	stay.MouseUp(nil)
	test.Tap(stay)
	p.wait()
	assert.Equal(t, bang.AskSlab, p.scene().View.Ask)
}

func TestASeedAlreadyPlayedStartsAPracticeGame(t *testing.T) {
	launch := kit.Launch{Players: 4, Seed: 3, Seeded: true, Speed: kit.Instant}
	p := sitDown(t, launch)
	p.begin()
	assert.Empty(t, p.screen.ResignWarning(), "it counts as a loss")
	p.screen.Resign()
	p.Env.Store.Wait()

	again := sitDownIn(t, p.World, launch)
	assert.True(t, again.now().Practice)
	assert.Contains(t, again.Notices, "You have played this seed before, so this is a practice game.")
	assert.Equal(t, p.Env.Lang.Say("app.resign-practice"), again.screen.ResignWarning())
}

func TestTheReplayOfAResignedGameEndsWithEveryRoleShown(t *testing.T) {
	p := set(t, kit.Instant, nil, "roll 1 1 B G G")
	p.screen.Resign()
	p.wait()
	p.click("Replay")
	assert.Contains(t, p.Words(), "Secret role")
	for _, key := range []fyne.KeyName{fyne.KeyRight, fyne.KeyEnd} {
		p.Key(fyne.KeyHome, key)
		p.wait()
		assert.Contains(t, p.Words(), english.ResignedWhy())
		assert.NotContains(t, p.Words(), "Secret role")
	}
}
