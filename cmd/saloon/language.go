package main

import (
	"io"
	"os"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"saloon/game/store"
	"saloon/internal/lang"
)

// languageOf returns the language to print in: that of --lang, or else the system's. With no --lang,
// what goes to a pipe stays English.
func languageOf(args []string, out io.Writer) lang.Printer {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	flags.BoolP("help", "h", false, "")
	code := flags.String("lang", "", "")
	_ = flags.Parse(args) // the command itself reports a bad flag
	wishes := []string{*code}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		wishes = append(wishes, lang.FromEnvironment(os.Getenv)...)
	}
	library, _ := lang.OpenHome(store.Home()) // the window tells of faults in the files
	return library.For(wishes...)
}
