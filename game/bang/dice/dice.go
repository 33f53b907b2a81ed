// Package dice describes BANG!'s five dice: their faces, a hand of them, and a choice among them.
package dice

import (
	"fmt"
	"iter"
	"math/bits"
	"strings"
)

// Count is the number of dice, and Sides the number of faces on each.
const (
	Count = 5
	Sides = 6
)

// Face is what one die shows.
type Face uint8

// The faces. None is a die not yet thrown; the six real ones run from Arrow to Gatling.
const (
	None Face = iota
	Arrow
	Dynamite
	One
	Two
	Beer
	Gatling
)

const letters = "-AD12BG"

// Faces returns the six faces.
func Faces() [Sides]Face { return [Sides]Face{Arrow, Dynamite, One, Two, Beer, Gatling} }

// String returns the face's letter: A, D, 1, 2, B or G.
func (f Face) String() string {
	if f > Gatling {
		return "?"
	}
	return letters[f : f+1]
}

// ParseFace reads a face's letter, in either case.
func ParseFace(text string) (Face, error) {
	for _, face := range Faces() {
		if strings.EqualFold(text, face.String()) {
			return face, nil
		}
	}
	return None, fmt.Errorf("%q is not a face: use A, D, 1, 2, B or G", text)
}

// Hand is the five dice by position.
type Hand [Count]Face

// Count returns how many dice show face.
func (h *Hand) Count(face Face) int { return h.Showing(face).Len() }

// Showing returns the positions that show face.
func (h *Hand) Showing(face Face) Set {
	var set Set
	for die, shown := range h {
		var match Set // set apart so that it compiles without a branch, which dice would mispredict
		if shown == face {
			match = 1
		}
		set |= match << die
	}
	return set
}

// Tally counts every face at once.
func (h *Hand) Tally() Tally {
	var tally Tally
	for _, face := range h {
		tally[face]++
	}
	return tally
}

// String returns the faces thrown, separated by spaces.
func (h Hand) String() string {
	var faces []string
	for _, face := range h {
		if face != None {
			faces = append(faces, face.String())
		}
	}
	return strings.Join(faces, " ")
}

// Tally is how many dice show each [Face].
type Tally [Sides + 1]int8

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

// All is every die.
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
