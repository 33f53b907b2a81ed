// Command train learns the bots' value network from a seed, and writes the weights that they embed.
//
//	go run ./game/bang/internal/cmd/train -seed 1 -out game/bang/internal/value/weights.gz
package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"runtime"

	"github.com/schollz/progressbar/v3"

	"saloon/game/bang/internal/train"
	"saloon/game/bang/internal/value"
)

func main() {
	seed := flag.Uint64("seed", 1, "draw the first weights and every game from this number")
	out := flag.String("out", "weights.gz", "write the weights to this file")
	scale := flag.Float64("scale", 1, "play this share of the usual number of games")
	flag.Parse()
	if err := run(*seed, *scale, *out); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(seed uint64, scale float64, out string) error {
	phases, total := train.Schedule(), 0
	for i := range phases {
		phases[i].Games = max(1, int(scale*float64(phases[i].Games)))
		total += phases[i].Games
	}
	bar := progressbar.Default(int64(total), "games")
	trainer := train.Trainer{
		Net: value.NewNet(seed), Seed: seed, Workers: runtime.GOMAXPROCS(0),
		Progress: func(games int) { _ = bar.Set(min(games, total)) },
	}
	for _, phase := range phases {
		if err := trainer.Run(phase); err != nil {
			return err
		}
		// Each phase is written, so that a run cut short leaves weights that play.
		var weights bytes.Buffer
		if err := trainer.Net.Write(&weights); err != nil {
			return err
		}
		if err := os.WriteFile(out, weights.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}
