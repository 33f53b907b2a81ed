package main

import (
	"errors"

	"github.com/spf13/cobra"

	"saloon/internal/lang"
	"saloon/ui/term"
)

func newHistoryCommand(p lang.Printer) *cobra.Command {
	var asJSON bool
	var person string
	cmd := &cobra.Command{
		Use:   "history",
		Short: p.Say("cli.history-short"),
		Long:  p.Say("cli.history-long"),
		Args:  noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return onConsole(cmd, func(c *term.Console) error { return c.HistoryOf(cmd.Context(), person, asJSON) })
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, p.Say("cli.history-flag-json"))
	cmd.Flags().StringVar(&person, "person", "", p.Say("cli.history-flag-person"))
	return cmd
}

func newReplayCommand(p lang.Printer) *cobra.Command {
	return &cobra.Command{
		Use:   "replay FILE",
		Short: p.Say("cli.replay-short"),
		Long:  p.Say("cli.replay-long"),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New(p.Say("cli.replay-needs-file"))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			return onConsole(cmd, func(c *term.Console) error { return c.Replay(args[0]) })
		},
	}
}
