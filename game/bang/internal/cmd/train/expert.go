package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/schollz/progressbar/v3"

	"saloon/game/bang/internal/train"
	"saloon/game/bang/internal/value"
)

// expertGames is how many games the expert's net is given. One in heldBack only tests it.
const expertGames, heldBack = 32_000, 16

func (j job) trainExpert() error {
	lines, err := j.samples(max(j.scaled(expertGames), heldBack))
	if err != nil {
		return err
	}
	exam, err := train.ReadSamples(lines[:len(lines)/heldBack])
	if err != nil {
		return err
	}
	lessons, err := train.ReadSamples(lines[len(lines)/heldBack:])
	if err != nil {
		return err
	}
	net := lessons.Teach(value.Learnt(), train.ExpertCourse(), j.seed)
	fmt.Printf("mean square error on the games held back: %.5f before, %.5f after\n", exam.Miss(value.Learnt()), exam.Miss(net))
	return j.write(net, value.Learnt())
}

// samples returns that many games: first those in the -games file, and then new ones, which it adds to it.
func (j job) samples(count int) (lines []string, err error) {
	keep := io.Discard
	if j.games != "" {
		file, err := os.OpenFile(j.games, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }() // each line's write is checked
		text, err := io.ReadAll(file)
		if err != nil {
			return nil, err
		}
		keep, lines = file, strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	}
	sampler := train.NewSampler()
	if first, err := sampler.Sample(j.seed, 0); err != nil {
		return nil, err
	} else if len(lines) > 0 && lines[0] != first {
		return nil, fmt.Errorf("%s holds games of another seed, or of other bots", j.games)
	}
	bar := progressbar.Default(int64(count), "games")
	for len(lines) < count {
		line, err := sampler.Sample(j.seed, len(lines))
		if err != nil {
			return nil, err
		}
		if _, err := fmt.Fprintln(keep, line); err != nil {
			return nil, err
		}
		lines = append(lines, line)
		_ = bar.Set(len(lines)) // a bar that cannot be drawn is no reason to stop
	}
	return lines[:count], nil
}
