package bang

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
	"saloon/ui/internal/kit/sound"
)

func TestWholeGamesByMouseAtEveryTableSize(t *testing.T) {
	cast := []characters.ID{characters.BlackJack, characters.SidKetchum, characters.SlabTheKiller,
		characters.KitCarlson, characters.PedroRamirez, characters.BartCassidy}
	for i, character := range cast {
		players := roles.MinPlayers + i
		t.Run(fmt.Sprint(players, " players"), func(t *testing.T) {
			options := host.Options{Players: players, Character: character, Role: roles.Sheriff, Seed: uint64(players)}
			if players == roles.MinPlayers {
				options.Role = roles.Secret
			}
			p := dealt(t, kit.Instant, options)
			p.playOut(1, func() {
				require.Equal(t, p.now().View, p.scene().View)
				requireTidy(t, p)
			})
			requireTidy(t, p)

			end := p.now().View
			assert.Contains(t, p.Words(), p.words().Result(&end))
			assert.Contains(t, p.log(), p.words().Result(&end))
			assert.NotContains(t, p.Words(), "%", "every role is shown, and no odds")
			assert.True(t, p.saved().Over())
		})
	}
}

func TestEveryAbilityIsARealChoice(t *testing.T) {
	const shotTwice = "roll D D G G B, stay, heal 0, roll 1 1 G G D, stay, shoot 0, shoot 0"
	for _, c := range []struct {
		character characters.ID
		moves     string
		answers   []bang.Move
	}{
		{characters.SidKetchum, "", []bang.Move{bang.Heal(3)}},
		{characters.SlabTheKiller, "roll 1 2 B G G, stay", []bang.Move{bang.Double(dice.One), bang.Double(dice.Two), bang.Pass()}},
		{characters.KitCarlson, "roll D D G G A, stay", []bang.Move{bang.Discard(0), bang.Pass()}},
		{characters.BartCassidy, shotTwice, []bang.Move{bang.TakeArrow(), bang.Pass()}},
		{characters.PedroRamirez, shotTwice, []bang.Move{bang.Discard(0), bang.Pass()}},
	} {
		for _, answer := range c.answers {
			p := set(t, kit.Instant, func(chairs []bang.Chair) { chairs[0].Character, chairs[0].Arrows = c.character, 2 }, c.moves)
			requireTidy(t, p)
			step := p.now().Step
			p.make(answer)
			assert.Equal(t, answer, p.saved().Moves()[step], c.character)
		}
	}
}

func TestEnterAlonePlaysAGameButNeverDealsAgain(t *testing.T) {
	p := dealt(t, kit.Fast, host.Options{Players: 4, Seed: 2})
	p.enterOut()
	first := p.game()
	assert.Subset(t, p.Cues, []sound.Cue{sound.Dice, sound.Shot, sound.Wound, sound.Arrow, sound.Out, sound.YourTurn})

	p.Key(fyne.KeyN)
	assert.Same(t, first, p.game(), "half a second after the end")
	for range 10 {
		p.Clock.Advance(700 * time.Millisecond)
		p.Key(fyne.KeyReturn, fyne.KeySpace)
	}
	assert.Same(t, first, p.game())
	p.Key(fyne.KeyN)
	assert.NotSame(t, first, p.game())
	next := p.now().View
	assert.Equal(t, 4, next.Size())
}

func TestLaunchFlagsAlwaysDealOneTable(t *testing.T) {
	launch := kit.Launch{Players: 6, Seed: 7, Seeded: true, Speed: kit.Instant}
	first := sitDown(t, launch).now().View

	world := kittest.New(t)
	options.SetTable(world.Env.Settings, host.Options{Players: 3, Role: roles.Renegade, Character: characters.ElGringo})
	p := sitDownIn(t, world, launch)
	assert.Equal(t, first, p.now().View)
	assert.Equal(t, 6, first.Size())
	assert.Equal(t, kit.Instant, p.scene().Pace.Speed)
	assert.Equal(t, kit.Normal, options.Speed(world.Env.Settings), "a flag does not change the settings")
}

func TestDiceSwitchByClickAndKeyButDynamiteIsLocked(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll 1 D B 2 G")
	marked := p.scene().Choice.Marked
	p.click("die 0")
	p.Key(fyne.Key3)
	assert.Equal(t, marked^dice.SetOf(0, 2), p.scene().Choice.Marked)

	p.click("die 1")
	assert.Equal(t, marked^dice.SetOf(0, 2), p.scene().Choice.Marked)
	assert.Contains(t, p.Words(), "Locked")
	assert.Contains(t, p.Words(), "Dynamite is locked")
}

func TestAimingLightsTargetsAndSaysWhyNotOthers(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll 1 1 B G G, stay")
	assert.Equal(t, bang.SeatsOf(1, 4), p.screen.table.Presenter().Targets())
	assert.Equal(t, bang.Seat(4), p.scene().Choice.Move.Seat(), "a Deputy's default spares the Sheriff")

	p.click("seat 2")
	assert.Contains(t, p.Words(), "Stranger 3 is 2 places away")
	p.Key(fyne.KeyLeft)
	assert.Equal(t, bang.Seat(1), p.scene().Choice.Move.Seat())
	p.Key(fyne.KeyRight, fyne.KeyReturn)
	p.wait()
	assert.Equal(t, bang.Points{4: 1}, p.scene().View.Aimed)
	assert.Contains(t, p.Words(), "1 hit")
}

func TestArrowKeysGoRoundTheTableTheWayTheyPoint(t *testing.T) {
	p := set(t, kit.Normal, func(chairs []bang.Chair) { chairs[0].Wounds = 7 }, "roll D D G G B, stay")
	require.Equal(t, bang.Seat(0), p.scene().Choice.Move.Seat())
	for _, step := range []struct {
		key  fyne.KeyName
		seat bang.Seat
	}{{fyne.KeyRight, 4}, {fyne.KeyUp, 3}, {fyne.KeyLeft, 2}, {fyne.KeyDown, 1}, {fyne.KeyRight, 0}} {
		p.Key(step.key)
		assert.Equal(t, step.seat, p.scene().Choice.Move.Seat(), step.key)
	}
}

func TestAnAbilityIsAnsweredByKeys(t *testing.T) {
	p := set(t, kit.Normal, func(chairs []bang.Chair) { chairs[0].Character = characters.SlabTheKiller }, "roll 1 2 B G G, stay")
	defaults := map[bang.Move]bool{}
	for range 3 {
		p.Key(fyne.KeyLeft)
		button, _ := p.scene().Buttons.Default()
		defaults[button.Move] = true
	}
	assert.Len(t, defaults, 3)
	p.Key(fyne.KeyS)
	p.wait()
	assert.Equal(t, bang.Pass(), p.saved().Moves()[2])
}

func TestTabReachesTheEvidence(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll 1 2 B G G")
	for i := 0; i < 20 && p.Window.Canvas().Focused() != p.find("role 3").(fyne.Focusable); i++ {
		p.Key(fyne.KeyTab)
	}
	p.Key(fyne.KeyReturn)
	assert.Contains(t, p.Words(), "Who is Stranger 4?")
}

// TestRandomInputNeverPartsTheTableFromTheGame interrupts animations, thoughts and waits.
func TestRandomInputNeverPartsTheTableFromTheGame(t *testing.T) {
	p, random := dealt(t, kit.Fast, host.Options{Players: 6, Seed: 8}), rand.New(rand.NewPCG(8, 0))
	keys := []fyne.KeyName{fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.Key1, fyne.Key4, fyne.KeyS, fyne.KeyH, fyne.KeyU,
		fyne.KeyP, fyne.KeyLeft, fyne.KeyUp, fyne.KeySpace, fyne.KeyMinus, fyne.KeyEqual, fyne.KeyEscape}
	for range 60 {
		for range 25 {
			if random.IntN(3) == 0 {
				p.clickAt(fyne.NewPos(random.Float32()*800, random.Float32()*450))
			} else {
				p.Key(keys[random.IntN(len(keys))])
			}
			for range random.IntN(4) {
				p.Clock.Step()
			}
		}
		p.wait()
		if p.Key(fyne.KeyEscape); p.scene().Pace.Paused {
			p.Key(fyne.KeyP)
		}
		p.wait()
		require.False(t, p.now().BotsMove())
		require.Equal(t, p.now().View, p.scene().View)
		if p.over() {
			p.Clock.Advance(time.Second)
			p.screen.deal(host.Options{Players: 6, Level: ai.Easy, Seed: random.Uint64()})
			p.begin()
		}
		_, ready := p.scene().Buttons.Default()
		require.True(t, ready || p.over())
	}
}

func TestAQuestionWithOneAnswerIsNotAsked(t *testing.T) {
	twoLeft := func(chairs []bang.Chair) {
		chairs[0].Role, chairs[2].Role = roles.Outlaw, roles.Deputy
		chairs[2].Wounds, chairs[3].Wounds, chairs[4].Wounds = 8, 8, 8
	}
	p := set(t, kit.Normal, twoLeft, "roll 1 2 B G G, stay")
	assert.Equal(t, bang.AskBeer, p.scene().View.Ask)
	assert.EqualValues(t, 8, p.scene().View.Players[1].Life)
}

func TestPedroCanAnswerOnceAndForAll(t *testing.T) {
	pedro := func(chairs []bang.Chair) { chairs[0].Character, chairs[0].Arrows = characters.PedroRamirez, 3 }
	p := set(t, kit.Normal, pedro, "roll D D G G B, stay, heal 0, roll 1 1 G G D, stay, shoot 0, shoot 0")
	require.Equal(t, bang.AskPedro, p.scene().View.Ask)
	requireTidy(t, p)
	p.click("Always")
	p.Clock.Until(func() bool { return p.scene().View.Roller == 2 })
	assert.EqualValues(t, 1, p.scene().View.Players[0].Arrows, "the second arrow went back unasked")
	assert.Equal(t, options.Always, options.Kept{Settings: p.Env.Settings}.Get(bang.AskPedro))
}

func TestADoubleClickMakesOneMove(t *testing.T) {
	p := set(t, kit.Instant, nil, "roll 1 B B G G, stay")
	for range 2 {
		p.click("seat 4")
		p.Clock.Advance(100 * time.Millisecond)
	}
	view := p.scene().View
	assert.Equal(t, bang.AskBeer, view.Ask)
	assert.Equal(t, 2, view.Left(), "the second click healed nobody")
}

func TestClicksDuringTheBotsTurnsOnlyHurryThem(t *testing.T) {
	untilAsked := func(meddle bool) (string, time.Duration) {
		p := set(t, kit.Normal, nil, "roll D D G G B, stay")
		began := p.Clock.Now()
		p.click("seat 0")
		for click := 0; p.now().Step < 3 || p.now().BotsMove(); click++ {
			p.Clock.Step()
			if meddle && p.now().BotsMove() {
				p.click([]string{"seat 2", "die 1", "table"}[click%3])
			}
		}
		took := p.Clock.Now().Sub(began)
		p.wait()
		return p.log(), took
	}
	untouched, slow := untilAsked(false)
	meddled, quick := untilAsked(true)
	assert.Equal(t, untouched, meddled)
	assert.Less(t, quick, slow/2)
}

func TestTheGameWaits(t *testing.T) {
	for name, hold := range map[string]func(p *player) (release func()){
		"paused": func(p *player) func() {
			p.click("Pause")
			return func() { p.Key(fyne.KeyReturn) }
		},
		"behind a dialog": func(p *player) func() {
			p.click("Options")
			return func() { p.Key(fyne.KeyEscape) }
		},
		"behind another tab": func(p *player) func() {
			p.screen.SetActive(false)
			return func() { p.screen.SetActive(true) }
		},
		"behind New game": func(p *player) func() {
			p.click("New game")
			return func() { p.click("Back to the game") }
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := set(t, kit.Normal, nil, "roll D D G G B, stay")
			table := p.game()
			p.click("seat 0")
			p.Clock.Advance(4 * time.Second)
			release, step := hold(p), table.Snapshot().Step
			p.wait()
			assert.Equal(t, step, table.Snapshot().Step)
			require.True(t, table.Snapshot().BotsMove())

			release()
			p.wait()
			assert.True(t, table.Snapshot().MyMove())
			assert.Equal(t, table.Snapshot().View, p.scene().View)
		})
	}
}

func TestNewGameInTheMiddleOfATurnLeavesNothingOfTheOld(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll D D G G B, stay")
	old := p.game()
	p.click("seat 0")
	p.Clock.Until(func() bool { return p.scene().Airborne != 0 })
	step := old.Snapshot().Step
	p.screen.NewGame()
	p.Key(fyne.Key3, fyne.KeyReturn)
	p.begin()
	assert.Equal(t, step, old.Snapshot().Step)
	assert.Equal(t, p.now().View, p.scene().View)
	assert.NotContains(t, p.log(), "Stranger")
	assert.Equal(t, step, p.saved().Step(), "the unfinished game is kept")
}

func TestSpeedChangesInTheMiddleOfATurnAndIsKept(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll D D G G B, stay")
	p.click("seat 0")
	p.Clock.Advance(3 * time.Second)
	p.click("+")
	p.Key(fyne.KeyEqual)
	p.Clock.Advance(time.Second)
	assert.True(t, p.now().MyMove())
	assert.Equal(t, kit.Instant, options.Speed(p.Env.Settings))
}

func TestOnceOutThePersonCanSkipToTheEnd(t *testing.T) {
	p := set(t, kit.Slow, func(chairs []bang.Chair) { chairs[0].Wounds = 7 }, "roll D D G G 1, stay")
	p.click("seat 4")
	p.Clock.Until(func() bool { return p.find("Skip to the end") != nil })
	require.Zero(t, p.now().View.Players[0].Life)
	p.click("Skip to the end")
	p.Clock.Advance(0)
	assert.True(t, p.over())
	assert.Equal(t, kit.Slow, p.scene().Pace.Speed)
}

func TestTheTableNeverShowsASecret(t *testing.T) {
	swapped := func(chairs []bang.Chair) { chairs[2].Role, chairs[4].Role = chairs[4].Role, chairs[2].Role }
	var seen []string
	for _, arrange := range []func([]bang.Chair){nil, swapped} {
		p := set(t, kit.Instant, arrange, "roll 1 2 B A G")
		p.Key(fyne.KeyH)
		p.wait()
		words := p.Words()
		p.click("role 2")
		seen = append(seen, words+p.Words())
	}
	assert.Equal(t, seen[0], seen[1])
}

func TestTheLogShowsThrowsAsDiceAndJoinsLikeDeeds(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll 1 1 B G A, reroll 4, roll G")
	p.make(bang.Stay())
	p.make(bang.Shoot(4))
	p.make(bang.Shoot(4))
	assert.Equal(t, "Your turn.\nthrown\nYou take an arrow (1 held, 8 in the pile).\nkept 4\n"+
		"You aim two 1s at Stranger 5.\nStranger 5 loses 2 life (6 left).", p.log())
	reroll := p.screen.table.Log.Lines()[3]
	assert.Equal(t, present.LogDie{Picture: "dice/beer"}, reroll.Dice[2])
	assert.Equal(t, present.LogDie{Picture: "dice/gatling", Thrown: true}, reroll.Dice[4])
	requireTidy(t, p)
}

func TestADoubleClickDoesNotReachThroughToTheNextPage(t *testing.T) {
	p := set(t, kit.Instant, nil, "roll 1 1 B G G")
	first := p.game()
	p.click("New game")
	p.click("Deal me in")
	p.wait()
	assert.Same(t, first, p.screen.game, "no new game is dealt")

	p.click("Deal me in")
	p.click("New game")
	p.click("Options")
	p.wait()
	assert.NotSame(t, first, p.game())
	assert.Nil(t, p.Dialog())
}
