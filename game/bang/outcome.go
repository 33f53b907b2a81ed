package bang

import "saloon/game/bang/roles"

// Outcome is how a game ended. Members of a winning side win whether they are alive or not.
type Outcome struct {
	Winners Seats
	Side    roles.Side
	Reason  Reason
}

// Reason is why a game ended.
type Reason uint8

// The endings. The last three are for a table of three.
const (
	// Undecided: the game goes on.
	Undecided Reason = iota
	// SheriffFell: the Outlaws win, even if none of them is alive.
	SheriffFell
	// RenegadeAlone: the Sheriff is out and one Renegade is the only player alive.
	RenegadeAlone
	// TownCleared: all Outlaws and Renegades are out.
	TownCleared
	// QuarryShot: a player's own volley took out their quarry while all three were alive.
	QuarryShot
	// LastAlive: after any other first elimination, one player is left.
	LastAlive
	// AllFell: the last players fell together, and nobody wins.
	AllFell
)

// judge tests for the end after fallen went out. The Sheriff is tested first.
func (p *Position) judge(fallen Seats, cause Cause) Outcome {
	if p.ThreeWay() {
		return p.judgeThreeWay(fallen, cause)
	}
	if !p.Alive.Has(p.Sheriff) {
		if last := p.Alive.First(); p.Alive.Len() == 1 && p.deal[last] == roles.Renegade {
			return p.winAlone(last, RenegadeAlone)
		}
		return Outcome{p.members(roles.Outlaws), roles.Outlaws, SheriffFell}
	}
	if law := p.members(roles.Law); p.Alive&^law == 0 {
		return Outcome{law, roles.Law, TownCleared}
	}
	return Outcome{}
}

func (p *Position) judgeThreeWay(fallen Seats, cause Cause) Outcome {
	if cause.IsVolley() && p.Alive|fallen == p.Seats() && fallen&p.members(p.deal[p.Roller].Quarry().Side()) != 0 {
		return p.winAlone(p.Roller, QuarryShot)
	}
	switch p.Alive.Len() {
	case 0:
		return Outcome{Reason: AllFell}
	case 1:
		return p.winAlone(p.Alive.First(), LastAlive)
	}
	return Outcome{}
}

func (p *Position) winAlone(seat Seat, reason Reason) Outcome {
	return Outcome{SeatsOf(seat), p.deal[seat].Side(), reason}
}

func (p *Position) members(side roles.Side) Seats {
	var members Seats
	for seat := range p.Seats().Each() {
		if p.SideOf(seat, p.deal[seat]) == side {
			members = members.With(seat)
		}
	}
	return members
}

// end stops the game and shows every role.
func (p *Position) end(outcome Outcome) {
	p.Outcome, p.Rerolls = outcome, 0
	p.ask(p.Roller, Over)
	for seat := range p.Seats().Each() {
		p.Players[seat].Role = p.deal[seat]
	}
	tell(p, Ended{Outcome: outcome, Roles: p.deal})
}
