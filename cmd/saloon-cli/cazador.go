package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"saloon/game/cazador"
	"saloon/internal/lang"
	"saloon/ui/term"
)

func newCazadorCommand(p lang.Printer) *cobra.Command {
	var options term.CazadorOptions
	cmd := &cobra.Command{
		Use:   "cazador",
		Short: "Play El Cazador",
		Long: "Play El Cazador: find every prey animal before the predators wear you down.\n\n" +
			"The game asks for what the flags leave out. In the hunt, type help for its commands.",
		Example:                    "  saloon-cli cazador\n  saloon-cli cazador --fair --size 12 --name Ana",
		Args:                       noArgs,
		SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, _ []string) error {
			given := cmd.Flags()
			if options.Resume && flagsGiven(cmd) > 1 {
				return errors.New("--resume takes no other flags: the saved hunt has its own size, name and board")
			}
			if size := options.Setup.Size; given.Changed("size") && !size.Valid() {
				return fmt.Errorf("--size: %w, not %d", cazador.ErrSize, size)
			}
			if options.Named = given.Changed("name"); !given.Changed("seed") {
				options.Setup.Seed = rand.Uint64()
			}
			return onConsole(cmd, func(c *term.Console) error { return c.PlayCazador(options) })
		},
	}
	set := cmd.Flags()
	set.IntVar((*int)(&options.Setup.Size), "size", 0, "play on `N` by N squares, from 9 to 16")
	set.StringVar(&options.Setup.Hunter, "name", "", "the hunter's `NAME`")
	set.Uint64Var(&options.Setup.Seed, "seed", 0, "repeat board `N`")
	set.BoolVar(&options.Setup.Fair, "fair", false, "play a board that never needs a guess")
	set.BoolVar(&options.Resume, "resume", false, "go on with the unfinished hunt")
	cmd.AddCommand(newBoardsCommand(p))
	return cmd
}

func newBoardsCommand(p lang.Printer) *cobra.Command {
	var size, count int
	var seed uint64
	cmd := &cobra.Command{
		Use:   "boards",
		Short: "Print fair boards",
		Long: "Print fair boards, one a line: the first step as x,y, a space, then the rows from the top\n" +
			"joined by /, with . for nothing, + for prey and - for a predator.",
		Example: "  saloon-cli cazador boards --size 16 --count 1000 --seed 1",
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if count < 1 {
				return fmt.Errorf("--count must be 1 or more, not %d", count)
			}
			if !cmd.Flags().Changed("seed") {
				seed = rand.Uint64()
			}
			return printBoards(cmd.OutOrStdout(), cazador.Size(size), count, seed)
		},
	}
	set := cmd.Flags()
	set.IntVar(&size, "size", int(cazador.MinSize), "boards of `N` by N squares, from 9 to 16")
	set.IntVar(&count, "count", 1, "print `N` boards")
	set.Uint64Var(&seed, "seed", 0, "repeat series `N`")
	return cmd
}

func printBoards(to io.Writer, size cazador.Size, count int, seed uint64) error {
	boards, err := cazador.FairBoards(size, seed)
	if err != nil {
		return fmt.Errorf("--size: %w", err)
	}
	out := bufio.NewWriter(to)
	for board := range boards {
		_, err := fmt.Fprintln(out, board)
		if count--; err != nil || count == 0 {
			break // Flush reports the same error
		}
	}
	return out.Flush()
}
