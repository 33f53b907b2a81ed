package cazador

import (
	"os"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/cazador"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
	"saloon/ui/internal/kit/sound"
)

var (
	_ kit.GameScreen = (*Screen)(nil)
	_ kit.Typist     = (*Screen)(nil)
)

// A player is a person at the tab.
type player struct {
	*kittest.World
	t      testing.TB
	screen *Screen
}

func arrive(t testing.TB, w *kittest.World, launch kit.Launch) *player {
	p := &player{w, t, New(w.Env)}
	w.Show(p.screen, launch)
	return p
}

// hunting starts a seeded hunt.
func hunting(t testing.TB, size cazador.Size, fair bool, seed uint64) *player {
	w := kittest.New(t)
	sizeSetting.Set(w.Env.Settings, size)
	fairSetting.Set(w.Env.Settings, fair)
	return arrive(t, w, kit.Launch{Seed: seed, Seeded: true})
}

// restart is the next start of the program, after a kill.
func (p *player) restart() *player {
	p.Env.Store.Wait()
	return arrive(p.t, kittest.NewAt(p.t, p.Env.Store.Dir()), kit.Launch{})
}

func (p *player) board() *board             { return p.screen.huntPage.board }
func (p *player) session() *cazador.Session { return p.screen.hunt.session }

func (p *player) click(at cazador.Square) { test.TapAt(p.board(), p.board().centre(at)) }

func (p *player) rightClick(at cazador.Square) { test.TapSecondaryAt(p.board(), p.board().centre(at)) }

func (p *player) enter(line string) {
	p.Type(line)
	p.Key(fyne.KeyReturn)
	p.Clock.Advance(0)
}

func (p *player) askHint() cazador.Square {
	p.Type("?")
	p.Clock.Advance(0)
	require.NotNil(p.t, p.board().hint)
	return p.board().hint.Step
}

// hidden peeks at the closed squares whose animal passes a test, in reading order.
func (p *player) hidden(is func(cazador.Animal) bool) (squares []cazador.Square) {
	fork := p.session().Practice(p.session().Step())
	fork.Resign()
	v := cazador.ViewOf(fork)
	for at := range v.Size.Squares() {
		if spot := v.At(at); !spot.Open && is(spot.Animal) {
			squares = append(squares, at)
		}
	}
	return squares
}

var middle = cazador.Square{X: 5, Y: 5}

func TestFirstVisitGreetsAndSetsUpAHunt(t *testing.T) {
	p := arrive(t, kittest.New(t), kit.Launch{})
	assert.Regexp(t, `(?s)El Cazador.*safer forest.*How to play.*Patricia.*Bonnie`, p.Words())
	assert.False(t, p.screen.CanResign())

	bear := kittest.Find[*portrait](p.screen.Content())[13]
	bear.MouseIn(nil)
	assert.Contains(t, p.Words(), "Bonnie the Bear, 1 to 49 damage.")
	test.Tap(bear)
	assert.Contains(t, p.Words(), "impression of a log")
	p.Key(fyne.KeyLeft)
	assert.Contains(t, p.Words(), "214 cousins")
	p.Key(fyne.KeyEscape, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft)

	test.Type(p.screen.lobby.name, "Ana **B**")
	p.Tap("Start the hunt")
	assert.Contains(t, p.Words(), "Good luck, Ana **B**. There are 12 prey")
	assert.Contains(t, p.Words(), "Fair, 11 × 11")
	games, err := p.Env.Store.Games()
	require.NoError(t, err)
	assert.Empty(t, games, "nothing is saved before the first step")
	assert.Equal(t, "Ana **B**", p.restart().screen.lobby.name.Text)
}

func TestClickingTheHintsWinsUnhurt(t *testing.T) {
	for _, size := range []cazador.Size{cazador.MinSize, cazador.MaxSize} {
		p := hunting(t, size, true, 1)
		for !p.session().Over() {
			p.click(p.askHint())
		}
		require.True(t, p.Clock.Settle(), "the clock has stopped")
		assert.Regexp(t, `(?s)You won unhurt!.*safer forest.*Time 0:00, \d+ hints used`, p.Words())
		assert.Equal(t, int(p.session().Step()), p.session().Hints())
		assert.Equal(t, sound.Clearing, p.Cues[0])
		assert.Equal(t, sound.Win, p.Cues[len(p.Cues)-1])
		for at := range size.Squares() {
			require.False(t, p.board().tile(at).bush.Visible(), "the whole board is in view")
		}
	}
}

func TestKeyboardAloneWinsAHunt(t *testing.T) {
	p := hunting(t, 9, true, 2)
	p.Key(fyne.KeyReturn)
	assert.Zero(t, p.session().Step(), "the first key only shows the cursor")
	p.Key(fyne.KeyHome, fyne.KeyPageUp, fyne.KeyLeft, fyne.KeyReturn)
	assert.True(t, p.board().view.At(cazador.Square{X: 1, Y: 1}).Open)
	for _, prey := range p.hidden(cazador.Animal.IsPrey) {
		p.Key(fyne.KeyHome, fyne.KeyPageUp)
		for range prey.X - 1 {
			p.Key(fyne.KeyRight)
		}
		for range prey.Y - 1 {
			p.Key(fyne.KeyDown)
		}
		p.Type("-+ ")
	}
	p.Key(fyne.KeyReturn, fyne.KeyEscape)
	p.Type("?")
	assert.Contains(t, p.Words(), "You won unhurt!", "the result stays until the player moves on")
	p.Tap("New hunt")
	assert.Contains(t, p.Words(), "How to play")
}

func TestLosingShowsTheWrongMarks(t *testing.T) {
	p := hunting(t, 9, false, 3)
	prey := p.hidden(cazador.Animal.IsPrey)[0]
	p.rightClick(prey)
	p.click(prey)
	assert.Contains(t, p.Words(), "Take the mark off")
	for _, predator := range p.hidden(cazador.Animal.IsPredator) {
		p.click(predator)
	}
	p.enter("5,5")
	p.Clock.Settle()
	assert.Regexp(t, `(?s)\n0 HP.*You lost.*1 wrong mark is crossed out.*attacks!`, p.Words())
	assert.Equal(t, []string{"This hunt is over."}, p.Notices)
	assert.Equal(t, "hunt/wrong", p.board().tile(prey).badge.Name())
	assert.Zero(t, p.screen.huntPage.status.health.Share())
	assert.Contains(t, p.Cues, sound.Maul)
}

func TestClickOnAClueOpensTheRestOnceItsPredatorsAreMarked(t *testing.T) {
	p := hunting(t, 9, true, 1)
	hint := p.untilAClueNeedsMarks()
	before := p.session().Step()
	p.click(hint.Clue)
	assert.Contains(t, p.Words(), "Find or mark every predator")
	for _, at := range hint.Pinned {
		p.rightClick(at)
	}
	p.click(hint.Clue)
	p.click(hint.Clue)
	assert.Equal(t, before+1, p.session().Step())
	assert.True(t, p.board().view.At(hint.Step).Open)
}

func TestClearingSpreadsOutwards(t *testing.T) {
	p := hunting(t, 9, true, 8)
	p.click(middle)
	rings := p.screen.hunt.events[0][0].(cazador.Cleared).Rings
	far := p.board().tile(rings[len(rings)-1][0])
	p.Clock.Until(func() bool { return !p.board().tile(middle).bush.Visible() })
	assert.True(t, far.bush.Visible())
	p.Clock.Advance(800 * time.Millisecond)
	assert.False(t, far.bush.Visible() || p.Env.Motion.Busy())
}

func TestBoxTakesSquaresAndEveryCommand(t *testing.T) {
	p := hunting(t, 9, true, 1)
	for _, c := range [][2]string{
		{"HELP", "Right-click, - or +"}, {"rules", "How to play"}, {"pred", "30 damage"}, {"prey", "Ida the Iguana"},
		{"catches", "no catches"}, {"health", "100 HP of 100"}, {"left", "8 prey left to catch"}, {"hint", "Step on (5,5)"},
		{"toggle", "will not be announced"}, {"10,1", "off the grid"}, {"soup", "neither"}, {"grid", "Step on (5,5)"}, {"exit", "Start the hunt"},
	} {
		p.enter(c[0])
		assert.Contains(t, p.Words(), c[1], c[0])
		if kittest.FindButton(kittest.Front(p.Window.Canvas()), "Pause") == nil {
			p.Key(fyne.KeyEscape)
		}
	}
	assert.Zero(t, p.session().Step())
	p.enter("3")
	p.enter("4")
	assert.True(t, p.board().view.At(cazador.Square{X: 3, Y: 4}).Open)
	assert.NotContains(t, p.Words(), "A clearing!")
	p.enter("toggle")
	assert.Contains(t, p.Words(), "A clearing!")
	p.enter("(3, 4)")
	assert.Contains(t, p.Words(), "already open")
}

func TestAdviceIsWorkedOutOffTheUIThreadAndDroppedWhenLate(t *testing.T) {
	p := hunting(t, 10, false, 1)
	p.Type("%?")
	assert.NotContains(t, p.Words(), "−10%")
	p.Clock.Advance(0)
	assert.Equal(t, 100, strings.Count(p.Words(), "−10%"))
	p.askHint()
	assert.Equal(t, 1, p.session().Hints(), "the same hint counts once")

	p.Type("?")
	p.click(middle)
	p.Type("%")
	p.Clock.Advance(time.Second)
	assert.Nil(t, p.board().hint)
	assert.NotContains(t, p.Words(), "%")
}

func TestEnterBeforeTheHintArrivesWaitsForIt(t *testing.T) {
	p := hunting(t, 9, true, 1)
	p.click(middle)
	p.board().point(p.hidden(cazador.Animal.IsPredator)[0])
	p.Type("?")
	p.Key(fyne.KeyReturn)
	p.Clock.Advance(0)
	assert.Equal(t, play.Step(2), p.session().Step())
	assert.Equal(t, cazador.FullHP, p.board().view.Score.HP)
}

func TestTallerWindowShowsTheBasket(t *testing.T) {
	p := hunting(t, 9, true, 1)
	p.click(middle)
	p.click(p.hidden(cazador.Animal.IsPrey)[0])
	assert.NotContains(t, p.Words(), "×1")
	p.Window.Resize(fyne.NewSize(1366, 700))
	assert.Contains(t, p.Words(), "×1")
}

func TestClockRunsOnlyWhileTheHuntIsInView(t *testing.T) {
	p := hunting(t, 9, true, 1)
	p.Clock.Advance(time.Minute)
	p.click(middle)
	p.Clock.Advance(5 * time.Second)
	p.SetMinimised(true)
	p.Clock.Advance(time.Minute)
	p.SetMinimised(false)
	p.Tap("Guide") // it covers the board
	p.Clock.Advance(time.Minute)
	p.Key(fyne.KeyEscape)
	p.Env.ConfirmResign(p.screen) // the clues can be read around it
	p.Clock.Advance(10 * time.Second)
	p.Key(fyne.KeyEscape)
	require.NoError(t, p.screen.Replay(p.session().Record())) // and so they can in a replay
	p.Clock.Advance(10 * time.Second)
	p.Key(fyne.KeyEscape)
	p.Tap("New hunt")
	p.Clock.Advance(time.Minute)
	p.Tap("Back")
	p.Clock.Advance(time.Second)
	assert.Contains(t, p.Words(), "0:26")
	assert.Contains(t, p.restart().Words(), "0:26", "a kill loses no second")
}

func TestAClockLeftAloneTicksSeldomAndLosesNoTime(t *testing.T) {
	p := hunting(t, 9, true, 1)
	p.click(middle)
	readings := map[string]bool{}
	for range 63 {
		p.Clock.Advance(time.Second)
		readings[p.screen.huntPage.status.clock.Text] = true
	}
	assert.Len(t, readings, 10+10)
	assert.Contains(t, p.Words(), "1:00")
	p.Key(fyne.KeyLeft)
	assert.Contains(t, p.Words(), "1:03")
	p.Clock.Advance(time.Second)
	assert.Contains(t, p.Words(), "1:04")
}

func TestClockOfOneHuntIsNotGivenToAnother(t *testing.T) {
	p := hunting(t, 9, true, 1)
	p.click(middle)
	p.Clock.Advance(3 * time.Second)
	p.Env.Store.Put(clockFile, reading{Started: "another day", Seconds: 50})
	assert.Contains(t, p.restart().Words(), "0:00")
}

func TestHuntComesBackAfterAKill(t *testing.T) {
	p := hunting(t, 12, true, 1)
	p.click(middle)
	p.click(p.hidden(cazador.Animal.IsPrey)[0])
	p.rightClick(p.hidden(cazador.Animal.IsPredator)[0])
	p.Env.Motion.Skip()
	words, marks := p.Words(), p.board().marks

	p = p.restart()
	assert.Equal(t, words, p.Words())
	assert.Equal(t, marks, p.board().marks)
	p.Clock.Advance(time.Second)
	require.NoError(t, p.screen.Resume(p.Env.Store.Current(record.Cazador)))
	require.True(t, p.screen.CanResign())
	p.screen.Resign()
	assert.Contains(t, p.Words(), "You resigned")

	p = p.restart()
	assert.Contains(t, p.Words(), "You resigned", "the result stays until the player moves on")
	assert.False(t, p.screen.CanResign())
	p.Tap("New hunt")
	p = p.restart()
	assert.Contains(t, p.Words(), "Start the hunt")
	games, err := p.Env.Store.Games()
	require.NoError(t, err)
	assert.Len(t, games, 1)
	require.Error(t, p.screen.Resume(games[0]+".gone"))
}

func TestDamagedFileIsNamedAndPlayedUpToItsFault(t *testing.T) {
	p := hunting(t, 9, true, 1)
	p.click(middle)
	p.Env.Store.Wait()
	path := p.Env.Store.Current(record.Cazador)
	whole, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, append(whole, "2. step 99,1;\n"...), 0o600))

	p = p.restart()
	assert.Regexp(t, `\.saloon.*line \d+.*off the grid`, p.Words())
	p.Key(fyne.KeyEscape)
	assert.Equal(t, play.Step(1), p.session().Step())
}

func TestReplayLeadsToPracticeAndBack(t *testing.T) {
	p := hunting(t, 9, true, 1)
	p.click(middle)
	for _, prey := range p.hidden(cazador.Animal.IsPrey) {
		p.click(prey)
	}
	won := p.session().Record()
	p.Tap("Replay")
	p.click(middle)
	assert.False(t, p.board().view.At(middle).Open, "a replay takes no steps")
	p.Key(fyne.KeyEnd)
	assert.Contains(t, p.Words(), "You won unhurt!")
	p.Key(fyne.KeyHome, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	p.Tap("Play from here")
	assert.Contains(t, p.Words(), "Practice · Fair")
	assert.Equal(t, 2, p.board().view.Score.CP)

	require.NoError(t, p.screen.Replay(won))
	p.Key(fyne.KeyEscape)
	assert.Equal(t, play.Step(3), p.session().Step())
	require.NoError(t, p.screen.Replay(won))
	p.Tap("Same board")
	assert.Equal(t, play.Step(1), p.session().Step())
	require.Error(t, p.screen.Replay(record.Record{Game: record.Cazador}))
}
