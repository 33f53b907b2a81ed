package bang

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/match"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/internal/bang/playing"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
	"saloon/ui/internal/text/bangtext"
)

// player sits at the screen. Their clicks land on the canvas, on whatever is on top there.
type player struct {
	*kittest.World
	t      testing.TB
	screen *Screen
}

func sitDown(t testing.TB, launch kit.Launch) *player { return sitDownIn(t, kittest.New(t), launch) }

func sitDownIn(t testing.TB, world *kittest.World, launch kit.Launch) *player {
	p := &player{World: world, t: t, screen: New(world.Env)}
	world.Show(p.screen, launch)
	return p
}

// dealt starts a game against easy bots, and waits for the first question.
func dealt(t testing.TB, speed kit.Speed, options host.Options) *player {
	p := sitDown(t, kit.Launch{Speed: speed})
	options.Level = ai.Easy
	p.screen.deal(options)
	p.begin()
	return p
}

// set resumes a saved game of five, in which the person has seat 0 and the turn. They are the Deputy,
// and then come the Sheriff, two Outlaws and the Renegade.
func set(t testing.TB, speed kit.Speed, arrange func(chairs []bang.Chair), moves string) *player {
	p := resumed(t, speed, arrange, moves)
	p.begin()
	return p
}

// resumed is [set] at the moment that the window opens.
func resumed(t testing.TB, speed kit.Speed, arrange func(chairs []bang.Chair), moves string) *player {
	return resumedFrom(t, speed, fiveStrangers(arrange), moves)
}

func fiveStrangers(arrange func(chairs []bang.Chair)) bang.Setup {
	setup := bang.Setup{Seed: 1}
	for _, role := range []roles.Role{roles.Deputy, roles.Sheriff, roles.Outlaw, roles.Outlaw, roles.Renegade} {
		setup.Chairs = append(setup.Chairs, bang.Chair{Role: role, Character: characters.Plain, Driver: ai.Easy.Driver()})
	}
	setup.Chairs[0].Driver = bang.Person
	if arrange != nil {
		arrange(setup.Chairs)
	}
	return setup
}

func resumedFrom(t testing.TB, speed kit.Speed, setup bang.Setup, moves string) *player {
	session, err := bang.NewSession(setup)
	require.NoError(t, err)
	for text := range strings.FieldsFuncSeq(strings.TrimSpace(moves), func(r rune) bool { return r == ',' }) {
		move, err := bang.ParseMove(text)
		require.NoError(t, err)
		_, err = session.Play(session.Step(), move)
		require.NoError(t, err)
	}
	world := kittest.New(t)
	require.NoError(t, world.Env.Store.Keep(session).Wait())
	return sitDownIn(t, world, kit.Launch{Speed: speed})
}

// wait lets the screen do all that it can by itself, and then a person's moment more.
func (p *player) wait() {
	p.t.Helper()
	require.True(p.t, p.Clock.Settle(), "the screen never came to rest")
	p.Clock.Advance(time.Second / 2)
}

func (p *player) scene() table.Scene { return p.screen.table.Scene.Get() }

// shown returns what the presenter makes of the scene.
func (p *player) shown() present.Table { return p.screen.table.Presenter().Table(p.scene().Choice) }

var english = bangtext.In(lang.Printer{})

func (p *player) words() bangtext.Narrator { return p.screen.table.Presenter().Words() }

func (p *player) game() *playing.Game {
	game, ok := p.screen.playing()
	require.True(p.t, ok, "no game is in front")
	return game
}

func (p *player) now() *match.Snapshot { return p.game().Snapshot() }

// adviser is a coach of the test's own, for the game as it was last saved.
func (p *player) adviser() *host.Adviser {
	game, err := host.Resume(p.saved())
	require.NoError(p.t, err)
	return game.Adviser()
}

// begin puts the role card away, and waits for the first question.
func (p *player) begin() {
	p.wait()
	if p.scene().Deal.Open {
		p.Key(fyne.KeyReturn)
		p.wait()
	}
}

func (p *player) over() bool { return p.shown().Result != nil }

// Words returns the visible text, with each label whole however it wraps.
func (p *player) Words() string {
	var lines []string
	kittest.Walk(kittest.Front(p.Window.Canvas()), func(object fyne.CanvasObject) bool {
		switch text := object.(type) {
		case *kit.Label:
			lines = append(lines, text.Words())
		case *kit.Text:
			lines = append(lines, text.Text)
		default:
			return true
		}
		return false
	})
	return strings.Join(lines, "\n")
}

func (p *player) log() string {
	var lines []string
	for _, line := range p.screen.table.Log.Lines() {
		lines = append(lines, line.Words)
	}
	return strings.Join(lines, "\n")
}

func (p *player) saved() *bang.Session {
	p.t.Helper()
	saved, err := store.Load(p.Env.Store.Current(record.Bang), bang.OpenSession)
	require.NoError(p.t, err)
	return saved.Session
}

// find returns the visible spot, stop or button of a name, or nil.
func (p *player) find(name string) (found fyne.CanvasObject) {
	kittest.Walk(kittest.Front(p.Window.Canvas()), func(object fyne.CanvasObject) bool {
		switch o := object.(type) {
		case *kit.ClickArea:
			if o.Name == name {
				found = o
			}
		case *kit.TabStop:
			if o.Name == name {
				found = o
			}
		case *kit.Button:
			if o.Label == name {
				found = o
			}
		}
		return true
	})
	return found
}

func (p *player) centre(name string) fyne.Position {
	p.t.Helper()
	object := p.find(name)
	if object == nil {
		require.Failf(p.t, "nothing to click", "no %q among:\n%s", name, p.Words())
	}
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
	return at.AddXY(object.Size().Width/2, object.Size().Height/2)
}

func (p *player) clickAt(at fyne.Position) { test.TapCanvas(p.Window.Canvas(), at) }

func (p *player) click(name ...any) {
	p.t.Helper()
	p.clickAt(p.centre(fmt.Sprint(name...)))
}

// make plays a move with the mouse alone, and goes ahead in spite of any warning.
func (p *player) make(move bang.Move) {
	p.t.Helper()
	view, step := p.scene().View, p.now().Step
	if view.Ask == bang.AskKeep {
		for die := range (p.scene().Choice.Marked ^ move.Dice()).Each() {
			p.click("die ", die)
		}
	}
	if view.Ask == bang.AskHaunt && view.Dice[0] != view.Dice[1] {
		p.click("die ", slices.Index(view.Dice[:], move.Face()))
	}
	if p.screen.table.Presenter().Targets().Has(move.Seat()) {
		p.click("seat ", move.Seat())
	} else {
		p.click(p.words().Answer(&view, move))
	}
	if p.Clock.Advance(0); p.Dialog() != nil {
		p.Tap(p.Env.Lang.Say("table-window.do-it-anyway"))
	}
	require.Greater(p.t, p.now().Step, step, "%v was not taken", move)
	p.wait()
}

// playOut answers at random until the game ends, and calls check at each question.
func (p *player) playOut(seed uint64, check func()) {
	p.t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	for !p.over() {
		check()
		if gotIt := p.Env.Lang.Say("table-window.got-it"); p.find(gotIt) != nil {
			p.click(gotIt)
			p.wait()
			continue
		}
		view := p.scene().View
		legal := view.Legal()
		p.make(legal[random.IntN(len(legal))])
	}
}

// enterOut presses Enter until the game ends.
func (p *player) enterOut() {
	for !p.over() {
		step := p.now().Step
		p.Key(fyne.KeyReturn)
		p.wait()
		require.Greater(p.t, p.now().Step, step, "Enter did not move the game on")
	}
}
