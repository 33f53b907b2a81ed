package bang

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/lesson"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// flip opens the options and flips a switch.
func (p *player) flip(label string) {
	p.Key(fyne.KeyO)
	for _, toggle := range kittest.Find[*kit.Switch](p.Dialog()) {
		if toggle.Label.Text == label {
			toggle.Toggle()
		}
	}
	p.Key(fyne.KeyEscape)
}

func TestHintMarksTheBestMoveAndIsCountedOnce(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll 1 A B 2 G")
	view := p.scene().View
	advice, _ := p.adviser().Hint()
	p.Key(fyne.Key1, fyne.Key5)
	p.click("Hint")
	p.wait()
	assert.Equal(t, advice.Best.Move.Dice(), p.scene().Choice.Marked)
	assert.Contains(t, p.Words(), p.words().Hint(&view, advice, p.adviser().Suspicion()))

	p.Key(fyne.Key2, fyne.KeyH)
	p.wait()
	assert.Equal(t, advice.Best.Move.Dice(), p.scene().Choice.Marked)
	assert.Equal(t, 2, p.saved().Hints(), "one for the suggested moves, and one for this")

	p.flip("Hint button")
	assert.Nil(t, p.find("Hint"))
	p.Key(fyne.KeyH)
	assert.Contains(t, p.Words(), p.words().HintsOff())
}

func TestResumingCountsNoHelpAgain(t *testing.T) {
	p := set(t, kit.Instant, nil, "roll 1 A B 2 G")
	p.click("Role odds")
	p.wait()
	require.Equal(t, 2, p.saved().Hints(), "one for the suggested moves, and one for the odds")
	require.NoError(t, p.screen.Resume(p.Env.Store.Current(record.Bang)))
	p.wait()
	require.NotZero(t, p.scene().Help.Odds)
	assert.Equal(t, 2, p.saved().Hints())
}

func TestASeedDealsOneTableWhateverWasPlayedLast(t *testing.T) {
	deal := func(last host.Options) bang.View {
		world := kittest.New(t)
		options.SetTable(world.Env.Settings, last)
		return sitDownIn(t, world, kit.Launch{Seeded: true, Seed: 7, Players: 5}).now().View
	}
	assert.Equal(t, deal(host.Options{Players: 5, Level: ai.Easy}),
		deal(host.Options{Players: 8, Level: ai.Easy, Role: roles.Sheriff, Rules: bang.RulesOf(bang.ModuleDice, bang.ModuleCharacters)}))
}

func TestAHintAskedForWhileTheDiceTumbleComesWhenTheyLand(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll 1 1 B 2 G")
	for die := range (p.scene().Choice.Marked ^ dice.SetOf(4)).Each() {
		p.click("die ", die)
	}
	p.Key(fyne.KeyReturn)
	p.Clock.Until(func() bool { return p.scene().Airborne != 0 })
	p.Key(fyne.KeyH)
	p.wait()
	assert.True(t, p.scene().Choice.Hinted)
}

func TestOddsFollowTheMarkedDice(t *testing.T) {
	p := set(t, kit.Normal, func(chairs []bang.Chair) { chairs[2].Arrows = 8 }, "roll D D G G B")
	for die := range (p.scene().Choice.Marked ^ dice.SetOf(4)).Each() {
		p.click("die ", die)
	}
	assert.Contains(t, p.Words(), "Attack 17%\nDynamite 17%\nGatling 17%")
	p.click("die 3")
	assert.Contains(t, p.Words(), "Attack 31%\nDynamite 31%\nGatling 3%")
	p.flip("Dice chances")
	assert.NotContains(t, p.Words(), "Attack")
}

func TestSuspicionHasEvidenceAndTakesAPinnedGuess(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll D D G G B, stay, heal 0, roll D D G G B, stay, heal 1, roll 1 1 G G D, stay, shoot 1, shoot 1")
	assert.Empty(t, p.scene().Help.Odds[2], "the odds are off at first")
	hints := p.saved().Hints()
	p.click("Role odds")
	p.wait()
	assert.Equal(t, hints+1, p.saved().Hints())
	odds := p.scene().Help.Odds[2]
	assert.Greater(t, odds[roles.Outlaw], 2.0/3)
	assert.Contains(t, p.Words(), "Outlaw "+p.words().Percent(odds[roles.Outlaw]))

	p.click("role 2")
	assert.Contains(t, p.Words(), p.words().Evidence(p.adviser().Evidence(2))[0])
	p.Key(fyne.KeyRight, fyne.KeyEscape)
	assert.Contains(t, p.Words(), "My guess: Outlaw")

	p.flip("Role odds")
	assert.Empty(t, p.scene().Help.Odds[2])
	p.click("role 2")
	assert.NotContains(t, p.Words(), "Clues")
	p.Key(fyne.KeyEscape)
	assert.Contains(t, p.restart().Words(), "My guess: Outlaw")
}

func TestWarningBeforeADeputysGatlingKillsTheSheriff(t *testing.T) {
	lastLife := func(chairs []bang.Chair) { chairs[1].Wounds = 9 }
	p := set(t, kit.Instant, lastLife, "roll G G G D D")
	p.Key(fyne.KeyS)
	p.wait()
	assert.Contains(t, p.Words(), "That loses the game")
	p.Key(fyne.KeyReturn)
	assert.EqualValues(t, 1, p.now().Step)
	assert.NotZero(t, p.scene().Choice.Marked, "Enter now rerolls")

	options.Warning.Set(p.Env.Settings, false)
	p.Key(fyne.KeyS)
	p.wait()
	assert.Equal(t, "You lose", p.shown().Result.Headline)
}

func TestTheLessonIsPlayedToItsEndThroughWrongClicks(t *testing.T) {
	p := sitDown(t, kit.Launch{Speed: kit.Instant})
	p.click("Learn in five minutes")
	script := lessonMoves(t)
	taught := map[string]bool{}
	p.screen.table.Scene.Observe(func() { taught[p.scene().Note.Text] = true })
	for p.wait(); !p.over(); {
		requireTidy(t, p)
		view, step := p.scene().View, p.now().Step
		wanted := script[step]
		if wanted.Verb() == bang.VerbRoll {
			wanted = bang.Roll()
		}
		if wrong := wrongSeat(&view, wanted); wrong != bang.NoSeat {
			p.click("seat ", wrong)
			p.wait()
			require.Equal(t, step, p.now().Step)
			require.True(t, p.scene().Refused)
		}
		p.make(wanted)
	}
	for beat := range lesson.Won + 1 {
		assert.True(t, taught[p.words().Lesson(beat).Text], "beat %d", beat)
	}
	assert.True(t, p.shown().Result.Won)
	assert.Empty(t, p.Env.Store.Current(record.Bang), "the lesson is not saved")

	p.Clock.Advance(time.Second)
	p.click("Play a real game")
	assert.False(t, p.now().Practice)
}

func wrongSeat(view *bang.View, wanted bang.Move) bang.Seat {
	if wanted.Seat() == bang.NoSeat {
		return bang.NoSeat
	}
	return view.Seats().After(wanted.Seat())
}

func TestTheLessonYieldsToEnterAndCanBeLeftForTheGame(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll 1 A B 2 G")
	before := p.scene()
	p.screen.Lesson()
	assert.False(t, p.screen.CanResign())
	for range 3 {
		p.wait()
		p.Key(fyne.KeyReturn)
		assert.False(t, p.scene().Refused, "Enter is never scolded")
	}
	assert.EqualValues(t, 2, p.now().Step, "rolled, was shown the dice, rerolled")

	p.Key(fyne.KeyEscape, fyne.KeyEscape)
	p.wait()
	assert.Equal(t, before, p.scene())
}

// lessonMoves plays the lesson with no screen, and returns all its moves.
func lessonMoves(t *testing.T) []bang.Move {
	game := lesson.New().Host()
	for !game.Over() {
		_, err := game.PlayBots(t.Context())
		require.NoError(t, err)
		if move, asked := game.Adviser().Default(); asked {
			_, err = game.Play(game.Step(), move)
			require.NoError(t, err)
		}
	}
	return game.Local().Snapshot().Moves
}
