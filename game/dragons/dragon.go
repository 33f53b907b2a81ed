package dragons

import (
	"fmt"
	"strings"
)

// Dragon is what a trainer sends out.
type Dragon uint8

// Each dragon defeats the next, and the last defeats the first.
const (
	// None is the choice of a player who named no dragon. It loses by default.
	None Dragon = iota
	Fire
	Plant
	Water
)

var dragonNames = [...]string{None: "None", Fire: "Fire", Plant: "Plant", Water: "Water"}

// All returns the three dragons.
func All() [3]Dragon { return [...]Dragon{Fire, Plant, Water} }

// Named returns the dragon with this name or first letter, in any letter case, or else [None].
func Named(word string) Dragon {
	word = strings.ToLower(word)
	for _, d := range All() {
		if name := strings.ToLower(d.String()); word == name || word == name[:1] {
			return d
		}
	}
	return None
}

// String returns the dragon's name.
func (d Dragon) String() string {
	if d > Water {
		return fmt.Sprintf("Dragon(%d)", uint8(d))
	}
	return dragonNames[d]
}

// Prey returns the dragon that d defeats. [None] defeats none.
func (d Dragon) Prey() Dragon {
	if !d.exists() {
		return None
	}
	return d%3 + 1
}

// Predator returns the dragon that defeats d.
func (d Dragon) Predator() Dragon { return d.Prey().Prey() }

func (d Dragon) exists() bool { return Fire <= d && d <= Water }
