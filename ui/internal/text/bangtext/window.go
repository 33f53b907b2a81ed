package bangtext

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/ui/internal/text/plain"
)

// What the table says about its own state.
const (
	ResignedWhy  = "You gave the game up. Every role is shown."
	NothingToAsk = "There is nothing to choose yet. Ask for a hint after your throw."
	Unfinished   = "The game is not finished. This is as far as it goes."
	Reviewing    = "The coach is going over the game…"
	Judged       = "Each is judged by what you knew then, not by the dice."
	HintsOff     = "Hints are switched off in Options."
)

// Asking is [Prompt] for a table that shows the rerolls left by itself.
func Asking(view *bang.View) string {
	if view.Ask == bang.AskKeep && view.Asked == view.Seat {
		return "Click a die to keep or reroll it."
	}
	return Prompt(view)
}

// Watching tells a seat that is out what is left to hope for.
func Watching(view *bang.View) string {
	const choice = "Watch the rest, or skip to the end."
	if view.ThreeWay() || view.Role == roles.Renegade {
		return choice
	}
	return "If your side wins, so do you. " + choice
}

// longestName is more letters than a seat's card can show. Measuring the rest would only cost time.
const longestName = 32

// You marks the person's own seat, with their name if they gave one.
func You(name string) string {
	letters := uniseg.NewGraphemes(name)
	for count := 0; letters.Next(); count++ {
		if start, _ := letters.Positions(); count == longestName {
			name = name[:start] + "…"
			break
		}
	}
	if name = strings.TrimSpace(plain.Printable(name)); name == "" {
		return "You"
	}
	return "You,\u00a0" + strings.ReplaceAll(name, " ", "\u00a0") // one line, cut where it must be
}

// Answer labels a button. It is [Label], but shorter where three answers share a row.
func Answer(view *bang.View, move bang.Move) string {
	switch {
	case view.Ask == bang.AskPedro && move == bang.Pass():
		return "Keep it"
	case view.Ask == bang.AskPedro:
		return "Send it back"
	case view.Ask == bang.AskKit && move != bang.Pass():
		return "Send one back"
	}
	return Label(view, move)
}

// FaceUse names a face under its picture, where a bare 1 or 2 would say too little.
func FaceUse(face dice.Face) string {
	if face == dice.One || face == dice.Two {
		return "Range " + Face(face)
	}
	return Face(face)
}

// Throw is the word beside a throw's dice in the log.
func Throw(thrown dice.Set) string {
	if thrown == dice.All {
		return "thrown"
	}
	return fmt.Sprint("kept ", dice.Count-thrown.Len())
}

// Hits counts the wounds aimed at a seat.
func Hits(aimed int8) string { return count(aimed, "hit") }

// RoleCount counts the cards of one role, as in "2 Outlaws" and "0 Deputies".
func RoleCount(role roles.Role, cards int8) string { return rolesOf(role, cards) }

// SeatReading fits the odds of a secret role on a seat's card: the two likeliest roles, or the
// person's own guess and the odds of that. With no odds it says only that the role is secret.
func SeatReading(odds ai.Odds, guess roles.Role) string {
	all := likeliest(odds)
	chance := func(role roles.Role) string { return Role(role) + " " + Percent(odds[role]) }
	switch known := odds[all[0]] > 0; {
	case guess != roles.Secret && known:
		return fmt.Sprintf("My guess: %s", chance(guess))
	case guess != roles.Secret:
		return "My guess: " + Role(guess)
	case !known:
		return "Secret role"
	case odds[all[1]] == 0:
		return chance(all[0])
	}
	return chance(all[0]) + ", " + chance(all[1])
}

// Coming says what the seat that is asked did next, in a replay.
func Coming(view *bang.View, move bang.Move) string {
	n := For(view)
	if move.Verb() == bang.VerbRoll {
		return sentence("%s about to roll.", n.does(view.Asked, "are"))
	}
	return sentence("%s chose to %s.", n.Name(view.Asked), n.action(&view.Table, move))
}

// Signed spells a change in the chance of winning as points with a sign: "+4.2".
func Signed(chance float64) string {
	figure := fmt.Sprintf("%.1f", math.Abs(chance)*100)
	switch {
	case figure == "0.0":
		return figure
	case chance < 0:
		return "–" + figure
	}
	return "+" + figure
}

// Costly returns up to n of a report's decisions that are worth a word, worst first.
func Costly(report coach.Report, n int) []coach.Decision {
	return slices.DeleteFunc(report.Costliest(n), func(d coach.Decision) bool { return d.Loss < slight })
}

// Rest names what moved a seat's chance besides the dice and its own choices.
const Rest = "What the others did, and what you could not know."

// Started says where a reviewed seat's chance began.
func Started(report coach.Report) string {
	return fmt.Sprintf("You started with %s to win. Ten points would take 50%% to 60%%.", Percent(report.Start))
}

// Played says who view's seat was, as in "You played Lucky Duke, an Outlaw."
func Played(view *bang.View) string {
	return fmt.Sprintf("You played %s, %s.", For(view).Character(view.Seat), ARole(view.Role, view.Size()))
}
