package dragons

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/dragons"
	"saloon/game/dragons/notebook"
	"saloon/game/record"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
	"saloon/ui/internal/kit/sound"
	"saloon/ui/internal/text/dragonstext"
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
	p.says(dragonstext.Question, dragonstext.NoMatches, "0 – 0", "First to 2")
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
	p.says("0 – 0", dragonstext.NoMatches)
	assert.Empty(t, p.Notices)
}

func TestATournamentIsLostByKeys(t *testing.T) {
	p := sit(t, t.TempDir(), seeded)
	p.Key(fyne.KeyTab, fyne.KeySpace) // Fire is the first stop
	p.Key(fyne.KeyF, fyne.KeyW)       // the second key ends the game, and the third is too late
	p.says("Out of 2 matches you won 0, I won 2, and we tied 0.", "Sorry - I win the tournament!")
	p.Key(fyne.KeyReturn)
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
		p.says(dragonstext.Score(score))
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

func TestTheMasterTellsAHabitRemembersItAndCanForget(t *testing.T) {
	p := sit(t, t.TempDir(), kit.Launch{})
	choose(p, dragons.Master)
	choose(p, dragons.FirstTo(10))
	for kittest.FindButton(p.screen.Content(), "Play again") == nil {
		p.pick("P")
	}
	p.says("Sorry - I win the tournament!", "You favour your Plant dragon")

	p = p.restart()
	p.says("You favour your Plant dragon")
	p.Tap("Play again")
	p.says("remembers your last")
	p.Tap("Forget me")
	p.Tap("Forget me")
	p.says("learns your habits")
	p.restart().says("learns your habits")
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
	choose(p, dragons.Master)
	assert.Equal(t, []string{dragonstext.LeftBehind}, p.Notices)

	require.NoError(t, p.screen.Resume(path))
	p.says("1 – 0")
	p.Tap("Resign")
	p.Tap("Resign")
	p.says(dragonstext.Resigned)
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
	p.Tap("Same deal again")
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
	p.says(dragonstext.DamagedGame, path)
	p.Key(fyne.KeyEscape)
	p.says("1 – 0")
	choose(p, dragons.Master)
	p.says(dragonstext.DamagedMemory)
	p.Key(fyne.KeyEscape, fyne.KeyF, fyne.KeySpace)
	p.says("You chose: Fire dragon")
}

func TestNothingOverflowsTheSmallestWindowWithLargerText(t *testing.T) {
	p := sit(t, t.TempDir(), kit.Launch{})
	p.SetTheme(kit.Theme{Variant: kit.DarkVariant, LargerText: true})
	for _, now := range []scene{{}, {replaying: true}, {ended: true}, {ended: true, replaying: true}} {
		now.View = dragons.View{
			Rival: dragons.Master, Format: dragons.FirstTo(10), Remembered: 300,
			Matches: []dragons.Match{{Player: dragons.Water, Rival: dragons.Plant}},
			Score:   dragons.Score{Won: 10, Lost: 9, Tied: 10},
		}
		now.outcome, now.practice = dragons.Win, true
		now.habit = &dragons.Habit{Cue: dragons.AfterTie, Reply: dragons.ToPredator, Times: 19, Chances: 22}
		p.screen.board.show(now)
		for _, panel := range kittest.Find[*kit.Panel](p.screen.Content()) {
			assert.Equal(t, panel.Size(), panel.Size().Max(panel.MinSize()), kittest.Words(panel))
		}
		for _, text := range kittest.Find[*kit.Text](p.screen.Content()) {
			if text.Fit != kit.Wrap && text.Text != "" {
				assert.LessOrEqual(t, text.NaturalWidth(), text.Size().Width, text.Text)
			}
		}
	}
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
