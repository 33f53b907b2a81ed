package main

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"saloon/internal/lang"
)

// translateHelp puts the words that cobra and pflag would write themselves into p's language.
func translateHelp(root *cobra.Command, p lang.Printer) {
	root.SetHelpCommand(newHelpCommand(p))
	root.InitDefaultHelpCmd()
	root.SetUsageFunc(func(cmd *cobra.Command) error {
		_, err := fmt.Fprint(cmd.OutOrStderr(), usage(cmd, p))
		return err
	})
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return flagFault(p, err) })
	root.InitDefaultVersionFlag()
	root.Flags().Lookup("version").Usage = p.Say("cli.flag-version")
	visit(root, func(cmd *cobra.Command) {
		cmd.InitDefaultHelpFlag()
		cmd.Flags().Lookup("help").Usage = p.Say("cli.flag-help", lang.Parts{"Command": cmd.Name()})
	})
}

// newHelpCommand takes the place of cobra's, which succeeds whatever it is asked about.
func newHelpCommand(p lang.Printer) *cobra.Command {
	return &cobra.Command{
		Use:   "help [command]",
		Short: p.Say("cli.help-short"),
		RunE: func(help *cobra.Command, args []string) error {
			cmd, rest, err := help.Root().Find(args)
			switch {
			case err != nil:
				return err
			case len(rest) > 0:
				return unknownCommand(p, cmd, rest[0])
			}
			return cmd.Help()
		},
		ValidArgsFunction: completeCommands,
	}
}

// usage is the part of a command's help that follows its description.
func usage(cmd *cobra.Command, p lang.Printer) string {
	var sections []string
	add := func(heading lang.Key, body string) {
		if body != "" {
			sections = append(sections, p.Say(heading)+"\n"+strings.TrimRight(body, " \n")+"\n")
		}
	}
	var forms, commands strings.Builder
	if cmd.Runnable() {
		fmt.Fprintf(&forms, "  %s\n", cmd.UseLine())
	}
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			fmt.Fprintf(&commands, "  %-*s %s\n", sub.NamePadding(), sub.Name(), sub.Short)
		}
	}
	if commands.Len() > 0 {
		fmt.Fprintf(&forms, "  %s [command]\n", cmd.CommandPath())
	}
	add("cli.heading-usage", forms.String())
	add("cli.heading-examples", cmd.Example)
	add("cli.heading-commands", commands.String())
	add("cli.heading-flags", flagUsages(cmd.LocalFlags(), p))
	add("cli.heading-global-flags", flagUsages(cmd.InheritedFlags(), p))
	if commands.Len() > 0 {
		sections = append(sections, p.Say("cli.more-help", lang.Parts{"Command": cmd.CommandPath() + " [command] --help"})+"\n")
	}
	return strings.Join(sections, "\n")
}

// pflagDefault is how pflag ends the line of a flag with a default value.
var pflagDefault = regexp.MustCompile(`(?m)\(default ([^\n()]*)\)$`)

func flagUsages(flags *pflag.FlagSet, p lang.Printer) string {
	return pflagDefault.ReplaceAllString(flags.FlagUsages(), p.Say("cli.flag-default", lang.Parts{"Value": "${1}"}))
}

func flagFault(p lang.Printer, err error) error {
	dashed := func(name, shorthands string) lang.Parts {
		if shorthands != "" {
			return lang.Parts{"Flag": "-" + name}
		}
		return lang.Parts{"Flag": "--" + name}
	}
	if fault, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return errors.New(p.Say("cli.unknown-flag", dashed(fault.GetSpecifiedName(), fault.GetSpecifiedShortnames())))
	}
	if fault, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return errors.New(p.Say("cli.flag-needs-value", dashed(fault.GetSpecifiedName(), fault.GetSpecifiedShortnames())))
	}
	if fault, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return errors.New(p.Say("cli.unknown-flag", lang.Parts{"Flag": fault.GetSpecifiedFlag()}))
	}
	if fault, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cause := fault.Unwrap().Error()
		if fault.GetFlag().Value.Type() == "bool" {
			cause = p.Say("cli.not-true-or-false")
		}
		return errors.New(p.Say("cli.flag-bad-value", lang.Parts{
			"Value": strconv.Quote(fault.GetValue()), "Flag": strconv.Quote("--" + fault.GetFlag().Name), "Cause": cause,
		}))
	}
	return err
}
