package bang

import (
	"fmt"
	"math"
	"slices"

	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
	"saloon/game/internal/chance"
)

// dealStep is the step that the deal draws from. No throw ever reaches it.
const dealStep = math.MaxUint64

// Shuffle deals roles and characters to that many players, from seed. No seat has a driver yet.
func Shuffle(players int, seed uint64) (Setup, error) {
	if err := checkPlayers(players); err != nil {
		return Setup{}, err
	}
	cards := make([]roles.Role, 0, MaxSeats)
	for role, count := range roles.Deck(players) {
		for range count {
			cards = append(cards, roles.Role(role))
		}
	}
	cast := characters.All()
	draws := chance.At(seed, dealStep)
	chance.Shuffle(&draws, cards)
	chance.Shuffle(&draws, cast)

	setup := Setup{Seed: seed, Chairs: make([]Chair, players), Turn: NoSeat}
	for i := range setup.Chairs {
		setup.Chairs[i] = Chair{Role: cards[i], Character: cast[i]}
	}
	return setup, nil
}

// Grant gives seat the role and the character that its player chose, and leaves the rest of a
// shuffled table as random as it was. [roles.Secret] and [characters.Any] keep what was dealt.
func (s *Setup) Grant(seat Seat, role roles.Role, character characters.ID) error {
	if seat < 0 || int(seat) >= len(s.Chairs) {
		return ErrNoSuchSeat
	}
	mine := &s.Chairs[seat]
	if role != roles.Secret && role != mine.Role {
		holders := s.holders(role)
		if len(holders) == 0 {
			return fmt.Errorf("a table of %d has no %v", len(s.Chairs), role)
		}
		// Always taking the first holder's card would hint at where the others sit.
		draws := chance.At(s.Seed, dealStep-1)
		holder := holders[draws.IntN(len(holders))]
		holder.Role, mine.Role = mine.Role, role
	}
	if character != characters.Any {
		if i := slices.IndexFunc(s.Chairs, func(c Chair) bool { return c.Character == character }); i >= 0 {
			s.Chairs[i].Character = mine.Character
		}
		mine.Character = character
	}
	return nil
}

func (s *Setup) holders(role roles.Role) []*Chair {
	var holders []*Chair
	for i := range s.Chairs {
		if s.Chairs[i].Role == role {
			holders = append(holders, &s.Chairs[i])
		}
	}
	return holders
}
