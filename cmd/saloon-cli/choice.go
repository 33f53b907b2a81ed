package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"saloon/internal/lang"
)

// choice is a flag that takes one of a few words, and is empty unless it is given.
type choice[T ~string] struct {
	value   T
	allowed []T
	lang    lang.Printer
}

// addChoice gives cmd such a flag, which completes to its words. Its help has the part Choices.
func addChoice[T ~string](cmd *cobra.Command, p lang.Printer, name string, help lang.Key, allowed []T) *choice[T] {
	c := &choice[T]{allowed: allowed, lang: p}
	cmd.Flags().Var(c, name, p.Say(help, c.parts()))
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(spell(allowed), cobra.ShellCompDirectiveNoFileComp)) // the flag is new
	return c
}

func (c *choice[T]) parts() lang.Parts { return lang.Parts{"Choices": c.lang.Or(spell(c.allowed))} }

func (c *choice[T]) String() string { return string(c.value) }

func (c *choice[T]) Type() string { return "string" }

func (c *choice[T]) Set(text string) error {
	if c.value = T(strings.ToLower(strings.TrimSpace(text))); !slices.Contains(c.allowed, c.value) {
		return errors.New(c.lang.Say("cli.not-a-choice", c.parts()))
	}
	return nil
}
