// Package numberflag reads numbers on a command line as a person means them. Left alone, pflag reads
// 011 as nine, and explains a bad value by naming a Go function.
package numberflag

import (
	"errors"
	"math/big"
	"strings"

	"github.com/spf13/pflag"

	"saloon/internal/lang"
)

// ReadPlainly makes every whole-number flag of a set decimal, with its faults in p's language.
func ReadPlainly(flags *pflag.FlagSet, p lang.Printer) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if kind := flag.Value.Type(); kind == "int" || kind == "uint64" {
			flag.Value = decimal{flag.Value, p}
		}
	})
}

type decimal struct {
	pflag.Value
	lang lang.Printer
}

// Set reads a whole number in base ten.
func (d decimal) Set(text string) error {
	number, ok := new(big.Int).SetString(strings.TrimSpace(text), 10)
	switch {
	case !ok:
		return errors.New(d.lang.Say("cli.number-not-whole"))
	case d.Value.Set(number.String()) == nil:
		return nil
	case number.Sign() < 0:
		return errors.New(d.lang.Say("cli.number-negative"))
	}
	return errors.New(d.lang.Say("cli.number-too-large"))
}
