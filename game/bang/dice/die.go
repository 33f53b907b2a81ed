package dice

import (
	"fmt"
	"slices"
	"strings"
)

// Die is a kind of die.
type Die uint8

// The kinds of die. The last two come with the Old Saloon expansion.
const (
	Plain Die = iota
	Loudmouth
	Coward
)

var kinds = [...]struct {
	id    string
	faces [Sides]Face
}{
	Plain:     {"plain", Faces()},
	Loudmouth: {"loudmouth", [Sides]Face{Arrow, Dynamite, DoubleOne, DoubleTwo, DoubleGatling, Bullet}},
	Coward:    {"coward", [Sides]Face{Arrow, Dynamite, One, Beer, DoubleBeer, BrokenArrow}},
}

// Kinds returns every kind of die, the plain one first.
func Kinds() []Die { return []Die{Plain, Loudmouth, Coward} }

// Valid reports whether d is a kind of die.
func (d Die) Valid() bool { return int(d) < len(kinds) }

// Faces returns the die's six faces.
func (d Die) Faces() [Sides]Face { return kinds[d].faces }

// Side returns one of the die's faces, counted from 0.
func (d Die) Side(side int) Face { return kinds[d].faces[side] }

// Has reports whether the die has that face.
func (d Die) Has(face Face) bool { return slices.Contains(kinds[d].faces[:], face) }

// String returns the die's id: "plain", "loudmouth" or "coward".
func (d Die) String() string {
	if !d.Valid() {
		return "?"
	}
	return kinds[d].id
}

// ParseDie reads a die's id, in any letter case.
func ParseDie(text string) (Die, error) {
	for _, die := range Kinds() {
		if strings.EqualFold(text, die.String()) {
			return die, nil
		}
	}
	return Plain, fmt.Errorf("%.40q is not a die: use plain, loudmouth or coward", text)
}
