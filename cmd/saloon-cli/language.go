package main

import (
	"errors"
	"io"
	"os"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	xterm "golang.org/x/term"

	"saloon/internal/lang"
)

const langFlag = "lang"

// printerKey finds the language in a command's context.
type printerKey struct{}

// printerOf returns the language of a command that is being run.
func printerOf(cmd *cobra.Command) lang.Printer {
	p, _ := cmd.Root().Context().Value(printerKey{}).(lang.Printer)
	return p
}

// chooseLanguage reads --lang ahead of the other flags, since their help is written in it. Without
// the flag a terminal follows the usual variables, and a pipe stays English for the sake of scripts.
func chooseLanguage(languages lang.Library, args []string, onTerminal bool, getenv func(string) string) (lang.Printer, error) {
	flags := pflag.NewFlagSet(program, pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	code := flags.String(langFlag, "", "")
	_ = flags.Parse(args) // the command itself reports a bad flag

	usual := languages.For()
	if onTerminal {
		usual = languages.For(lang.FromEnvironment(getenv)...)
	}
	if *code == "" || args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd {
		return usual, nil
	}
	if p, ok := languages.Find(*code); ok {
		return p, nil
	}
	return usual, errors.New(usual.Say("cli.unknown-language", lang.Parts{"Code": strconv.Quote(*code), "Codes": usual.Or(codesOf(languages))}))
}

func codesOf(languages lang.Library) (codes []string) {
	for _, p := range languages.All() {
		codes = append(codes, p.Tag())
	}
	return codes
}

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && xterm.IsTerminal(int(file.Fd()))
}
