package bang

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
	"saloon/game/internal/chance"
)

// dealStep is the step that the deal draws from. No throw ever reaches it.
const dealStep = math.MaxUint64

// Shuffle deals a base game's roles and characters to that many players, from seed. No seat has a
// driver yet.
func Shuffle(players int, seed uint64) (Setup, error) { return Rules(0).Shuffle(players, seed) }

// Shuffle is [Shuffle] for a game with these rules.
func (r Rules) Shuffle(players int, seed uint64) (Setup, error) {
	if err := checkPlayers(players); err != nil {
		return Setup{}, err
	}
	cards, cast := roleCards(players), r.Characters()
	draws := chance.At(seed, dealStep)
	chance.Shuffle(&draws, cards)
	chance.Shuffle(&draws, cast)
	return Setup{Seed: seed, Chairs: chairsOf(cards, cast), Turn: NoSeat, Rules: r}, nil
}

// ShuffleFrom deals from source, so that no seed gives the deal away. The set-up's seed is 0 and must
// throw no dice: make every throw with [Table.RollFrom].
func (r Rules) ShuffleFrom(players int, source rand.Source) (Setup, error) {
	if err := checkPlayers(players); err != nil {
		return Setup{}, err
	}
	cards, cast, random := roleCards(players), r.Characters(), rand.New(source)
	random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	random.Shuffle(len(cast), func(i, j int) { cast[i], cast[j] = cast[j], cast[i] })
	return Setup{Chairs: chairsOf(cards, cast), Turn: NoSeat, Rules: r}, nil
}

func roleCards(players int) []roles.Role {
	cards := make([]roles.Role, 0, MaxSeats)
	for role, count := range roles.Deck(players) {
		for range count {
			cards = append(cards, roles.Role(role))
		}
	}
	return cards
}

func chairsOf(cards []roles.Role, cast []characters.ID) []Chair {
	chairs := make([]Chair, len(cards))
	for i := range chairs {
		chairs[i].Role, chairs[i].Character = cards[i], cast[i]
	}
	return chairs
}

// Grant gives seat the role and the character that its player chose, and leaves the rest of a
// shuffled table as random as it was. [roles.Secret] and [characters.Any] keep what was dealt.
func (s *Setup) Grant(seat Seat, role roles.Role, character characters.ID) error {
	if seat < 0 || int(seat) >= len(s.Chairs) {
		return ErrNoSuchSeat
	}
	if err := s.Rules.checkCharacter(character); err != nil {
		return err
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
