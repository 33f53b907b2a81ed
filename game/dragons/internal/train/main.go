// Command train teaches the dragon master what people in general do, and measures it.
//
//	go run ./game/dragons/internal/train [-folds 6] [-out FILE] PATTERNS.tsv LEARNERS.tsv
//
// It cross-validates by person on the second file, then trains on everybody and writes the weights.
// The same files give the same weights.
//
// The files are from Erik Brockbank and Edward Vul, "Repeated rock, paper, scissors play reveals
// limits in adaptive sequential behavior", Cognitive Psychology 151 (2024), under CC0.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"saloon/game/dragons/internal/master"
)

const (
	seed = 1
	// People who faced a rival that learns are the ones most like the master's, so they count more.
	patternsWeight, learnersWeight = 1, 3
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("train", flag.ContinueOnError)
	flags.SetOutput(out)
	folds := flags.Int("folds", 6, "folds of the cross-validation, or 0 for none")
	path := flags.String("out", "game/dragons/internal/master/weights.bin", "where to write the weights")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 2 {
		return errors.New("give two files: throws-vs-patterns.tsv and throws-vs-learners.tsv")
	}
	patterns, patternsErr := readPeople(flags.Arg(0), patternsWeight)
	learners, learnersErr := readPeople(flags.Arg(1), learnersWeight)
	if err := errors.Join(patternsErr, learnersErr); err != nil {
		return err
	}
	if *folds != 0 {
		if *folds < 2 || *folds > len(learners) {
			return fmt.Errorf("-folds must be 0 or from 2 to %d, not %d", len(learners), *folds)
		}
		if _, err := fmt.Fprint(out, crossValidate(patterns, learners, *folds, fit)); err != nil {
			return err
		}
	}
	weights, err := fit(slices.Concat(patterns, learners)).MarshalBinary()
	if err != nil {
		return err
	}
	return os.WriteFile(*path, weights, 0o644)
}

func fit(people []master.Person) *master.Network { return master.Fit(people, seed) }
