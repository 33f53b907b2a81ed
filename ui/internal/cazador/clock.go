package cazador

import (
	"time"

	"saloon/game/cazador"
	"saloon/game/record"
	"saloon/game/store"
)

// clockFile holds the latest reading. A note every second would bury the steps of the hunt's record.
const clockFile = "cazador-clock.json"

// A reading is the clock of one hunt, which is known by when it started.
type reading struct {
	Started string `json:"started"`
	Seconds int    `json:"seconds"`
}

// playedOn returns the time on a saved hunt's clock, with what a crash kept out of its record.
func playedOn(session *cazador.Session, st *store.Store) time.Duration {
	var latest reading
	err := st.Get(clockFile, &latest)
	if err != nil || session.Over() || latest.Started != session.Note(record.NoteStarted) {
		return cazador.Played(session)
	}
	return max(cazador.Played(session), time.Duration(latest.Seconds)*time.Second)
}

// runClock starts or stops the clock, which runs from the first step while the board can be seen.
func (s *Screen) runClock() {
	h := s.hunt
	s.setClock(s.inSight && h != nil && h.session.Step() > 0 && !h.session.Over() && (s.playing() || s.replaysTheHunt()))
}

// replaysTheHunt reports whether the replay on show is of the hunt that waits behind it.
func (s *Screen) replaysTheHunt() bool {
	return s.page == inReplay && s.hunt.kept && s.replay.session.Note(record.NoteStarted) == s.hunt.session.Note(record.NoteStarted)
}

func (s *Screen) setClock(running bool) {
	if stopping := s.watch.running && !running; stopping {
		s.noteTime()
	}
	s.watch.run(running)
}

func (s *Screen) noteTime() { cazador.SetPlayed(s.hunt.session, s.watch.elapsed()) }

func (s *Screen) tick() {
	played := s.watch.elapsed()
	if s.page == inHunt {
		s.huntPage.status.showTime(played)
	}
	if s.hunt.kept {
		s.env.Store.Put(clockFile, reading{s.hunt.session.Note(record.NoteStarted), int(played / time.Second)})
	}
}
