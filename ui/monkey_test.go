package ui

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

var (
	monkeySteps = flag.Int("monkey.steps", 1200, "how many inputs the monkey sends")
	monkeySeed  = flag.Uint64("monkey.seed", 1, "the seed of the monkey's inputs")
)

// probeEvery is how many inputs pass between checks that the game in front can still be played.
const probeEvery = 100

// TestMonkey sends seeded inputs to the real screens. The games that they deal are not all seeded,
// so a failure prints the latest inputs as well.
func TestMonkey(t *testing.T) {
	m := &monkey{rig: newRig(t, t.TempDir(), tabs()), random: rand.New(rand.NewPCG(*monkeySeed, 0)), probes: map[tabName]int{}}
	workers := &threaded{Scheduler: m.clock, random: m.random}
	m.scheduler = workers
	m.open(Options{Players: new(8), Seed: monkeySeed})
	finished := false
	defer func() {
		workers.Wait()
		if !finished || t.Failed() {
			t.Logf("the latest of %d inputs:\n%s", len(m.log), strings.Join(m.log[max(0, len(m.log)-25):], "\n"))
		}
	}()
	for step := 1; step <= *monkeySteps; step++ {
		m.act()
		m.clock.Advance(time.Duration(m.random.ExpFloat64() * float64(250*time.Millisecond)))
		m.stayHome()
		if step%probeEvery == 0 {
			m.probe()
		}
	}
	m.Close()
	finished = true
	games, err := m.store.Games()
	require.NoError(t, err)
	for _, path := range games {
		file, err := readFile(path)
		require.NoError(t, err)
		require.NoError(t, file.damage)
	}
	assert.NotEmpty(t, games)
	t.Logf("%d inputs left %d sound games; checks for a stuck game: %v", *monkeySteps, len(games), m.probes)
}

// threaded runs background work on real goroutines, for the race detector to see, and hands each
// result back after a few more inputs.
type threaded struct {
	*kittest.Scheduler
	sync.WaitGroup
	random *rand.Rand
}

func (s *threaded) Go(work func(context.Context) func()) kit.Cancel {
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan func(), 1)
	s.WaitGroup.Go(func() { result <- work(ctx) })
	drop := s.After(time.Duration(s.random.IntN(300))*time.Millisecond, func() {
		if done := <-result; done != nil {
			done()
		}
	})
	return func() {
		cancel()
		drop()
	}
}

type monkey struct {
	*rig
	random *rand.Rand
	log    []string
	probes map[tabName]int
}

func pick[T any](m *monkey, among []T) T { return among[m.random.IntN(len(among))] }

func (m *monkey) note(format string, args ...any) {
	m.log = append(m.log, string(m.current.name)+": "+fmt.Sprintf(format, args...))
}

func (m *monkey) act() {
	switch roll := m.random.IntN(100); {
	case roll < 45:
		m.click()
	case roll < 88:
		m.key()
	case roll < 91:
		m.write()
	case roll < 95:
		m.command()
	case roll < 98 && len(m.sheets) == 0:
		t := pick(m, m.tabs)
		m.note("tab %s", t.name)
		test.Tap(m.frame.handles[t])
	default:
		size := smallestWindow.AddWidthHeight(float32(m.random.IntN(3)*450), float32(m.random.IntN(3)*200))
		m.note("resize %v", size)
		m.window.Resize(size)
	}
}

// click aims at something that takes clicks, and hits whatever is on top there.
func (m *monkey) click() {
	root := kittest.Front(m.canvas())
	if len(m.sheets) == 0 && m.random.IntN(20) > 0 {
		root = m.current.page
	}
	target := root
	if all := kittest.Find[fyne.Tappable](root); len(all) > 0 {
		target = pick(m, all).(fyne.CanvasObject)
	}
	within := fyne.NewPos(target.Size().Width*m.random.Float32(), target.Size().Height*m.random.Float32())
	at := m.app.Driver().AbsolutePositionForObject(target).Add(within)
	m.note("click %T %.30q at %v", target, kittest.Words(target), at)
	test.MoveMouse(m.canvas(), at)
	secondary, hasSecondary := target.(fyne.SecondaryTappable)
	switch roll := m.random.IntN(10); {
	case roll < 2 && hasSecondary:
		secondary.TappedSecondary(&fyne.PointEvent{Position: within, AbsolutePosition: at})
	case roll < 3:
		test.TapCanvas(m.canvas(), at)
		m.stayHome()
		test.TapCanvas(m.canvas(), at)
	default:
		test.TapCanvas(m.canvas(), at)
	}
}

var monkeyKeys = strings.Fields("Return Return Return Return Return Return Return KP_Enter Space Space Escape Escape " +
	"Tab Tab Left Left Right Right Up Down Home End Prior Next BackSpace Delete 1 2 3 4 5 6 7 8 " +
	"A B C D E F F G H H I J K L M N O P P Q R S T U V W W X Y Z / " + string(desktop.KeyShiftLeft))

func (m *monkey) key() {
	key := pick(m, monkeyKeys)
	m.note("key %s", key)
	m.press(fyne.KeyName(key))
	if len(key) == 1 {
		m.typeText(strings.ToLower(key))
	}
}

func (m *monkey) write() {
	text := pick(m, []string{"3,4", "99999999999999999999,1", "hint", "exit", "Ана 李 \"x\"", strings.Repeat("Wyatt ", 12)})
	m.note("type %.20q", text)
	m.typeText(text)
}

func (m *monkey) typeText(text string) {
	for _, r := range text {
		if focused := m.canvas().Focused(); focused != nil {
			focused.TypedRune(r)
		} else {
			m.routeRune(r)
		}
	}
}

func (m *monkey) command() {
	if item := pick(m, m.menuItems()); item.Action != nil && !item.IsQuit {
		m.note("menu %s", item.Label)
		item.Action()
	}
}

// stayHome keeps the monkey from reading or writing files outside its own folder, and off the network.
func (m *monkey) stayHome() {
	if len(m.sheets) == 0 {
		return
	}
	title := m.sheets[len(m.sheets)-1].Dialog().Title
	if slices.ContainsFunc(forbidden, func(key lang.Key) bool { return m.lang.Say(key) == title }) {
		m.press(fyne.KeyEscape)
	}
}

var forbidden = []lang.Key{"app.open-title", "app.export-title", "online.host-title", "online.join-title"}

// onward is keys that sooner or later make a move in each game.
var onward = map[tabName][]fyne.KeyName{
	"bang":    {fyne.KeyReturn, fyne.KeyRight, fyne.KeyReturn, fyne.KeyS}, // with no suggested move, Enter needs a choice first
	"cazador": {hintSign, fyne.KeyReturn},
	"dragons": {fyne.KeyEscape, fyne.KeyW, fyne.KeyEscape, fyne.KeyF}, // Escape ends a typed word
}

// probe checks that Escape closes every dialog and menu, and that the game in front is not stuck: a game in
// progress takes a move, and otherwise a new one can be started.
func (m *monkey) probe() {
	m.note("probe")
	for range m.canvas().Overlays().List() {
		m.press(fyne.KeyEscape)
	}
	require.Empty(m.t, m.canvas().Overlays().List(), "Escape did not close:\n%s", m.words())
	m.canvas().Unfocus()
	assert.Equal(m.t, kit.ScreenSize, m.current.page.MinSize().Max(kit.ScreenSize), "%s outgrew the window", m.current.name)
	paintPictures(m.current.page)
	game, ok := m.screen().(kit.GameScreen)
	if !ok {
		return
	}
	m.probes[m.current.name]++
	if !game.CanResign() {
		m.choose(m.lang.Say("app.menu-new"))
	}
	before := m.savedMoves()
	for try := 0; m.savedMoves() == before; try++ {
		require.Less(m.t, try, 60, "the game is stuck:\n%s", m.words())
		for _, key := range onward[m.current.name] {
			m.press(key)
			m.clock.Advance(2 * time.Second)
		}
	}
}

// savedMoves describes how far the current game has come on the disk.
func (r *rig) savedMoves() string {
	r.store.Wait()
	path := r.store.Current(record.Kind(r.current.name))
	content, _ := os.ReadFile(path) // there may be no game yet
	rec, _ := record.Parse(content)
	return fmt.Sprint(path, len(rec.Moves))
}

// paintPictures does the part of a frame that the test driver leaves out and that is ours.
func paintPictures(root fyne.CanvasObject) {
	for _, raster := range kittest.Find[*canvas.Raster](root) {
		raster.Generator(int(raster.Size().Width), int(raster.Size().Height))
	}
}
