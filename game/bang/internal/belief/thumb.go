package belief

import (
	"saloon/game/bang"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/bang/roles"
)

const (
	// slip is how often a player who follows the rules of thumb makes some other move.
	slip = 0.02
	// anyKeep is about how likely any other player is to make one given choice of dice.
	anyKeep = 0.35
	// aims is how often the yardstick's aim, which has some chance in it, is tried.
	aims = 6
)

// thumbMatch says how often the yardstick's rules of thumb make a move, in each role.
type thumbMatch struct {
	hits  [roles.Renegade + 1]uint8
	tries uint8
}

// matchThumb tries the rules of thumb in every role that the seat asked may hold.
func matchThumb(table *bang.Table, grudges *yardstick.Grudges, move bang.Move) thumbMatch {
	match := thumbMatch{tries: 1}
	if table.Ask == bang.AskShoot {
		match.tries = aims
	}
	view := bang.View{Table: *table, Seat: table.Asked}
	for _, view.Role = range roles.All() {
		if !MayHold(table, table.Asked, view.Role) {
			continue
		}
		for key := range uint64(match.tries) {
			if yardstick.Choose(&view, grudges, key) == move {
				match.hits[view.Role]++
			}
		}
	}
	return match
}

// MayHold reports whether an onlooker who counts no cards could think that seat holds role.
func MayHold(table *bang.Table, seat bang.Seat, role roles.Role) bool {
	shown := table.Players[seat].Role
	return role == shown || shown == roles.Secret && role != roles.Sheriff
}

// ThumbShares returns how often the rules of thumb make a move, in each role that the seat asked may hold.
func ThumbShares(table *bang.Table, grudges *yardstick.Grudges, move bang.Move) (shares Odds) {
	match := matchThumb(table, grudges, move)
	for role, hits := range match.hits {
		shares[role] = float64(hits) / float64(match.tries)
	}
	return shares
}

// any reports whether some role would have made the move.
func (m thumbMatch) any() bool { return m.hits != thumbMatch{}.hits }

// likelihood returns the chance of the move in each secret role.
func (m thumbMatch) likelihood() (likelihood Odds) {
	for _, role := range hidden {
		likelihood[role] = slip
		for range m.hits[role] {
			likelihood[role] += (1 - slip) / float64(m.tries)
		}
	}
	return likelihood
}

// keepCount counts one seat's choices of dice, and those that no rule of thumb would have made.
type keepCount struct{ all, unusual int16 }

// LookAhead reports whether those seats seem to look ahead: more than a quarter of their choices of
// dice have gone beyond the rules of thumb. It counts presumed such choices in advance.
func (t *Tracks) LookAhead(seats bang.Seats, presumed int) bool {
	all, unusual := presumed, presumed
	for seat := range seats.Each() {
		all += int(t.keeps[seat].all)
		unusual += int(t.keeps[seat].unusual)
	}
	return 4*unusual > all
}
