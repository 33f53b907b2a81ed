package engine_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang/engine"
)

// TestMain lets the test binary stand in for `saloon-cli bang engine`.
func TestMain(m *testing.M) {
	if strings.Join(os.Args[1:], " ") != "bang engine" {
		m.Run()
	} else if engine.Serve(os.Stdin, os.Stdout) != nil {
		os.Exit(1)
	}
}

// manualBlock returns the manual's first code block in that language.
func manualBlock(t *testing.T, language string) string {
	t.Helper()
	page, err := os.ReadFile("../../../docs/engine.md")
	require.NoError(t, err)
	_, block, found := strings.Cut(strings.ReplaceAll(string(page), "\r", ""), "```"+language+"\n")
	require.True(t, found)
	block, _, _ = strings.Cut(block, "```")
	return block
}

func TestManualsBotPlaysItsGames(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip("the manual's bot needs python3")
	}
	self, err := os.Executable()
	require.NoError(t, err)
	dir := t.TempDir()
	if err := os.Symlink(self, filepath.Join(dir, "saloon-cli")); err != nil {
		t.Skip("cannot link the engine under its own name:", err)
	}
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))

	out, err := exec.CommandContext(t.Context(), python, "-c", manualBlock(t, "python")).CombinedOutput()
	require.NoError(t, err, string(out))
	assert.Regexp(t, `^won [1-9]\d* of 20\n$`, string(out))
}

func TestManualsExchangeIsWhatTheEngineSays(t *testing.T) {
	assert.JSONEq(t, manualBlock(t, "json"), last(t, manualBlock(t, "jsonl")))
}
