package main

import (
	"github.com/spf13/cobra"

	"saloon/game/bang/engine"
	"saloon/internal/charset"
	"saloon/internal/lang"
)

func newBangCommand(p lang.Printer) *cobra.Command {
	return newGroup("bang", "BANG! The Dice Game",
		newBangPlayCommand(p),
		newBangLessonCommand(p),
		newBangEngineCommand(p),
		newBangSimCommand(p),
	)
}

func newBangEngineCommand(p lang.Printer) *cobra.Command {
	return &cobra.Command{
		Use:   "engine",
		Short: "Serve the rules and the bots to another program, as lines of JSON",
		Long: `Reads one JSON request a line and answers each with one line, until the input ends.
The requests are new, act, state, view, advise and belief. docs/engine.md describes them.`,
		Example: `  echo '{"op":"new","players":5,"seed":1}' | saloon-cli bang engine`,
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return engine.Serve(charset.NewReader(cmd.InOrStdin()), cmd.OutOrStdout())
		},
	}
}
