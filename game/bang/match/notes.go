package match

import (
	"strconv"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/game/store"
)

// CountHint notes that a person was helped. Statistics count such games apart.
func (m *Match) CountHint() {
	m.session.CountHint()
}

// Pin keeps the one person's guess at a seat's role with the game. [roles.Secret] takes it off.
func (m *Match) Pin(seat bang.Seat, guess roles.Role) {
	if m.table().Seats().Has(seat) && guess != m.guesses[seat] {
		m.guesses[seat] = guess
		m.session.SetNote(guessKey(int(seat)), guess.String())
	}
}

// Guesses returns the roles that were pinned in a session.
func Guesses(session *bang.Session) (guesses bang.Deal) {
	for seat := range guesses {
		guesses[seat], _ = roles.Parse(session.Note(guessKey(seat))) // anything else is no guess
	}
	return guesses
}

func guessKey(seat int) record.Key { return record.Key("guess-" + strconv.Itoa(seat)) }

func (m *Match) rated() bool { return m.session.Note(record.NoteRated) != "" }

func (m *Match) practice() bool { return m.session.Note(record.NotePractice) != "" }

// MarkRepeat makes a new game a practice game if one with the same seed is saved, and reports whether it did.
func (m *Match) MarkRepeat(saved *store.Store) bool {
	return saved.MarkRepeat(m.session)
}
