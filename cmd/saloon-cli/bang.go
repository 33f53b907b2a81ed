package main

import (
	"errors"

	"github.com/spf13/cobra"

	"saloon/game/bang/engine"
	"saloon/internal/lang"
	"saloon/ui/term"
)

func newBangCommand(p lang.Printer) *cobra.Command {
	return newGroup("bang", p.Say("bang-cli.short"),
		newBangPlayCommand(p),
		newBangJoinCommand(p),
		newBangLessonCommand(p),
		newBangMistakesCommand(p),
		newBangEngineCommand(p),
		newBangSimCommand(p),
	)
}

func newBangEngineCommand(p lang.Printer) *cobra.Command {
	return &cobra.Command{
		Use:     "engine",
		Short:   p.Say("bang-cli.engine-short"),
		Long:    p.Say("bang-cli.engine-long"),
		Example: `  echo '{"op":"new","players":5,"seed":1}' | saloon-cli bang engine`,
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return engine.Serve(cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}

func newBangJoinCommand(p lang.Printer) *cobra.Command {
	var name string
	var watch bool
	cmd := &cobra.Command{
		Use:               "join LINK",
		Short:             p.Say("bang-join.short"),
		Long:              p.Say("bang-join.long"),
		ValidArgsFunction: cobra.NoFileCompletions,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New(p.Say("bang-join.needs-link"))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			return onConsole(cmd, func(c *term.Console) error {
				if watch {
					return c.WatchBang(cmd.Context(), args[0])
				}
				return c.JoinBang(cmd.Context(), args[0], name)
			})
		},
	}
	cmd.Flags().StringVar(&name, "name", "", p.Say("bang-join.flag-name"))
	cmd.Flags().BoolVar(&watch, "watch", false, p.Say("bang-join.flag-watch"))
	return cmd
}

func newBangLessonCommand(p lang.Printer) *cobra.Command {
	return &cobra.Command{
		Use:   "lesson",
		Short: p.Say("bang-cli.lesson-short"),
		Args:  noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return onConsole(cmd, func(c *term.Console) error { return c.TeachBang(cmd.Context()) })
		},
	}
}

func newBangMistakesCommand(p lang.Printer) *cobra.Command {
	var games int
	var name string
	cmd := &cobra.Command{
		Use:   "mistakes",
		Short: p.Say("bang-cli.mistakes-short"),
		Long:  p.Say("bang-cli.mistakes-long"),
		Args:  noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if games < 1 {
				return errors.New(p.Say("bang-cli.bad-games"))
			}
			return onConsole(cmd, func(c *term.Console) error { return c.BangMistakes(cmd.Context(), name, games) })
		},
	}
	cmd.Flags().IntVar(&games, "games", 20, p.Say("bang-cli.flag-games"))
	cmd.Flags().StringVar(&name, "name", "", p.Say("bang-cli.flag-name"))
	return cmd
}
