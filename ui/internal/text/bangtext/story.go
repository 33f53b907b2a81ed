package bangtext

import (
	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/game/bang/match"
	"saloon/internal/lang"
	"saloon/ui/internal/text/regulartext"
)

// NamesIn returns the names of a set-up's people and regulars.
func NamesIn(p lang.Printer, setup bang.Setup) Names { return NamesOf(p, match.Occupants(setup)) }

// NamesOf returns the names of the people and regulars among those at a table.
func NamesOf(p lang.Printer, occupants [bang.MaxSeats]match.Occupant) Names {
	var names Names
	for seat, occupant := range occupants {
		if names[seat] = occupant.Name; occupant.Regular != "" && occupant.Name == "" {
			names[seat] = regulartext.Name(p, occupant.Regular)
		}
	}
	return names
}

// Story tells a whole game, a sentence a line, with an empty line before each turn. It shows the
// secret roles only if the game is finished or resigned. The narrator need not be seated.
func (n Narrator) Story(session *bang.Session) []string {
	replay, setup := host.NewReplay(session), session.Game().Setup()
	replay.Reveal(true)
	view := replay.View()
	var named bang.Seats
	for seat := range replay.People().Each() {
		if shortName(setup.Chairs[seat].Name) != "" {
			named = named.With(seat)
		}
	}
	n = n.At(&view, NamesIn(n.p, setup))

	lines := []string{n.p.Count("bang.story-title", view.Size())}
	lines = append(lines, n.Modules(view.Rules)...)
	if named != 0 {
		lines = append(lines, n.p.Say("bang.story-people", lang.Parts{"Names": n.p.And(n.each(named))}))
	}
	for seat := range view.Seats().Each() {
		lines = append(lines, n.p.Say("bang.story-seat", lang.Parts{"Number": n.p.Number(int(seat)), "Seat": n.Seat(&view, seat)}))
	}
	replay.Seek(replay.Last())
	n = n.After(nil)
	for _, turn := range Turns(replay.Events()) {
		lines = append(append(lines, ""), n.Tell(turn)...)
		n.chief.follow(turn)
	}
	switch {
	case replay.Resigned() && view.Seat == bang.NoSeat:
		lines = append(lines, "", n.GivenUp())
	case replay.Resigned():
		lines = append(lines, "", n.Resigned())
	case !replay.Finished():
		lines = append(lines, "", n.p.Say("bang.story-unfinished"))
	}
	return lines
}
