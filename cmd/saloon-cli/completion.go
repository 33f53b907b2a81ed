package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/game/cazador"
	"saloon/game/dragons"
	"saloon/internal/lang"
)

// choicesOf returns the values of the flag called name, in whichever command, or nil.
func choicesOf(name string, languages lang.Library) []string {
	switch name {
	case "level", "hero":
		return spell(ai.AllLevels())
	case "role":
		all := roles.All()
		return spell(all[:])
	case "character":
		return spell(append(characters.All(), characters.OldSaloon()...))
	case "modules":
		return append(spell(bang.Modules()), "all")
	case "regular":
		return spell(regulars.All())
	case "regulars":
		return append(spell(regulars.All()), anyRegulars)
	case "rival":
		return spell(append([]dragons.Rival{dragons.Random}, dragons.Ladder()...))
	case "difficulty":
		return spell([]cazador.Difficulty{cazador.Easy, cazador.Medium, cazador.Hard})
	case langFlag:
		return codesOf(languages)
	}
	return nil
}

func spell[T any](values []T) (words []string) {
	for _, value := range values {
		words = append(words, fmt.Sprint(value))
	}
	return words
}

// offerCompletions has a shell complete a flag to its values, and to a path only where one is wanted.
func offerCompletions(cmd *cobra.Command, languages lang.Library) {
	if cmd.ValidArgsFunction == nil && cmd.Use == cmd.Name() {
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		directive := cobra.ShellCompDirectiveNoFileComp
		if flag.Name == "records" {
			directive = cobra.ShellCompDirectiveFilterDirs
		}
		complete := cobra.FixedCompletions(choicesOf(flag.Name, languages), directive)
		if flag.Name == "modules" || flag.Name == "regulars" {
			complete = completeList(choicesOf(flag.Name, languages))
		}
		// This fails only for a flag whose command has given it a completion already, and that one stands.
		_ = cmd.RegisterFlagCompletionFunc(flag.Name, complete)
	})
}

// completeList completes the last item of a list with commas.
func completeList(choices []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (lists []string, _ cobra.ShellCompDirective) {
		earlier := typed[:strings.LastIndex(typed, ",")+1]
		for _, choice := range choices {
			if !slices.Contains(listed(earlier), choice) {
				lists = append(lists, earlier+choice)
			}
		}
		return lists, cobra.ShellCompDirectiveNoFileComp
	}
}

// addCompletionCommand adds cobra's command for completion scripts, and has it refuse an unknown
// shell. Call it once root has its output, which the command keeps.
func addCompletionCommand(root *cobra.Command, p lang.Printer) {
	root.InitDefaultCompletionCmd()
	if cmd, _, err := root.Find([]string{"completion"}); err == nil {
		cmd.Short, cmd.Long = p.Say("cli.completion-short"), ""
		cmd.Args, cmd.RunE = noArgs, func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	}
}

func completeCommands(help *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	if cmd, _, err := help.Root().Find(args); err == nil {
		for _, sub := range cmd.Commands() {
			if sub.IsAvailableCommand() {
				names = append(names, cobra.CompletionWithDesc(sub.Name(), sub.Short))
			}
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
