package bangtext

import (
	"maps"
	"strings"

	"github.com/rivo/uniseg"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/internal/lang"
	"saloon/ui/internal/text/plain"
)

// Names is what each seat's player is called. A seat with no name goes by its character.
type Names = [bang.MaxSeats]string

// Narrator words one game in one language. It keeps little but who sits where, so one serves a whole game.
type Narrator struct {
	p       lang.Printer
	you     bang.Seat
	sheriff bang.Seat
	cast    [bang.MaxSeats]characters.ID
	names   Names
	chief   chiefsArrow
}

// In returns a narrator in p's language. Until [Narrator.At] seats it, it can name no seat.
func In(p lang.Printer) Narrator { return Narrator{p: p, you: bang.NoSeat, sheriff: bang.NoSeat} }

// At seats the narrator at view's table. It calls view's seat "you", and for an onlooker names
// everybody. The names may be as typed: they are made safe to show.
func (n Narrator) At(view *bang.View, names Names) Narrator {
	n.you, n.sheriff = view.Seat, view.Sheriff
	n.chief = chiefsArrow{inGame: view.Rules.Has(bang.ModuleChief), holder: view.Chief()}
	for seat, player := range view.Players {
		n.cast[seat], n.names[seat] = player.Character, shortName(names[seat])
	}
	return n
}

// To returns the same narrator calling seat "you", or nobody for [bang.NoSeat].
func (n Narrator) To(seat bang.Seat) Narrator {
	n.you = seat
	return n
}

// Lang returns the narrator's language.
func (n Narrator) Lang() lang.Printer { return n.p }

// longestName is more letters than a seat's card can show. Measuring the rest would only cost time.
const longestName = 32

func shortName(name string) string {
	letters := uniseg.NewGraphemes(name)
	for count := 0; letters.Next(); count++ {
		if start, _ := letters.Positions(); count == longestName {
			name = name[:start] + "…"
			break
		}
	}
	return strings.TrimSpace(plain.Printable(name))
}

// Character names the character at seat. Plain ones may repeat, so they are numbered.
func (n Narrator) Character(seat bang.Seat) string {
	if n.cast[seat] == characters.Plain {
		return n.p.Say("bang.stranger", lang.Parts{"Number": n.p.Number(int(seat) + 1)})
	}
	return n.CharacterName(n.cast[seat])
}

// Name returns the name of seat's player, or else of its character.
func (n Narrator) Name(seat bang.Seat) string {
	if name := n.names[seat]; name != "" {
		return name
	}
	return n.Character(seat)
}

// FullName gives the player and the character, as in "Ann (Lucky Duke)", or the character alone.
func (n Narrator) FullName(seat bang.Seat) string {
	if n.names[seat] == "" {
		return n.Character(seat)
	}
	return n.p.Say("bang.full-name", lang.Parts{"Name": n.names[seat], "Character": n.Character(seat)})
}

// list names seats, with "you" first. It is for after a colon, where no name changes its form.
func (n Narrator) list(seats bang.Seats) string {
	var names []string
	if seats.Has(n.you) {
		names = append(names, n.p.Say("bang.you-in-list"))
	}
	return n.p.And(append(names, n.each(seats.Without(n.you))...))
}

func (n Narrator) each(seats bang.Seats) []string {
	var names []string
	for seat := range seats.Each() {
		names = append(names, n.Name(seat))
	}
	return names
}

// phrase is a catalogue entry with its parts, on its way to being said.
type phrase struct {
	p     lang.Printer
	key   lang.Key
	parts lang.Parts
}

// about picks the entry whose subject is seat: key with a Name, or key-you.
func (n Narrator) about(seat bang.Seat, key lang.Key) phrase {
	if seat == n.you {
		return phrase{n.p, key + "-you", nil}
	}
	return phrase{n.p, key, lang.Parts{"Name": n.Name(seat)}}
}

// toward picks the entry whose object is seat: key with a Target, or key-at-you.
func (n Narrator) toward(seat bang.Seat, key lang.Key) phrase {
	if seat == n.you {
		return phrase{n.p, key + "-at-you", nil}
	}
	return phrase{n.p, key, lang.Parts{"Target": n.Name(seat)}}
}

// between picks the entry in which actor does something to another seat: key, key-you or key-at-you.
func (n Narrator) between(actor, target bang.Seat, key lang.Key) phrase {
	if target == n.you {
		return n.toward(target, key).with(lang.Parts{"Name": n.Name(actor)})
	}
	return n.about(actor, key).with(lang.Parts{"Target": n.Name(target)})
}

func (ph phrase) with(more lang.Parts) phrase {
	maps.Copy(more, ph.parts)
	ph.parts = more
	return ph
}

func (ph phrase) say() string { return ph.p.Say(ph.key, ph.parts) }

func (ph phrase) count(n int) string { return ph.p.Count(ph.key, n, ph.parts) }

// paragraph joins whole sentences, leaving out the empty ones.
func paragraph(sentences ...string) string {
	var text strings.Builder
	for _, sentence := range sentences {
		if sentence != "" && text.Len() > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(sentence)
	}
	return text.String()
}

// keyOf returns the entry that is there once for each role, character or the like.
func keyOf(prefix lang.Key, id interface{ String() string }) lang.Key {
	return prefix + lang.Key(id.String())
}

// Percent spells a chance from 0 to 1. Only the impossible is 0% and only the certain is 100%.
func (n Narrator) Percent(chance float64) string { return n.p.Percent(chance) }

func (n Narrator) number(figure int8) string { return n.p.Number(int(figure)) }
