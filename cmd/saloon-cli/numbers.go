package main

import (
	"errors"
	"math/big"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// readNumbersPlainly makes a decimal of every number flag of cmd and the commands under it.
func readNumbersPlainly(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if kind := flag.Value.Type(); kind == "int" || kind == "uint64" {
			flag.Value = decimal{flag.Value}
		}
	})
	for _, sub := range cmd.Commands() {
		readNumbersPlainly(sub)
	}
}

// decimal is a number flag as a person means it. Left alone, pflag reads 011 as nine, and explains a
// bad value by naming a Go function.
type decimal struct{ pflag.Value }

// Set reads a whole number in base ten.
func (d decimal) Set(text string) error {
	number, ok := new(big.Int).SetString(strings.TrimSpace(text), 10)
	switch {
	case !ok:
		return errors.New("it must be a whole number, in digits alone")
	case d.Value.Set(number.String()) == nil:
		return nil
	case number.Sign() < 0:
		return errors.New("it must not be negative")
	}
	return errors.New("it is too large")
}
