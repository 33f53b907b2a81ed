// Package options names the person's lasting choices for BANG!, and has the dialog that changes them.
package options

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/ui/internal/kit"
)

// What the table does during a game.
var (
	// Suggest starts each question with the coach's move marked.
	Suggest  = kit.Setting[bool]{Key: "bang.suggest", Default: true}
	Hints    = kit.Setting[bool]{Key: "bang.hints", Default: true}
	Chances  = kit.Setting[bool]{Key: "bang.odds", Default: true}
	RoleOdds = kit.Setting[bool]{Key: "bang.suspicion"}
	Warning  = kit.Setting[bool]{Key: "bang.warning", Default: true}
	Talk     = kit.Setting[bool]{Key: "bang.talk", Default: true}
)

// TipsSeen lists the new things that the table has explained already.
var TipsSeen = kit.Setting[[]string]{Key: "bang.tips-seen"}

// Staying says that the saved game is still the one on the table, so that the next start shows it
// even if it has ended.
var Staying = kit.Setting[bool]{Key: "bang.staying"}

const usualPlayers = 5

// These are kept as words, which outlast any renumbering.
var (
	speed     = kit.Setting[kit.Speed]{Key: "bang.speed", Default: kit.Normal}
	players   = kit.Setting[int]{Key: "bang.players", Default: usualPlayers}
	name      = kit.Setting[string]{Key: "bang.name"}
	role      = kit.Setting[string]{Key: "bang.role"}
	character = kit.Setting[string]{Key: "bang.character"}
	level     = kit.Setting[string]{Key: "bang.level"}
	others    = kit.Setting[[]other]{Key: "bang.others"}
	modules   = kit.Setting[bang.Rules]{Key: "bang.modules"}
)

// other is a [host.Other] as it is kept.
type other struct {
	Person  bool   `json:"person,omitempty"`
	Name    string `json:"name,omitempty"`
	Regular string `json:"regular,omitempty"`
}

// Levels lists the levels that the window offers.
func Levels() []ai.Level { return []ai.Level{ai.Easy, ai.Normal, ai.Hard, ai.Expert} }

// Speed returns the pace of the bots' turns.
func Speed(settings *kit.Settings) kit.Speed {
	if kept := speed.Get(settings); slices.Contains(kit.Speeds(), kept) {
		return kept
	}
	return speed.Default
}

// SetSpeed keeps the pace of the bots' turns.
func SetSpeed(settings *kit.Settings, to kit.Speed) { speed.Set(settings, to) }

// Table returns the last choices for a new game, with the usual in place of any that make no sense.
// It has no seed.
func Table(settings *kit.Settings) host.Options {
	chosen := host.Options{Players: players.Get(settings), Name: name.Get(settings), Level: ai.Normal, Regulars: true, Rules: modules.Get(settings)}
	if chosen.Players < roles.MinPlayers || chosen.Players > roles.MaxPlayers {
		chosen.Players = usualPlayers
	}
	if kept, err := roles.Parse(role.Get(settings)); err == nil && roles.Deck(chosen.Players)[kept] > 0 {
		chosen.Role = kept
	}
	if kept, err := characters.Parse(character.Get(settings)); err == nil && kept != characters.Plain && chosen.Rules.Allows(kept) {
		chosen.Character = kept
	}
	if kept, err := ai.ParseLevel(level.Get(settings)); err == nil && slices.Contains(Levels(), kept) {
		chosen.Level = kept
	}
	for i, kept := range others.Get(settings) {
		if i < len(chosen.Others) {
			chosen.Others[i] = host.Other{Person: kept.Person, Name: kept.Name}
			id, err := regulars.Parse(kept.Regular)
			if seated := func(o host.Other) bool { return o.Regular == id }; err == nil && !kept.Person && !slices.ContainsFunc(chosen.Others[:], seated) {
				chosen.Others[i].Regular = id
			}
		}
	}
	return chosen
}

// SetTable keeps the choices for a new game.
func SetTable(settings *kit.Settings, chosen host.Options) {
	players.Set(settings, chosen.Players)
	name.Set(settings, chosen.Name)
	role.Set(settings, chosen.Role.String())
	character.Set(settings, chosen.Character.String())
	level.Set(settings, string(chosen.Level.Driver()))
	kept := make([]other, len(chosen.Others))
	for i, seat := range chosen.Others {
		kept[i] = other{seat.Person, seat.Name, string(seat.Regular)}
	}
	others.Set(settings, kept)
	modules.Set(settings, chosen.Rules)
}
