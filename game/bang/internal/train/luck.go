package train

import (
	"math"

	"saloon/game/bang"
	"saloon/game/bang/internal/search"
	"saloon/game/bang/roles"
)

// A turn's dice move the chances by far more than the network is wrong by. Luck averages zero, so
// taking it off each target leaves the lesson and removes most of the noise.

// trials is how often a simple player's turn is played out to find its average.
const trials = 24

// playSimpleTurn measures the one searcher's luck against playouts of the same turn.
func (p *player) playSimpleTurn(t *turn) error {
	seat, start := p.skilled.First(), p.game.Position()
	expected := p.referee.Expect(seat, search.Trial{
		From: &start, Grudges: &p.grudges, Skilled: p.skilled,
		Roller: start.Roller, Style: p.style, Playouts: trials, Key: p.draws.Uint64(),
	})
	err := p.playTurn()
	t.luck, t.stakes[seat] = p.referee.Hindsight(p.game.Table(), &p.grudges)-expected, 1
	return err
}

// playSearchersTurn measures the roller's luck against what its search foresaw.
func (p *player) playSearchersTurn(t *turn) error {
	table := p.game.Table()
	if table.Ask == bang.AskSid {
		if err := p.playMove(); err != nil {
			return err
		}
	}
	var chances [bang.MaxSeats]float32
	start := p.game.Position()
	for seat := range learners(&t.Moment).Each() {
		chances[seat] = p.referee.Expect(seat, search.Trial{From: &start, Grudges: &p.grudges, Skilled: p.skilled, Roller: bang.NoSeat, Playouts: 1})
	}
	expected := p.referee.Foresee(p.knowledge())
	err := p.playTurn()
	t.shareLuck(expected, p.referee.Hindsight(table, &p.grudges), &chances)
	return err
}

// shareLuck notes that the roller expected one chance and got another. Its side shares that luck, and the
// other sides pay for it in proportion to their chances.
func (t *turn) shareLuck(expected, got float32, chances *[bang.MaxSeats]float32) {
	t.luck = got - expected
	t.doubt = float32(math.Sqrt(max(0, float64(expected*(1-expected)))))

	roller := t.Table.Roller
	var rivals bang.Seats
	rivalsChance := float32(1e-3)
	for seat := range learners(&t.Moment).Each() {
		if side := t.Deal[seat].Side(); seat == roller || side == t.Deal[roller].Side() && side != roles.Renegades {
			t.stakes[seat] = 1
			continue
		}
		rivals, rivalsChance = rivals.With(seat), rivalsChance+chances[seat]
	}
	for seat := range rivals.Each() {
		t.stakes[seat] = -chances[seat] / rivalsChance
	}
}

// centre makes the searchers' luck average zero. A search foresees a little less than it then finds,
// since it looks closer after each throw, and that gain is skill.
func centre(episodes []episode) {
	var luck, doubt float32
	for _, e := range episodes {
		for i := range e.turns {
			if t := &e.turns[i]; t.doubt > 0 {
				luck, doubt = luck+t.luck, doubt+t.doubt
			}
		}
	}
	if doubt == 0 {
		return
	}
	for _, e := range episodes {
		for i := range e.turns {
			e.turns[i].luck -= e.turns[i].doubt * luck / doubt
		}
	}
}
