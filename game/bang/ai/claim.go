package ai

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/roles"
)

// Stance is what a [Claim] says about a seat.
type Stance string

// The stances.
const (
	// Accuses says that the seat is an Outlaw.
	Accuses Stance = "accuses"
	// Vouches says that the seat is no Outlaw.
	Vouches Stance = "vouches"
)

// Claim is a person's word, said aloud, on another seat's role. It is not a move: the rules never
// hear it, and the bots weigh it by how far they trust the speaker.
type Claim struct {
	Speaker, About bang.Seat
	Stance         Stance
}

// Why a claim is refused, besides [bang.ErrOver], [bang.ErrNoSuchSeat] and [bang.ErrSeatOut].
var (
	ErrOwnSeat   = errors.New("a claim is about somebody else")
	ErrRoleShown = errors.New("everybody knows that player's role")
)

var errNoStance = errors.New("a claim accuses or vouches")

// Check returns why the claim cannot be made at table, or nil.
func (c Claim) Check(table *bang.Table) error {
	switch {
	case table.Over():
		return bang.ErrOver
	case c.Stance != Accuses && c.Stance != Vouches:
		return errNoStance
	case !table.Seats().Has(c.Speaker) || !table.Seats().Has(c.About):
		return bang.ErrNoSuchSeat
	case !table.Alive.Has(c.Speaker):
		return bang.ErrSeatOut
	case c.Speaker == c.About:
		return ErrOwnSeat
	case table.Players[c.About].Role != roles.Secret:
		return ErrRoleShown
	}
	return nil
}

// String spells the claim for a note in a record, such as "0 accuses 3".
func (c Claim) String() string { return fmt.Sprintf("%d %s %d", c.Speaker, c.Stance, c.About) }

// ParseClaim reads what [Claim.String] wrote.
func ParseClaim(text string) (Claim, error) {
	if words := strings.Fields(text); len(words) == 3 {
		speaker, speakerErr := strconv.ParseInt(words[0], 10, 8)
		about, aboutErr := strconv.ParseInt(words[2], 10, 8)
		claim := Claim{bang.Seat(speaker), bang.Seat(about), Stance(words[1])}
		if speakerErr == nil && aboutErr == nil && claim.wellFormed() {
			return claim, nil
		}
	}
	return Claim{}, fmt.Errorf(`%.40q is not a claim such as "0 accuses 3" or "0 vouches 3"`, text)
}

func (c Claim) wellFormed() bool {
	anySeat := ^bang.Seats(0)
	return anySeat.Has(c.Speaker) && anySeat.Has(c.About) && (c.Stance == Accuses || c.Stance == Vouches)
}

// Hear takes in a claim that passed [Claim.Check]. It replaces what the speaker last said of that seat.
func (m *Memory) Hear(claim Claim) {
	if claim.wellFormed() {
		m.claims.Add(claim.Speaker, claim.About, claim.Stance == Accuses)
	}
}
