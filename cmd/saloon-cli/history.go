package main

import (
	"errors"

	"github.com/spf13/cobra"

	"saloon/game/store"
	"saloon/ui/term"
)

func newHistoryCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "history",
		Short: "List the saved games",
		Long:  "List the saved games, the latest first. They are kept in your data folder, or in SALOON_HOME.",
		Args:  noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return onConsole(cmd, func(c *term.Console) error { return c.History(cmd.Context(), asJSON) })
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print an array with one object for each game")
	return cmd
}

func newReplayCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "replay FILE",
		Short: "Tell the story of a saved game",
		Long: "Tell the story of a saved game. An unfinished game gives away no secret.\n\n" +
			"A damaged file is told up to the fault, whose line and cause then go to stderr.",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New(`replay takes one FILE; "saloon-cli history" lists the saved ones`)
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			return onConsole(cmd, func(c *term.Console) error { return c.Replay(args[0]) })
		},
	}
}

// onConsole runs do on the command's streams and the person's data folder.
func onConsole(cmd *cobra.Command, do func(*term.Console) error) error {
	return term.NewConsole(cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr(), store.Open(store.Home())).Run(do)
}
