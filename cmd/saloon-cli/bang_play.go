package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/term"
)

// bangPlayFlags is the command line of `bang play`, as typed.
type bangPlayFlags struct {
	players                int
	seed                   uint64
	level, role, character string
	resume                 bool
}

func newBangPlayCommand(p lang.Printer) *cobra.Command {
	var flags bangPlayFlags
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Play against bots in plain lines of text, fit for a screen reader",
		Long: "Play the whole of BANG! against bots in plain lines of text, fit for a screen reader.\n\n" +
			"Enter alone plays a sensible move. Type help in the game for hints, odds, who is likely who,\n" +
			"and undo. Every move is saved. If the game is new to you, start with `saloon-cli bang lesson`.",
		Example: "  saloon-cli bang play --players 6 --level hard\n  saloon-cli bang play --resume",
		Args:    noArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return flags.run(cmd) },
	}
	set := cmd.Flags()
	set.IntVar(&flags.players, "players", 5, "`N` players, from 3 to 8, you among them")
	set.StringVar(&flags.level, "level", string(ai.Normal), "how the bots play: `random|easy|normal|hard`")
	set.Uint64Var(&flags.seed, "seed", 0, "repeat game `N`: the same deal and dice")
	set.StringVar(&flags.role, "role", "", "your role: `sheriff|deputy|outlaw|renegade` (default: dealt)")
	set.StringVar(&flags.character, "character", "", "your character's `ID`, such as lucky-duke (default: dealt)")
	set.BoolVar(&flags.resume, "resume", false, "go on with the unfinished game")
	return cmd
}

func (f bangPlayFlags) run(cmd *cobra.Command) error {
	if f.resume {
		if flagsGiven(cmd) > 1 {
			return errors.New("--resume takes no other flags: the saved game has its own table, level and seed")
		}
		return onConsole(cmd, func(c *term.Console) error { return c.ResumeBang(cmd.Context()) })
	}
	if !cmd.Flags().Changed("seed") {
		f.seed = rand.Uint64()
	}
	options, err := f.options()
	if err != nil {
		return err
	}
	return onConsole(cmd, func(c *term.Console) error { return c.PlayBang(cmd.Context(), options) })
}

func (f bangPlayFlags) options() (options host.Options, err error) {
	options = host.Options{Players: f.players, Seed: f.seed}
	if options.Level, err = ai.ParseLevel(f.level); err != nil {
		return options, fmt.Errorf("--level: %w", err)
	}
	if f.role != "" {
		if options.Role, err = roles.Parse(f.role); err != nil {
			return options, fmt.Errorf("--role: %w", err)
		}
	}
	if f.character != "" {
		if options.Character, err = characters.Parse(f.character); err != nil {
			return options, fmt.Errorf("--character: %w: use one of %v", err, characters.All())
		}
	}
	return options, nil
}

func newBangLessonCommand(p lang.Printer) *cobra.Command {
	return &cobra.Command{
		Use:   "lesson",
		Short: "Learn the game in five minutes, with set dice",
		Args:  noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return onConsole(cmd, func(c *term.Console) error { return c.TeachBang(cmd.Context()) })
		},
	}
}
