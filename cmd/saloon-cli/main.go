// Command saloon-cli plays Saloon's three games in a terminal, simulates BANG! and serves its engine
// protocol. It needs no display and no cgo.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/internal/numberflag"
	"saloon/internal/version"
	"saloon/ui/term"
)

const program = "saloon-cli"

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// run is the whole program, with its streams handed in so that tests can be the user.
func run(args []string, in io.Reader, out, errs io.Writer) int {
	complain := func(p lang.Printer, err error) { _, _ = fmt.Fprintln(errs, program+":", term.Explain(p, err)) }
	languages, err := lang.OpenHome(store.Home())
	if err != nil {
		complain(lang.Printer{}, err) // the other languages still work
	}
	p, err := chooseLanguage(languages, args, isTerminal(out), os.Getenv)
	if err == nil {
		root := newRootCommand(p, languages)
		root.SetArgs(args)
		root.SetIn(in)
		root.SetOut(out)
		root.SetErr(errs)
		addCompletionCommand(root, p)
		err = root.ExecuteContext(context.WithValue(context.Background(), printerKey{}, p))
	}
	if err != nil {
		complain(p, err)
		return 1
	}
	return 0
}

func newRootCommand(p lang.Printer, languages lang.Library) *cobra.Command {
	root := newGroup(program, p.Say("cli.short"),
		newBangCommand(p),
		newCazadorCommand(p),
		newDailyCommand(p),
		newDragonsCommand(p),
		newHistoryCommand(p),
		newPuzzleCommand(p),
		newRatedCommand(p),
		newReplayCommand(p),
		newReviewCommand(p),
		newServeCommand(p, languages),
	)
	root.Version = version.Number
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentFlags().String(langFlag, "", p.Say("cli.flag-lang", lang.Parts{"Codes": p.Or(codesOf(languages))}))
	translateHelp(root, p)
	visit(root, func(cmd *cobra.Command) {
		numberflag.ReadPlainly(cmd.Flags(), p)
		offerCompletions(cmd, languages)
	})
	return root
}

// visit calls do with cmd and each command under it.
func visit(cmd *cobra.Command, do func(*cobra.Command)) {
	do(cmd)
	for _, sub := range cmd.Commands() {
		visit(sub, do)
	}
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
	return unknownCommand(printerOf(cmd), cmd, args[0])
}

func unknownCommand(p lang.Printer, under *cobra.Command, word string) error {
	parts := lang.Parts{"Word": strconv.Quote(word), "Command": strconv.Quote(under.CommandPath())}
	if near := under.SuggestionsFor(word); len(near) > 0 {
		return errors.New(p.Say("cli.unknown-command-near", parts, lang.Parts{"Near": strconv.Quote(near[0])}))
	}
	return errors.New(p.Say("cli.unknown-command", parts))
}

// flagsGiven counts the flags on the command line, apart from --lang, which goes with any other.
func flagsGiven(cmd *cobra.Command) (count int) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Name != langFlag {
			count++
		}
	})
	return count
}

// onConsole runs do on the command's streams and the person's data folder, in their language.
func onConsole(cmd *cobra.Command, do func(*term.Console) error) error {
	return term.NewConsole(cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr(), store.Open(store.Home())).In(printerOf(cmd)).Run(do)
}
