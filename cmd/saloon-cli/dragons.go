package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"saloon/game/dragons"
	"saloon/internal/lang"
	"saloon/ui/term"
)

// dragonsFlags is the command line of `dragons`, as typed.
type dragonsFlags struct {
	tournament, resume bool
	wins, matches      int
	seed               uint64
	rival              string
}

func newDragonsCommand(p lang.Printer) *cobra.Command {
	var flags dragonsFlags
	cmd := &cobra.Command{
		Use:   "dragons",
		Short: "Play Dragon Trainers",
		Long: "Play Dragon Trainers: one match, or a tournament.\n\n" +
			"Answer Fire, Plant or Water, or just the first letter. Fire defeats Plant, Plant defeats\n" +
			"Water, and Water defeats Fire. Any other answer loses the match.",
		Example: "  saloon-cli dragons --tournament\n  saloon-cli dragons --rival master --wins 10",
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			options, err := flags.options(cmd)
			if err != nil {
				return err
			}
			return onConsole(cmd, func(c *term.Console) error { return c.PlayDragons(options) })
		},
	}
	set := cmd.Flags()
	set.BoolVar(&flags.tournament, "tournament", false, "play until one trainer has won two matches")
	set.IntVar(&flags.wins, "wins", 0, "play until one trainer has won `N` matches")
	set.IntVar(&flags.matches, "matches", 0, "play exactly `N` matches")
	set.StringVar(&flags.rival, "rival", dragons.Random.String(), "`NAME` of the rival: random, or master who learns your habits")
	set.Uint64Var(&flags.seed, "seed", 0, "repeat game `N`; the master then meets you as a stranger")
	set.BoolVar(&flags.resume, "resume", false, "go on with the unfinished game")
	return cmd
}

func (f dragonsFlags) options(cmd *cobra.Command) (term.DragonsOptions, error) {
	given := cmd.Flags()
	options := term.DragonsOptions{Resume: f.resume}
	if given.Changed("seed") {
		options.Seed = &f.seed
	}
	var err error
	switch {
	case given.Changed("wins") && given.Changed("matches"):
		return options, errors.New("give --wins or --matches, not both")
	case given.Changed("wins"):
		options.Format, err = dragons.FirstTo(f.wins), checkDragonsLength("wins", f.wins)
	case given.Changed("matches"):
		options.Format, err = dragons.Series(f.matches), checkDragonsLength("matches", f.matches)
	case f.tournament:
		options.Format = dragons.FirstTo(2)
	}
	if err != nil {
		return options, err
	}
	if options.Rival, err = dragons.ParseRival(f.rival); err != nil {
		return options, fmt.Errorf("--rival: %w", err)
	}
	if f.resume && flagsGiven(cmd) > 1 {
		return options, errors.New("--resume takes no other flags: the saved game has its own rival, length and seed")
	}
	return options, nil
}

func checkDragonsLength(flag string, n int) error {
	if n < 1 || n > dragons.MaxLength {
		return fmt.Errorf("--%s must be from 1 to %d, not %d", flag, dragons.MaxLength, n)
	}
	return nil
}
