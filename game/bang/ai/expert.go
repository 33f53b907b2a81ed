package ai

import (
	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/search"
	"saloon/game/bang/internal/value"
	"saloon/game/bang/roles"
	"saloon/game/internal/chance"
)

// What an expert gives away for the look of a move, at most, in log-odds of winning.
const (
	// disguiseBudget buys the move that a friendlier role would make.
	disguiseBudget = 0.25
	// tie is the gap under which two moves count as equal.
	tie = 0.005
)

// unmasked is how sure an onlooker must be of an expert's role for it to stop hiding.
const unmasked = 0.9

// expert is the bot of level [Expert]. It searches more closely than [Hard], from the study's sharper belief,
// and among players who look ahead it uses a net of its own.
type expert struct {
	// amongWeak and amongStrong are made on first use.
	amongWeak, amongStrong *search.Searcher
}

func (e *expert) Choose(view *bang.View, memory *Memory, key Key) bang.Move {
	if view.Ask == bang.AskRoll {
		return bang.Roll()
	}
	// The nets have learnt what a bluff is worth against simple machines. Anybody else may read more
	// closely, and is worth paying to mislead. The budget varies, so that no move gives its limit away.
	draws := chance.From(uint64(key))
	budget := disguiseBudget * draws.Float64() * (1 - memory.study.Mechanical(view))
	var disguise bang.Move
	if budget > tie {
		disguise = e.disguise(view, memory)
	}
	choices := e.rank(view, memory)
	for _, choice := range choices {
		if choice.Move == disguise && choice.Sensible && choice.LogOdds() >= search.Best(choices).LogOdds()-budget {
			return disguise
		}
	}
	return neatest(view, choices)
}

// disguise returns the move that the seat would make in a role that the Sheriff likes better. It returns no
// move if there is no such role to pass for, or the seat has been found out.
func (e *expert) disguise(view *bang.View, memory *Memory) bang.Move {
	mask := *view
	if mask.Role = roles.Deputy; view.InPlay()[roles.Deputy] == 0 {
		mask.Role = roles.Renegade
	}
	if view.Players[view.Seat].Role != roles.Secret || mask.Role == view.Role || view.InPlay()[mask.Role] == 0 {
		return bang.Move{}
	}
	onlooker := bang.View{Table: view.Table, Seat: bang.NoSeat}
	if memory.belief(&onlooker, memory.evidence()).Odds(view.Seat)[view.Role] > unmasked {
		return bang.Move{}
	}
	return neatest(&mask, e.rank(&mask, memory))
}

// rank's list is good until the next call.
func (e *expert) rank(view *bang.View, memory *Memory) []search.Choice {
	k := search.Knowledge{
		View: view, Grudges: &memory.grudges, Evidence: memory.evidence(), Claims: &memory.claims,
		Skilled: bang.SeatsOf(view.Seat),
	}
	searcher, net := &e.amongWeak, value.Learnt
	if memory.tracks.LookAhead(view.Seats().Without(view.Seat), presumeNothing) {
		searcher, net, k.Skilled = &e.amongStrong, value.Expert, view.Seats()
	}
	if *searcher == nil {
		*searcher = search.NewThorough(net(), deals)
	}
	return (*searcher).Rank(k)
}

// neatest returns the least foolish-looking of the moves that tie for best.
func neatest(view *bang.View, choices []search.Choice) bang.Move {
	pick := search.Best(choices)
	least := pick.LogOdds() - tie
	for _, choice := range choices {
		if !choice.Sensible || choice.LogOdds() < least {
			continue
		}
		worse := follies(view, choice.Move) - follies(view, pick.Move)
		if worse < 0 || worse == 0 && choice.Chance > pick.Chance {
			pick = choice
		}
	}
	return pick.Move
}

// follies counts what looks wasteful in a move: an Arrow kept, a Beer kept at full life, or a shot at a
// player whom the volley already puts out.
func follies(view *bang.View, move bang.Move) int {
	if target := move.Seat(); move.Verb() == bang.VerbShoot && view.Aimed[target] >= view.Players[target].Life {
		return 1
	}
	if view.Ask != bang.AskKeep || view.Players[view.Seat].Ghost {
		return 0
	}
	idle := view.Row().Showing(dice.Arrow)
	if !view.Players[view.Seat].Hurt() {
		idle |= view.Row().WithSymbol(dice.Beer)
	}
	return (idle &^ move.Dice()).Len()
}
