package bangtext

import (
	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/internal/lang"
)

// NamesIn returns the names that a set-up gives its players.
func NamesIn(setup bang.Setup) Names {
	var names Names
	for seat, chair := range setup.Chairs {
		names[seat] = chair.Name
	}
	return names
}

// Story tells a whole game, a sentence a line, with an empty line before each turn. It shows the
// secret roles only if the game is finished or resigned. The narrator need not be seated.
func (n Narrator) Story(session *bang.Session) []string {
	replay, setup := host.NewReplay(session), session.Game().Setup()
	replay.Reveal(true)
	view := replay.View()
	var people, named bang.Seats
	for seat, chair := range setup.Chairs {
		if chair.Driver == bang.Person {
			people = people.With(bang.Seat(seat))
		}
		if shortName(chair.Name) != "" {
			named = named.With(bang.Seat(seat))
		}
	}
	if people.Len() > 1 {
		view = bang.View{Table: view.Table, Seat: bang.NoSeat}
	}
	n = n.At(&view, NamesIn(setup))

	lines := []string{n.p.Count("bang.story-title", view.Size())}
	lines = append(lines, n.Modules(view.Rules)...)
	if people&named != 0 {
		lines = append(lines, n.p.Say("bang.story-people", lang.Parts{"Names": n.p.And(n.each(people & named))}))
	}
	for seat := range view.Seats().Each() {
		lines = append(lines, n.p.Say("bang.story-seat", lang.Parts{"Number": n.p.Number(int(seat)), "Seat": n.Seat(&view, seat)}))
	}
	replay.Seek(replay.Last())
	for _, turn := range Turns(replay.Events()) {
		lines = append(append(lines, ""), n.Tell(turn)...)
	}
	switch {
	case replay.Resigned() && people.Len() > 1:
		lines = append(lines, "", n.GivenUp())
	case replay.Resigned():
		lines = append(lines, "", n.Resigned())
	case !replay.Finished():
		lines = append(lines, "", n.p.Say("bang.story-unfinished"))
	}
	return lines
}
