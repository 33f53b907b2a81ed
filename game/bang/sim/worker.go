package sim

import (
	"fmt"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/internal/chance"
	"saloon/game/record"
)

// worker plays games one after another, with bots of its own.
type worker struct {
	config      Config
	crowd, hero ai.Bot
	result      Result
	// view and memory live here so that handing them to a bot allocates nothing.
	view   bang.View
	memory ai.Memory
}

func newWorker(config Config) *worker {
	return &worker{config: config, crowd: ai.New(config.Level), hero: ai.New(config.Hero)}
}

func (w *worker) playRange(first, end int) error {
	for number := first; number < end; number++ {
		if err := w.playGame(number); err != nil {
			return err
		}
	}
	if w.config.Progress != nil {
		w.config.Progress(end - first)
	}
	return nil
}

func (w *worker) playGame(number int) error {
	draws := chance.At(w.config.Seed, uint64(number))
	setup, err := w.config.Rules.Shuffle(w.config.Players, draws.Uint64())
	if err != nil {
		return err
	}
	for i := range setup.Chairs {
		setup.Chairs[i].Driver = w.config.Level.Driver()
	}
	hero := bang.NoSeat
	if w.config.Hero != "" {
		hero = bang.Seat(draws.IntN(w.config.Players))
		setup.Chairs[hero].Driver = w.config.Hero.Driver()
	}

	var rec *record.Record
	if w.config.Keep != nil {
		rec = new(record.Record)
	}
	outcome, err := w.play(setup, hero, rec)
	if err != nil {
		return err
	}
	w.result.count(outcome)
	if hero != bang.NoSeat {
		// The same deal again without the hero is what it is measured against.
		without, err := w.play(setup, bang.NoSeat, nil)
		if err != nil {
			return err
		}
		w.result.Edges[setup.Chairs[hero].Role].count(outcome.Winners.Has(hero), without.Winners.Has(hero))
	}
	if rec != nil {
		return w.config.Keep(number, *rec)
	}
	return nil
}

func (w *worker) play(setup bang.Setup, hero bang.Seat, rec *record.Record) (bang.Outcome, error) {
	game, err := bang.NewGame(setup)
	if err != nil {
		return bang.Outcome{}, err
	}
	if rec != nil {
		rec.Game, rec.Version, rec.Setup = game.Kind(), game.RecordVersion(), game.Fields()
	}
	w.memory = ai.MemoryFor(w.crowd, w.hero)
	table := game.Table()
	for !table.Over() {
		move := bang.Roll()
		if table.Ask != bang.AskRoll {
			bot := w.crowd
			if table.Asked == hero {
				bot = w.hero
			}
			w.view = game.View(table.Asked)
			move = bot.Choose(&w.view, &w.memory, ai.KeyFor(setup.Seed, game.Step()))
			w.memory.Observe(table, move)
		}
		if move, err = game.Apply(move); err != nil {
			return bang.Outcome{}, fmt.Errorf("seed %d, step %d: %w", setup.Seed, game.Step(), err)
		}
		if rec != nil {
			rec.Apply(record.Move{Text: move.String()})
		}
	}
	return table.Outcome, nil
}
