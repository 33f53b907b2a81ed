// Package dice describes BANG!'s dice: their faces, a hand of them, and a choice among them.
//
// A [Hand] is the base game's five plain dice. A [Row] is any turn's dice, also with the Old Saloon
// expansion, where there may be two or six and one may be special.
package dice

import (
	"fmt"
	"iter"
	"math/bits"
	"strings"
)

// Count is the usual number of dice, and Sides the number of faces on each.
const (
	Count = 5
	Sides = 6
)

// Face is what one die shows.
type Face uint8

// The faces. None is a die not yet thrown; a plain die's six run from Arrow to Gatling, and the
// rest are only on special dice.
const (
	None Face = iota
	Arrow
	Dynamite
	One
	Two
	Beer
	Gatling

	DoubleOne
	DoubleTwo
	DoubleGatling
	Bullet
	DoubleBeer
	BrokenArrow
)

// faces holds each face's letters, and the symbols that it shows.
var faces = [...]struct {
	letters string
	symbol  Face
	times   int8
}{
	None:          {"-", None, 1},
	Arrow:         {"A", Arrow, 1},
	Dynamite:      {"D", Dynamite, 1},
	One:           {"1", One, 1},
	Two:           {"2", Two, 1},
	Beer:          {"B", Beer, 1},
	Gatling:       {"G", Gatling, 1},
	DoubleOne:     {"11", One, 2},
	DoubleTwo:     {"22", Two, 2},
	DoubleGatling: {"GG", Gatling, 2},
	Bullet:        {"X", None, 1},
	DoubleBeer:    {"BB", Beer, 2},
	BrokenArrow:   {"R", None, 1},
}

// Faces returns the six faces of a plain die.
func Faces() [Sides]Face { return [Sides]Face{Arrow, Dynamite, One, Two, Beer, Gatling} }

// AllFaces returns every face of every kind of die, the plain ones first.
func AllFaces() []Face {
	all := make([]Face, 0, len(faces))
	for face := Arrow; face.Valid(); face++ {
		all = append(all, face)
	}
	return all
}

// Valid reports whether some die has that face.
func (f Face) Valid() bool { return f != None && int(f) < len(faces) }

// Symbol returns the plain face that f counts as once the dice are final, and how many times. A Bullet
// and a Broken Arrow count as nothing by then: [None].
func (f Face) Symbol() (symbol Face, times int) { return faces[f].symbol, int(faces[f].times) }

// String returns the face's letters: A, D, 1, 2, B or G, or on a special die 11, 22, GG, X, BB or R.
func (f Face) String() string {
	if int(f) >= len(faces) {
		return "?"
	}
	return faces[f].letters
}

// ParseFace reads a face's letters, in either case.
func ParseFace(text string) (Face, error) {
	for face := Arrow; face.Valid(); face++ {
		if strings.EqualFold(text, face.String()) {
			return face, nil
		}
	}
	return None, fmt.Errorf("%q is not a face: use A, D, 1, 2, B or G, or on a special die 11, 22, GG, X, BB or R", text)
}

// Hand is the five dice by position.
type Hand [Count]Face

// Count returns how many dice show face.
func (h *Hand) Count(face Face) int { return h.Showing(face).Len() }

// Showing returns the positions that show face.
func (h *Hand) Showing(face Face) Set {
	return h.shows(0, face) | h.shows(1, face) | h.shows(2, face) | h.shows(3, face) | h.shows(4, face)
}

// shows compiles without a branch, which dice would mispredict.
func (h *Hand) shows(die int, face Face) Set {
	var match Set
	if h[die] == face {
		match = 1
	}
	return match << die
}

// Tally counts every face at once. A double counts as two of its symbol.
func (h *Hand) Tally() Tally {
	var tally Tally
	for _, face := range h {
		tally.Add(face)
	}
	return tally
}

// String returns the faces thrown, separated by spaces.
func (h Hand) String() string {
	var shown []string
	for _, face := range h {
		if face != None {
			shown = append(shown, face.String())
		}
	}
	return strings.Join(shown, " ")
}

// Tally is how many of each plain [Face] are showing.
type Tally [Sides + 1]int8

// Add counts the symbols of one more die.
func (t *Tally) Add(face Face) {
	if face <= Gatling {
		t[face]++
		return
	}
	t[faces[face].symbol] += faces[face].times
}

// Hand lays the dice out in the order of their faces, with any blank ones last.
func (t Tally) Hand() Hand {
	var hand Hand
	die := 0
	for face := Arrow; face <= Gatling; face++ {
		for range t[face] {
			hand[die] = face
			die++
		}
	}
	return hand
}

// Set is a choice of dice, by position from 0.
type Set uint8

// All is every die of a [Hand].
const All Set = 1<<Count - 1

// SetOf returns the set of those positions.
func SetOf(positions ...int) Set {
	var set Set
	for _, die := range positions {
		set |= 1 << die
	}
	return set
}

// Has reports whether the die at that position is in the set.
func (s Set) Has(die int) bool { return s>>die&1 != 0 }

// Len returns the number of dice in the set.
func (s Set) Len() int { return bits.OnesCount8(uint8(s)) }

// Each yields the positions in rising order.
func (s Set) Each() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros8(uint8(rest))) {
				return
			}
		}
	}
}
