package sim

import (
	"fmt"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/regulars"
	"saloon/game/internal/chance"
	"saloon/game/record"
)

// worker plays games one after another, with bots of its own.
type worker struct {
	config      Config
	crowd, hero *player
	regulars    []*player
	// blank is the memory that each game starts with. A game without the hero may need to keep less.
	blank, blankWithoutHero ai.Memory
	result                  Result
	// view and memory live here so that handing them to a bot allocates nothing.
	view   bang.View
	memory ai.Memory
}

// player is a bot that can take a seat.
type player struct {
	regulars.Player
	bot    ai.Bot
	driver bang.Driver
}

// seating is who plays each seat.
type seating [bang.MaxSeats]*player

func newWorker(config Config) *worker {
	var bots []ai.Bot
	hire := func(level ai.Level, regular regulars.ID) *player {
		p := regulars.Player{Level: level, Regular: regular}
		bots = append(bots, p.Bot())
		return &player{p, bots[len(bots)-1], p.Driver()}
	}
	w := &worker{config: config, crowd: hire(config.Level, ""), hero: hire(config.Hero, config.HeroRegular)}
	for _, id := range config.Regulars {
		w.regulars = append(w.regulars, hire(config.Level, id))
	}
	w.blank = ai.MemoryFor(bots...)
	w.blankWithoutHero = ai.MemoryFor(slices.Delete(bots, 1, 2)...) // the hero was hired second
	return w
}

// seat gives the regulars random seats, and the crowd the others.
func (w *worker) seat(draws *chance.Stream) (seats seating) {
	for i := range seats {
		seats[i] = w.crowd
	}
	if len(w.regulars) > 0 {
		queue := slices.Clone(w.regulars)
		for len(queue) < w.config.Players {
			queue = append(queue, w.crowd)
		}
		chance.Shuffle(draws, queue)
		copy(seats[:w.config.Players], queue)
	}
	return seats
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
	seats, hero := w.seat(&draws), bang.NoSeat
	withoutHero := seats
	if w.config.Hero != "" {
		hero = bang.Seat(draws.IntN(w.config.Players))
		seats[hero], withoutHero[hero] = w.hero, w.crowd
	}
	for i := range setup.Chairs {
		setup.Chairs[i].Driver = seats[i].driver
	}

	var rec *record.Record
	if w.config.Keep != nil {
		rec = new(record.Record)
	}
	outcome, err := w.play(setup, &seats, &w.blank, rec)
	if err != nil {
		return err
	}
	w.result.count(outcome)
	for i, regular := range w.regulars {
		if seat := slices.Index(seats[:], regular); seat >= 0 {
			w.result.regulars[i].count(outcome.Winners.Has(bang.Seat(seat)), false)
		}
	}
	if hero != bang.NoSeat {
		// The same deal again without the hero is what it is measured against.
		without, err := w.play(setup, &withoutHero, &w.blankWithoutHero, nil)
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

func (w *worker) play(setup bang.Setup, seats *seating, blank *ai.Memory, rec *record.Record) (bang.Outcome, error) {
	game, err := bang.NewGame(setup)
	if err != nil {
		return bang.Outcome{}, err
	}
	if rec != nil {
		rec.Game, rec.Version, rec.Setup = game.Kind(), game.RecordVersion(), game.Fields()
	}
	w.memory = *blank
	table := game.Table()
	for !table.Over() {
		move := bang.Roll()
		if table.Ask != bang.AskRoll {
			asked := seats[table.Asked]
			w.view = game.View(table.Asked)
			move = asked.bot.Choose(&w.view, &w.memory, asked.Key(setup.Seed, game.Step()))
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
