package dragons

import "slices"

// Ladder lists the rivals of the ladder, from the first to the master. Each is played in its
// [LadderFormat].
func Ladder() []Rival {
	return []Rival{Stubborn, Circler, Copycat, Avenger, Doubler, Dodger, Gambler, Master}
}

// Above returns the rival that beating r opens on the ladder, if there is one.
func (r Rival) Above() (Rival, bool) {
	ladder := Ladder()
	if at := slices.Index(ladder, r); 0 <= at && at < len(ladder)-1 {
		return ladder[at+1], true
	}
	return r, false
}

// OnLadder reports whether the game is a tournament of the ladder.
func (v View) OnLadder() bool { return v.Format == LadderFormat(v.Rival) && v.Rival != Random }

// habitChance is how often a ladder rival follows its habit. Otherwise it draws fairly, so that the
// habit has to be picked out.
const habitChance = 0.85

// usual returns the dragon that the rival's habit calls for after these matches, or None if it calls
// for none.
func (r Rival) usual(matches []Match) Dragon {
	var last Match
	if len(matches) > 0 {
		last = matches[len(matches)-1]
	}
	switch r {
	case Stubborn:
		return Fire
	case Circler:
		return last.Rival.Prey()
	case Copycat:
		return last.Player
	case Avenger:
		return last.Player.Predator()
	case Doubler:
		return [...]Dragon{Water, Plant, Fire}[len(matches)/2%3]
	case Dodger:
		return last.absent()
	case Gambler:
		if last.Result() == Loss {
			return last.Rival
		}
		return last.Rival.Predator()
	default:
		return None
	}
}

// absent returns the dragon that took no part in the match or, if two took none, the rival's.
func (m Match) absent() Dragon {
	if m.Player == None || m.Player == m.Rival {
		return m.Rival
	}
	return Fire + Plant + Water - m.Player - m.Rival
}
