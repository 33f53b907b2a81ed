package cazador

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/cazador"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
	text "saloon/ui/internal/text/cazadortext"
)

// win takes a first step, waits, and then catches every prey.
func (p *player) win(wait time.Duration) {
	p.click(middle)
	p.Clock.Advance(wait)
	for _, prey := range p.hidden(cazador.Animal.IsPrey) {
		p.click(prey)
	}
	p.Clock.Settle()
}

func (p *player) mouse(button desktop.MouseButton, at cazador.Square) *desktop.MouseEvent {
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: p.board().centre(at)}, Button: button}
}

// untilAClueNeedsMarks follows the hints to one whose clue has its predators pinned down.
func (p *player) untilAClueNeedsMarks() cazador.Hint {
	p.click(middle)
	for p.askHint(); len(p.board().hint.Pinned) == 0 || p.board().hint.Reason != cazador.Accounted; p.askHint() {
		p.Key(fyne.KeyReturn)
	}
	return *p.board().hint
}

func TestAPressThatLeavesItsSquareDoesNothing(t *testing.T) {
	p := hunting(t, 9, true, 3)
	p.click(middle)
	from, bear := cazador.Square{X: 8, Y: 4}, cazador.Square{X: 7, Y: 4}
	for _, release := range []func(cazador.Square){p.click, p.rightClick} {
		p.board().MouseDown(p.mouse(desktop.MouseButtonPrimary, from))
		release(bear)
	}
	assert.Equal(t, play.Step(1), p.session().Step())
	assert.Zero(t, p.board().marks)
}

func TestTypingACommandIsSafeWhereverTheFocusIs(t *testing.T) {
	p := hunting(t, 9, true, 3)
	p.click(middle)
	for tabs := range 8 {
		for _, command := range []string{"help", "health", "grid", "left", "prey", "rules", "hmm"} {
			p.board().point(p.hidden(cazador.Animal.IsPredator)[0])
			kit.Unfocus(p.board())
			for range tabs {
				p.Key(fyne.KeyTab)
			}
			p.enter(command)
			if !strings.Contains(p.Words(), "Restart") {
				p.Key(fyne.KeyEscape)
			}
		}
	}
	assert.Equal(t, play.Step(1), p.session().Step())
	assert.False(t, cazador.Aided(p.session()))
	assert.Zero(t, p.board().marks)
}

func TestTheShortcutsWorkAfterATypedStep(t *testing.T) {
	p := hunting(t, 9, true, 3)
	p.enter("5,5")
	p.askHint()
	p.Key(fyne.KeyReturn)
	assert.Equal(t, play.Step(2), p.session().Step())
	p.enter("left")
	p.Key(fyne.KeyF2)
	assert.Zero(t, p.session().Step())
}

func TestAMiddleClickSweepsAndMarksCountAndDimTheClue(t *testing.T) {
	p := hunting(t, 9, true, 1)
	hint := p.untilAClueNeedsMarks()
	p.Env.Motion.Skip()
	tile, left := p.board().tile(hint.Clue), p.board().view.Score.PredatorsLeft
	assert.True(t, tile.predator.plate.Visible())
	for _, at := range hint.Pinned {
		p.rightClick(at)
	}
	assert.False(t, tile.predator.plate.Visible(), "a satisfied clue is dim")
	assert.Equal(t, p.screen.words.Number(left-len(hint.Pinned)), p.screen.huntPage.status.predators.Text)
	p.board().MouseUp(p.mouse(desktop.MouseButtonTertiary, hint.Step))
	assert.False(t, p.board().view.At(hint.Step).Open, "a middle click never steps on a bush")
	p.board().MouseUp(p.mouse(desktop.MouseButtonTertiary, hint.Clue))
	assert.True(t, p.board().view.At(hint.Step).Open)
	p.Env.Motion.Skip()
	assert.NotRegexp(t, `[+−]0`, kittest.Words(p.board()), "a zero is blank")
}

func TestHiddenPreyAndPredatorsAreShownOnDifferentGrounds(t *testing.T) {
	p := hunting(t, 16, true, 1)
	p.click(middle)
	prey, predator := p.hidden(cazador.Animal.IsPrey)[0], p.hidden(cazador.Animal.IsPredator)[0]
	p.screen.Resign()
	p.Clock.Settle()
	assert.NotEqual(t, p.board().tile(prey).ground.FillColor, p.board().tile(predator).ground.FillColor)
	assert.Equal(t, "+JK", fitName(cazador.Jackrabbit, smallest, 20))
}

func TestTheLogScrollsBackToTheStart(t *testing.T) {
	p := hunting(t, 12, true, 1)
	p.click(middle)
	for _, prey := range p.hidden(cazador.Animal.IsPrey)[1:] {
		p.click(prey)
	}
	assert.NotContains(t, p.Words(), "The hunt begins")
	p.screen.huntPage.log.list.ScrollToBottom()
	assert.Contains(t, p.Words(), "The hunt begins")
}

func TestAnOpenHuntsBoardIsNotGivenAway(t *testing.T) {
	p := hunting(t, 9, true, 3)
	p.click(middle)
	open := p.session()
	require.NoError(t, p.screen.Replay(open.Record()))
	p.Key(fyne.KeyEnd)
	p.Type("%")
	p.Clock.Advance(0)
	assert.Nil(t, p.board().odds)
	for _, button := range []string{"Play from here", "Same board"} {
		p.Tap(button)
		assert.Contains(t, p.Words(), "practice would give away its board")
		p.Key(fyne.KeyEscape)
	}
	assert.Same(t, open, p.session())

	// The same seed again shows the board when it is resigned, so the first hunt no longer counts.
	first := p.Env.Store.Current(record.Cazador)
	p = arrive(t, kittest.NewAt(t, p.Env.Store.Dir()), kit.Launch{Seed: 3, Seeded: true})
	p.click(middle)
	assert.Contains(t, p.screen.ResignWarning(), "will not count")
	p.screen.Resign()
	require.NoError(t, p.screen.Resume(first))
	assert.Contains(t, p.Words(), "Practice · ")
}

func TestAWinIsGradedRankedAndNotRankedTwice(t *testing.T) {
	p := hunting(t, 9, true, 3)
	p.win(30 * time.Second)
	assert.Regexp(t, `(?s)You won unhurt!.*Unhurt.*No hints or odds.*Within 1:40.*New best!.*Time 0:30.*Board code`, p.Words())
	p.Key(fyne.KeyF2)
	assert.Zero(t, p.session().Step())
	p.win(200 * time.Second)
	assert.Contains(t, p.Words(), "Number 2 in your top ten")
	assert.Equal(t, 2, cazador.GradeOf(p.session()).Stars())

	p.Key(fyne.KeyF2)
	p.Type("%")
	p.win(time.Second)
	assert.Contains(t, p.Words(), "The odds were shown.")
	oddsSetting.Set(p.Env.Settings, false)

	p.Env.Store.Wait()
	p = arrive(t, kittest.NewAt(t, p.Env.Store.Dir()), kit.Launch{Seed: 3, Seeded: true})
	p.win(time.Second)
	assert.NotContains(t, p.Words(), "New best!")
	p.Tap("Top ten")
	p.Clock.Settle()
	assert.Regexp(t, `(?s)0:30.*3:20.*Top ten: Fair, 9 × 9`, p.Words())
	assert.NotContains(t, p.Words(), "0:01")
}

func TestOneBiteEndsAHuntAndIsExplained(t *testing.T) {
	w := kittest.New(t)
	modeSetting.Set(w.Env.Settings, cazador.OneBite)
	difficultySetting.Set(w.Env.Settings, cazador.Medium)
	p := arrive(t, w, kit.Launch{Seed: 1, Seeded: true})
	predator := p.untilAClueNeedsMarks().Pinned[0]
	p.click(predator)
	p.Clock.Settle()
	assert.Regexp(t, `(?s)Medium · One bite.*You lost.*You die.*You could have known`, p.Words())
	assert.Contains(t, p.Words(), "showed a predator at "+text.Place(predator))
	assert.Equal(t, predator, p.board().bite.At)
	p.Key(fyne.KeyF2)
	assert.Equal(t, cazador.Kind{Size: 9, Fair: true, Difficulty: cazador.Medium, Mode: cazador.OneBite}, p.board().view.Kind())
	assert.Nil(t, p.board().bite)
}

func TestPauseHidesTheBoardAndStopsTheClock(t *testing.T) {
	p := hunting(t, 9, true, 1)
	p.click(middle)
	p.Clock.Advance(3 * time.Second)
	p.askHint()
	p.Key(fyne.KeyEscape)
	p.Clock.Advance(time.Minute)
	assert.Empty(t, kittest.Find[*board](p.screen.Content()))
	assert.Regexp(t, `(?s)Paused.*0:03`, p.Words())
	assert.NotContains(t, p.Words(), "Step on")
	p.Type("-")
	p.Key(fyne.KeyReturn)
	p.Clock.Advance(time.Second)
	assert.Regexp(t, `(?s)0:04.*Step on`, p.Words())
	assert.Equal(t, play.Step(1), p.session().Step(), "the Enter that goes on takes no step")
	assert.Zero(t, p.board().marks)
}

func TestAReplayKeepsTheTimeAndTheMarks(t *testing.T) {
	p := hunting(t, 9, true, 1)
	p.click(middle)
	predator := p.hidden(cazador.Animal.IsPredator)[0]
	p.rightClick(predator)
	for _, prey := range p.hidden(cazador.Animal.IsPrey) {
		p.Clock.Advance(7 * time.Second)
		p.click(prey)
	}
	p.Tap("Replay")
	p.Key(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	for range 2 {
		assert.Contains(t, p.Words(), "0:14")
		assert.Equal(t, cazador.PredatorMark, p.board().marks.At(predator))
		if p.screen.page == inReplay {
			p.Tap("Play from here")
		}
	}
}

func TestACopiedCodeGivesAFriendTheSameBoard(t *testing.T) {
	p := hunting(t, 11, true, 9)
	p.win(time.Second)
	p.Tap("Copy code")
	code, board := fyne.CurrentApp().Clipboard().Content(), p.board().view.Sketch()

	friend := arrive(t, kittest.New(t), kit.Launch{})
	friend.Tap("Enter a code")
	friend.Type(code[1:])
	friend.Key(fyne.KeyReturn)
	assert.Contains(t, friend.Words(), "is not a board code")
	box := kittest.Find[*kit.Entry](kittest.Front(friend.Window.Canvas()))[0]
	assert.Equal(t, code[1:], box.Text, "what was typed is kept")
	box.SetText("")
	test.Type(box, code)
	friend.Key(fyne.KeyReturn)
	friend.win(time.Second)
	assert.Equal(t, board, friend.board().view.Sketch())
	assert.Contains(t, friend.Words(), "New best!")
}

func TestAnotherLanguageTakesOverInMidHunt(t *testing.T) {
	names := []string{text.Title}
	for _, animal := range everyAnimal() {
		n := text.NamesOf(animal)
		names = append(names, n.Whole, n.Short, n.Tiny)
	}
	pseudo := lang.Pseudo()
	p := hunting(t, 9, true, 1)
	check := func() {
		t.Helper()
		p.Clock.Advance(0)
		p.Env.Motion.Skip()
		p.AssertTranslated(append(names, strings.Fields(p.screen.words.Code(p.session()))...)...)
	}
	predator := p.untilAClueNeedsMarks().Pinned[0]
	p.Clock.Advance(9 * time.Second)
	p.screen = p.SetLanguage(pseudo).(*Screen)
	p.Clock.Advance(time.Second)
	assert.Contains(t, p.Words(), "0:10")
	check()
	for _, command := range []string{"health", pseudo.Say("cazador.word-health")} {
		p.enter(command)
		assert.Contains(t, p.Words(), pseudo.Say("cazador.health", lang.Parts{"HP": "100", "Full": "100"}))
	}
	p.click(predator)
	check()
	p.Key(fyne.KeyEscape)
	check()
	p.Key(fyne.KeyEscape)
	p.screen.showGuide()
	for range keysPage + 1 {
		check()
		p.Key(fyne.KeyRight)
	}
	p.Key(fyne.KeyEscape)
	p.screen.Resign()
	check()
	p.Key(fyne.KeyF2)
	p.win(time.Second)
	check()
	p.screen.showTopTen(p.board().view.Kind())
	check()
	p.Key(fyne.KeyEscape)
	p.screen.watchAgain(p.session())
	p.Key(fyne.KeyEnd)
	check()
	p.screen.NewGame()
	p.screen.lobby.difficulty.Choose(cazador.Hard)
	p.screen.lobby.mode.Choose(cazador.OneBite)
	check()
	p.screen = p.SetLanguage(lang.Printer{}).(*Screen)
	assert.Contains(t, p.Words(), "One bite ends the hunt")
}

func TestTheClockStopsAtTheTimeThatTheResultGives(t *testing.T) {
	p := hunting(t, 9, true, 3)
	p.click(middle)
	p.Clock.Advance(5970 * time.Millisecond)
	p.screen.Resign()
	assert.Contains(t, p.Words(), "Time "+p.screen.huntPage.status.clock.Text)
}

func TestOnlyThePreyThatWereCaughtAreSetFree(t *testing.T) {
	for seed := range uint64(3) {
		p := hunting(t, 9, true, seed)
		p.win(0)
		var shown []string
		for _, picture := range kittest.Find[*kit.Picture](p.screen.huntPage.victory.picture) {
			shown = append(shown, picture.Name())
		}
		for _, prey := range cazador.Prey() {
			assert.Equal(t, cazador.ViewOf(p.session()).Found(prey) > 0, slices.Contains(shown, pictureOf(prey)), prey)
		}
	}
}

func TestAfterASlipInACodeTypingGoesOnAtItsEnd(t *testing.T) {
	p := arrive(t, kittest.New(t), kit.Launch{})
	p.Tap("Enter a code")
	p.enter("0P873-RH9Z")
	p.enter("C")
	assert.True(t, p.screen.hunting(), p.Words())
}

func TestTheGuideSaysWhatACommandDoesInTheWindow(t *testing.T) {
	p := hunting(t, 9, true, 3)
	p.enter("help")
	assert.Contains(t, p.Words(), "exit\ngoes to the page for a new hunt")
	assert.Contains(t, p.Words(), "grid\ngives the keys back to the board")
}
