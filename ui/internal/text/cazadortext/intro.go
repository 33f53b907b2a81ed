// Package cazadortext puts El Cazador into words, and reads what a player types, for the window and
// the terminal alike.
package cazadortext

import (
	"fmt"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"saloon/game/cazador"
	"saloon/ui/internal/text/plain"
)

// Title and Tagline head the game's first page.
const (
	Title   = "El Cazador"
	Tagline = "Find every prey animal before the predators wear you down."
)

// Tale is the story told before a hunt.
const Tale = "Tanglewood has become a poor place to be small and tasty. The predators have moved in, and " +
	"nobody has had a quiet lunch since spring. You are El Cazador, the gentlest hunter in the land: catch " +
	"every prey animal, and they will all be set free in a safer forest over the hill."

// Rules returns how to play, a paragraph for each rule.
func Rules() []string {
	return []string{
		fmt.Sprintf("A tenth of the squares hide prey, and a tenth hide predators. You start with %d HP "+
			"(health points) and 0 CP (catch points).", cazador.FullHP),
		"Step on prey to catch it, for 1 CP. Step on a predator and it attacks, which costs HP.",
		"An empty square shows a clue such as +1,-2: one prey and two predators are among its eight " +
			"neighbours, found or not. At +0,-0 the neighbours open too.",
		"Catch the last prey to win. At 0 HP you lose.",
	}
}

// Coordinates says how squares are named.
const Coordinates = "Squares count from 1: x is the column from the left, and y the row from the top."

// BoardKind names a kind of board.
func BoardKind(fair bool) string {
	if fair {
		return "Fair"
	}
	return "Classic"
}

// BoardPromise says what a kind of board is like.
func BoardPromise(fair bool) string {
	if fair {
		return "A safe first step, and never a need to guess."
	}
	return "Any step may hurt, and you may need some luck."
}

// Population says what a board of that size holds.
func Population(size cazador.Size) string {
	return fmt.Sprintf("%d prey and %d predators", size.Animals(), size.Animals())
}

// Hunter returns the player's name, safe to show, or a name for one who gave none.
func Hunter(name string) string {
	if name = strings.TrimSpace(name); name == "" {
		return "Hunter"
	}
	return clip(name, longestName)
}

// longestName is how many letters of a name a sentence uses. The record keeps them all.
const longestName = 48

// clip makes typed text safe to show, and cuts it after that many letters.
func clip(typed string, letters int) string {
	rest, state := typed, -1
	for ; letters > 0 && rest != ""; letters-- {
		_, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
	}
	if rest != "" {
		typed = typed[:len(typed)-len(rest)] + "..."
	}
	return plain.Printable(typed)
}

// Welcome opens a hunt, and says how many prey there are.
func Welcome(v *cazador.View) string {
	return fmt.Sprintf("Good luck, %s. There are %d prey to catch, and %d predators to avoid.",
		Hunter(v.Hunter), v.Size.Animals(), v.Size.Animals())
}

// WelcomeBack opens a hunt that is being resumed.
func WelcomeBack(v *cazador.View) string {
	return fmt.Sprintf("Welcome back, %s. %s", Hunter(v.Hunter), Standing(v.Score))
}

// Clock spells a time played as 3:07, or 1:03:07.
func Clock(played time.Duration) string {
	seconds := int(played / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// counted returns "1 hint" or "2 hints".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// listed returns "a", "a and b" or "a, b and c".
func listed(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Place names a square. The brackets keep its comma apart from a sentence's.
func Place(at cazador.Square) string { return "(" + at.String() + ")" }
