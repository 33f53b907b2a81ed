package store

import (
	"slices"

	"saloon/game/record"
)

// MarkRepeat makes a new session a practice game if a saved game of its kind has the same seed, and
// reports whether it did. It reads every saved game, so call it only for a seed that the person chose.
func (s *Store) MarkRepeat(session Session) bool {
	fresh := session.Record()
	paths, _ := s.Games() // with no list of games, none is known to have been played
	repeat := slices.ContainsFunc(paths, func(path string) bool {
		old, _ := record.ReadFile(path) // a damaged game was played too
		return old.Game == fresh.Game && old.Setup.Get(record.KeySeed) == fresh.Setup.Get(record.KeySeed) &&
			old.Notes.Get(record.NoteSeat) == "" // a game over a network had no seed
	})
	if repeat {
		session.SetNote(record.NotePractice, "yes")
	}
	return repeat
}
