package regulars

import (
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
)

// cue is a reason for one seat to speak, and the other seat that gave it.
type cue struct {
	seat, other bang.Seat
	// reaction returns what to say and about whom. The empty kind is silence.
	reaction func(s *speaker, other bang.Seat) (Kind, bang.Seat)
	urgency  urgency
}

type urgency uint8

const (
	// idle talk waits for a quiet moment.
	idle urgency = iota
	// dramatic talk does not wait.
	dramatic
	// direct talk comes even from a regular who seldom speaks.
	direct
)

func cuesOf(event bang.Event) []cue {
	switch e := event.(type) {
	case bang.TurnBegan:
		return []cue{{e.Roller, bang.NoSeat, (*speaker).opinion, idle}}
	case bang.Wounded:
		if e.Cause == bang.ByShots && e.Lost > 0 && e.Seat != e.Roller {
			return []cue{{e.Seat, e.Roller, (*speaker).shot, idle}}
		}
	case bang.Healed:
		if e.Gained > 0 && e.Seat != e.Roller && (e.Cause == bang.ByBeer || e.Cause == bang.BySid) {
			return []cue{{e.Seat, e.Roller, (*speaker).healed, idle}}
		}
	case bang.Shielded:
		return []cue{{e.Saved, e.Seat, (*speaker).healed, idle}}
	case bang.Eliminated:
		fell := cue{e.Seat, bang.NoSeat, (*speaker).fell, dramatic}
		if e.Cause.IsVolley() && e.Seat != e.Roller {
			return []cue{{e.Roller, e.Seat, (*speaker).putOut, dramatic}, fell}
		}
		return []cue{fell}
	case bang.Ended:
		var cues []cue
		for seat := range e.Outcome.Winners.Each() {
			cues = append(cues, cue{seat, bang.NoSeat, (*speaker).won, direct})
		}
		return cues
	default: // nobody remarks on the rest
	}
	return nil
}

// speaker is all that a regular knows when it speaks.
type speaker struct {
	bang.View
	memory *ai.Memory
	// lying says that it is willing to lie this time.
	lying  bool
	judged bang.Seats
}

const (
	// sure is how likely something must seem before a regular says it.
	sure = 0.75
	// pleadingLife is the life at which a regular starts to beg.
	pleadingLife = 2
)

func silence() (Kind, bang.Seat) { return "", bang.NoSeat }

// opinion names a seat that has given itself away. A liar says the opposite of what it believes: an
// Outlaw covers for a partner, and anybody may throw suspicion on a seat that seems clean.
func (s *speaker) opinion(bang.Seat) (Kind, bang.Seat) {
	if s.Over() || !s.Alive.Has(s.Seat) {
		return silence()
	}
	outlaw, clean := s.suspects()
	switch {
	case s.lying && s.Role == roles.Outlaw && outlaw != bang.NoSeat:
		return Vouch, outlaw
	case s.lying && clean != bang.NoSeat:
		return Accuse, clean
	case s.Role != roles.Outlaw && outlaw != bang.NoSeat:
		return Accuse, outlaw
	case clean != bang.NoSeat:
		return Vouch, clean
	}
	return silence()
}

// suspects returns the surest Outlaw and the surest non-Outlaw that it has not yet spoken of. It leaves
// out a seat that it knows only by counting cards, because naming that one would show its own.
func (s *speaker) suspects() (outlaw, clean bang.Seat) {
	belief, prior := s.memory.Belief(&s.View), new(ai.Memory).Belief(&s.View)
	outlaw, clean = bang.NoSeat, bang.NoSeat
	most, least := sure, 1-sure
	for seat := range (s.Alive.Without(s.Seat) &^ s.judged).Each() {
		odds, before := belief.Odds(seat)[roles.Outlaw], prior.Odds(seat)[roles.Outlaw]
		if odds > most && odds > before+0.1 {
			outlaw, most = seat, odds
		}
		if odds < least && odds < before-0.1 {
			clean, least = seat, odds
		}
	}
	return outlaw, clean
}

func (s *speaker) shot(shooter bang.Seat) (Kind, bang.Seat) {
	switch {
	case s.Over() || !s.Alive.Has(s.Seat):
		return silence()
	case s.Players[s.Seat].Life <= pleadingLife:
		return Plead, bang.NoSeat
	case shooter == s.Sheriff && s.Alive.Len() > 2:
		return s.accused(shooter)
	}
	return Threaten, shooter
}

// accused protests, unless that would be a lie that it will not tell.
func (s *speaker) accused(accuser bang.Seat) (Kind, bang.Seat) {
	if s.Role == roles.Outlaw && !s.lying {
		return Threaten, accuser
	}
	return Protest, accuser
}

func (s *speaker) healed(giver bang.Seat) (Kind, bang.Seat) { return Thank, giver }

// putOut does not gloat over a player of its own side.
func (s *speaker) putOut(fallen bang.Seat) (Kind, bang.Seat) {
	if side := s.Role.Side(); side != roles.Renegades && side == s.RoleOf(fallen).Side() {
		return silence()
	}
	return Gloat, fallen
}

func (s *speaker) fell(bang.Seat) (Kind, bang.Seat) { return Farewell, bang.NoSeat }

func (s *speaker) won(bang.Seat) (Kind, bang.Seat) { return Cheer, bang.NoSeat }
