package main

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestANumberWithLeadingZerosIsDecimal(t *testing.T) {
	var out strings.Builder
	require.Zero(t, run(strings.Fields("bang sim --games 01 --players 08 --seed 011"), strings.NewReader(""), &out, io.Discard))
	assert.Contains(t, out.String(), "1 game, 8 players, level easy, seed 11\n")
}

func TestABadNumberIsExplainedInPlainWords(t *testing.T) {
	for args, want := range map[string]string{
		"bang sim --games 1,000":                      `"1,000" for "--games" flag: it must be a whole number, in digits alone`,
		"dragons --seed -1":                           `"-1" for "--seed" flag: it must not be negative`,
		"cazador boards --count 99999999999999999999": `"--count" flag: it is too large`,
	} {
		var errs strings.Builder
		assert.Equal(t, 1, run(strings.Fields(args), strings.NewReader(""), io.Discard, &errs), args)
		assert.Contains(t, errs.String(), want+"\n")
	}
}
