package bangtext

import (
	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// Resigned is the headline, and the log's last line, of a game that was given up.
func (n Narrator) Resigned() string { return n.p.Say("bang.resigned") }

// ResignedWhy goes under the headline of a game that was given up.
func (n Narrator) ResignedWhy() string { return n.p.Say("bang.resigned-why") }

// Unfinished ends the replay of a game that is still going.
func (n Narrator) Unfinished() string { return n.p.Say("bang.unfinished") }

// Headline says in two or three words how a finished game went for view's seat, or who won.
func (n Narrator) Headline(view *bang.View) string {
	switch outcome := view.Outcome; {
	case outcome.Winners == 0:
		return n.p.Say("bang.nobody-wins")
	case outcome.Winners.Has(view.Seat):
		return n.p.Say("bang.you-win")
	case view.Seat != bang.NoSeat:
		return n.p.Say("bang.you-lose")
	case view.ThreeWay() || outcome.Side == roles.Renegades:
		return n.p.Say("bang.one-wins", lang.Parts{"Name": n.Name(outcome.Winners.First())})
	case outcome.Side == roles.Law:
		return n.p.Say("bang.law-wins")
	}
	return n.p.Say("bang.outlaws-win")
}

// Result says who won a finished game and why.
func (n Narrator) Result(view *bang.View) string {
	var deal bang.Deal
	for seat, player := range view.Players {
		deal[seat] = player.Role
	}
	return n.ended(view.Outcome, deal)
}

func (n Narrator) ended(outcome bang.Outcome, deal bang.Deal) string {
	winner := outcome.Winners.First()
	switch outcome.Reason {
	case bang.SheriffFell:
		return n.p.Say("bang.sheriff-out", lang.Parts{"Names": n.list(outcome.Winners)})
	case bang.TownCleared:
		return n.p.Say("bang.town-cleared", lang.Parts{"Names": n.list(outcome.Winners)})
	case bang.RenegadeAlone:
		return n.about(winner, "bang.renegade-alone").say()
	case bang.QuarryShot:
		return paragraph(n.p.Say(keyOf("bang.target-out-", deal[winner])), n.about(winner, "bang.winner").say())
	case bang.LastAlive:
		return paragraph(n.p.Say(keyOf("bang.last-alive-", deal[winner])), n.about(winner, "bang.winner").say())
	case bang.AllFell:
		return n.p.Say("bang.all-out")
	case bang.Undecided:
	}
	return ""
}

// Watching tells a seat that is out what is left to hope for.
func (n Narrator) Watching(view *bang.View) string {
	if view.ThreeWay() || view.Seat == bang.NoSeat || view.SideOf(view.Seat, view.Role) == roles.Renegades {
		return n.p.Say("bang.watching")
	}
	return n.p.Say("bang.watching-side")
}

// Played says who view's seat was.
func (n Narrator) Played(view *bang.View) string {
	return n.p.Say("bang.you-played", lang.Parts{"Character": n.Character(view.Seat), "Role": n.Role(view.Role)})
}

// GivenUp is [Narrator.Resigned] for a table of several people.
func (n Narrator) GivenUp() string { return n.p.Say("bang.resigned-by-all") }
