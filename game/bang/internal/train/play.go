package train

import (
	"saloon/game/bang"
	"saloon/game/bang/internal/belief"
	"saloon/game/bang/internal/search"
	"saloon/game/bang/internal/styles"
	"saloon/game/bang/internal/value"
	"saloon/game/bang/internal/yardstick"
	"saloon/game/internal/chance"
)

// simpleBots is who sits in the seats that do not search. Brawler and Timid are kept out of training.
var simpleBots = []styles.Style{
	yardstick.Choose, yardstick.Choose, yardstick.Choose, yardstick.Choose, yardstick.Choose, yardstick.Choose,
	yardstick.Choose, styles.Sloppy, styles.Bluffer, styles.Sleeper,
}

// episode is one game as the learner sees it: each turn, and who won.
type episode struct {
	turns   []turn
	winners bang.Seats
}

// result is 1 if seat won, and else 0.
func (e *episode) result(seat bang.Seat) float32 {
	if e.winners.Has(seat) {
		return 1
	}
	return 0
}

// turn is how a turn began, and what its dice then gave beyond the average.
type turn struct {
	value.Moment
	luck float32
	// stakes is each seat's share in the luck.
	stakes [bang.MaxSeats]float32
	// doubt is the standard deviation of a searching roller's result, as it foresaw it.
	doubt float32
	// posed says that the roller acted a false role, so what followed says nothing of how the turn began.
	posed bool
}

// player plays training games one after another.
type player struct {
	phase *Phase
	// searcher makes the moves, and referee measures the luck. Both are nil when nobody searches.
	searcher, referee *search.Searcher

	game    *bang.Game
	view    bang.View
	draws   chance.Stream
	skilled bang.Seats
	style   styles.Style
	grudges yardstick.Grudges
	tracks  belief.Tracks
}

// play plays the game of that seed into e, reusing its room.
func (p *player) play(e *episode, seed uint64) error {
	if err := p.deal(seed); err != nil {
		return err
	}
	e.turns = e.turns[:0]
	for !p.game.Over() {
		start := p.game.Position()
		t := turn{Moment: value.Moment{Table: start.Table, Deal: start.Deal(), Grudges: p.grudges, Skilled: p.skilled}}
		var err error
		switch {
		case p.skilled == 0:
			err = p.playTurn()
		case p.skilled.Has(start.Roller):
			err = p.playSearchersTurn(&t)
		default:
			err = p.playSimpleTurn(&t)
		}
		if err != nil {
			return err
		}
		e.turns = append(e.turns, t)
	}
	e.winners = p.game.Table().Outcome.Winners
	return nil
}

func (p *player) deal(seed uint64) error {
	*p = player{phase: p.phase, searcher: p.searcher, referee: p.referee, draws: chance.From(seed)}
	setup, err := bang.Shuffle(p.phase.Sizes[p.draws.IntN(len(p.phase.Sizes))], p.draws.Uint64())
	if err != nil {
		return err
	}
	if p.game, err = bang.NewGame(setup); err != nil {
		return err
	}
	p.style = simpleBots[p.draws.IntN(len(simpleBots))]
	if p.searcher == nil {
		return nil
	}
	p.skilled = bang.SeatsOf(bang.Seat(p.draws.IntN(len(setup.Chairs))))
	if p.draws.IntN(p.phase.AllSearch) == 0 {
		p.skilled = p.game.Table().Seats()
	}
	return nil
}

func (p *player) playTurn() error {
	table := p.game.Table()
	for roller := table.Roller; !table.Over() && table.Roller == roller; {
		if err := p.playMove(); err != nil {
			return err
		}
	}
	return nil
}

func (p *player) playMove() error {
	table, move := p.game.Table(), bang.Roll()
	switch {
	case table.Ask == bang.AskRoll:
	case p.skilled.Has(table.Asked):
		move = search.Best(p.searcher.Rank(p.knowledge())).Move
	default:
		move = p.style(p.knowledge().View, &p.grudges, p.draws.Uint64())
	}
	if p.skilled != 0 {
		p.tracks.Observe(table, &p.grudges, move)
	}
	p.grudges.Observe(table, move)
	_, err := p.game.Apply(move)
	return err
}

func (p *player) knowledge() search.Knowledge {
	p.view = p.game.View(p.game.Table().Asked)
	return search.Knowledge{View: &p.view, Grudges: &p.grudges, Evidence: &p.tracks, Skilled: p.skilled}
}
