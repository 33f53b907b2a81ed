package coach

import (
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/game/play"
)

// Deed is a kind of free choice that says something about a role.
type Deed uint8

// The deeds.
const (
	// Shot: aimed a shot at the target when there was another.
	Shot Deed = iota
	// Healed: gave the target a Beer, or Sid Ketchum's gift.
	Healed
	// Relieved: sent one of the target's arrows back, as Kit Carlson or with a Broken Arrow.
	Relieved
	// Kept: chose which dice to keep. It has no target.
	Kept
	// GaveArrow: had the target take an arrow, as Elena Fuente.
	GaveArrow
	// Shielded: took the target's wound, as Molly Stark.
	Shielded
)

// Keeping is what stood out in a choice of dice.
type Keeping uint8

// What can stand out, the most telling first.
const (
	// KeptOtherDice: none of the below.
	KeptOtherDice Keeping = iota
	// KeptShotsAtSheriff: kept a shot that could reach the Sheriff.
	KeptShotsAtSheriff
	// RerolledShotsAtSheriff: threw again every shot that could reach the Sheriff.
	RerolledShotsAtSheriff
	// KeptGatling: kept a Gatling die.
	KeptGatling
	// RerolledGatling: threw every Gatling die again.
	RerolledGatling
	// KeptBeer: kept a Beer.
	KeptBeer
	// RerolledBeer: threw every Beer again.
	RerolledBeer
)

// Clue is one choice that moved the belief.
type Clue struct {
	// Step is the step that the move answered.
	Step play.Step
	// By is the seat that made the choice.
	By     bang.Seat
	Deed   Deed
	Target bang.Seat
	// SparedSheriff says that the shot could have gone to the Sheriff, and did not.
	SparedSheriff bool
	// Keeping is what stood out, if the deed is [Kept].
	Keeping Keeping
	// Suggests is the role that explains the choice best.
	Suggests roles.Role
}

// tellingRatio is how much better one role must explain a choice than another for it to be a clue.
const tellingRatio = 1.3

// Evidence returns the clues that suspect gave in a session's first step moves, oldest first. They
// are public: every seat saw them.
func Evidence(session *bang.Session, step play.Step, suspect bang.Seat) []Clue {
	var clues []Clue
	for at := range moments(session, step) {
		table := at.game.Table()
		if table.Asked != suspect || at.move.Seat() == bang.NoSeat && table.Ask != bang.AskKeep {
			continue
		}
		likelihood, telling := at.memory.Explain(table, at.move)
		if role := suggested(likelihood, roles.Deck(table.Size())); telling && role != roles.Secret {
			clues = append(clues, clueOf(at, role))
		}
	}
	return clues
}

// nearTie is how much better a later role must explain a choice to be named in place of an earlier one.
const nearTie = 1.1

func suggested(likelihood ai.Odds, deck roles.Tally) roles.Role {
	best, least := roles.Secret, 1.0
	for _, role := range roles.All() {
		if role == roles.Sheriff || deck[role] == 0 {
			continue
		}
		least = min(least, likelihood[role])
		if likelihood[role] > nearTie*likelihood[best] {
			best = role
		}
	}
	if likelihood[best] < tellingRatio*least {
		return roles.Secret
	}
	return best
}

func clueOf(at *moment, suggests roles.Role) Clue {
	table := at.game.Table()
	clue := Clue{Step: at.game.Step(), By: table.Asked, Target: at.move.Seat(), Suggests: suggests}
	switch table.Ask {
	case bang.AskShoot:
		clue.Deed = Shot
		clue.SparedSheriff = clue.Target != table.Sheriff && table.Targets().Has(table.Sheriff)
	case bang.AskKeep:
		clue.Deed, clue.Keeping = Kept, keepingOf(table, at.move.Dice())
	case bang.AskKit, bang.AskBroken:
		clue.Deed = Relieved
	case bang.AskElena:
		clue.Deed = GaveArrow
	case bang.AskMolly:
		clue.Deed = Shielded
	case bang.AskSid, bang.AskBeer:
		clue.Deed = Healed
	case bang.AskRoll, bang.AskSlab, bang.AskBart, bang.AskPedro, bang.AskDie, bang.AskTake, bang.AskHaunt, bang.Over:
		// These say nothing about a role.
	}
	return clue
}

func keepingOf(table *bang.Table, again dice.Set) Keeping {
	var atSheriff dice.Set
	for _, face := range [...]dice.Face{dice.One, dice.Two} {
		if table.Reach(face).Has(table.Sheriff) {
			atSheriff |= table.Row().WithSymbol(face)
		}
	}
	for _, kind := range [...]struct {
		dice           dice.Set
		kept, rerolled Keeping
	}{
		{atSheriff, KeptShotsAtSheriff, RerolledShotsAtSheriff},
		{table.Row().WithSymbol(dice.Gatling), KeptGatling, RerolledGatling},
		{table.Row().WithSymbol(dice.Beer), KeptBeer, RerolledBeer},
	} {
		if kind.dice&^again != 0 {
			return kind.kept
		}
		if kind.dice != 0 {
			return kind.rerolled
		}
	}
	return KeptOtherDice
}
