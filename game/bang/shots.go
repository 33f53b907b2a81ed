package bang

import "saloon/game/bang/dice"

// Shot is one die to be aimed.
type Shot struct {
	// Face is [dice.One] or [dice.Two], as thrown.
	Face dice.Face
	// Hits is 2 for a doubled shot, else 1.
	Hits int8
}

// Shot returns the shot to aim at [AskShoot]: the doubled one, then the 1s, then the 2s.
func (t *Table) Shot() Shot {
	switch {
	case t.unused.doubled != dice.None:
		return Shot{t.unused.doubled, 2}
	case t.unused.ones > 0:
		return Shot{dice.One, 1}
	}
	return Shot{dice.Two, 1}
}

// CanDouble reports whether a shot of that face is there to be doubled, at [AskSlab].
func (t *Table) CanDouble(face dice.Face) bool {
	return face == dice.One && t.unused.ones > 0 || face == dice.Two && t.unused.twos > 0
}

// Reach returns the seats that the roller could hit with a 1 or a 2. Seats that are out are not counted.
func (t *Table) Reach(face dice.Face) Seats {
	traits := t.Traits(t.Roller)
	nearest := int8(1)
	if face == dice.Two && t.Alive.Len() > 3 {
		nearest = 2
	}
	furthest := nearest + traits.ExtraReach
	if traits.SwapsShots {
		nearest, furthest = 1, 2
	}
	apart := &seatsApart[t.Alive][t.Roller]
	reach := apart[nearest]
	for places := nearest + 1; places <= furthest; places++ {
		reach |= apart[places]
	}
	return reach
}

// seatsApart holds, for each set of living players and each seat, the others that many places away on
// either side. Bots ask for a shot's reach more than for anything else.
var seatsApart [1 << MaxSeats][MaxSeats][MaxSeats/2 + 1]Seats

func init() {
	for alive := 1; alive < len(seatsApart); alive++ {
		for seat := range Seat(MaxSeats) {
			left, right := seat, seat
			for places := 1; places <= MaxSeats/2; places++ {
				left, right = Seats(alive).After(left), Seats(alive).Before(right)
				seatsApart[alive][seat][places] = SeatsOf(left, right).Without(seat)
			}
		}
	}
}

func (p *Position) double(face dice.Face) {
	tell(p, Doubled{Roller: p.Roller, Face: face})
	p.unused.beers--
	p.unused.spend(Shot{face, 1})
	p.unused.doubled = face
	p.nextShot()
}

func (p *Position) aim(target Seat) {
	shot := p.Shot()
	tell(p, Aimed{Roller: p.Roller, Target: target, Shot: shot})
	p.Aimed[target] += shot.Hits
	p.unused.spend(shot)
	p.nextShot()
}

// nextShot asks for a target until all shots are aimed. Then they land together.
func (p *Position) nextShot() {
	switch {
	case p.unused.doubled != dice.None || p.unused.ones+p.unused.twos > 0:
		p.ask(p.Roller, AskShoot)
	case p.Aimed != Points{}:
		p.fire(ByShots)
	default:
		p.beginBeer()
	}
}

func (u *unusedDice) spend(shot Shot) {
	switch {
	case shot.Hits > 1:
		u.doubled = dice.None
	case shot.Face == dice.One:
		u.ones--
	default:
		u.twos--
	}
}
