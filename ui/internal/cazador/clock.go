package cazador

import (
	"time"

	"saloon/game/cazador"
	"saloon/game/record"
	"saloon/game/store"
	text "saloon/ui/internal/text/cazadortext"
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

// runClock starts or stops the clock, which runs from the first step while the hunt can be seen.
func (s *Screen) runClock() { s.setClock(s.active && s.hunting() && s.hunt.session.Step() > 0) }

func (s *Screen) setClock(running bool) {
	if stopping := s.watch.running && !running; stopping {
		s.noteTime()
	}
	s.watch.run(running)
}

func (s *Screen) noteTime() { cazador.SetPlayed(s.hunt.session, s.watch.elapsed()) }

func (s *Screen) tick() {
	played := s.watch.elapsed()
	if s.showTime(played); s.hunt.kept {
		s.env.Store.Put(clockFile, reading{s.hunt.session.Note(record.NoteStarted), int(played / time.Second)})
	}
}

func (s *Screen) showTime(played time.Duration) { s.stage.status.clock.SetText(text.Clock(played)) }
