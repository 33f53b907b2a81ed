package options

import (
	"cmp"
	"slices"
	"strings"

	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/match"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// Several reports whether more than one person is to play.
func Several(chosen host.Options) bool {
	return slices.ContainsFunc(chosen.Others[:min(max(chosen.Players-1, 0), len(chosen.Others))], func(other host.Other) bool { return other.Person })
}

// UsualName is what the person at a place, counted from 0, is called until they type a name.
func UsualName(p lang.Printer, place int) string {
	return p.Say("newgame.player", lang.Parts{"Number": p.Number(place + 1)})
}

// Named returns the choices ready to deal. Several people each need a name, and none may pick a role
// or a character.
func Named(p lang.Printer, chosen host.Options) host.Options {
	if !Several(chosen) {
		return chosen
	}
	chosen.Role, chosen.Character = roles.Secret, characters.Any
	chosen.Name = cmp.Or(strings.TrimSpace(chosen.Name), UsualName(p, 0))
	for i := range chosen.Others {
		if other := &chosen.Others[i]; other.Person {
			other.Name = cmp.Or(strings.TrimSpace(other.Name), UsualName(p, i+1))
		}
	}
	return chosen
}

// Again returns the choices for another game like the last: the same people in the same order, with
// the same rules and bots of the same level.
func Again(chosen host.Options, last *match.Snapshot) host.Options {
	size, first := last.View.Size(), last.Mine.First()
	chosen.Players, chosen.Level, chosen.Rules, chosen.Name = size, last.Level(), last.View.Rules, last.Occupants[first].Name
	for i := range size - 1 {
		if next := last.Occupants[(int(first)+1+i)%size]; next.Person || chosen.Others[i].Person {
			chosen.Others[i] = host.Other{Person: next.Person, Name: next.Name}
		}
	}
	if roles.Deck(size)[chosen.Role] == 0 {
		chosen.Role = roles.Secret
	}
	if !chosen.Rules.Allows(chosen.Character) {
		chosen.Character = characters.Any
	}
	return chosen
}
