// Command saloon opens Saloon's window: BANG! The Dice Game, El Cazador and Dragon Trainers.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"saloon/cmd/saloon/internal/alert"
	_ "saloon/cmd/saloon/internal/locale"
	"saloon/internal/version"
	"saloon/ui"
)

func main() {
	cobra.MousetrapHelpText = "" // or a double click on Windows would be told to use a terminal
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr, openWindow))
}

// run is the whole program, with its streams and its window handed in so that tests can be the user.
func run(args []string, out, errs io.Writer, open func(ui.Options) error) int {
	command := newCommand(open)
	command.SetArgs(args)
	command.SetOut(out)
	command.SetErr(errs)
	if err := command.Execute(); err != nil {
		message := strings.Join(strings.Fields(err.Error()), " ")
		_, _ = fmt.Fprintln(errs, "saloon:", message)
		alert.Show(message)
		return 1
	}
	return 0
}

func newCommand(open func(ui.Options) error) *cobra.Command {
	var options ui.Options
	command := &cobra.Command{
		Use:   "saloon [FILE]",
		Short: "BANG! The Dice Game, El Cazador and Dragon Trainers, in a window",
		Long: "Saloon opens where you left it. FILE is a saved game to open.\n" +
			"To play in a terminal, or with a screen reader, use saloon-cli.",
		Example:       "  saloon --game bang --players 5 --seed 7 --speed instant",
		Version:       version.Number,
		Args:          atMostOneFile,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	flags := command.Flags()
	flags.StringVar((*string)(&options.Game), "game", "", "open the tab of this `game`: bang, cazador or dragons")
	flags.StringVar(&options.Speed, "speed", "", "show the bots' turns at this `speed`: slow, normal, fast or instant")
	flags.Var(number[int]{&options.Players}, "players", "deal a game of BANG! for this many, from 3 to 8")
	flags.Var(number[uint64]{&options.Seed}, "seed", "deal a game that the same seed deals again")
	command.RunE = func(_ *cobra.Command, files []string) error {
		options.File = strings.Join(files, "")
		if err := options.Validate(); err != nil {
			return err
		}
		return open(options)
	}
	return command
}

func atMostOneFile(_ *cobra.Command, files []string) error {
	if len(files) > 1 {
		return fmt.Errorf("one file can be opened at a time, not %d", len(files))
	}
	for _, file := range files {
		if _, err := os.Stat(file); errors.Is(err, os.ErrNotExist) {
			return fmt.Errorf("there is no file %q", file)
		}
	}
	return nil
}
