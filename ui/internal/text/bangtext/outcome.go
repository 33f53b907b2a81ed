package bangtext

import (
	"fmt"

	"saloon/game/bang"
	"saloon/game/bang/roles"
)

// Resigned is the headline, and the log's last line, of a game that the person gave up.
const Resigned = "You resigned."

// Headline says in two or three words how a finished game went for view's seat.
func Headline(view *bang.View) string {
	switch {
	case view.Outcome.Winners == 0:
		return "Nobody wins"
	case view.Seat == bang.NoSeat:
		return For(view).victors(view.Outcome)
	case view.Outcome.Winners.Has(view.Seat):
		return "You win!"
	}
	return "You lose"
}

// Result says who won a finished game and why.
func Result(view *bang.View) string {
	var deal bang.Deal
	for seat, player := range view.Players {
		deal[seat] = player.Role
	}
	return For(view).ended(view.Outcome, deal)
}

func (n Narrator) victors(outcome bang.Outcome) string {
	switch {
	case n.players == roles.MinPlayers || outcome.Side == roles.Renegades:
		return capital(n.all(outcome.Winners, "win"))
	case outcome.Side == roles.Law:
		return "The Law wins"
	}
	return "The Outlaws win"
}

func (n Narrator) ended(outcome bang.Outcome, deal bang.Deal) string {
	victors, winner := n.victors(outcome), outcome.Winners.First()
	switch outcome.Reason {
	case bang.SheriffFell:
		return fmt.Sprintf("The Sheriff is out. %s: %s.", victors, n.names(outcome.Winners))
	case bang.TownCleared:
		return fmt.Sprintf("No Outlaw or Renegade is left. %s: %s.", victors, n.names(outcome.Winners))
	case bang.RenegadeAlone:
		return fmt.Sprintf("The Sheriff is out, and only a Renegade is left standing. %s alone.", victors)
	case bang.QuarryShot:
		return fmt.Sprintf("The %s took out the quarry, the %s. %s.", Role(deal[winner]), Role(deal[winner].Quarry()), victors)
	case bang.LastAlive:
		return fmt.Sprintf("The %s is the last one alive. %s.", Role(deal[winner]), victors)
	case bang.AllFell:
		return "The last players fell together. Nobody wins."
	}
	return ""
}
