// Package sim plays many games of BANG! between bots, on many cores. One seed gives one result,
// whatever the number of workers.
package sim

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/regulars"
	"saloon/game/record"
)

// Config says what to play.
type Config struct {
	Players, Games int
	// Rules says which modules are played.
	Rules bang.Rules
	// Level plays every seat but the hero's.
	Level ai.Level
	// Hero, if set, plays one random seat of each game, and the result has its edge over Level.
	Hero ai.Level
	// HeroRegular, if set, is the regular who plays the hero's seat, at the hero's level.
	HeroRegular regulars.ID
	// Regulars take random seats of each game, at Level, as many as there is room for.
	Regulars []regulars.ID
	Seed     uint64
	// Workers is the number of games played at once. 0 uses every core.
	Workers int

	// Progress, if set, hears of games as they end. Workers call it at the same time.
	Progress func(games int)
	// Keep, if set, is given each game's record, numbered from 0. Workers call it at the same time.
	Keep func(game int, rec record.Record) error
}

// stint is how many games a worker takes at a time.
const stint = 16

// Run plays the games. It stops early at the first error, or when ctx ends.
func Run(ctx context.Context, config Config) (Result, error) {
	if _, err := bang.Shuffle(config.Players, 0); err != nil {
		return Result{}, err
	}
	if config.Games < 1 {
		return Result{}, fmt.Errorf("the number of games must be 1 or more, not %d", config.Games)
	}
	if config.Workers < 0 {
		return Result{}, errors.New("the number of workers cannot be negative")
	}
	if err := config.checkRegulars(); err != nil {
		return Result{}, err
	}
	if config.Workers == 0 {
		config.Workers = runtime.GOMAXPROCS(0)
	}

	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var taken atomic.Int64
	var workers sync.WaitGroup
	results := make([]Result, min(config.Workers, (config.Games-1)/stint+1, maxWorkers))
	for i := range results {
		workers.Go(func() {
			w := newWorker(config)
			for ctx.Err() == nil {
				first := int(taken.Add(stint)) - stint
				if first >= config.Games {
					break
				}
				if err := w.playRange(first, min(first+stint, config.Games)); err != nil {
					fail(err)
				}
			}
			results[i] = w.result
		})
	}
	workers.Wait()

	var total Result
	for _, result := range results {
		total.add(result)
	}
	return total, context.Cause(ctx)
}

func (c Config) checkRegulars() error {
	if c.HeroRegular != "" && c.Hero == "" {
		return errors.New("the hero's regular needs a level")
	}
	seated := c.Regulars
	if c.HeroRegular != "" {
		seated = append(slices.Clip(seated), c.HeroRegular)
	}
	for i, id := range seated {
		if !slices.Contains(regulars.All(), id) {
			return fmt.Errorf("%.40q is not a regular", id)
		}
		if slices.Contains(seated[:i], id) {
			return fmt.Errorf("%s can take only one seat", id)
		}
	}
	return nil
}

// maxWorkers bounds memory: more workers than cores gain nothing.
const maxWorkers = 256
