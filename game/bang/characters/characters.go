// Package characters describes BANG!'s sixteen characters. A character is a set of [Traits] that the
// rules read, so each ability is stated here and nowhere else.
package characters

import (
	"fmt"
	"strings"
)

// ID names a character.
type ID uint8

// The characters. Any stands for one not yet chosen. Plain has no ability and is never dealt: it is
// for lessons and set positions, where it may repeat.
const (
	Any ID = iota
	Plain
	BartCassidy
	BlackJack
	CalamityJanet
	ElGringo
	JesseJones
	Jourdonnais
	KitCarlson
	LuckyDuke
	PaulRegret
	PedroRamirez
	RoseDoolan
	SidKetchum
	SlabTheKiller
	SuzyLafayette
	VultureSam
	WillyTheKid
)

// Traits is how a character differs from a plain one.
type Traits struct {
	// Life is what the character starts with.
	Life int8

	// HealsBeforeThrowing gives one life to any player as the turn begins.
	HealsBeforeThrowing bool
	// ExtraRerolls adds to the usual two.
	ExtraRerolls int8
	// RerollsDynamite frees Dynamite while fewer than three show.
	RerollsDynamite bool

	// SwapsShots lets a 1 be aimed as a 2, and a 2 as a 1.
	SwapsShots bool
	// ExtraReach lets each shot go that many places further as well.
	ExtraReach int8
	// DoublesShot lets a Beer be spent, once a turn, to make one shot cost two life.
	DoublesShot bool
	// DoubleBeerAt is the life at or under which a Beer for oneself heals two.
	DoubleBeerAt int8
	// DiscardsPerGatling lets each Gatling die send any player's arrow back.
	DiscardsPerGatling bool
	// GatlingDiscount is taken off the three dice that the Gatling needs.
	GatlingDiscount int8
	// HealsWithoutShots is the life gained at the end of a turn with no 1 and no 2.
	HealsWithoutShots int8

	// TakesArrowForWound lets an arrow be taken in place of each point of a volley.
	TakesArrowForWound bool
	// DiscardsWhenHurt lets one's own arrow go back for each life lost, except to an attack.
	DiscardsWhenHurt bool
	// GivesArrowWhenHurt makes the roller take an arrow for a volley that costs life.
	GivesArrowWhenHurt bool
	// GatlingProof takes no wound from the Gatling.
	GatlingProof bool
	// AttackCap, unless 0, is the most life that an attack can cost.
	AttackCap int8
	// HealsPerFallen is the life gained for each other player who goes out.
	HealsPerFallen int8
}

var cards = [...]struct {
	name   string
	traits Traits
}{
	Any:           {name: "Any"},
	Plain:         {"Plain", Traits{Life: 8}},
	BartCassidy:   {"Bart Cassidy", Traits{Life: 8, TakesArrowForWound: true}},
	BlackJack:     {"Black Jack", Traits{Life: 8, RerollsDynamite: true}},
	CalamityJanet: {"Calamity Janet", Traits{Life: 8, SwapsShots: true}},
	ElGringo:      {"El Gringo", Traits{Life: 7, GivesArrowWhenHurt: true}},
	JesseJones:    {"Jesse Jones", Traits{Life: 9, DoubleBeerAt: 4}},
	Jourdonnais:   {"Jourdonnais", Traits{Life: 7, AttackCap: 1}},
	KitCarlson:    {"Kit Carlson", Traits{Life: 7, DiscardsPerGatling: true}},
	LuckyDuke:     {"Lucky Duke", Traits{Life: 8, ExtraRerolls: 1}},
	PaulRegret:    {"Paul Regret", Traits{Life: 9, GatlingProof: true}},
	PedroRamirez:  {"Pedro Ramirez", Traits{Life: 8, DiscardsWhenHurt: true}},
	RoseDoolan:    {"Rose Doolan", Traits{Life: 9, ExtraReach: 1}},
	SidKetchum:    {"Sid Ketchum", Traits{Life: 8, HealsBeforeThrowing: true}},
	SlabTheKiller: {"Slab the Killer", Traits{Life: 8, DoublesShot: true}},
	SuzyLafayette: {"Suzy Lafayette", Traits{Life: 8, HealsWithoutShots: 2}},
	VultureSam:    {"Vulture Sam", Traits{Life: 9, HealsPerFallen: 2}},
	WillyTheKid:   {"Willy the Kid", Traits{Life: 8, GatlingDiscount: 1}},
}

// All returns the characters that can be dealt, in alphabetical order.
func All() []ID {
	all := make([]ID, 0, len(cards))
	for id := Plain + 1; int(id) < len(cards); id++ {
		all = append(all, id)
	}
	return all
}

// Valid reports whether id names a character.
func (id ID) Valid() bool { return id >= Plain && int(id) < len(cards) }

// Traits returns the character's traits. They are shared: read them, do not change them.
func (id ID) Traits() *Traits { return &cards[id].traits }

// Name returns the character's name, such as "Slab the Killer".
func (id ID) Name() string { return cards[id].name }

// String returns the character's id, such as "slab-the-killer".
func (id ID) String() string { return strings.ReplaceAll(strings.ToLower(id.Name()), " ", "-") }

// Parse reads a character's id, in any letter case.
func Parse(text string) (ID, error) {
	if id, ok := byID[strings.ToLower(text)]; ok {
		return id, nil
	}
	return Any, fmt.Errorf("%q is not a character", text)
}

var byID = func() map[string]ID {
	ids := map[string]ID{}
	for id := Plain; id.Valid(); id++ {
		ids[id.String()] = id
	}
	return ids
}()
