package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"saloon/game/cazador"
	"saloon/internal/lang"
	"saloon/ui/term"
)

// cazadorFlags is the command line of `cazador`, as typed.
type cazadorFlags struct {
	term.CazadorOptions
	oneBite          bool
	difficulty, code string
}

func newCazadorCommand(p lang.Printer) *cobra.Command {
	var flags cazadorFlags
	cmd := &cobra.Command{
		Use:   "cazador",
		Short: p.Say("cazador-cli.short"),
		Long:  p.Say("cazador-cli.long"),
		Example: "  saloon-cli cazador\n  saloon-cli cazador --fair --size 12 --name Ana\n" +
			"  saloon-cli cazador --difficulty hard --one-bite",
		Args:                       noArgs,
		SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, _ []string) error {
			options, err := flags.options(cmd)
			if err != nil {
				return err
			}
			return onConsole(cmd, func(c *term.Console) error { return c.PlayCazador(options) })
		},
	}
	set := cmd.Flags()
	set.IntVar((*int)(&flags.Setup.Size), "size", 0, p.Say("cazador-cli.flag-size"))
	set.StringVar(&flags.Setup.Hunter, "name", "", p.Say("cazador-cli.flag-name"))
	set.Uint64Var(&flags.Setup.Seed, "seed", 0, p.Say("cazador-cli.flag-seed"))
	set.BoolVar(&flags.Setup.Fair, "fair", false, p.Say("cazador-cli.flag-fair"))
	set.BoolVar(&flags.Resume, "resume", false, p.Say("cazador-cli.flag-resume"))
	set.StringVar(&flags.difficulty, "difficulty", "", p.Say("cazador-cli.flag-difficulty"))
	set.BoolVar(&flags.oneBite, "one-bite", false, p.Say("cazador-cli.flag-one-bite"))
	set.StringVar(&flags.code, "code", "", p.Say("cazador-cli.flag-code"))
	set.BoolVar(&flags.Graded, "grade", false, p.Say("cazador-cli.flag-grade"))
	cmd.AddCommand(newBoardsCommand(p), &cobra.Command{
		Use: "best", Short: p.Say("cazador-cli.best-short"), Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return onConsole(cmd, (*term.Console).ShowBestHunts) },
	})
	return cmd
}

// othersGiven reports whether any flag was given besides these.
func othersGiven(cmd *cobra.Command, allowed ...string) bool {
	return flagsGiven(cmd) > len(slices.DeleteFunc(allowed, func(name string) bool { return !cmd.Flags().Changed(name) }))
}

func (f cazadorFlags) options(cmd *cobra.Command) (options term.CazadorOptions, err error) {
	p, given, options := printerOf(cmd), cmd.Flags(), f.CazadorOptions
	options.Named, options.Seeded = given.Changed("name"), given.Changed("seed")
	switch {
	case f.Resume && othersGiven(cmd, "resume", "grade"):
		return options, errors.New(p.Say("cazador-cli.resume-alone"))
	case given.Changed("code"):
		return f.fromCode(cmd)
	case given.Changed("size") && !f.Setup.Size.Valid():
		return options, badSize(p, f.Setup.Size)
	}
	if options.Setup.Difficulty, err = cazador.ParseDifficulty(f.difficulty); err != nil {
		return options, errors.New(p.Say("cazador-cli.bad-difficulty", lang.Parts{"Typed": strconv.Quote(f.difficulty)}))
	}
	options.Setup.Fair = f.Setup.Fair || given.Changed("difficulty")
	if f.oneBite {
		options.Setup.Mode = cazador.OneBite
	}
	if !options.Seeded {
		options.Setup.Seed = cazador.NewSeed()
	}
	return options, nil
}

func (f cazadorFlags) fromCode(cmd *cobra.Command) (term.CazadorOptions, error) {
	p, options := printerOf(cmd), term.CazadorOptions{Seeded: true, Graded: true}
	if othersGiven(cmd, "code", "name", "grade") {
		return options, errors.New(p.Say("cazador-cli.code-alone"))
	}
	code, err := cazador.ParseCode(f.code)
	if err != nil {
		return options, errors.New(p.Say("cazador-cli.bad-code", lang.Parts{"Typed": strconv.Quote(f.code)}))
	}
	code.Setup.Hunter = f.Setup.Hunter
	options.Session, err = code.Start()
	return options, err
}

func badSize(p lang.Printer, size cazador.Size) error {
	return errors.New(p.Say("cazador-cli.bad-size", lang.Parts{"Typed": strconv.Itoa(int(size))}))
}

func newBoardsCommand(p lang.Printer) *cobra.Command {
	var size, count int
	var seed uint64
	cmd := &cobra.Command{
		Use:     "boards",
		Short:   p.Say("cazador-cli.boards-short"),
		Long:    p.Say("cazador-cli.boards-long"),
		Example: "  saloon-cli cazador boards --size 16 --count 1000 --seed 1",
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if count < 1 {
				return errors.New(printerOf(cmd).Say("cazador-cli.bad-count", lang.Parts{"Typed": strconv.Itoa(count)}))
			}
			if !cazador.Size(size).Valid() {
				return badSize(printerOf(cmd), cazador.Size(size))
			}
			if !cmd.Flags().Changed("seed") {
				seed = rand.Uint64()
			}
			return printBoards(cmd.OutOrStdout(), cazador.Size(size), count, seed)
		},
	}
	set := cmd.Flags()
	set.IntVar(&size, "size", int(cazador.MinSize), p.Say("cazador-cli.boards-flag-size"))
	set.IntVar(&count, "count", 1, p.Say("cazador-cli.boards-flag-count"))
	set.Uint64Var(&seed, "seed", 0, p.Say("cazador-cli.boards-flag-seed"))
	return cmd
}

func printBoards(to io.Writer, size cazador.Size, count int, seed uint64) error {
	boards, err := cazador.FairBoards(size, seed)
	if err != nil {
		return err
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
