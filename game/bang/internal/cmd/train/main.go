// Command train learns what the bots embed, from a seed.
//
//	go run ./game/bang/internal/cmd/train -out game/bang/internal/value/weights.gz hard
//	go run ./game/bang/internal/cmd/train -out game/bang/internal/value/expert.gz expert
//	go run ./game/bang/internal/cmd/train -out game/bang/internal/value/curves.json curves
//
// Each rests on the one before it, as embedded.
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"runtime"

	"github.com/schollz/progressbar/v3"

	"saloon/game/bang/internal/train"
	"saloon/game/bang/internal/value"
)

// job is what the flags ask for.
type job struct {
	seed       uint64
	scale      float64
	out, games string
}

func main() {
	var j job
	flag.Uint64Var(&j.seed, "seed", 1, "draw the first weights and every game from this number")
	flag.StringVar(&j.out, "out", "weights.gz", "write the result to this file")
	flag.Float64Var(&j.scale, "scale", 1, "play this share of the usual number of games")
	flag.StringVar(&j.games, "games", "", "for expert: keep its games in this folder, and play only those that it lacks")
	flag.Parse()
	if err := j.run(cmp.Or(flag.Arg(0), "hard")); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func (j job) run(what string) error {
	switch what {
	case "hard":
		return j.trainHard()
	case "expert":
		return j.trainExpert()
	case "curves":
		return j.fitCurves()
	}
	return fmt.Errorf("%q is nothing to train: use hard, expert or curves", what)
}

func (j job) scaled(games int) int { return max(1, int(j.scale*float64(games))) }

func (j job) trainHard() error {
	phases, total := train.Schedule(), 0
	for i := range phases {
		phases[i].Games = j.scaled(phases[i].Games)
		total += phases[i].Games
	}
	bar := progressbar.Default(int64(total), "games")
	trainer := train.Trainer{
		Net: value.NewNet(j.seed), Seed: j.seed, Workers: runtime.GOMAXPROCS(0),
		Progress: func(games int) { _ = bar.Set(min(games, total)) },
	}
	for _, phase := range phases {
		if err := trainer.Run(phase); err != nil {
			return err
		}
		// Each phase is written, so that a run cut short leaves weights that play.
		if err := j.write(trainer.Net, new(value.Net)); err != nil {
			return err
		}
	}
	return nil
}

func (j job) write(net, base *value.Net) error {
	var weights bytes.Buffer
	if err := net.Write(&weights, base); err != nil {
		return err
	}
	return os.WriteFile(j.out, weights.Bytes(), 0o644)
}

func (j job) fitCurves() error {
	curves := value.Curves{}
	for level, games := range train.CurveGames() {
		curve, err := train.FitCurve(level, j.seed, j.scaled(games))
		if err != nil {
			return err
		}
		curves[string(level)] = curve
		fmt.Printf("among %s: %+v\n", level, curve)
	}
	text, err := json.MarshalIndent(curves, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(j.out, append(text, '\n'), 0o644)
}
