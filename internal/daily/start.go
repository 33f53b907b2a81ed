package daily

import (
	"time"

	"saloon/game/bang/puzzles"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/game/record"
	"saloon/game/store"
)

// StartHunt begins a try at the day's hunt.
func (d Day) StartHunt(st *store.Store, now time.Time) (*cazador.Session, error) {
	session, err := d.Hunt().Start()
	if err == nil {
		d.mark(st, session, now)
	}
	return session, err
}

// StartDuel begins a try at the day's game of Dragon Trainers.
func (d Day) StartDuel(st *store.Store, now time.Time) (*dragons.Session, error) {
	session, err := dragons.NewSession(d.Duel())
	if err == nil {
		d.mark(st, session, now)
	}
	return session, err
}

// mark makes a session the day's challenge, and practice unless it is the first try.
func (d Day) mark(st *store.Store, session store.Session, now time.Time) {
	session.SetNote(record.NoteDaily, d.String())
	session.SetNote(record.NoteStarted, now.Format(record.TimeLayout))
	st.MarkRepeat(session)
}

// Coming returns the puzzles of this day and the month after it, which free play should not spoil.
func (d Day) Coming() (ids []puzzles.ID) {
	const days = 31
	for ahead := range Day(days) {
		ids = append(ids, (d + ahead).Puzzle().ID)
	}
	return ids
}
