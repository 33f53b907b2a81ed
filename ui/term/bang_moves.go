package term

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/ui/internal/text/bangtext"
)

func isYes(word string) bool { return word == "yes" || word == "y" }

func isNo(word string) bool { return word == "no" || word == "n" || word == "pass" }

// readBangMove reads lower-case words as an answer to the ask, legal or not, or else says what is wrong.
func readBangMove(view *bang.View, words []string) (move bang.Move, fault string) {
	switch view.Ask {
	case bang.AskRoll:
		if said(words, "roll", "r") {
			return bang.Roll(), ""
		}
	case bang.AskKeep:
		return readKeep(view, words)
	case bang.AskSlab:
		return readDouble(view, without(words, "double", "shot", "a"))
	case bang.AskBart:
		return readYesOrNo(words, bang.TakeArrow())
	case bang.AskPedro:
		return readYesOrNo(words, bang.Discard(view.Seat))
	default:
		return readTarget(view, words)
	}
	return bang.Move{}, notUnderstood(words)
}

// said reports whether words is one word, among those given.
func said(words []string, among ...string) bool {
	return len(words) == 1 && slices.Contains(among, words[0])
}

// without drops the given words from the front of words.
func without(words []string, fillers ...string) []string {
	for len(words) > 0 && slices.Contains(fillers, words[0]) {
		words = words[1:]
	}
	return words
}

func readYesOrNo(words []string, yes bang.Move) (move bang.Move, fault string) {
	switch {
	case len(words) == 1 && isYes(words[0]):
		return yes, ""
	case len(words) == 1 && isNo(words[0]):
		return bang.Pass(), ""
	}
	return bang.Move{}, notUnderstood(words)
}

func readKeep(view *bang.View, words []string) (move bang.Move, fault string) {
	if said(words, "stay", "s") {
		return bang.Stay(), ""
	}
	keeps := words[0] == "keep" || words[0] == "k"
	named := without(words, "keep", "k", "reroll", "roll", "r")
	set, ok := readDice(view, named)
	switch {
	case !ok && len(named) == len(words) && !unicode.IsDigit(rune(words[0][0])):
		return bang.Move{}, notUnderstood(words)
	case !ok:
		return bang.Move{}, bangtext.WhichDice
	case keeps:
		set = view.Rerollable() &^ set
	}
	return bang.Reroll(set), ""
}

// readDice reads dice by their numbers from 1, with or without spaces, or "all" or "none".
func readDice(view *bang.View, words []string) (set dice.Set, ok bool) {
	switch {
	case said(words, "all"):
		return view.Rerollable(), true
	case said(words, "none"):
		return 0, true
	}
	for _, digit := range strings.Join(words, "") {
		if digit < '1' || digit > '0'+dice.Count {
			return 0, false
		}
		set |= dice.SetOf(int(digit - '1'))
	}
	return set, set != 0
}

func readDouble(view *bang.View, words []string) (move bang.Move, fault string) {
	legal := view.Legal()
	switch {
	case said(words, "1"):
		return bang.Double(dice.One), ""
	case said(words, "2"):
		return bang.Double(dice.Two), ""
	case len(words) == 1 && isNo(words[0]):
		return bang.Pass(), ""
	case len(words) == 1 && isYes(words[0]) && len(legal) == 2:
		return legal[0], ""
	}
	return bang.Move{}, bangtext.WhichFace
}

func readTarget(view *bang.View, words []string) (move bang.Move, fault string) {
	if view.Ask == bang.AskKit && len(words) == 1 && isNo(words[0]) {
		return bang.Pass(), ""
	}
	// Only this ask's own verb is dropped, so that "heal 3" can never fire a shot.
	seat, ok := readSeat(view, without(words, view.MoveAt(0).Verb().String()))
	if !ok {
		return bang.Move{}, bangtext.WhichPlayer(view)
	}
	return view.MoveAt(seat), ""
}

// readSeat reads a player's number, "me", or the start of any word of one player's name.
func readSeat(view *bang.View, words []string) (seat bang.Seat, ok bool) {
	if said(words, "me", "myself", "you", "yourself") {
		return view.Seat, true
	}
	typed := strings.Join(words, " ")
	_, notNumber := strconv.Atoi(typed)
	var matches bang.Seats
	for seat := range view.Seats().Each() {
		name := " " + strings.ToLower(bangtext.For(view).Character(seat))
		if typed == strconv.Itoa(bangtext.Number(view, seat)) || notNumber != nil && len(typed) > 1 && strings.Contains(name, " "+typed) {
			matches = matches.With(seat)
		}
	}
	return matches.First(), matches.Len() == 1
}
