package host

import (
	"strconv"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/game/record"
)

// CountHint notes that the person was shown a hint. Statistics count such games apart.
func (h *Host) CountHint() { h.session.CountHint() }

// Pin keeps the person's own guess at a seat's role with the game. [roles.Secret] takes it off.
func (h *Host) Pin(seat bang.Seat, guess roles.Role) {
	if guess != h.Pinned(seat) {
		h.session.SetNote(guessKey(seat), guess.String())
	}
}

// Pinned returns the person's guess at a seat's role, or [roles.Secret].
func (h *Host) Pinned(seat bang.Seat) roles.Role {
	guess, _ := roles.Parse(h.session.Note(guessKey(seat))) // anything else is no guess
	return guess
}

func guessKey(seat bang.Seat) record.Key { return record.Key("guess-" + strconv.Itoa(int(seat))) }
