package dragons

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/game/dragons/notebook"
	"saloon/game/record"
	"saloon/internal/daily"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
	"saloon/ui/internal/kit/sound"
)

// seeded deals a random rival who sends Water, Water, Fire, Plant, Water, Plant.
var seeded = kit.Launch{Seed: 2, Seeded: true}

// player drives the tab through its own controls.
type player struct {
	*kittest.World
	t      *testing.T
	screen *Screen
}

func sit(t *testing.T, dir string, launch kit.Launch) player {
	world := kittest.NewAt(t, dir)
	p := player{world, t, New(world.Env)}
	world.Show(p.screen, launch)
	return p
}

// restart is the next start of the program.
func (p player) restart() player {
	p.Env.Store.Wait()
	return sit(p.t, p.Env.Store.Dir(), kit.Launch{})
}

func (p player) card(dragon dragons.Dragon) *card {
	cards := kittest.Find[*card](p.screen.Content())
	require.Len(p.t, cards, 3, "the hand is not on show:\n%s", p.Words())
	return cards[dragon-dragons.Fire]
}

// pick clicks the dragon of each initial, and watches each clash to its end.
func (p player) pick(initials string) {
	for _, initial := range initials {
		test.Tap(p.card(dragons.Named(string(initial))))
		p.Clock.Settle()
	}
}

func (p player) pickUntilOver(initial string) {
	for !p.screen.session.Over() {
		p.pick(initial)
	}
}

func (p player) says(lines ...string) {
	p.t.Helper()
	for _, line := range lines {
		assert.Contains(p.t, p.Words(), line)
	}
}

func choose[T comparable](p player, value T) {
	kittest.Find[*kit.Segments[T]](p.screen.Content())[0].Choose(value)
}

func (p player) showsPicture(name string) bool {
	for _, picture := range kittest.Find[*kit.Picture](p.screen.Content()) {
		if picture.Name() == name {
			return true
		}
	}
	return false
}

func TestATournamentIsWonByClicks(t *testing.T) {
	p := sit(t, t.TempDir(), seeded)
	p.says("Please select one of your dragons", "Pick a dragon to begin", "0 – 0", "First to 2")
	assert.True(t, p.showsPicture("dragons/back"), "the rival's dragon lies face down before the pick")

	p.pick("P")
	p.says("You chose: Plant dragon", "I chose: Water dragon", "Plant defeats Water - you win!", "1 – 0")
	assert.True(t, p.showsPicture("dragons/water-left"))
	assert.True(t, p.showsPicture("dragons/back"), "and so does the next")
	p.pick("FF")
	p.says("A Tie!", "1 won · 1 lost · 1 tied")
	p.pick("F")
	p.says("Out of 4 matches you won 2, I won 1, and we tied 1.", "Congratulations - you win the tournament!")
	assert.False(t, p.showsPicture("dragons/back"))
	assert.Equal(t, []sound.Cue{
		sound.Clash, sound.Catch, sound.Clash, sound.Wound, sound.Clash, sound.Tie, sound.Clash, sound.Win,
	}, p.Cues)

	p.Tap("Play again")
	p.says("0 – 0", "Pick a dragon to begin")
	assert.Empty(t, p.Notices)
}

func TestATournamentIsLostByKeys(t *testing.T) {
	p := sit(t, t.TempDir(), seeded)
	p.Key(fyne.KeyTab, fyne.KeySpace) // Fire is the first stop
	p.Key(fyne.KeyF, fyne.KeyW)       // the second key ends the game, and the third is too late
	p.says("Out of 2 matches you won 0, I won 2, and we tied 0.", "Sorry - I win the tournament!")
	p.Key(fyne.KeyReturn, fyne.KeyReturn, fyne.KeySpace)
	p.says("Sorry - I win the tournament!")
	p.Key(fyne.KeyN)
	p.says("0 – 0")
}

func TestEachLengthEndsWhereItSays(t *testing.T) {
	p := sit(t, t.TempDir(), kit.Launch{})
	for _, wins := range []int{5, 10} {
		choose(p, dragons.FirstTo(wins))
		for kittest.FindButton(p.screen.Content(), "Play again") == nil {
			p.pick("W")
		}
		score := p.screen.session.Game().Score()
		assert.Equal(t, wins, max(score.Won, score.Lost))
		p.says(p.screen.words.Score(score))
	}
	choose(p, dragons.Format{})
	p.pick("P")
	p.says("Play again", "Single match")
	assert.NotContains(t, p.Words(), "tournament")
	p.restart().says("Single match")
}

func TestTheScoreWaitsForTheClashAndADoubleClickPlaysOnce(t *testing.T) {
	p := sit(t, t.TempDir(), seeded)
	test.Tap(p.card(dragons.Plant))
	test.Tap(p.card(dragons.Plant))
	p.says("0 – 0")
	p.Key(fyne.KeySpace)
	p.says("1 – 0")
	assert.Len(t, p.screen.session.Moves(), 1)
}

// matchesKnown is how many matches the master's file holds, and how many it knew as this game began.
func (p player) matchesKnown() [2]int {
	memory, err := notebook.Open(p.Env.Store).Recall()
	require.NoError(p.t, err)
	return [2]int{memory.Matches(), p.screen.session.Game().View().Remembered}
}

func TestTheMasterTellsAHabitRemembersItAndCanForget(t *testing.T) {
	p := sit(t, t.TempDir(), kit.Launch{})
	choose(p, theMaster)
	choose(p, dragons.FirstTo(10))
	p.pickUntilOver("P")
	played := len(p.screen.session.Moves())
	habit := fmt.Sprintf("You favour your Plant dragon: %d times of %d.", played, played)
	p.says("Sorry - I win the tournament!", habit)

	p = p.restart()
	p.says(habit)
	p.Tap("Play again")
	p.says(fmt.Sprintf("remembers your last %d matches.", played))
	assert.Equal(t, [2]int{played, played}, p.matchesKnown())
	p.Tap("Forget me")
	p.Tap("Cancel")
	assert.Equal(t, [2]int{played, played}, p.matchesKnown())
	p.Tap("Forget me")
	p.Tap("Forget me")
	assert.Zero(t, p.matchesKnown())
	p = p.restart()
	p.says("Knows how people play")
	assert.NotContains(t, p.Words(), "remembers")
}

func TestTheNextStartShowsTheSamePositionAndTheSameDragonFaceDown(t *testing.T) {
	p := sit(t, t.TempDir(), seeded)
	assert.Empty(t, p.Env.Store.Current(record.Dragons), "nothing is saved before the first move")
	p.pick("PF")
	before := p.Words()
	p = p.restart()
	assert.Equal(t, before, p.Words())
	p.pick("F")
	p.says("I chose: Fire dragon")
}

func TestAResultStaysUntilThePlayerMovesOn(t *testing.T) {
	p := sit(t, t.TempDir(), kit.Launch{})
	choose(p, dragons.Format{})
	p.pick("W")
	before := p.Words()
	p = p.restart()
	assert.Equal(t, before, p.Words())
	p.Tap("Play again")
	assert.NotContains(t, p.restart().Words(), "Play again")
}

func TestAGameLeftBehindCanBeResumedAndResigned(t *testing.T) {
	p := sit(t, t.TempDir(), seeded)
	assert.False(t, p.screen.CanResign())
	p.pick("P")
	path := p.Env.Store.Current(record.Dragons)
	choose(p, theMaster)
	p.Tap("Leave it")
	assert.Equal(t, []string{"The unfinished game is kept in History."}, p.Notices)

	require.NoError(t, p.screen.Resume(path))
	p.says("1 – 0")
	p.Tap("Resign")
	p.Tap("Resign")
	p.says("You resigned")
	p.Env.Store.Wait()
	saved, err := record.ReadFile(path)
	require.NoError(t, err)
	assert.True(t, saved.Resigned)
	assert.Error(t, p.screen.Resume(path+".missing"))
}

func TestAReplayStepsBothWaysAndStartsPractice(t *testing.T) {
	p := sit(t, t.TempDir(), seeded)
	p.pick("PFFF")
	p.Tap("Replay")
	p.says("0 of 4", "0 – 0")
	p.Key(fyne.KeyF)
	p.pick("F")
	p.says("0 of 4", "0 – 0")
	p.Key(fyne.KeySpace)
	p.Clock.Settle()
	p.says("4 of 4", "Congratulations")
	p.Key(fyne.KeyLeft, fyne.KeyLeft)
	p.says("Water defeats Fire - you lose!", "1 – 1")

	p.Tap("Play from here")
	p.pick("W")
	p.says("practice", "Water defeats Fire - you win!", "Congratulations")
	p.Tap("Replay")
	p.Tap("Play from the start")
	p.pick("W")
	p.says("practice", "I chose: Water dragon", "0 – 0")
}

func TestClosingAReplayGoesBackToTheGame(t *testing.T) {
	p := sit(t, t.TempDir(), seeded)
	p.pick("P")
	before, rec := p.Words(), p.screen.session.Record()
	rec.Moves = []record.Move{{Text: "None v Fire"}, {Text: "nonsense", Line: 9}}
	require.ErrorContains(t, p.screen.Replay(rec), "line 9")
	assert.False(t, p.screen.CanResign())
	p.Key(fyne.KeyRight, fyne.KeyEnd)
	p.says("You lose by default!")
	p.Key(fyne.KeyEscape)
	assert.Equal(t, before, p.Words())
}

func TestDamagedFilesAreNamedAndPlayGoesOn(t *testing.T) {
	p := sit(t, t.TempDir(), seeded)
	p.pick("PF")
	path := p.Env.Store.Current(record.Dragons)
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, []byte(strings.Replace(string(text), "Fire v", "Ice v", 1)), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(p.Env.Store.Dir(), notebook.File), []byte("{"), 0o600))

	p = p.restart()
	p.says("This game's file is damaged", path)
	p.Key(fyne.KeyEscape)
	p.says("1 – 0")
	choose(p, theMaster)
	p.Tap("Leave it")
	p.says("The master's memory is damaged")
	p.Key(fyne.KeyEscape, fyne.KeyF, fyne.KeySpace)
	p.says("You chose: Fire dragon")
}

func TestTypingPlaysADragonsNameOnceAndTellsOfAnyOtherWord(t *testing.T) {
	p := sit(t, t.TempDir(), seeded)
	p.Type("help")
	p.says("You have no dragon called “help”. Press F, P or W.")
	assert.Empty(t, p.screen.session.Moves())
	p.Key(fyne.KeyReturn)
	p.Type("plant")
	p.says("1 – 0", "Please select")
	p.Type("q")
	p.says("You have no dragon called “q”.")
	p.Clock.Advance(time.Second)
	p.Type("plant")
	p.says("Congratulations") // its n starts no new game
}

func TestAnotherLengthAsksBeforeItLeavesATournament(t *testing.T) {
	p := sit(t, t.TempDir(), seeded)
	p.pick("P")
	choose(p, dragons.FirstTo(5))
	p.says("Leave this tournament?")
	p.Key(fyne.KeyReturn)
	p.says("1 – 0")
	assert.Equal(t, dragons.FirstTo(2), p.screen.board.options.format.Selected())
	choose(p, dragons.FirstTo(5))
	p.Tap("Leave it")
	p.says("0 – 0", "First to 5")
}

func TestASeedPlayedBeforeIsPracticeAndResigningItCostsNothing(t *testing.T) {
	p := sit(t, t.TempDir(), seeded)
	p.pick("P")
	p.Tap("Resign")
	p.says("It will count as a loss")
	p.Env.Store.Wait()
	p = sit(t, p.Env.Store.Dir(), seeded)
	p.pick("P")
	p.says("First to 2 · practice")
	p.Tap("Resign")
	p.says("will not count as a loss")
}

// meeting starts a seeded game against one of the opponents.
func meeting(t *testing.T, who opponent, format dragons.Format) player {
	world := kittest.New(t)
	opponentSetting.Set(world.Env.Settings, who)
	formatSetting.Set(world.Env.Settings, format.String())
	p := player{world, t, New(world.Env)}
	world.Show(p.screen, seeded)
	return p
}

func TestBeatingALadderRivalTellsItsHabitAndOpensTheNext(t *testing.T) {
	p := meeting(t, theLadder, dragons.Format{})
	p.says("Rival 1 of 8: Blaze", "Win 10 before losing 5")
	p.Tap("Choose a rival")
	assert.Equal(t, 7, strings.Count(p.Words(), "Locked"))
	assert.NotContains(t, p.Words(), "always send Fire")
	p.Key(fyne.KeyEscape)
	p.pickUntilOver("W")
	p.says("My habit: I nearly always send Fire.", "Next on the ladder: Willa.")
	p.Tap("Next rival")
	p.says("Rival 2 of 8: Willa")

	p.Env.Store.Wait()
	require.NoError(t, os.RemoveAll(filepath.Join(p.Env.Store.Dir(), "cache")))
	p = p.restart()
	p.says("Rival 2 of 8: Willa")
	p.pick("F")
	p.screen.Resign()
	p.Key(fyne.KeyN)
	p.says("Rival 2 of 8: Willa")
	p.Tap("Choose a rival")
	p.says("always send Fire")
	test.Tap(kittest.Find[*kit.Button](kittest.Front(p.Window.Canvas()))[0])
	p.says("Rival 1 of 8: Blaze")
}

func TestTheMasterShowsItsGuessOnlyAfterTheThrow(t *testing.T) {
	p := meeting(t, theMaster, dragons.FirstTo(10))
	p.screen.board.log.showGuess.Toggle()
	assert.NotContains(t, p.Words(), "I expected")
	p.pick("PPPPPP")
	p.says("I expected Plant", "You favour your Plant dragon: 5 times of 5.")
	p.screen.board.log.showGuess.Toggle()
	assert.NotContains(t, p.Words(), "I expected")
}

func TestAnotherLanguageTakesOverInMidGame(t *testing.T) {
	p := sit(t, t.TempDir(), kit.Launch{})
	choose(p, theMaster)
	choose(p, dragons.FirstTo(5))
	guessSetting.Set(p.Env.Settings, true)
	p.pick("PP")
	p.screen = p.SetLanguage(lang.Pseudo()).(*Screen)
	p.AssertTranslated()
	p.Type("q")
	p.AssertTranslated()
	p.pickUntilOver("P")
	p.AssertTranslated()
	assert.Len(t, p.screen.session.Moves(), p.matchesKnown()[0], "each match is learnt once")

	p.screen.watch(p.screen.session)
	p.Key(fyne.KeyRight, fyne.KeyRight)
	p.Clock.Settle()
	p.AssertTranslated()
	p.screen = p.SetLanguage(lang.Printer{}).(*Screen)
	p.says("2 of ", "You chose: Plant dragon")
}

func TestEverySceneFitsTheSmallestWindow(t *testing.T) {
	for name, setUp := range map[string]func(*kittest.World){
		"larger text": func(w *kittest.World) { w.SetTheme(kit.Theme{Variant: kit.DarkVariant, LargerText: true}) },
		"long words":  func(w *kittest.World) { w.SetLanguage(lang.Pseudo()) },
	} {
		t.Run(name, func(t *testing.T) {
			world := kittest.New(t)
			setUp(world)
			guessSetting.Set(world.Env.Settings, true)
			screen := New(world.Env)
			world.Show(screen, kit.Launch{})
			for _, now := range longestScenes() {
				screen.board.show(now)
				for _, panel := range kittest.Find[*kit.Panel](screen.Content()) {
					require.LessOrEqual(t, panel.MinSize().Height, panel.Size().Height, kittest.Words(panel))
				}
				require.Empty(t, kittest.Clipped(screen.Content()))
			}
			screen.showLadder()
			assert.Empty(t, kittest.Clipped(kittest.Front(world.Window.Canvas())))
			if world.Env.Lang == lang.Pseudo() {
				world.AssertTranslated()
			}
		})
	}
}

func longestScenes() (scenes []scene) {
	habit := dragons.Habit{Cue: dragons.AfterTie, Reply: dragons.ToPredator, Times: 19, Chances: 22}
	matches := []dragons.Match{{Player: dragons.Water, Rival: dragons.Plant}}
	for _, now := range []scene{{}, {replaying: true}, {ended: true}, {ended: true, replaying: true}} {
		now.outcome, now.habit, now.expected = dragons.Win, &habit, &dragons.Expectation{Dragon: dragons.Water, Chance: 0.5, Evidence: habit}
		for _, rival := range []dragons.Rival{dragons.Dodger, dragons.Master} {
			now.View = dragons.View{Rival: rival, Format: dragons.LadderFormat(rival), Matches: matches}
			scenes = append(scenes, now)
		}
		now.Format, now.Remembered, now.Score, now.practice = dragons.FirstTo(10), 300, dragons.Score{Won: 10, Lost: 9, Tied: 10}, true
		scenes = append(scenes, now)
	}
	return append(scenes, scene{View: dragons.View{Rival: dragons.Doubler, Format: dragons.LadderFormat(dragons.Doubler)}, practice: true})
}

func BenchmarkClashFrame(b *testing.B) {
	world := kittest.New(b)
	screen := New(world.Env)
	world.Show(screen, seeded)
	world.Key(fyne.KeyF)
	for frame := 0; b.Loop(); frame++ {
		screen.board.arena.pose(float32(frame%45) / 45)
	}
}

func TestAGameThatTheOptionsCannotNameLeavesThemBlank(t *testing.T) {
	p := sit(t, t.TempDir(), seeded)
	session, err := dragons.NewSession(daily.Day(0).Duel())
	p.screen.begin(session, err)
	options := p.screen.board.options
	for _, label := range append(kittest.Find[*kit.Text](options.opponent), kittest.Find[*kit.Text](options.format)...) {
		assert.False(t, label.Style.Bold, "%s is shown as chosen", label.Text)
	}
	options.opponent.Choose(randomRival)
	p.says("Random Rival")
}
