package main

import (
	"errors"

	"github.com/spf13/cobra"

	"saloon/game/bang/engine"
	"saloon/internal/charset"
	"saloon/internal/lang"
	"saloon/ui/term"
)

func newBangCommand(p lang.Printer) *cobra.Command {
	return newGroup("bang", p.Say("bang-cli.short"),
		newBangPlayCommand(p),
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
			return engine.Serve(charset.NewReader(cmd.InOrStdin()), cmd.OutOrStdout())
		},
	}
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
