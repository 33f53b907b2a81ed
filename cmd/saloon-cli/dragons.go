package main

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"saloon/game/dragons"
	"saloon/internal/lang"
	"saloon/ui/term"
)

// dragonsFlags is the command line of `dragons`, as typed.
type dragonsFlags struct {
	tournament, resume bool
	ladder, explain    bool
	wins, matches      int
	seed               uint64
	rival              string
}

func newDragonsCommand(p lang.Printer) *cobra.Command {
	var flags dragonsFlags
	cmd := &cobra.Command{
		Use:     "dragons",
		Short:   p.Say("dragons-cli.short"),
		Long:    p.Say("dragons-cli.long"),
		Example: "  saloon-cli dragons --tournament\n  saloon-cli dragons --rival master --wins 10\n  saloon-cli dragons --ladder",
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
	set.BoolVar(&flags.tournament, "tournament", false, p.Say("dragons-cli.flag-tournament"))
	set.IntVar(&flags.wins, "wins", 0, p.Say("dragons-cli.flag-wins"))
	set.IntVar(&flags.matches, "matches", 0, p.Say("dragons-cli.flag-matches"))
	set.StringVar(&flags.rival, "rival", dragons.Random.String(), p.Say("dragons-cli.flag-rival"))
	set.Uint64Var(&flags.seed, "seed", 0, p.Say("dragons-cli.flag-seed"))
	set.BoolVar(&flags.resume, "resume", false, p.Say("dragons-cli.flag-resume"))
	set.BoolVar(&flags.ladder, "ladder", false, p.Say("dragons-cli.flag-ladder"))
	set.BoolVar(&flags.explain, "explain", false, p.Say("dragons-cli.flag-explain"))
	cmd.AddCommand(&cobra.Command{
		Use: "ladder", Short: p.Say("dragons-cli.ladder-short"), Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return onConsole(cmd, (*term.Console).ShowLadder) },
	})
	return cmd
}

func (f dragonsFlags) options(cmd *cobra.Command) (options term.DragonsOptions, err error) {
	p := printerOf(cmd)
	options = term.DragonsOptions{Resume: f.resume, Ladder: f.ladder, Explain: f.explain}
	if cmd.Flags().Changed("seed") {
		options.Seed = &f.seed
	}
	if options.Format, err = f.format(cmd); err != nil {
		return options, err
	}
	options.Rival, err = dragons.ParseRival(f.rival)
	switch typed := (lang.Parts{"Typed": fmt.Sprintf("%.40q", f.rival)}); {
	case f.ladder && (err != nil || cmd.Flags().Changed("rival") && options.Rival == dragons.Random):
		return options, errors.New(p.Say("dragons-cli.bad-ladder-rival", typed))
	case err != nil:
		return options, errors.New(p.Say("dragons-cli.bad-rival", typed))
	case !f.ladder && options.Rival > dragons.Master:
		return options, errors.New(p.Say("dragons-cli.needs-ladder", typed))
	case f.resume && othersGiven(cmd, "resume", "explain"):
		return options, errors.New(p.Say("dragons-cli.resume-alone"))
	case f.ladder && options.Format.Tournament():
		return options, errors.New(p.Say("dragons-cli.ladder-length"))
	case f.explain && !f.resume && !f.ladder && options.Rival != dragons.Master:
		return options, errors.New(p.Say("dragons-cli.explain-needs-master"))
	}
	return options, nil
}

func (f dragonsFlags) format(cmd *cobra.Command) (dragons.Format, error) {
	p, given := printerOf(cmd), cmd.Flags()
	switch {
	case given.Changed("wins") && given.Changed("matches"):
		return dragons.Format{}, errors.New(p.Say("dragons-cli.wins-or-matches"))
	case given.Changed("wins"):
		return dragons.FirstTo(f.wins), checkDragonsLength(p, "--wins", f.wins)
	case given.Changed("matches"):
		return dragons.Series(f.matches), checkDragonsLength(p, "--matches", f.matches)
	case f.tournament:
		return dragons.FirstTo(2), nil
	}
	return dragons.Format{}, nil
}

func checkDragonsLength(p lang.Printer, flag string, n int) error {
	if n < 1 || n > dragons.MaxLength {
		return errors.New(p.Say("dragons-cli.bad-length", lang.Parts{"Flag": flag, "Most": strconv.Itoa(dragons.MaxLength), "Typed": strconv.Itoa(n)}))
	}
	return nil
}
