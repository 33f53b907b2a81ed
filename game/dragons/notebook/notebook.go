// Package notebook keeps what the dragon master has learnt of the player, from game to game.
//
// A game copies the memory into its set-up as it begins, and never reads the notebook again. So
// nothing that is written here later can change the dragon lying face down in a saved game.
package notebook

import (
	"math/rand/v2"

	"saloon/game/dragons"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/game/store"
)

// File is the notebook's name in the store's folder.
const File = "dragon-master.json"

// noteSeeded is "yes" on a game whose seed the player chose.
const noteSeeded record.Key = "seeded"

// page is the file's contents.
type page struct {
	Memory dragons.Memory `json:"memory"`
}

// Notebook is the master's memory in a store. It belongs to one goroutine.
type Notebook struct {
	store *store.Store
	// known carries the memory from game to game while nothing can be saved.
	known dragons.Memory
}

// Open returns the notebook in st. It reads nothing yet.
func Open(st *store.Store) *Notebook { return &Notebook{store: st} }

// Recall returns what the master knows. If the file is damaged, the error names it and the master
// starts afresh; the file is set aside when there is something new to write.
func (n *Notebook) Recall() (dragons.Memory, error) {
	var kept page
	err := n.store.Get(File, &kept)
	if n.store.Failure() == nil {
		n.known = kept.Memory
	}
	return n.known, err
}

// Begin starts a game with a fresh seed, against a rival who has this memory.
func Begin(rival dragons.Rival, format dragons.Format, memory dragons.Memory) (*dragons.Session, error) {
	return dragons.NewSession(dragons.Setup{Rival: rival, Format: format, Seed: rand.Uint64(), Memory: memory})
}

// BeginSeeded starts a game that the same seed and moves will repeat. For that, the master meets the
// player as a stranger, and keeps nothing of the game.
func BeginSeeded(rival dragons.Rival, format dragons.Format, seed uint64) (*dragons.Session, error) {
	session, err := dragons.NewSession(dragons.Setup{Rival: rival, Format: format, Seed: seed})
	if err == nil {
		session.SetNote(noteSeeded, "yes")
	}
	return session, err
}

// Follow writes down each later match of the session. It leaves out the games that would teach the
// master falsely: those in which the player may know its dragons, and those that came from a file.
func (n *Notebook) Follow(session *dragons.Session) {
	session.Observe(func(change play.Change[dragons.Event]) {
		lesson, taught := session.Game().Lesson()
		if !taught || len(change.Events) == 0 || !counts(session) {
			return
		}
		n.change(func(memory dragons.Memory) dragons.Memory { return memory.With(lesson) })
	})
}

func counts(session *dragons.Session) bool {
	if session.Game().View().OnLadder() {
		return false // on the ladder the master always meets a stranger
	}
	return session.Note(noteSeeded)+session.Note(record.NotePractice)+session.Note(record.NoteOpened) == ""
}

// Forget makes the master forget the player's matches.
func (n *Notebook) Forget() { n.change(dragons.Memory.Forgotten) }

func (n *Notebook) change(to func(dragons.Memory) dragons.Memory) {
	n.known = to(n.known)
	store.Update(n.store, File, func(kept page) page { return page{to(kept.Memory)} })
}
