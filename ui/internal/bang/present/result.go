package present

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// Result is the end of a game.
type Result struct {
	Headline, Reason string
	// Won says that the viewer won or, for an onlooker, that somebody did.
	Won bool
	// Picture is a trophy or a skull, and Badge the winners' role, or "".
	Picture, Badge string
	// Story is the last blow, the most damage, the best bluff and the viewer's guesses: those of them
	// that the game had.
	Story []string
}

// Result returns the end of the game, or nil while it goes on.
func (p Presenter) Result() *Result {
	view := &p.game.View
	if !view.Over() && !p.game.Resigned {
		return nil
	}
	r := &Result{Picture: SkullPicture}
	switch winners := view.Outcome.Winners; {
	case p.game.Resigned && view.Seat == bang.NoSeat:
		r.Headline, r.Reason = p.lang.Say("table.given-up"), p.lang.Say("table.given-up-why")
	case p.game.Resigned:
		r.Headline, r.Reason = p.lang.Say("table.resigned"), p.words.ResignedWhy()
	default:
		r.Headline, r.Reason = p.words.Headline(view), p.words.Result(view)
		if r.Won = winners.Has(view.Seat) || view.Seat == bang.NoSeat && winners != 0; r.Won {
			r.Picture = TrophyPicture
		}
		for seat := range winners.Each() {
			// A Renegade who won as the Ghost does not stand for the side.
			if role := view.Players[seat].Role; r.Badge == "" && role.Side() == view.Outcome.Side {
				r.Badge = RolePicture(role)
			}
		}
	}
	r.Story = slices.DeleteFunc([]string{p.lastBlow(), p.mostDamage(), p.bestBluff(), p.guessesScored()},
		func(line string) bool { return line == "" })
	return r
}

func (p Presenter) lastBlow() string {
	if p.game.Resigned {
		return ""
	}
	var fallen []string
	var blow bang.Eliminated
	for _, event := range slices.Backward(p.game.Events) {
		if e, ok := event.(bang.Eliminated); ok {
			blow, fallen = e, slices.Insert(fallen, 0, p.words.Name(e.Seat))
		} else if _, ok := event.(bang.Wounded); ok {
			break
		}
	}
	parts := lang.Parts{"Name": p.words.Name(blow.Roller), "Players": p.lang.And(fallen)}
	switch {
	case fallen == nil:
		return ""
	case blow.Cause == bang.ByShots:
		return p.lang.Say("table.last-blow-shots", parts)
	case blow.Cause == bang.ByGatling:
		return p.lang.Say("table.last-blow-gatling", parts)
	case blow.Cause == bang.ByAttack:
		return p.lang.Say("table.last-blow-attack", parts)
	}
	return p.lang.Say("table.last-blow-dice", parts)
}

// damage returns the life that each seat's shots and Gatling took from others.
func damage(events []bang.Event) (dealt [bang.MaxSeats]int) {
	for _, event := range events {
		if e, ok := event.(bang.Wounded); ok && e.Cause.IsVolley() && e.Seat != e.Roller {
			dealt[e.Roller] += int(e.Lost)
		}
	}
	return dealt
}

func (p Presenter) mostDamage() string {
	dealt, you := damage(p.game.Events), p.game.View.Seat
	most := slices.Max(dealt[:])
	if most == 0 {
		return ""
	}
	var names []string
	for seat := range p.game.View.Seats().Each() {
		if dealt[seat] == most {
			names = append(names, p.words.Name(seat))
		}
	}
	parts := lang.Parts{"Players": p.lang.And(names), "Most": p.lang.Number(most)}
	if you == bang.NoSeat {
		return p.lang.Say("table.most-damage", parts)
	}
	return p.lang.Count("table.most-damage-and-yours", dealt[you], parts)
}

// bestBluff names the secret player who most often acted for the other side: an enemy of the Sheriff
// who healed the Sheriff, or a Deputy who shot them.
func (p Presenter) bestBluff() string {
	view := &p.game.View
	if view.ThreeWay() {
		return ""
	}
	best, most := bang.NoSeat, 0
	for seat, count := range p.bluffs() {
		if count > most {
			best, most = bang.Seat(seat), count
		}
	}
	if best == bang.NoSeat {
		return ""
	}
	role := view.Players[best].Role
	parts := lang.Parts{"Player": p.withNote(p.words.Name(best), p.words.Role(role))}
	if role == roles.Deputy {
		return p.lang.Count("table.best-bluff-shot", most, parts)
	}
	return p.lang.Count("table.best-bluff-healed", most, parts)
}

func (p Presenter) bluffs() (counts [bang.MaxSeats]int) {
	view, deeds := &p.game.View, deedsOf(p.game.Events)
	for seat := range view.Seats().Without(view.Sheriff).Each() {
		if deed := deeds[seat][view.Sheriff]; view.Players[seat].Role == roles.Deputy {
			counts[seat] = deed.Shots
		} else {
			counts[seat] = deed.Heals
		}
	}
	return counts
}

func (p Presenter) guessesScored() string {
	var right []string
	made := 0
	for seat, guess := range p.game.Guesses {
		if guess == roles.Secret {
			continue
		}
		if made++; guess == p.game.View.Players[seat].Role {
			right = append(right, p.words.Name(bang.Seat(seat)))
		}
	}
	switch {
	case made == 0:
		return ""
	case right == nil:
		return p.lang.Count("table.guesses-wrong", made)
	}
	return p.lang.Say("table.guesses-right", lang.Parts{"Right": p.lang.Number(len(right)), "Made": p.lang.Number(made), "Players": p.lang.And(right)})
}
