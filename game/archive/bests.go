package archive

import (
	"cmp"
	"path/filepath"
	"slices"

	"saloon/game/cazador"
	"saloon/game/record"
	"saloon/game/store"
)

// TopTen is the best hunts of one kind, the best first.
type TopTen []Summary

const topTenPlaces = 10

// TopTens ranks the hunts that were won unaided and count: the unhurt ones first, then the quickest,
// then the earliest.
func TopTens(games []Summary) map[cazador.Kind]TopTen {
	tops := map[cazador.Kind]TopTen{}
	for _, s := range games {
		if s.Game == record.Cazador && s.Counts() && s.Hunt.Grade.Unaided && (s.Hunt.Played > 0 || s.Hunt.Grade.Quick) {
			tops[s.Hunt.Kind()] = append(tops[s.Hunt.Kind()], s)
		}
	}
	hurt := func(s Summary) int { return min(cazador.FullHP-s.Hunt.Score.HP, 1) }
	for kind, top := range tops {
		slices.SortStableFunc(top, func(a, b Summary) int {
			return cmp.Or(cmp.Compare(hurt(a), hurt(b)), cmp.Compare(a.Hunt.Played, b.Hunt.Played), a.Started.Compare(b.Started))
		})
		tops[kind] = top[:min(len(top), topTenPlaces)]
	}
	return tops
}

// Place returns a hunt's place in the top ten, counted from 1, or 0 if it has none.
func (t TopTen) Place(hunt *cazador.Session) int {
	return 1 + slices.IndexFunc(t, func(s Summary) bool {
		return s.Started.Format(record.TimeLayout) == hunt.Note(record.NoteStarted) && s.Hunt.Sketch == cazador.ViewOf(hunt).Sketch()
	})
}

// SeedPlayedAgain reports whether the store holds a later game with the same seed as the one at path.
// That game may have shown a board which this one still hides.
func SeedPlayedAgain(st *store.Store, path string) bool {
	this, _ := record.ReadFile(path) // a damaged game has a seed too
	paths, _ := st.Games()           // with no list of games, none is known to have been played
	return slices.ContainsFunc(paths, func(other string) bool {
		if filepath.Base(other) <= filepath.Base(path) { // the store names games by kind and date
			return false
		}
		later, _ := record.ReadFile(other)
		return later.Game == this.Game && later.Setup.Get(record.KeySeed) == this.Setup.Get(record.KeySeed)
	})
}
