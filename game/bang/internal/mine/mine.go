// Package mine finds puzzles in games between hard bots.
package mine

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/internal/puzzlefile"
	"saloon/game/internal/chance"
)

// seedSpace keeps the games that are mined apart from those of any simulation.
const seedSpace = 0x70757a7a6c65

// sizes is the tables to draw from. Larger ones have longer stories.
var sizes = []int{4, 4, 5, 5, 5, 6}

// Miner looks for puzzles. It belongs to one goroutine.
type Miner struct {
	// Wanted says whether a puzzle of that theme is still worth checking.
	Wanted func(theme string) bool
	// Checked and Dropped count the puzzles that playouts tested, and those that failed.
	Checked, Dropped int

	evaluator *ai.Evaluator
}

// NewMiner returns a miner that wants every theme.
func NewMiner() *Miner {
	return &Miner{Wanted: func(string) bool { return true }, evaluator: ai.NewEvaluatorAmong(ai.Hard)}
}

// turnStart is where a story may begin.
type turnStart struct {
	setup bang.Setup
	step  int
}

// Mine plays one game of the series with that seed, and returns its first puzzle, if it has one.
func (m *Miner) Mine(series uint64, number int) (puzzlefile.Entry, bool, error) {
	draws := chance.At(chance.Key(series, seedSpace), uint64(number))
	setup, err := bang.Shuffle(sizes[draws.IntN(len(sizes))], draws.Uint64())
	if err != nil {
		return puzzlefile.Entry{}, false, err
	}
	game, err := bang.NewGame(setup)
	if err != nil {
		return puzzlefile.Entry{}, false, err
	}
	var memory ai.Memory
	var starts []turnStart
	var moves []bang.Move
	for table, roller := game.Table(), bang.NoSeat; !table.Over(); {
		if table.Roller != roller {
			roller, starts = table.Roller, append(starts, turnStart{setPosition(game), len(moves)})
		}
		view, move := game.View(table.Asked), bang.Roll()
		if table.Ask != bang.AskRoll {
			q := m.ask(view, &memory)
			if move = q.answers[0].Moves[0]; q.puzzling() {
				if entry, found, err := m.retell(&view, starts, moves); found || err != nil {
					return entry, found, err
				}
			}
		}
		memory.Observe(table, move)
		if move, err = game.Apply(move); err != nil {
			return puzzlefile.Entry{}, false, err
		}
		moves = append(moves, move)
	}
	return puzzlefile.Entry{}, false, nil
}

// setPosition returns a set-up that begins where game stands, which must be at the start of a turn.
func setPosition(game *bang.Game) bang.Setup {
	setup, table := game.Setup(), game.Table()
	setup.Turn = table.Roller
	for seat := range setup.Chairs {
		chair, player := &setup.Chairs[seat], table.Players[seat]
		chair.Wounds, chair.Arrows, chair.Driver = int(player.MaxLife-player.Life), int(player.Arrows), ai.Hard.Driver()
	}
	return setup
}

// retell looks for the shortest story that still makes a puzzle: this turn alone, or else the last round.
// The solver knows only the story, so the question is weighed again from that alone.
func (m *Miner) retell(view *bang.View, starts []turnStart, moves []bang.Move) (puzzlefile.Entry, bool, error) {
	var bare question
	for i, turnsBack := range []int{0, view.Alive.Len() - 1} {
		start := starts[max(0, len(starts)-1-turnsBack)]
		entry := puzzlefile.Entry{Setup: start.setup, Story: slices.Clone(moves[start.step:]), Seat: view.Seat}
		entry.Setup.Chairs = slices.Clone(entry.Setup.Chairs)
		entry.Setup.Chairs[view.Seat].Driver = bang.Person
		session, err := entry.Session()
		if err != nil {
			return entry, false, err
		}
		memory := ai.Recall(session, session.Step())
		q := m.ask(*view, &memory)
		if i == 0 {
			bare = q
		}
		if !q.puzzling() {
			continue
		}
		entry.Theme, entry.Rating, entry.Answers = m.theme(q, bare), q.rating(i > 0), q.shortlist()
		if !m.Wanted(entry.Theme) {
			break
		}
		m.Checked++
		if holdsUp(session, entry.Answers) {
			return entry, true, nil
		}
		m.Dropped++
		break
	}
	return puzzlefile.Entry{}, false, nil
}
