// Package characters describes BANG!'s characters. A character is a set of [Traits] that the
// rules read, so each ability is stated here and nowhere else.
package characters

import (
	"fmt"
	"strings"

	"saloon/game/bang/dice"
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

	// The Old Saloon expansion adds these.
	JoseDelgado
	TequilaJoe
	ApacheKid
	BillNoface
	ElenaFuente
	VeraCuster
	DocHolyday
	MollyStark
)

// firstOfOldSaloon is where the base game's characters end.
const firstOfOldSaloon = JoseDelgado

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
	// SixthDie, unless plain, is the special die that joins the five and replaces none.
	SixthDie dice.Die

	// TakesChiefFromHolder lets a thrown Arrow take the Chief's Arrow from another player.
	TakesChiefFromHolder bool
	// TakesArrowsLast takes arrows only for the Arrows showing on the final dice.
	TakesArrowsLast bool
	// GivesThrownArrow lets another player be made to take one new arrow of each throw.
	GivesThrownArrow bool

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
	// HealsWithManyShots is the life gained when the final dice show three shots or more.
	HealsWithManyShots int8

	// DodgesShots is taken off the life that a turn's shots cost, in all.
	DodgesShots int8
	// TakesOthersWounds lets another player's whole wound be taken in their place.
	TakesOthersWounds bool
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

// cards holds every character. An id is stored in records, so it never changes, whatever the name does.
var cards = [...]struct {
	id, name string
	traits   Traits
}{
	Any:           {id: "any", name: "Any"},
	Plain:         {"plain", "Plain", Traits{Life: 8}},
	BartCassidy:   {"bart-cassidy", "Bart Cassidy", Traits{Life: 8, TakesArrowForWound: true}},
	BlackJack:     {"black-jack", "Black Jack", Traits{Life: 8, RerollsDynamite: true}},
	CalamityJanet: {"calamity-janet", "Calamity Janet", Traits{Life: 8, SwapsShots: true}},
	ElGringo:      {"el-gringo", "El Gringo", Traits{Life: 7, GivesArrowWhenHurt: true}},
	JesseJones:    {"jesse-jones", "Jesse Jones", Traits{Life: 9, DoubleBeerAt: 4}},
	Jourdonnais:   {"jourdonnais", "Jourdonnais", Traits{Life: 7, AttackCap: 1}},
	KitCarlson:    {"kit-carlson", "Kit Carlson", Traits{Life: 7, DiscardsPerGatling: true}},
	LuckyDuke:     {"lucky-duke", "Lucky Duke", Traits{Life: 8, ExtraRerolls: 1}},
	PaulRegret:    {"paul-regret", "Paul Regret", Traits{Life: 9, GatlingProof: true}},
	PedroRamirez:  {"pedro-ramirez", "Pedro Ramirez", Traits{Life: 8, DiscardsWhenHurt: true}},
	RoseDoolan:    {"rose-doolan", "Rose Doolan", Traits{Life: 9, ExtraReach: 1}},
	SidKetchum:    {"sid-ketchum", "Sid Ketchum", Traits{Life: 8, HealsBeforeThrowing: true}},
	SlabTheKiller: {"slab-the-killer", "Slab the Killer", Traits{Life: 8, DoublesShot: true}},
	SuzyLafayette: {"suzy-lafayette", "Suzy Lafayette", Traits{Life: 8, HealsWithoutShots: 2}},
	VultureSam:    {"vulture-sam", "Vulture Sam", Traits{Life: 9, HealsPerFallen: 2}},
	WillyTheKid:   {"willy-the-kid", "Willy the Kid", Traits{Life: 8, GatlingDiscount: 1}},

	JoseDelgado: {"jose-delgado", "Jose Delgado", Traits{Life: 7, SixthDie: dice.Loudmouth}},
	TequilaJoe:  {"tequila-joe", "Tequila Joe", Traits{Life: 7, SixthDie: dice.Coward}},
	ApacheKid:   {"apache-kid", "Apache Kid", Traits{Life: 9, TakesChiefFromHolder: true}},
	BillNoface:  {"bill-noface", "Bill Noface", Traits{Life: 9, TakesArrowsLast: true}},
	ElenaFuente: {"elena-fuente", "Elena Fuente", Traits{Life: 7, GivesThrownArrow: true}},
	VeraCuster:  {"vera-custer", "Vera Custer", Traits{Life: 7, DodgesShots: 1}},
	DocHolyday:  {"doc-holyday", "Doc Holyday", Traits{Life: 8, HealsWithManyShots: 2}},
	MollyStark:  {"molly-stark", "Molly Stark", Traits{Life: 8, TakesOthersWounds: true}},
}

// All returns the sixteen characters of the base game, in alphabetical order.
func All() []ID { return between(Plain+1, firstOfOldSaloon) }

// OldSaloon returns the characters that the expansion adds.
func OldSaloon() []ID { return between(firstOfOldSaloon, ID(len(cards))) }

func between(first, end ID) []ID {
	ids := make([]ID, end-first)
	for i := range ids {
		ids[i] = first + ID(i)
	}
	return ids
}

// InOldSaloon reports whether the character comes with the expansion.
func (id ID) InOldSaloon() bool { return id >= firstOfOldSaloon && id.Valid() }

// Valid reports whether id names a character.
func (id ID) Valid() bool { return id >= Plain && int(id) < len(cards) }

// Traits returns the character's traits. They are shared: read them, do not change them.
func (id ID) Traits() *Traits { return &cards[id].traits }

// Name returns the character's name, such as "Slab the Killer".
func (id ID) Name() string { return cards[id].name }

// String returns the character's id, such as "slab-the-killer".
func (id ID) String() string { return cards[id].id }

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
