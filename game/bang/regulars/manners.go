package regulars

import (
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

// manner says how much a regular likes a move. Only the order among the moves of one ask matters.
type manner func(s situation, move bang.Move) float64

// situation is all that a manner may go by.
type situation struct {
	*bang.View
	memory *ai.Memory
	// draw is a random number from 0 to 1, the same for every move of the ask.
	draw float64
}

// bluffs picks two targets in three as another role would. With its role on show it has nothing to hide,
// and instead turns on whoever it has shot least, to keep the table guessing.
func bluffs(s situation, move bang.Move) float64 {
	if move.Seat() == bang.NoSeat || s.draw > 2.0/3 {
		return 0
	}
	likelihood, telling := s.memory.Explain(&s.Table, move)
	if !telling {
		return s.aimsAt(move, func(seat bang.Seat) int { return -s.memory.Shots(s.Seat, seat) })
	}
	mask := roles.Deputy
	if s.Role == roles.Deputy || s.InPlay()[roles.Deputy] == 0 {
		mask = roles.Renegade
	}
	if mask == s.Role {
		mask = roles.Outlaw
	}
	return likelihood[mask] / likelihood[s.Role]
}

// weakLife is the life at which Hattie stops waiting.
const weakLife = 5

// liesLow keeps one shot at most and spares the Sheriff until he is weak, and then keeps all that she can. At a
// table with no Sheriff she waits for anybody to weaken.
func liesLow(s situation, move bang.Move) float64 {
	watched := s.Alive
	if !s.ThreeWay() {
		watched = bang.SeatsOf(s.Sheriff)
	}
	for seat := range watched.Each() {
		if s.Players[seat].Life <= weakLife {
			return s.keptShots(move)
		}
	}
	if move.Verb() == bang.VerbShoot && move.Seat() == s.Sheriff {
		return -1
	}
	return -max(0, s.keptShots(move)-1)
}

func holdsAGrudge(s situation, move bang.Move) float64 {
	grudge := func(seat bang.Seat) int { return s.memory.Shots(seat, s.Seat) }
	if move.Verb() == bang.VerbHeal {
		return -float64(grudge(move.Seat()))
	}
	return s.aimsAt(move, grudge)
}

// chasesTheGatling keeps every Gatling, and throws the rest until it fires.
func chasesTheGatling(s situation, move bang.Move) float64 {
	if move == bang.ChooseDie(dice.Loudmouth) {
		return 1
	}
	kept, needs := s.kept(move, dice.Gatling), float64(s.GatlingNeeds())
	if kept >= needs {
		return 10 * needs
	}
	return 10*kept + min(thrown(move), 2*(needs-kept))
}

// playsSafe throws as few dice as it can, likes the Coward, and drinks its own Beer.
func playsSafe(s situation, move bang.Move) float64 {
	switch {
	case move == bang.Heal(s.Seat) || move == bang.ChooseDie(dice.Coward):
		return 1
	case s.Players[s.Seat].Hurt():
		return s.kept(move, dice.Beer) - thrown(move)
	}
	return -thrown(move)
}

func picksOnTheWeakest(s situation, move bang.Move) float64 {
	return s.aimsAt(move, func(seat bang.Seat) int {
		if left := s.lifeLeft(seat); left > 0 {
			return 20 - left
		}
		return 0
	})
}

func picksOnTheStrongest(s situation, move bang.Move) float64 { return s.aimsAt(move, s.lifeLeft) }

// sharesHerBeer looks after others first, until only her last enemy is left.
func sharesHerBeer(s situation, move bang.Move) float64 {
	if s.Alive.Len() == 2 {
		return 0
	}
	if move.Verb() == bang.VerbHeal && move.Seat() != s.Seat || move.Verb() == bang.VerbShield {
		return 1
	}
	for seat := range s.Alive.Without(s.Seat).Each() {
		if s.Players[seat].Hurt() {
			return s.kept(move, dice.Beer)
		}
	}
	return 0
}

func keepsEveryShot(s situation, move bang.Move) float64 {
	if move.Verb() == bang.VerbDouble || move == bang.ChooseDie(dice.Loudmouth) {
		return 1
	}
	return s.keptShots(move)
}

func throwsAgain(_ situation, move bang.Move) float64 { return thrown(move) }

// aimsAt likes a shot, or an arrow given away, by the urge for its target. It likes a choice of dice by the
// shots that it keeps for the seats with the highest urge.
func (s situation) aimsAt(move bang.Move, urge func(bang.Seat) int) float64 {
	if move.Verb() == bang.VerbShoot || move.Verb() == bang.VerbGive {
		return float64(urge(move.Seat()))
	}
	var favourites bang.Seats
	top := 1
	for seat := range s.Alive.Without(s.Seat).Each() {
		if urge(seat) > top {
			favourites, top = 0, urge(seat)
		}
		if urge(seat) == top {
			favourites = favourites.With(seat)
		}
	}
	liking := 0.0
	for _, face := range [...]dice.Face{dice.One, dice.Two} {
		if kept := s.kept(move, face); kept > 0 && s.Reach(face)&favourites != 0 {
			liking += kept
		}
	}
	return liking
}

// lifeLeft is seat's life once the shots already aimed have landed.
func (s situation) lifeLeft(seat bang.Seat) int { return int(s.Players[seat].Life - s.Aimed[seat]) }

// kept counts the dice showing face that a choice of dice keeps.
func (s situation) kept(move bang.Move, face dice.Face) float64 {
	if s.Ask != bang.AskKeep {
		return 0
	}
	return float64((s.Row().WithSymbol(face) &^ move.Dice()).Len())
}

func (s situation) keptShots(move bang.Move) float64 {
	return s.kept(move, dice.One) + s.kept(move, dice.Two)
}

func thrown(move bang.Move) float64 { return float64(move.Dice().Len()) }
