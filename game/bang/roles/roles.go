// Package roles describes BANG!'s four roles: which are dealt at each table, and who is on whose side.
package roles

import (
	"fmt"
	"strings"
)

// The smallest and the largest table.
const (
	MinPlayers = 3
	MaxPlayers = 8
)

// Role is what a player must do to win.
type Role uint8

// The roles. Secret stands for one that is not known, or not chosen.
const (
	Secret Role = iota
	Sheriff
	Deputy
	Outlaw
	Renegade
)

var names = [...]string{"secret", "sheriff", "deputy", "outlaw", "renegade"}

// All returns the four roles.
func All() [4]Role { return [4]Role{Sheriff, Deputy, Outlaw, Renegade} }

// String returns the role's id, such as "sheriff".
func (r Role) String() string {
	if r > Renegade {
		return "unknown"
	}
	return names[r]
}

// Parse reads a role's id, in any letter case.
func Parse(text string) (Role, error) {
	for _, role := range All() {
		if strings.EqualFold(text, role.String()) {
			return role, nil
		}
	}
	return Secret, fmt.Errorf("%q is not a role: use sheriff, deputy, outlaw or renegade", text)
}

// Quarry returns the role that r hunts at a table of three.
func (r Role) Quarry() Role {
	switch r {
	case Deputy:
		return Renegade
	case Renegade:
		return Outlaw
	case Outlaw:
		return Deputy
	}
	return Secret
}

// Side returns the side that r plays for.
func (r Role) Side() Side {
	switch r {
	case Sheriff, Deputy:
		return Law
	case Outlaw:
		return Outlaws
	case Renegade:
		return Renegades
	}
	return Nobody
}

// Side is who wins together. Renegades share a side in name only: one wins alone.
type Side uint8

// The sides. Nobody wins when the last of three players fall together.
const (
	Nobody Side = iota
	Law
	Outlaws
	Renegades
)

// String returns the side's id: "nobody", "law", "outlaws" or "renegade".
func (s Side) String() string { return [...]string{"nobody", "law", "outlaws", "renegade"}[s] }

// Tally is a number of cards of each [Role].
type Tally [Renegade + 1]int8

var decks = [MaxPlayers + 1]Tally{
	3: {Deputy: 1, Outlaw: 1, Renegade: 1},
	4: {Sheriff: 1, Outlaw: 2, Renegade: 1},
	5: {Sheriff: 1, Deputy: 1, Outlaw: 2, Renegade: 1},
	6: {Sheriff: 1, Deputy: 1, Outlaw: 3, Renegade: 1},
	7: {Sheriff: 1, Deputy: 2, Outlaw: 3, Renegade: 1},
	8: {Sheriff: 1, Deputy: 2, Outlaw: 3, Renegade: 2},
}

// Deck returns the roles dealt to that many players, or none if no such table exists.
func Deck(players int) Tally {
	if players < MinPlayers || players > MaxPlayers {
		return Tally{}
	}
	return decks[players]
}
