package belief

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/roles"
)

// noMotive is the share of choices that are put down to no motive at all.
const noMotive = 0.06

// motive is how one role picks a seat: a score for each kind of seat, turned into odds by a softmax.
type motive struct {
	sheriff, self float64
	// weakSheriff is added when the Sheriff has three life or less.
	weakSheriff float64
	// outlawish is added in full for a seat that is surely an Outlaw, and taken off for a Deputy.
	outlawish float64
	// life is added for each life that the seat has over five, unless it is the Sheriff's or one's own.
	life float64
}

var (
	toShoot = [...]motive{
		roles.Deputy:   {sheriff: -3, outlawish: 1.5},
		roles.Outlaw:   {sheriff: 1, outlawish: -2, life: -0.2},
		roles.Renegade: {sheriff: -4.5, weakSheriff: -1.5, outlawish: 0.8, life: 0.3},
	}
	toHelp = [...]motive{
		roles.Deputy:   {sheriff: 3, weakSheriff: 1.5, self: 2.8, outlawish: -1, life: 0.3},
		roles.Outlaw:   {sheriff: -3, self: 3, outlawish: 1, life: 0.1},
		roles.Renegade: {sheriff: 1.5, weakSheriff: 2, self: 3.3, life: -0.1},
	}
)

// wasted is added to the score of healing a player at full life.
const wasted = -2

// Motives returns the chance that a player of each role picks this target. The move is telling only
// if a secret seat freely chose it: a forced shot is no evidence.
func (t *Tracks) Motives(table *bang.Table, move bang.Move) (likelihood Odds, telling bool) {
	if move.Seat() == bang.NoSeat || table.Players[table.Asked].Role != roles.Secret {
		return likelihood, false
	}
	targets := table.Targets()
	if targets.Len() < 2 || table.Alive.Len() == 2 {
		return likelihood, false
	}
	motives := &toHelp
	if table.Ask == bang.AskShoot || table.Ask == bang.AskElena {
		motives = &toShoot
	}

	var total Odds
	inPlay := table.InPlay()
	for target := range targets.Each() {
		look := t.look(target, inPlay)
		for _, role := range hidden {
			weight := math.Exp(motives[role].score(table, target, look))
			total[role] += weight
			if target == move.Seat() {
				likelihood[role] = weight
			}
		}
	}
	for _, role := range hidden {
		likelihood[role] = (1-noMotive)*likelihood[role]/total[role] + noMotive/float64(targets.Len())
	}
	return likelihood, true
}

func (m motive) score(table *bang.Table, target bang.Seat, look Odds) (score float64) {
	player := table.Players[target]
	switch target {
	case table.Asked:
		score = m.self
	case table.Sheriff:
		score = m.sheriff
		if player.Life <= 3 {
			score += m.weakSheriff
		}
	default:
		score = m.outlawish * (look[roles.Outlaw] - look[roles.Deputy])
		score += m.life * float64(player.Life-5)
	}
	if healing := table.Ask == bang.AskBeer || table.Ask == bang.AskSid; healing && !player.Hurt() {
		score = min(score, 0) + wasted
		if target == table.Asked {
			score = m.self + wasted // the usual home for a Beer that no friend needs
		}
	}
	return score
}
