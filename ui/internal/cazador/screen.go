// Package cazador is El Cazador's tab.
//
// The [Screen] shows one of three things: the lobby, where a hunt is set up; a hunt; or a replay.
// The last two share one stage. It holds no rule: clicks and keys become moves of package
// saloon/game/cazador, and what comes back is drawn. Hints and odds are worked out off the UI thread.
package cazador

import (
	"errors"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/cazador"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// What the tab remembers between starts.
var (
	sizeSetting   = kit.Setting[cazador.Size]{Key: "cazador.size", Default: cazador.MinSize}
	nameSetting   = kit.Setting[string]{Key: "cazador.name"}
	fairSetting   = kit.Setting[bool]{Key: "cazador.fair", Default: true}
	oddsSetting   = kit.Setting[bool]{Key: "cazador.odds"}
	notifySetting = kit.Setting[bool]{Key: "cazador.notifications", Default: true}
	// stayingSetting says that the player has not left the latest hunt for the lobby.
	stayingSetting = kit.Setting[bool]{Key: "cazador.staying"}
)

// A page is what the screen is showing.
type page int

const (
	inLobby page = iota
	inHunt
	inReplay
)

// Screen is the tab. It implements [kit.GameScreen].
type Screen struct {
	env      kit.Env
	content  *fyne.Container
	lobby    *lobby
	stage    *stage
	controls *controls
	guide    *guide // nil until it is first opened

	page   page
	active bool
	hunt   *hunt // nil until there has been one
	replay *replay
	watch  stopwatch
	// column is an x that was typed alone, and waits for its y.
	column int

	// The odds on show, and the work on the next odds and on a hint.
	odds               *cazador.Odds
	counting, thinking kit.Cancel
	// eager says that Enter came before the hint did. It is meant for the hint's square, not the cursor's.
	eager bool
}

// New returns the tab, at its lobby.
func New(env kit.Env) *Screen {
	s := &Screen{env: env}
	s.watch = stopwatch{scheduler: env.Scheduler, tick: s.tick}
	s.lobby, s.controls = newLobby(s), newControls(s)
	s.stage = newStage(newBoard(s.stepOn, s.mark), s.controls.card, s.newReplayBar())
	s.stage.page.Hide()
	s.content = container.NewStack(s.lobby.page, s.stage.page)
	oddsSetting.Observe(env.Settings, s.switchOdds)
	notifySetting.Observe(env.Settings, func(bool) { s.draw() })
	return s
}

// Content implements [kit.Screen].
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// SetActive implements [kit.Screen]. The clock runs only while the screen is active.
func (s *Screen) SetActive(active bool) {
	if s.active = active; !active {
		s.env.Motion.Skip()
		s.stage.bar.Pause()
	}
	s.runClock()
}

// Start implements [kit.GameScreen].
func (s *Screen) Start(launch kit.Launch) {
	if launch.Seeded {
		s.begin(launch.Seed)
		return
	}
	saved, err := store.Resume(s.env.Store, record.Cazador, cazador.OpenSession)
	switch {
	case errors.Is(err, store.ErrNoGame):
	case err != nil:
		s.env.Tell("The last hunt cannot be opened", err.Error())
	case !saved.Session.Over() || stayingSetting.Get(s.env.Settings):
		s.resume(saved)
	}
}

// NewGame implements [kit.GameScreen]. A hunt in progress stays saved, and can be gone back to.
func (s *Screen) NewGame() { s.turnTo(inLobby) }

// CanResign implements [kit.GameScreen].
func (s *Screen) CanResign() bool { return s.hunting() && s.hunt.session.Step() > 0 }

// Resign implements [kit.GameScreen].
func (s *Screen) Resign() {
	if s.CanResign() {
		s.env.Motion.Skip()
		s.hunt.session.Resign()
		s.moved([]cazador.Event{cazador.Ended{Outcome: cazador.Lost}})
	}
}

// Resume implements [kit.GameScreen].
func (s *Screen) Resume(path string) error {
	// The file may be that of the hunt on show, which must finish writing to it first.
	s.setClock(false)
	defer s.runClock()
	s.env.Store.Wait()
	saved, err := store.Load(path, cazador.OpenSession)
	if err != nil {
		return err
	}
	s.env.Store.Continue(saved.Session, path)
	s.resume(saved)
	return nil
}

func (s *Screen) resume(saved store.Saved[*cazador.Session]) {
	if played := playedOn(saved.Session, s.env.Store); played > cazador.Played(saved.Session) {
		cazador.SetPlayed(saved.Session, played)
	}
	s.open(&hunt{session: saved.Session, kept: true})
	if saved.Damage != nil {
		s.env.Tell("This hunt's file is damaged", text.Damaged(saved.Damage))
	}
}

// beginAny starts a hunt on a board that nobody has seen.
func (s *Screen) beginAny() { s.begin(rand.Uint64()) }

// begin starts the hunt that the lobby describes.
func (s *Screen) begin(seed uint64) {
	session, err := cazador.NewSession(s.lobby.setup(seed))
	if err != nil {
		s.env.Tell("The hunt cannot start", err.Error())
		return
	}
	s.open(&hunt{session: session})
}

func (s *Screen) practise(session *cazador.Session) { s.open(&hunt{session: session}) }

func (s *Screen) open(h *hunt) {
	s.setClock(false) // the old hunt keeps its time
	h.recall()
	s.hunt = h
	s.watch.reset(cazador.Played(h.session))
	s.stage.board.point(nowhere)
	s.turnTo(inHunt)
}

// goBack returns to the hunt that a replay or the lobby came over, if there is one.
func (s *Screen) goBack() {
	if s.hunt == nil {
		s.turnTo(inLobby)
		return
	}
	s.turnTo(inHunt)
}

func (s *Screen) turnTo(to page) {
	s.env.Motion.Skip()
	s.stage.bar.Pause()
	s.dropHint()
	kit.Unfocus(s.content)
	s.page, s.odds = to, nil
	s.noteStaying()
	s.askColumn(0)
	s.runClock()
	kit.SetVisible(s.lobby.page, to == inLobby)
	kit.SetVisible(s.stage.page, to != inLobby)
	s.lobby.offerReturn(s.hunt != nil && !s.hunt.session.Over())
	s.stage.setReplaying(to == inReplay)
	s.draw()
	s.countOdds()
}

// noteStaying tells the next start whether to show the saved hunt even if it has ended.
func (s *Screen) noteStaying() {
	stayingSetting.Set(s.env.Settings, s.page != inLobby && s.hunt != nil && s.hunt.kept)
}

// hunting reports whether an unfinished hunt is on show.
func (s *Screen) hunting() bool { return s.page == inHunt && !s.hunt.session.Over() }

// draw brings the stage up to date with the hunt or the replay.
func (s *Screen) draw() {
	var sc scene
	var callout note
	var t *telling
	switch s.page {
	case inLobby:
		return
	case inHunt:
		sc, callout, t = s.hunt.scene(), s.hunt.calloutNow(), &s.hunt.telling
		s.controls.show(s.hunt.session.Over())
		s.showTime(s.watch.elapsed())
	case inReplay:
		sc, callout, t = s.replay.scene(), s.replay.callout(), &s.replay.telling
		s.showTime(cazador.Played(s.replay.session))
	}
	if sc.view.Outcome == cazador.Hunting {
		sc.odds = s.odds
	}
	s.stage.show(sc, callout, t.notes(sc.view, notifySetting.Get(s.env.Settings)))
}
