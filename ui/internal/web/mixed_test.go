package web_test

import (
	"image/color"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/store"
	"saloon/internal/desk"
	"saloon/internal/room"
	"saloon/ui/internal/remote"
)

// terminal is a running "saloon-cli bang join".
type terminal struct {
	t            *testing.T
	home, screen string
}

// openTerminal joins a table. What is typed ahead waits for the questions.
func openTerminal(t *testing.T, typed string, args ...string) terminal {
	t.Helper()
	term := terminal{t, t.TempDir(), filepath.Join(t.TempDir(), "screen")}
	screen, err := os.Create(term.screen)
	require.NoError(t, err)
	process := exec.Command(desk.Build(t, "./cmd/saloon-cli"), append([]string{"bang", "join"}, args...)...)
	process.Env, process.Stdout, process.Stderr = []string{"SALOON_HOME=" + term.home, "LANG=C.UTF-8"}, screen, screen
	keys, err := process.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, process.Start())
	t.Cleanup(func() { _, _, _ = process.Process.Kill(), process.Wait(), screen.Close() })
	go func() { _, _ = io.WriteString(keys, typed) }() // it may never be asked that much
	term.sees("At the table:")
	return term
}

func (term terminal) shown() string {
	shown, _ := os.ReadFile(term.screen) // no screen shows nothing
	return string(shown)
}

func (term terminal) sees(words string) {
	term.t.Helper()
	require.EventuallyWithT(term.t, func(c *assert.CollectT) { assert.Contains(c, term.shown(), words) }, patience, 30*time.Millisecond)
}

// keptIn waits for a data folder's History to have one game, and returns its moves.
func keptIn(t *testing.T, home string) []bang.Move {
	t.Helper()
	var files []string
	require.Eventually(t, func() bool { files, _ = store.Open(home).Games(); return len(files) == 1 }, patience, 30*time.Millisecond)
	saved, err := store.Load(files[0], bang.OpenSession)
	require.NoError(t, err)
	require.True(t, saved.Session.Over())
	return saved.Session.Moves()
}

func TestTwoBrowsersAWindowAndATerminalPlayAWholeGameAtOneTable(t *testing.T) {
	display := desk.New(t)
	_, front := newHost(t)
	ann, link := makeTable(t, front, "Ann")
	bo := join(t, link, "Bo")
	link = strings.Replace(link, phoneHost, "127.0.0.1", 1)
	cy := display.Launch("--speed", "instant", link)
	cy.Resize(1024, 680)
	cy.Type("Cy")
	cy.Key("Return")
	ann.sees(".people", "Cy")
	di := openTerminal(t, "say Howdy, all\n"+strings.Repeat(anyAnswer, 1000), link, "--name", "Di")
	onlooker := openTerminal(t, "", link, "--watch")
	parsed, err := remote.ParseLink(link)
	require.NoError(t, err)
	table, err := remote.Watch(t.Context(), parsed)
	require.NoError(t, err)
	defer table.Close()
	photograph := func(name string) {
		ann.photograph("mixed-" + name + "-ann")
		bo.photograph("mixed-" + name + "-bo")
		if *screenshots != "" {
			cy.Still(filepath.Join(*screenshots, "mixed-"+name+"-window.png"))
			require.NoError(t, os.WriteFile(filepath.Join(*screenshots, "mixed-"+name+"-terminal.txt"), []byte(di.shown()), 0o600))
		}
	}

	cy.Until("the lobby's QR code is on show", func() bool { return cy.Photo().At(45, 140) == color.RGBA{0xFF, 0xFF, 0xFF, 0xFF} })
	cy.Key("t")
	cy.Type("Evening")
	cy.Key("Return")
	bo.sees(".messages", "Cy: Evening")
	bo.sees(".messages", "Di: Howdy, all")
	photograph("lobby")
	cy.Key("Escape")

	dealTo(ann, bo)
	midway := sync.OnceFunc(func() { photograph("midway") })
	for number, begun := 0, time.Now(); table.State().Phase != room.Over; number++ {
		require.Less(t, time.Since(begun), 10*patience, "the game does not end")
		if now := table.State(); now.Match != nil && now.Members[2].Seat == now.Match.View.Asked {
			if now.Step > 30 {
				midway()
			}
			if now.Match.View.Ask == bang.AskKeep {
				cy.Key("s")
			}
			cy.Key("Right", "Return") // a seat and its button, or past the role card or a tip
		}
		ann.answer(number)
		bo.answer(number)
	}

	ann.waitFor(".result")
	bo.waitFor(".result")
	assert.Equal(t, ann.text(".roles"), bo.text(".roles"))
	assert.Equal(t, keptIn(t, display.Home), keptIn(t, di.home), "the window and the terminal keep the same game")
	di.sees("saloon-cli review")
	onlooker.sees("out of 1")
	assert.NotContains(t, onlooker.shown(), "Your goal")
	assert.Contains(t, di.shown(), "Cy: Evening")
	for _, member := range table.State().Members {
		assert.Equal(t, 1, member.Games, member.Name)
		assert.False(t, member.Away, member.Name)
	}
	assert.NotContains(t, di.shown(), "A bot plays for now")
	photograph("ending")
	cy.Quit()
}

// anyAnswer has an answer to every question of the terminal, which asks again after a wrong one.
const anyAnswer = "\nstay\nno\nplain\n1\n2\n3\n4\n5\n6\n7\n8\n"
