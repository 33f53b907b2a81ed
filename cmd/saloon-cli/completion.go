package main

import (
	"fmt"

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
		// This fails only for a flag whose command has given it a completion already, and that one stands.
		_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(choicesOf(flag.Name, languages), directive))
	})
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
