// Package study is the expert's evidence: it learns each seat's role and what kind of player it is, together.
//
// It puts itself in the mover's seat, in each role in turn, and asks how likely each kind of player was to
// make that move. Seats at one table tend to be alike, so what one seat shows of its kind also bears on the
// others: three seats that all act the Deputy mean that the table lies low.
package study

import (
	"saloon/game/bang"
	"saloon/game/bang/internal/belief"
	"saloon/game/bang/roles"
)

const (
	// forgetting is the share of a seat's evidence that each new target washes out.
	forgetting = 0.01
	// alike is the chance that a seat is of its table's own kind, and mixedTables the share of tables
	// that have no such kind.
	alike       = 0.85
	mixedTables = 0.2

	// A search over the dice is dear, so only a seat's first few choices of dice get one: at least
	// fewKeeps and at most mostKeeps, stopping once its role is as sure as settled.
	fewKeeps  = 2
	mostKeeps = 8
	settled   = 0.95
)

// Study is how well each kind of player, in each role, explains each seat's moves so far. It is public
// knowledge, and its zero value knows nothing.
type Study struct{ seats [bang.MaxSeats]record }

// record is the evidence on one seat.
type record struct {
	// lean is the likelihood of the seat's moves, scaled to a mean of 1, less 1.
	lean     [len(kinds)][roles.Renegade + 1]float32
	searched uint8
}

// Observe takes in a move.
func (s *Study) Observe(sight Sight, rank Ranker) {
	table := sight.Table
	if !worthStudying(table) {
		return
	}
	r, fading := &s.seats[table.Asked], forgetting
	if table.Ask == bang.AskKeep || table.Ask == bang.AskDie {
		fading = 0
		if r.searched < fewKeeps || r.searched < mostKeeps && !r.settled(table) {
			r.searched++
		} else {
			rank = nil
		}
	}
	clue := clueOf(sight, rank)
	r.update(table, &clue, fading)
}

// worthStudying reports whether the seat asked has a choice while some role is still in doubt.
func worthStudying(table *bang.Table) bool {
	doubtful := 0
	for role, cards := range table.InPlay() {
		if cards > 0 && roles.Role(role) != roles.Sheriff {
			doubtful++
		}
	}
	var room [64]bang.Move
	return !table.ThreeWay() && doubtful > 1 && table.Alive.Has(table.Asked) && len(table.AppendLegal(room[:0])) > 1
}

func (r *record) update(table *bang.Table, clue *clue, fading float64) {
	var weights [len(kinds)]belief.Odds
	total, shares := 0.0, 0.0
	for k, kind := range kinds {
		acts := &clue[kind.method]
		for _, role := range roles.All() {
			if belief.MayHold(table, table.Asked, role) {
				masked := kind.conduct.masked(table, role)
				weights[k][role] = r.fit(k, role) * ((1-masked)*acts[role] + masked*acts[mask(role)])
				total, shares = total+kind.share*weights[k][role], shares+kind.share
			}
		}
	}
	for k := range kinds {
		for role, weight := range weights[k] {
			r.lean[k][role] = float32((weight*shares/total - 1) * (1 - fading))
		}
	}
}

// fit is never quite 0, so that no deal is ruled out by rounding.
func (r *record) fit(kind int, role roles.Role) float64 {
	return max(1+float64(r.lean[kind][role]), 1e-6)
}

// anyKind returns how well each role explains the seat's moves, whatever kind of player it is.
func (r *record) anyKind() (fit belief.Odds) {
	for k, kind := range kinds {
		for _, role := range roles.All() {
			fit[role] += kind.share * r.fit(k, role)
		}
	}
	return fit
}

func (r *record) settled(table *bang.Table) bool {
	fit, total, top := r.anyKind(), 0.0, 0.0
	for role, cards := range table.InPlay() {
		if belief.MayHold(table, table.Asked, roles.Role(role)) {
			weight := fit[role] * float64(cards)
			total, top = total+weight, max(top, weight)
		}
	}
	return top >= settled*total
}

// tables has a weight for a table of each one kind, and last for a mixed table.
type tables [len(kinds) + 1]float64

func priorTables() tables {
	prior := tables{len(kinds): mixedTables}
	for k, kind := range kinds {
		prior[k] = (1 - mixedTables) * kind.share
	}
	return prior
}

func (t *tables) multiply(other *tables) {
	for k, weight := range other {
		t[k] *= weight
	}
}

func (t *tables) sum() (total float64) {
	for _, weight := range t {
		total += weight
	}
	return total
}

// atTables returns how well each role explains the seat's moves, at each kind of table.
func (r *record) atTables() (fits [roles.Renegade + 1]tables) {
	for role, mixed := range r.anyKind() {
		for k := range kinds {
			fits[role][k] = alike*r.fit(k, roles.Role(role)) + (1-alike)*mixed
		}
		fits[role][len(kinds)] = mixed
	}
	return fits
}

// Weigh multiplies each guess by how well its roles explain the other seats' moves, over every kind of table.
func (s *Study) Weigh(view *bang.View, guesses []belief.Guess) {
	var fits [bang.MaxSeats][roles.Renegade + 1]tables
	others, prior := view.Seats().Without(view.Seat), priorTables()
	for seat := range others.Each() {
		fits[seat] = s.seats[seat].atTables()
	}
	for i := range guesses {
		weights := prior
		for seat := range others.Each() {
			weights.multiply(&fits[seat][guesses[i].Deal[seat]])
		}
		guesses[i].Weight *= weights.sum()
	}
}

// Mechanical returns the chance that the other seats are simple machines: they always play the search's
// best move, or they follow the rules of thumb.
func (s *Study) Mechanical(view *bang.View) float64 {
	weights, deck := priorTables(), roles.Deck(view.Size())
	for seat := range view.Seats().Without(view.Seat).Each() {
		var anyRole tables
		for role, fits := range s.seats[seat].atTables() {
			if belief.MayHold(&view.Table, seat, roles.Role(role)) {
				for k, fit := range fits {
					anyRole[k] += float64(deck[role]) * fit
				}
			}
		}
		weights.multiply(&anyRole)
	}
	mechanical := 0.0
	for k, kind := range kinds {
		if kind.method == bestMove || kind.method == byThumb || kind.method == sloppyThumb {
			mechanical += weights[k]
		}
	}
	return mechanical / weights.sum()
}
