package term

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/text/bangtext"
	"saloon/ui/internal/text/plain"
)

// bangReader reads typed words at one table, in the player's language or in English.
type bangReader struct {
	p    lang.Printer
	n    bangtext.Narrator
	view *bang.View
	// typist is the seat of whoever is typing.
	typist bang.Seat
}

// said reports whether words is one word, and that one of key's.
func (r bangReader) said(words []string, key lang.Key) bool {
	return len(words) == 1 && r.p.Matches(key, words[0])
}

// without drops key's words from the front of words.
func (r bangReader) without(words []string, key lang.Key) []string {
	for len(words) > 0 && r.p.Matches(key, words[0]) {
		words = words[1:]
	}
	return words
}

func (r bangReader) notUnderstood(words []string) string {
	const longest = 40
	typed := []rune(plain.Printable(strings.Join(words, " ")))
	return r.p.Say("bang-term.not-understood", lang.Parts{"Typed": string(typed[:min(len(typed), longest)])})
}

// move reads words as an answer to the ask, legal or not, or else says what is wrong.
func (r bangReader) move(words []string) (move bang.Move, fault string) {
	if r.said(words, "bang-term.word-chief") && (r.view.Ask == bang.AskKit || r.view.Ask == bang.AskPedro) && r.view.Rules.Has(bang.ModuleChief) {
		return bang.DiscardChief(), ""
	}
	switch r.view.Ask {
	case bang.AskRoll:
		if r.said(words, "bang-term.word-roll") {
			return bang.Roll(), ""
		}
	case bang.AskKeep:
		return r.keep(words)
	case bang.AskSlab:
		return r.double(r.without(words, "bang-term.word-double"))
	case bang.AskBart:
		return r.yesOrNo(words, bang.TakeArrow())
	case bang.AskPedro:
		return r.yesOrNo(words, r.view.Legal()[0])
	case bang.AskMolly:
		return r.yesOrNo(words, bang.Shield(r.view.Targets().First()))
	case bang.AskSid, bang.AskShoot, bang.AskBeer, bang.AskKit, bang.AskElena, bang.AskBroken:
		return r.target(words)
	case bang.AskDie:
		return r.die(words)
	case bang.AskTake:
		return r.arrow(words)
	case bang.AskHaunt:
		return r.haunt(r.without(words, "bang-term.word-haunt"))
	case bang.Over:
	}
	return bang.Move{}, r.notUnderstood(words)
}

func (r bangReader) yesOrNo(words []string, yes bang.Move) (move bang.Move, fault string) {
	switch {
	case r.said(words, "bang-term.word-yes"):
		return yes, ""
	case r.said(words, "bang-term.word-no"):
		return bang.Pass(), ""
	}
	return bang.Move{}, r.notUnderstood(words)
}

func (r bangReader) keep(words []string) (move bang.Move, fault string) {
	if r.said(words, "bang-term.word-stay") {
		return bang.Stay(), ""
	}
	named := r.without(r.without(words, "bang-term.word-keep"), "bang-term.word-reroll")
	set, ok := r.dice(named)
	switch {
	case !ok && len(named) == len(words) && !unicode.IsDigit(rune(words[0][0])):
		return bang.Move{}, r.notUnderstood(words)
	case !ok:
		return bang.Move{}, r.p.Say("bang-term.which-dice", lang.Parts{"Last": r.p.Number(r.view.Row().Len())})
	case r.p.Matches("bang-term.word-keep", words[0]):
		set = r.view.Rerollable() &^ set
	}
	return bang.Reroll(set), ""
}

// dice reads dice by their numbers from 1, with or without spaces, or "all" or "none".
func (r bangReader) dice(words []string) (set dice.Set, ok bool) {
	switch {
	case r.said(words, "bang-term.word-all"):
		return r.view.Rerollable(), true
	case r.said(words, "bang-term.word-none"):
		return 0, true
	}
	for _, digit := range strings.Join(words, "") {
		die := int(digit - '1')
		if die < 0 || die >= r.view.Row().Len() {
			return 0, false
		}
		set |= dice.SetOf(die)
	}
	return set, set != 0
}

func (r bangReader) double(words []string) (move bang.Move, fault string) {
	switch legal := r.view.Legal(); {
	case slices.Equal(words, []string{"1"}):
		return bang.Double(dice.One), ""
	case slices.Equal(words, []string{"2"}):
		return bang.Double(dice.Two), ""
	case r.said(words, "bang-term.word-no"):
		return bang.Pass(), ""
	case r.said(words, "bang-term.word-yes") && len(legal) == 2:
		return legal[0], ""
	}
	return bang.Move{}, r.p.Say("bang-term.which-face")
}

func (r bangReader) target(words []string) (move bang.Move, fault string) {
	if r.said(words, "bang-term.word-no") && r.view.Check(bang.Pass()) == nil {
		return bang.Pass(), ""
	}
	// Only this ask's own verb is dropped, so that "heal 3" can never fire a shot.
	seat, ok := r.seat(r.without(words, "bang-term.word-"+lang.Key(r.view.MoveAt(0).Verb().String())))
	if !ok {
		return bang.Move{}, r.whichPlayer()
	}
	return r.view.MoveAt(seat), ""
}

func (r bangReader) die(words []string) (move bang.Move, fault string) {
	for _, die := range dice.Kinds() {
		if r.said(words, "bang-term.word-"+lang.Key(die.String())) {
			return bang.ChooseDie(die), ""
		}
	}
	return bang.Move{}, r.p.Say("bang-term.which-die")
}

func (r bangReader) arrow(words []string) (move bang.Move, fault string) {
	switch {
	case r.said(words, "bang-term.word-plain"):
		return bang.TakePlain(), ""
	case r.said(words, "bang-term.word-chief"):
		return bang.TakeChief(), ""
	}
	return bang.Move{}, r.p.Say("bang-term.which-arrow")
}

// haunt reads a player and the number of a die. Where both dice are alike, the player is enough.
func (r bangReader) haunt(words []string) (move bang.Move, fault string) {
	faces := r.view.Row().Faces()
	if seat, ok := r.seat(words); ok && faces[0] == faces[1] {
		return bang.Haunt(seat, faces[0]), ""
	}
	if last := len(words) - 1; last > 0 {
		seat, named := r.seat(words[:last])
		if die, err := strconv.Atoi(words[last]); named && err == nil && die >= 1 && die <= len(faces) {
			return bang.Haunt(seat, faces[die-1]), ""
		}
	}
	return bang.Move{}, r.p.Say("bang-term.which-haunt")
}

func (r bangReader) whichPlayer() string {
	return r.p.Say("bang-term.which-player", lang.Parts{"Last": r.p.Number(r.view.Size())})
}

// seat reads a player's number, their whole name, "me", or the start of any word of one player's
// name or character.
func (r bangReader) seat(words []string) (seat bang.Seat, ok bool) {
	typed := lang.Fold(strings.Join(words, " "))
	number, notNumber := strconv.Atoi(typed)
	var exactly, whole, partly bang.Seats
	for seat := range r.view.Seats().Each() {
		switch {
		case notNumber == nil:
			if number == bangtext.Number(r.view, seat) {
				return seat, true
			}
		case strings.EqualFold(strings.Join(words, " "), r.n.Name(seat)):
			exactly = exactly.With(seat)
		case typed == lang.Fold(r.n.Name(seat)):
			whole = whole.With(seat)
		case len(typed) > 1 && r.startsAWord(seat, typed):
			partly = partly.With(seat)
		}
	}
	switch {
	case exactly != 0: // José and Jose may sit at one table
		return exactly.First(), exactly.Len() == 1
	case whole != 0:
		return whole.First(), whole.Len() == 1
	case r.said(words, "bang-term.word-me"):
		return r.typist, r.typist != bang.NoSeat
	}
	return partly.First(), partly.Len() == 1
}

func (r bangReader) startsAWord(seat bang.Seat, typed string) bool {
	return strings.Contains(" "+lang.Fold(r.n.Name(seat)+" "+r.n.Character(seat)), " "+typed)
}

// role reads a role's name, or "none" as [roles.Secret].
func (r bangReader) role(word string) (role roles.Role, ok bool) {
	for _, role := range roles.All() {
		if r.p.Matches("bang-term.word-"+lang.Key(role.String()), word) {
			return role, true
		}
	}
	return roles.Secret, r.p.Matches("bang-term.word-none", word)
}
