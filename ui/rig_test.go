package ui

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// rig is the shell on Fyne's test driver, with time that the test steps.
type rig struct {
	*Window
	t      testing.TB
	clock  *kittest.Scheduler
	posted chan func()
}

// newRig returns a shell that has yet to be opened.
func newRig(t testing.TB, dir string, tabs []*tab) *rig {
	r := &rig{t: t, clock: kittest.NewScheduler(), posted: make(chan func(), 1)}
	r.Window = &Window{
		app: kittest.NewApp(), store: store.Open(dir), scheduler: r.clock, halt: func() {}, tabs: tabs,
		listen: kittest.Loopback, post: func(do func()) { r.posted <- do },
	}
	t.Cleanup(func() { r.window.Close() })
	return r
}

func (r *rig) canvas() fyne.Canvas { return r.window.Canvas() }
func (r *rig) words() string       { return kittest.Words(kittest.Front(r.canvas())) }

// hintSign stands among keys for the character that asks El Cazador for a hint.
const hintSign fyne.KeyName = "?"

func (r *rig) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		if kittest.Press(r.canvas(), key); key == hintSign {
			r.routeRune('?')
		}
	}
}

func (r *rig) tap(label string) {
	r.t.Helper()
	button := kittest.FindButton(kittest.Front(r.canvas()), label)
	require.NotNil(r.t, button, "no button says %q among:\n%s", label, r.words())
	test.Tap(button)
}

func (r *rig) menuItems() (items []*fyne.MenuItem) {
	for _, menu := range r.window.MainMenu().Items {
		items = append(items, menu.Items...)
	}
	return items
}

func (r *rig) choose(label string) {
	r.t.Helper()
	for _, item := range r.menuItems() {
		if name, _, _ := strings.Cut(item.Label, "  ("); name == label {
			item.Action()
			return
		}
	}
	require.FailNow(r.t, "no menu has "+label)
}

// diary is what stand-in screens were told, in order.
type diary []string

// take returns the entries since it was last called.
func (d *diary) take() (entries []string) {
	entries, *d = *d, nil
	return entries
}

// standIn is a game's screen that only takes notes.
type standIn struct {
	name  tabName
	diary *diary
}

func (s standIn) note(format string, args ...any) {
	*s.diary = append(*s.diary, string(s.name)+" "+fmt.Sprintf(format, args...))
}

func (s standIn) Content() fyne.CanvasObject { return kit.NewButton(string(s.name), nil) }
func (s standIn) SetActive(active bool)      { s.note("active %v", active) }
func (s standIn) Key(key fyne.KeyName)       { s.note("key %s", key) }
func (s standIn) KeyUp(key fyne.KeyName)     { s.note("up %s", key) }
func (s standIn) Rune(r rune)                { s.note("rune %c", r) }
func (s standIn) Start(launch kit.Launch)    { s.note("start %v", launch) }
func (s standIn) NewGame()                   { s.note("new game") }
func (s standIn) CanResign() bool            { return s.name == "bang" }
func (s standIn) Resign()                    { s.note("resign") }
func (s standIn) Undo()                      { s.note("undo") }
func (s standIn) Lesson()                    { s.note("lesson") }
func (s standIn) Close()                     { s.note("close") }

func (s standIn) Resume(path string) error {
	rec, err := record.ReadFile(path)
	s.note("resume %d moves", len(rec.Moves))
	return err
}

func (s standIn) Replay(rec record.Record) error {
	if len(rec.Moves) == 0 {
		return errors.New("nothing to replay")
	}
	s.note("replay %d moves", len(rec.Moves))
	return nil
}

// openStandIns opens the shell over two stand-in games.
func openStandIns(t *testing.T, dir string, options Options) (*rig, *diary) {
	told := &diary{}
	var tabs []*tab
	for _, name := range []tabName{"bang", "dragons"} {
		tabs = append(tabs, newTab(name, lang.Key("app.tab-"+name), "", func(kit.Env) standIn { return standIn{name, told} }))
	}
	r := newRig(t, dir, tabs)
	r.open(options)
	return r, told
}
