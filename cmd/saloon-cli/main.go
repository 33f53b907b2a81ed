// Command saloon-cli plays Saloon's three games in a terminal, simulates BANG! and serves its engine
// protocol. It needs no display and no cgo.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"saloon/internal/version"
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// run is the whole program, with its streams handed in so that tests can be the user.
func run(args []string, in io.Reader, out, errs io.Writer) int {
	root := newRootCommand()
	root.SetArgs(args)
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errs)
	if err := root.Execute(); err != nil {
		_, _ = fmt.Fprintln(errs, "saloon-cli:", strings.Join(strings.Fields(err.Error()), " "))
		return 1
	}
	return 0
}

func newRootCommand() *cobra.Command {
	root := newGroup("saloon-cli", "Saloon's three games, in a terminal",
		newBangCommand(),
		newCazadorCommand(),
		newDragonsCommand(),
		newHistoryCommand(),
		newReplayCommand(),
		newReviewCommand(),
	)
	root.Version = version.Number
	root.SilenceErrors, root.SilenceUsage = true, true
	readNumbersPlainly(root)
	return root
}

// newGroup makes a command that only holds others. It refuses a mistyped one, with a suggestion.
func newGroup(name, short string, commands ...*cobra.Command) *cobra.Command {
	group := &cobra.Command{
		Use:                        name,
		Short:                      short,
		Args:                       noArgs,
		SuggestionsMinimumDistance: 2,
		RunE:                       func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	group.AddCommand(commands...)
	return group
}

// noArgs refuses a stray word, and suggests the subcommand that it may have meant.
func noArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	message := fmt.Sprintf("unknown command %q for %q", args[0], cmd.CommandPath())
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		message += fmt.Sprintf("; did you mean %q?", near[0])
	}
	return errors.New(message)
}
