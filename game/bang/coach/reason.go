package coach

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
)

// Cause is the kind of fact in a position that makes one move better than another.
type Cause uint8

// The causes. Each says what the better move does, and which fields of a [Reason] it uses.
const (
	// NoOneCause: no single fact decides, and small things add up.
	NoOneCause Cause = iota
	// TakesOut: it can put Seat out this turn, with Chance against Otherwise.
	TakesOut
	// Enemy: it hurts Seat, or does not help it, and Seat is against you with Chance.
	Enemy
	// Friend: it helps Seat, or does not hurt it, and Seat is on your side with Chance.
	Friend
	// GreaterDanger: of two enemies it goes for Seat, who has Role with Chance.
	GreaterDanger
	// ShowsRole: it does not shoot Seat, the Sheriff, which would turn the table against you.
	ShowsRole
	// Weakest: it goes for Seat, who has less life.
	Weakest
	// Strongest: it goes for Seat, who has more life.
	Strongest
	// AlreadyOut: it wastes no shot on Seat, who has enough wounds coming.
	AlreadyOut
	// NeedsLife: it heals or spares Seat, which may be your own. In a choice of dice, it keeps a Face of
	// Beer or else throws for one, and Chance is that of an attack on that throw.
	NeedsLife
	// FullLife: it wastes no Beer on Seat, which may be your own.
	FullLife
	// HealthyEnough: you have life to spare, so it does not play for Beer.
	HealthyEnough
	// HoldsArrows: it takes arrows off Seat, or gives it no more. Seat may be your own.
	HoldsArrows
	// AttackIsNear: it keeps clear of an attack that would cost Seat Life, with Chance against Otherwise.
	AttackIsNear
	// AttackIsFar: it takes an arrow, since the pile is big.
	AttackIsFar
	// AttackHurtsEnemy: it plays for an attack that would cost Seat Life, with Chance against Otherwise.
	AttackHurtsEnemy
	// ChiefProtects: it takes the Chief's Arrow, with which you would have the most arrows.
	ChiefProtects
	// ChiefCountsDouble: it leaves the Chief's Arrow, since Seat has too many arrows for it to protect you.
	ChiefCountsDouble
	// DynamiteIsNear: three Dynamite come with Chance against Otherwise.
	DynamiteIsNear
	// GatlingHitsFriend: the Gatling would hit Seat, and fires with Chance against Otherwise.
	GatlingHitsFriend
	// GatlingHitsEnemies: the Gatling fires with Chance against Otherwise.
	GatlingHitsEnemies
	// GatlingReturnsArrows: the Gatling sends your arrows back, and fires with Chance against Otherwise.
	GatlingReturnsArrows
	// GatlingIsFar: it gives up on a Gatling that would fire only with the chance Otherwise.
	GatlingIsFar
	// ShotHitsEnemy: it keeps a Face that reaches Seat.
	ShotHitsEnemy
	// ShotHitsFriend: it throws again a Face that reaches no enemy, only the likes of Seat.
	ShotHitsFriend
	// BetterTarget: it throws a Face again for the other kind of shot, which reaches Seat.
	BetterTarget
	// IdleDie: it throws again a Face that does nothing when kept.
	IdleDie
	// Ability: it is better because of the ability of Seat, which may be your own.
	Ability
)

// Reason is why one move is better than another. The coach has tried it: in the same position
// without the cause, the better move is no longer better.
type Reason struct {
	Cause Cause
	// Instead is the worse move or, if that is worse in several ways, a move that shares one of them.
	Instead bang.Move
	Seat    bang.Seat
	Face    dice.Face
	Role    roles.Role
	// Chance belongs to the better move, and Otherwise to the worse one.
	Chance, Otherwise float64
	Life              int
}

// Reasons is up to two reasons, the weightier first. One with [NoOneCause] is no reason. Two against
// the same move hold together: the advice changes when both causes are gone.
type Reasons [2]Reason

// theory is a reason that fits the difference between two moves, with the ways to take its cause away.
type theory struct {
	Reason
	without []change
}

// comparison is two legal moves of one seat.
type comparison struct {
	view          *bang.View
	belief        ai.Belief
	sides         sides
	prospects     prospects
	better, worse bang.Move
}

// Why says why better is a better move than worse for the seat of view, which must be the one asked.
func (c *Coach) Why(view *bang.View, memory *ai.Memory, better, worse bang.Move) Reasons {
	moves := comparisonAt(view, memory)
	moves.better, moves.worse = better, worse
	if reasons := c.why(moves, memory); reasons[0].Cause != NoOneCause || view.Ask != bang.AskKeep {
		return reasons
	}
	return c.whyFaceByFace(moves, memory)
}

func comparisonAt(view *bang.View, memory *ai.Memory) comparison {
	belief := memory.Belief(view)
	sides := sidesOf(view, belief)
	return comparison{view: view, belief: belief, sides: sides, prospects: prospectsOf(view, sides.enemies(view))}
}

// why tries each theory in turn, the most particular first, and then each two together.
func (c *Coach) why(moves comparison, memory *ai.Memory) Reasons {
	theories := moves.theories()
	for i := range theories {
		theories[i].Instead = moves.worse
	}
	changesAdvice := func(changes ...change) bool {
		before := position{*moves.view, *memory}
		changed := before
		for _, takeAway := range changes {
			takeAway(&changed)
		}
		return changed != before && !c.prefers(&changed.View, &changed.memory, moves.better, moves.worse)
	}
	for _, theory := range theories {
		if slices.ContainsFunc(theory.without, func(one change) bool { return changesAdvice(one) }) {
			return Reasons{theory.Reason}
		}
	}
	theories = slices.DeleteFunc(theories, func(t theory) bool { return len(t.without) == 0 })
	for i, second := range theories {
		for _, first := range theories[:i] {
			if changesAdvice(first.without[0], second.without[0]) {
				return Reasons{first.Reason, second.Reason}
			}
		}
	}
	return Reasons{}
}

func (m comparison) theories() []theory {
	if m.view.Ask == bang.AskKeep {
		return m.diceTheories()
	}
	return m.choiceTheories()
}

// prefers reports whether a has the higher chance. A change that makes either move illegal shows
// nothing, and counts as no change.
func (c *Coach) prefers(view *bang.View, memory *ai.Memory, a, b bang.Move) bool {
	if view.Check(a) != nil || view.Check(b) != nil {
		return true
	}
	choices := c.evaluator.Rank(view, memory)
	return choiceOf(choices, a).Chance > choiceOf(choices, b).Chance
}
