package bangtext

import (
	"fmt"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/ui/internal/text/plain"
)

// Story tells a whole game, a sentence a line, with an empty line before each turn. It shows the
// secret roles only if the game is finished or resigned.
func Story(session *bang.Session) []string {
	replay := host.NewReplay(session)
	replay.Reveal(true)
	view := replay.View()
	lines := []string{fmt.Sprintf("BANG! The Dice Game, for %d players.", view.Size())}
	if name := replay.Name(); name != "" {
		lines = append(lines, "Played by "+plain.Printable(name)+".")
	}
	for seat := range view.Seats().Each() {
		lines = append(lines, fmt.Sprintf("Seat %d: %s", seat, Seat(&view, seat)))
	}
	replay.Seek(replay.Last())
	for _, turn := range Turns(replay.Events()) {
		lines = append(append(lines, ""), For(&view).Tell(turn)...)
	}
	switch {
	case replay.Resigned():
		lines = append(lines, "", Resigned)
	case !replay.Finished():
		lines = append(lines, "", "The game is not finished.")
	}
	return lines
}

// Turns cuts events before each new turn.
func Turns(events []bang.Event) [][]bang.Event {
	var turns [][]bang.Event
	for i, event := range events {
		if _, begins := event.(bang.TurnBegan); begins || i == 0 {
			turns = append(turns, nil)
		}
		turns[len(turns)-1] = append(turns[len(turns)-1], event)
	}
	return turns
}

// Seat describes a player in a line: who, the role if view knows it, life and arrows.
func Seat(view *bang.View, seat bang.Seat) string {
	player, name := view.Players[seat], For(view).Character(seat)
	if seat == view.Seat {
		name += " (you)"
	}
	facts := []string{name}
	if role := view.RoleOf(seat); role != roles.Secret {
		facts = append(facts, Role(role))
	}
	if player.Life == 0 {
		return strings.Join(facts, ", ") + ", out."
	}
	facts = append(facts, fmt.Sprintf("%d of %d life", player.Life, player.MaxLife))
	if player.Arrows > 0 {
		facts = append(facts, count(player.Arrows, "arrow"))
	}
	if aimed := view.Aimed[seat]; aimed > 0 && !view.Over() {
		facts = append(facts, count(aimed, "wound")+" coming")
	}
	return strings.Join(facts, ", ") + "."
}
