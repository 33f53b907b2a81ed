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

// tableSizes is drawn from evenly. Larger tables shrink into smaller ones, so they teach about both.
var tableSizes = []int{3, 3, 4, 4, 5, 5, 5, 6, 7, 8}

// sparring is who sits in the seats that do not search. The other styles are kept out of training.
var sparring = []styles.Style{
	yardstick.Choose, yardstick.Choose, yardstick.Choose, yardstick.Choose, styles.Sloppy, styles.Bluffer,
}

// episode is one game as the learner sees it: the start of each turn, and who won.
type episode struct {
	moments []value.Moment
	winners bang.Seats
}

// match is one game being played for training.
type match struct {
	searcher *search.Searcher
	draws    chance.Stream
	skilled  bang.Seats
	style    styles.Style
	grudges  yardstick.Grudges
	tracks   belief.Tracks
}

// play plays the game of that seed, reusing e's room. With no searcher, no seat looks ahead.
func (e *episode) play(seed uint64, searcher *search.Searcher) error {
	m := match{searcher: searcher, draws: chance.From(seed)}
	setup, err := bang.Shuffle(tableSizes[m.draws.IntN(len(tableSizes))], m.draws.Uint64())
	if err != nil {
		return err
	}
	game, err := bang.NewGame(setup)
	if err != nil {
		return err
	}
	m.seat(game.Table())

	e.moments = e.moments[:0]
	table, position, roller := game.Table(), game.Position(), bang.NoSeat
	for !game.Over() {
		if table.Roller != roller {
			roller = table.Roller
			e.moments = append(e.moments, value.Moment{Table: *table, Deal: position.Deal(), Grudges: m.grudges, Skilled: m.skilled})
		}
		view := game.View(table.Asked)
		move := m.choose(&view)
		m.grudges.Observe(table, move)
		if m.skilled != 0 {
			m.tracks.Observe(table, move)
		}
		if _, err := game.Apply(move); err != nil {
			return err
		}
	}
	e.winners = table.Outcome.Winners
	return nil
}

// seat makes a table of searchers, a mixed one, or one searcher among simple players.
func (m *match) seat(table *bang.Table) {
	m.style = sparring[m.draws.IntN(len(sparring))]
	if m.searcher == nil {
		return
	}
	m.skilled = bang.SeatsOf(bang.Seat(m.draws.IntN(table.Size())))
	switch kind := m.draws.IntN(10); {
	case kind < 3:
		m.skilled = table.Seats()
	case kind < 4:
		m.skilled |= bang.Seats(m.draws.Uint64()) & table.Seats()
	}
}

func (m *match) choose(view *bang.View) bang.Move {
	if view.Ask == bang.AskRoll || !m.skilled.Has(view.Seat) {
		return m.style(view, &m.grudges, m.draws.Uint64())
	}
	return search.Best(m.searcher.Rank(search.Knowledge{View: view, Grudges: &m.grudges, Tracks: &m.tracks, Skilled: m.skilled})).Move
}
