// Package cazador is El Cazador's tab.
//
// The [Screen] shows one of three things: the lobby, where a hunt is set up; a hunt; or a replay.
// The last two share one page. It holds no rule: clicks and keys become moves of package
// saloon/game/cazador, and what comes back is drawn. Hints and odds are worked out off the UI thread.
package cazador

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"saloon/game/archive"
	"saloon/game/cazador"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
	"saloon/ui/internal/text/filetext"
)

// What the tab remembers between starts.
var (
	sizeSetting       = kit.Setting[cazador.Size]{Key: "cazador.size", Default: cazador.MinSize}
	nameSetting       = kit.Setting[string]{Key: "cazador.name"}
	fairSetting       = kit.Setting[bool]{Key: "cazador.fair", Default: true}
	difficultySetting = kit.Setting[cazador.Difficulty]{Key: "cazador.difficulty"}
	modeSetting       = kit.Setting[cazador.Mode]{Key: "cazador.mode"}
	oddsSetting       = kit.Setting[bool]{Key: "cazador.odds"}
	clearingsSetting  = kit.Setting[bool]{Key: "cazador.notifications", Default: true}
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
	words    text.Words
	content  *fyne.Container
	lobby    *lobby
	huntPage *huntPage
	controls *controls
	guide    *guide // nil until it is first opened

	page    page
	inSight bool
	hunt    *hunt // nil until there has been one
	replay  *replay
	watch   stopwatch
	// column is an x that was typed alone, and waits for its y.
	column int

	// What has been worked out about the position on show, and the work still under way.
	odds                                             *cazador.Odds
	bite                                             *cazador.Bite
	counting, thinking, explaining, ranking, listing kit.Cancel
	// stepWhenReady says that Enter came before the hint did. It is meant for the hint's square.
	stepWhenReady bool
}

// New returns the tab, at its lobby.
func New(env kit.Env) *Screen {
	s := &Screen{env: env, words: text.In(env.Lang)}
	s.watch = stopwatch{scheduler: env.Scheduler, tick: s.tick}
	s.lobby, s.controls = newLobby(s), newControls(s)
	board := newBoard(boardActions{step: s.stepOn, mark: s.mark, sweep: s.sweepAt, pointed: s.watch.wake})
	s.huntPage = newHuntPage(s, board)
	s.huntPage.page.Hide()
	s.content = container.NewStack(s.lobby.page, s.huntPage.page)
	oddsSetting.Observe(env.Settings, s.switchOdds)
	clearingsSetting.Observe(env.Settings, func(bool) { s.draw() })
	return s
}

// Rebuild implements [kit.Rebuilder].
func (s *Screen) Rebuild(env kit.Env) kit.Screen {
	for _, work := range []kit.Cancel{s.counting, s.thinking, s.explaining, s.ranking, s.listing} {
		work.Stop()
	}
	s.setClock(false)
	s.lobby.remember()
	next := New(env)
	next.hunt = s.hunt
	if s.hunt != nil {
		s.hunt.answer = note{}
		next.watch.reset(s.watch.elapsed())
	}
	if s.page == inReplay {
		next.watchAgain(s.replay.session)
		next.huntPage.bar.Seek(s.replay.step)
	} else {
		next.turnTo(s.page)
	}
	return next
}

// Content implements [kit.Screen].
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// SetActive implements [kit.Screen].
func (s *Screen) SetActive(active bool) {
	if !active {
		s.env.Motion.Skip()
		s.huntPage.bar.Pause()
	}
}

// SetInSight implements [kit.SightWatcher].
func (s *Screen) SetInSight(inSight bool) {
	s.inSight = inSight
	s.runClock()
}

// Start implements [kit.GameScreen].
func (s *Screen) Start(launch kit.Launch) {
	if launch.Seeded {
		s.beginChosen(cazador.NewSession(s.lobby.setup(launch.Seed)))
		return
	}
	saved, err := store.Resume(s.env.Store, record.Cazador, cazador.OpenSession)
	switch {
	case errors.Is(err, store.ErrNoGame):
	case err != nil:
		s.env.Tell(s.words.Say("cazador-window.cannot-open"), filetext.Fault(s.env.Lang, err))
	case !saved.Session.Over() || stayingSetting.Get(s.env.Settings):
		s.resume(saved)
	}
}

// NewGame implements [kit.GameScreen]. A hunt in progress stays saved, and can be gone back to.
func (s *Screen) NewGame() { s.turnTo(inLobby) }

// CanResign implements [kit.GameScreen].
func (s *Screen) CanResign() bool { return s.hunting() && s.hunt.session.Step() > 0 }

// ResignWarning implements [kit.ResignWarner].
func (s *Screen) ResignWarning() string {
	if s.CanResign() && !cazador.StillOpen(s.hunt.session) {
		return s.words.Say("app.resign-practice")
	}
	return ""
}

// Resign implements [kit.GameScreen].
func (s *Screen) Resign() {
	if s.CanResign() {
		s.env.Motion.Skip()
		s.hunt.paused = false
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
	seen := cazador.StillOpen(saved.Session) && archive.SeedPlayedAgain(s.env.Store, path)
	s.env.Store.Continue(saved.Session, path)
	if seen {
		saved.Session.SetNote(record.NotePractice, "yes")
		s.env.Notify(s.words.Say("cazador-window.seen-elsewhere"))
	}
	s.resume(saved)
	return nil
}

func (s *Screen) resume(saved store.Saved[*cazador.Session]) {
	if played := playedOn(saved.Session, s.env.Store); played > cazador.Played(saved.Session) {
		cazador.SetPlayed(saved.Session, played)
	}
	s.open(&hunt{session: saved.Session, kept: true})
	if saved.Damage != nil {
		cause := lang.Parts{"Cause": filetext.Fault(s.env.Lang, saved.Damage)}
		s.env.Tell(s.words.Say("cazador-window.damaged"), s.words.Say("cazador-window.damaged-how", cause))
	}
}

// beginAny starts the hunt that the lobby describes, on a board that nobody has seen.
func (s *Screen) beginAny() { s.begin(cazador.NewSession(s.lobby.setup(cazador.NewSeed()))) }

// restart starts another hunt of the kind on show, on a new board.
func (s *Screen) restart() {
	if s.hunt.kept && !s.hunt.session.Over() {
		s.env.Notify(s.words.Say("cazador-window.left-behind"))
	}
	setup := s.hunt.session.Game().Setup()
	setup.Seed = cazador.NewSeed()
	s.begin(cazador.NewSession(setup))
}

// beginChosen starts a hunt on a board that the player chose, which is practice if it is not new.
func (s *Screen) beginChosen(session *cazador.Session, err error) {
	if err == nil && s.env.Store.MarkRepeat(session) {
		s.env.Notify(s.words.Say("cazador.practice"))
	}
	// A code's first step is already taken, so there is something to see, and to save.
	if s.begin(session, err); err == nil && session.Step() > 0 {
		s.keep()
	}
}

func (s *Screen) begin(session *cazador.Session, err error) {
	switch {
	case errors.Is(err, cazador.ErrStillOpen):
		s.env.Tell(s.words.Say("cazador-window.still-open"), s.words.Say("cazador.still-open"))
	case err != nil:
		s.env.Tell(s.words.Say("cazador-window.cannot-start"), err.Error())
	default:
		s.open(&hunt{session: session})
	}
}

func (s *Screen) open(h *hunt) {
	s.setClock(false) // the old hunt keeps its time
	h.events, _ = eventsUpTo(h.session, h.session.Step())
	s.hunt = h
	s.watch.reset(cazador.Played(h.session))
	s.huntPage.board.point(nowhere)
	s.turnTo(inHunt)
}

// keep starts to save the hunt, unless it is being saved.
func (s *Screen) keep() {
	if !s.hunt.kept {
		s.hunt.kept = true
		s.env.Store.Keep(s.hunt.session)
		s.noteStaying()
	}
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
	s.huntPage.bar.Pause()
	s.dropHint()
	s.listing.Stop()
	kit.Unfocus(s.content)
	s.controls.box.SetText("")
	if to == inHunt {
		s.spareTheStar()
	}
	s.page, s.odds = to, nil
	s.noteStaying()
	s.askColumn(0)
	s.runClock()
	kit.SetVisible(s.lobby.page, to == inLobby)
	kit.SetVisible(s.huntPage.page, to != inLobby)
	s.lobby.offerReturn(s.hunt != nil && !s.hunt.session.Over())
	s.huntPage.setReplaying(to == inReplay)
	s.showPosition()
}

// spareTheStar turns the odds off for a hunt that is under way and has had no help. Left on from
// another hunt or a replay, they would make it aided before the player could do anything.
func (s *Screen) spareTheStar() {
	if session := s.hunt.session; session.Step() > 0 && cazador.StillOpen(session) && !cazador.Aided(session) {
		oddsSetting.Set(s.env.Settings, false)
	}
}

// noteStaying tells the next start whether to show the saved hunt even if it has ended.
func (s *Screen) noteStaying() {
	stayingSetting.Set(s.env.Settings, s.page != inLobby && s.hunt != nil && s.hunt.kept)
}

// hunting reports whether an unfinished hunt is on show.
func (s *Screen) hunting() bool { return s.page == inHunt && !s.hunt.session.Over() }

// playing reports whether the board takes steps, marks and requests for a hint.
func (s *Screen) playing() bool { return s.hunting() && !s.hunt.paused }

// showPosition draws a new position, and starts the work that it calls for.
func (s *Screen) showPosition() {
	s.explainBite()
	s.draw()
	s.countOdds()
	s.rankWin()
}

// draw brings the page up to date with the hunt or the replay.
func (s *Screen) draw() {
	var now moment
	switch s.page {
	case inLobby:
		return
	case inHunt:
		s.watch.wake()
		now = s.hunt.moment(s.words)
		if now.played = s.watch.elapsed(); s.hunt.session.Over() {
			now.played = cazador.Played(s.hunt.session) // which is rounded, and is what the result says
		}
		s.controls.show(s.hunt)
	case inReplay:
		now = s.replay.moment(s.words)
	}
	if now.view.Outcome == cazador.Hunting {
		now.odds = s.odds
	}
	now.notes = now.events.notes(s.words, now.view, clearingsSetting.Get(s.env.Settings))
	if s.bite != nil && now.hint == nil && !now.paused {
		now.explain(s.words, s.bite)
	}
	s.huntPage.show(now)
}
