// Command saloon opens Saloon's window: BANG! The Dice Game, El Cazador and Dragon Trainers.
package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"saloon/cmd/saloon/internal/alert"
	_ "saloon/cmd/saloon/internal/locale"
	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/internal/numberflag"
	"saloon/internal/version"
	"saloon/ui"
)

func main() {
	cobra.MousetrapHelpText = "" // or a double click on Windows would be told to use a terminal
	out, errs, done := alert.Streams()
	status := run(os.Args[1:], out, errs, openWindow)
	done()
	os.Exit(status)
}

// opener runs the window until it is closed. The printer is for saying that it cannot open.
type opener func(lang.Printer, ui.Options) error

// run is the whole program, with its streams and its window handed in so that tests can be the user.
func run(args []string, out, errs io.Writer, open opener) int {
	command := newCommand(languageOf(args, out), open)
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

func newCommand(p lang.Printer, open opener) *cobra.Command {
	var options ui.Options
	command := &cobra.Command{
		Use:           "saloon [FILE | LINK]",
		Long:          p.Say("app.command-long"),
		Example:       "  saloon --game bang --players 5 --seed 7 --speed instant",
		Version:       version.Number,
		Args:          cobra.ArbitraryArgs,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	var games []string
	for _, game := range record.Kinds() {
		games = append(games, string(game))
	}
	flags := command.Flags()
	flags.StringVar((*string)(&options.Game), "game", "", p.Say("app.flag-game", lang.Parts{"Games": p.Or(games)}))
	flags.StringVar(&options.Speed, "speed", "", p.Say("app.flag-speed"))
	flags.StringVar(&options.Lang, "lang", "", p.Say("app.flag-lang"))
	flags.StringVar(&options.Listen, "listen", "", p.Say("app.flag-listen"))
	players := flags.Int("players", 0, p.Say("app.flag-players"))
	seed := flags.Uint64("seed", 0, p.Say("app.flag-seed"))
	numberflag.ReadPlainly(flags, p)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if flags.Changed("players") {
			options.Players = players
		}
		if flags.Changed("seed") {
			options.Seed = seed
		}
		if err := readArgument(p, args, &options); err != nil {
			return err
		}
		if err := options.Validate(); err != nil {
			return err
		}
		return open(p, options)
	}
	return command
}
