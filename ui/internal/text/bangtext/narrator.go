package bangtext

import (
	"fmt"

	"saloon/game/bang"
	"saloon/game/bang/characters"
)

// Narrator words one game for one seat. It keeps only who sits where, so one serves a whole game.
type Narrator struct {
	you     bang.Seat
	sheriff bang.Seat
	players int
	cast    [bang.MaxSeats]characters.ID
}

// For returns the narrator who calls view's seat "you". For an onlooker it names everybody.
func For(view *bang.View) Narrator {
	n := Narrator{you: view.Seat, sheriff: view.Sheriff, players: view.Size()}
	for seat, player := range view.Players {
		n.cast[seat] = player.Character
	}
	return n
}

// Character names the character at seat. Plain ones may repeat, so they are numbered.
func (n Narrator) Character(seat bang.Seat) string {
	if n.cast[seat] == characters.Plain {
		return fmt.Sprintf("Stranger %d", seat+1)
	}
	return n.cast[seat].Name()
}

// Name returns "you", or the character's name.
func (n Narrator) Name(seat bang.Seat) string {
	if seat == n.you {
		return "you"
	}
	return n.Character(seat)
}

// names lists seats, with "you" first.
func (n Narrator) names(seats bang.Seats) string {
	var names []string
	if seats.Has(n.you) {
		names = append(names, "you")
	}
	for seat := range seats.Without(n.you).Each() {
		names = append(names, n.Name(seat))
	}
	return list(names, "and")
}

// does joins a subject to its verb: "you take", "El Gringo takes".
func (n Narrator) does(seat bang.Seat, verb string) string {
	return n.all(bang.SeatsOf(seat), verb)
}

// all is does for any number of seats.
func (n Narrator) all(seats bang.Seats, verb string) string {
	switch single := seats.Len() == 1 && !seats.Has(n.you); {
	case verb == "are" && single:
		verb = "is"
	case single:
		verb += "s"
	}
	return n.names(seats) + " " + verb
}

func (n Narrator) whose(seat bang.Seat) string {
	if seat == n.you {
		return "your"
	}
	return n.Name(seat) + "'s"
}

// object names whom subject acts on, which may be themself.
func (n Narrator) object(subject, seat bang.Seat) string {
	switch {
	case seat != subject:
		return n.Name(seat)
	case seat == n.you:
		return "yourself"
	}
	switch n.cast[seat] {
	case characters.CalamityJanet, characters.RoseDoolan, characters.SuzyLafayette:
		return "herself"
	case characters.Plain:
		return "themself"
	}
	return "himself"
}
