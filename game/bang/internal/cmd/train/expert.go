package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/schollz/progressbar/v3"

	"saloon/game/bang/internal/train"
	"saloon/game/bang/internal/value"
)

// heldBack is one in how many games only test the expert's net.
const heldBack = 16

func (j job) trainExpert() error {
	var held, taught []string
	for _, series := range train.ExpertSeries() {
		lines, err := j.samples(series, max(j.scaled(series.Games), heldBack))
		if err != nil {
			return err
		}
		cut := len(lines) / heldBack
		held, taught = append(held, lines[:cut]...), append(taught, lines[cut:]...)
	}
	exam, err := train.ReadSamples(held)
	if err != nil {
		return err
	}
	lessons, err := train.ReadSamples(taught)
	if err != nil {
		return err
	}
	net := lessons.Teach(value.Learnt(), train.ExpertCourse(), j.seed)
	fmt.Printf("mean square error on the games held back: %.5f before, %.5f after\n", exam.Miss(value.Learnt()), exam.Miss(net))
	return j.write(net, value.Learnt())
}

// samples returns that many games: first those in the -games folder, and then new ones, which it keeps there.
func (j job) samples(series train.Series, count int) (lines []string, err error) {
	keep, path := io.Discard, filepath.Join(j.games, series.Name+".txt")
	if j.games != "" {
		file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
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
	if first, err := sampler.Sample(series, j.seed, 0); err != nil {
		return nil, err
	} else if len(lines) > 0 && lines[0] != first {
		return nil, fmt.Errorf("%s holds games of another seed, or of other bots", path)
	}
	bar := progressbar.Default(int64(count), series.Name)
	for len(lines) < count {
		line, err := sampler.Sample(series, j.seed, len(lines))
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
