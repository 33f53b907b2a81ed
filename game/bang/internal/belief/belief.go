package belief

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/roles"
)

// Guess is one way that the roles may lie, and its chance.
type Guess struct {
	Deal   bang.Deal
	Weight float64
}

// Belief is one seat's odds over every deal that fits what it knows. It can be formed again and
// again without allocating.
type Belief struct {
	guesses []Guess
	odds    [bang.MaxSeats]Odds
}

// Evidence is anything that makes some deals likelier than others.
type Evidence interface {
	// Weigh multiplies each guess's weight by how well its deal explains the evidence.
	Weigh(view *bang.View, guesses []Guess)
}

// Form weighs every deal that fits view by how well it explains what was done and what was said.
func (b *Belief) Form(view *bang.View, done Evidence, said *Claims) {
	var known bang.Deal
	cards := roles.Deck(view.Size())
	for seat := range view.Seats().Each() {
		known[seat] = view.RoleOf(seat)
		cards[known[seat]]--
	}
	b.guesses = b.guesses[:0]
	b.deal(known, secretSeats(view), cards)
	done.Weigh(view, b.guesses)
	if said != nil {
		said.Weigh(view, b.guesses)
	}

	total := 0.0
	for _, guess := range b.guesses {
		total += guess.Weight
	}
	b.odds = [bang.MaxSeats]Odds{}
	for i := range b.guesses {
		guess := &b.guesses[i]
		guess.Weight /= total
		for seat, role := range guess.Deal[:view.Size()] {
			b.odds[seat][role] += guess.Weight
		}
	}
	for seat := range view.Seats().Each() {
		b.odds[seat].normalise() // so that a certain role is exactly 1
	}
}

func (b *Belief) deal(partial bang.Deal, secret bang.Seats, cards roles.Tally) {
	if secret == 0 {
		b.guesses = append(b.guesses, Guess{partial, 1})
		return
	}
	seat := secret.First()
	for _, role := range hidden {
		if cards[role] > 0 {
			rest := cards
			partial[seat] = role
			rest[role]--
			b.deal(partial, secret.Without(seat), rest)
		}
	}
}

// secretSeats returns the seats whose role view does not know.
func secretSeats(view *bang.View) (secret bang.Seats) {
	for seat := range view.Seats().Each() {
		if view.RoleOf(seat) == roles.Secret {
			secret = secret.With(seat)
		}
	}
	return secret
}

// Odds returns the chance of each role at seat.
func (b *Belief) Odds(seat bang.Seat) Odds { return b.odds[seat] }

// Sample appends at most n deals that stand for the whole belief, with weights that add up to 1.
//
// With more deals than that, it picks them by herding (Welling, 2009): each pick is the deal that
// best makes up for the roles that earlier picks left short. That matches every seat's odds far
// better than random draws, and the same belief always gives the same sample.
func (b *Belief) Sample(sample []Guess, n int) []Guess {
	if len(b.guesses) <= n {
		return append(sample, b.guesses...)
	}
	var owed [bang.MaxSeats]Odds
	for range n {
		for seat := range owed {
			for _, role := range hidden {
				owed[seat][role] += b.odds[seat][role]
			}
		}
		pick := b.mostOwed(&owed)
		for seat, role := range pick {
			owed[seat][role]--
		}
		sample = addWeight(sample, pick, 1/float64(n))
	}
	return sample
}

func (b *Belief) mostOwed(owed *[bang.MaxSeats]Odds) (pick bang.Deal) {
	top := math.Inf(-1)
	for i := range b.guesses {
		score := 0.0
		for seat, role := range &b.guesses[i].Deal {
			score += owed[seat][role]
		}
		if score > top {
			pick, top = b.guesses[i].Deal, score
		}
	}
	return pick
}

func addWeight(sample []Guess, deal bang.Deal, weight float64) []Guess {
	for i := range sample {
		if sample[i].Deal == deal {
			sample[i].Weight += weight
			return sample
		}
	}
	return append(sample, Guess{deal, weight})
}

// Draw returns the deal that a number from 0 to 1 falls on, when each deal takes up its chance.
func (b *Belief) Draw(at float64) bang.Deal {
	for _, guess := range b.guesses {
		if at -= guess.Weight; at < 0 {
			return guess.Deal
		}
	}
	return b.guesses[len(b.guesses)-1].Deal
}
