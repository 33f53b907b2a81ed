package web_test

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"saloon/ui/server"
)

// newHost starts a real server under a sub-path, as behind a proxy, and returns the network that
// leads to it and its front page.
func newHost(t *testing.T) (*network, string) {
	t.Helper()
	browser(t)
	tables, err := server.Open(server.Options{Folder: t.TempDir()})
	require.NoError(t, err)
	listening := httptest.NewServer(http.StripPrefix("/games", tables))
	t.Cleanup(func() {
		require.NoError(t, tables.Close())
		listening.Close()
	})
	wifi := newNetwork(t, listening.Listener.Addr().String())
	return wifi, wifi.address() + "games/"
}

// serveFrom names the variable that makes the test program a server, for a test to kill.
const serveFrom = "SALOON_TEST_SERVE"

func serveUntilKilled(folder string) {
	tables, err := server.Open(server.Options{Folder: folder})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(httptest.NewServer(tables).Listener.Addr())
	_, _ = io.Copy(io.Discard, os.Stdin) // it ends with the test, even one that crashes
	os.Exit(0)
}

// startProcess runs a server in a process of its own, and returns its address and what kills it.
func startProcess(t *testing.T, folder string) (address string, kill func()) {
	t.Helper()
	process := exec.Command(os.Args[0])
	process.Env = append(os.Environ(), serveFrom+"="+folder)
	_, err := process.StdinPipe()
	require.NoError(t, err)
	output, err := process.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, process.Start())
	kill = func() { _, _ = process.Process.Kill(), process.Wait() }
	t.Cleanup(kill)
	address, err = bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	address = strings.TrimSpace(address)
	_, _, err = net.SplitHostPort(address)
	require.NoError(t, err)
	return address, kill
}

// makeTable makes a table from the front page, and returns its owner's phone and its link.
func makeTable(t *testing.T, front, name string) (*tab, string) {
	t.Helper()
	owner := newPhone(t, front)
	owner.enter("name", name)
	owner.waitFor("#start")
	// The page offers no instant pace, and a test cannot wait for the usual one.
	owner.configure(`{"pace":"instant","level":"easy","patience":0}`)
	owner.waitFor("input[value='0']:checked")
	return owner, eval[string](owner, "document.querySelector('[name=link]').value")
}

// configure changes the table's settings behind the page's back.
func (b *tab) configure(settings string) {
	b.t.Helper()
	require.Equal(b.t, http.StatusOK, eval[int](b, script(`fetch("api/tables/" + location.pathname.split("/").pop() + "/settings", {
		method: "POST", body: %s,
		headers: {Authorization: "Bearer " + localStorage[Object.keys(localStorage).find(key => key.includes("token:"))]},
	}).then(response => response.status)`, settings)))
}

func join(t *testing.T, link, name string) *tab {
	t.Helper()
	guest := newPhone(t, link)
	guest.enter("name", name)
	guest.waitForNo(".welcome")
	return guest
}

// dealTo starts a game, in which each player reads their role.
func dealTo(owner *tab, others ...*tab) {
	owner.t.Helper()
	owner.tap("#start")
	for _, player := range append(others, owner) {
		player.tap("#ready")
		player.waitForNo("dialog")
	}
}

// firstThrow starts a game of one person that waits for their first throw, whatever was dealt.
func firstThrow(t *testing.T, front string) (*tab, string) {
	t.Helper()
	ann, link := makeTable(t, front, "Ann")
	dealTo(ann)
	for !ann.has("[data-move=roll]") {
		if ann.has(".result") { // out before a turn: rare, but the deal is not ours to choose
			dealTo(ann)
		}
		ann.answer(0)
	}
	return ann, link
}

func (b *tab) step() int {
	b.t.Helper()
	return eval[int](b, `Number(document.querySelector(".game")?.dataset.step ?? -1)`)
}

func (b *tab) waitForStepAfter(step int) {
	b.t.Helper()
	b.until(script(`document.querySelector(".game")?.dataset.step > %s`, step))
}

// pastDoubleTap is a wait after which the page takes a tap for a new one.
const pastDoubleTap = 320 * time.Millisecond

// answer makes a move by touch if the page asks for one. Different numbers choose differently.
func (b *tab) answer(number int) {
	b.t.Helper()
	if b.has(".tip button") {
		eval[bool](b, `!document.querySelector(".tip button")?.click()`)
	}
	if !b.has(".asking") {
		time.Sleep(20 * time.Millisecond)
		return
	}
	time.Sleep(pastDoubleTap)
	step := b.step()
	if number%3 == 0 && b.has(".die[aria-pressed=false]") {
		b.tap(".die[aria-pressed=false]")
	}
	answers := eval[[][]float64](b, `[...document.querySelectorAll(".seat.target, .tray [data-move]:enabled")].map(e => {
		const r = e.getBoundingClientRect();
		return [r.x + r.width / 2, r.y + r.height / 2];
	})`)
	require.NotEmpty(b.t, answers, "the page asks, and offers no answer: %s", b.text(".prompt"))
	chosen := answers[(number+1)%len(answers)]
	b.do(chromedp.TapXY(chosen[0], chosen[1]))
	b.waitForStepAfter(step)
}

// playOut plays until everybody has the result in front of them.
func playOut(players ...*tab) {
	last := players[len(players)-1]
	last.t.Helper()
	for number, begun := 0, time.Now(); !last.has(".result"); number++ {
		require.Less(last.t, time.Since(begun), 10*patience, "the game does not end")
		for _, player := range players {
			player.answer(number)
		}
	}
	for _, player := range players {
		player.waitFor(".result")
	}
}
