package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
)

func TestTwoPhonesPlayAWholeGameAndALatecomerSitsInTheNext(t *testing.T) {
	t.Parallel()
	_, front := newHost(t)
	ann, link := makeTable(t, front, "Ann")
	require.False(t, eval[bool](ann, "isSecureContext"))

	bo := newPhone(t, front)
	bo.photograph("front")
	bo.assertAccessible("the front page")
	bo.enter("code", " "+strings.ToLower(strings.TrimPrefix(link, front)))
	bo.sees(".welcome", "Here so far: Ann.")
	bo.photograph("join")
	bo.assertAccessible("joining")
	bo.enter("name", "Bo")
	bo.sees(".foot", "Waiting for Ann")
	ann.sees(".people", "Bo")
	ann.photograph("lobby")
	ann.assertAccessible("the owner's lobby")
	bo.assertAccessible("a guest's lobby")
	ann.tap("input[value='4']")
	bo.sees(".lobby", "Bots take the 2 empty seats.")
	dealTo(ann, bo)

	cy := join(t, link, "Cy")
	cy.sees(".tray", "You play in the next game")
	assert.False(t, cy.has(".peek"), "a latecomer has no role")
	cy.photograph("latecomer")
	playOut(ann, bo)

	cy.waitFor(".result")
	assert.Equal(t, 4, eval[int](bo, `document.querySelectorAll(".roles li").length`))
	assert.Equal(t, ann.text(".roles"), bo.text(".roles"), "both are told the same")
	assert.NotContains(t, cy.text(".roles"), "Secret")
	bo.sees("dialog .people", "of 1")
	ann.photograph("play-again")
	dealTo(ann, bo, cy)
	cy.sees(".seat.you", "Cy")
}

func TestAWholeGameWithEveryModuleAndEightSeats(t *testing.T) {
	t.Parallel()
	_, front := newHost(t)
	ann, _ := makeTable(t, front, "Ann")
	ann.tap("input[value='8']")
	for _, module := range bang.Modules() {
		ann.tap("input[name=" + module.String() + "]")
	}
	ann.do(chromedp.Sleep(pastDoubleTap), chromedp.Reload())
	ann.until(`document.querySelectorAll(".lobby [type=checkbox]:checked").length === 4`)
	ann.photograph("lobby-modules")
	ann.resize(desktop)
	ann.photograph("lobby-desktop")
	ann.resize(phone)
	dealTo(ann)
	playOut(ann)
	assert.Equal(t, 8, eval[int](ann, `document.querySelectorAll(".roles li").length`))
	assert.NotEmpty(t, eval[string](ann, `localStorage[Object.keys(localStorage).find(key => key.endsWith("explained"))]`),
		"the page explained what was new")
}

func TestTheFirstPlayableScreenIsUnder150Kilobytes(t *testing.T) {
	t.Parallel()
	owners, front := newHost(t)
	ann, link := makeTable(t, front, "Ann")
	ann.configure(`{"players":8,"pace":"normal"}`)

	// The guest has a network of their own, so that only their bytes count.
	wifi := newNetwork(t, owners.server)
	bo := join(t, strings.Replace(link, owners.address(), wifi.address(), 1), "Bo")
	ann.tap("#start")
	for _, player := range []*tab{ann, bo} {
		player.tap("#ready")
		player.waitForNo("dialog")
	}
	bo.settle()
	t.Logf("%d bytes, with headers and the stream", wifi.downloaded.Load())
	assert.Less(t, wifi.downloaded.Load(), int64(150_000))
}

func TestPeopleTalkTauntAndAccuse(t *testing.T) {
	t.Parallel()
	_, front := newHost(t)
	ann, link := makeTable(t, front, "Ann")
	bo := join(t, link, "Bo")
	dealTo(ann, bo)

	ann.tap("#open-talk")
	ann.enter("message", "Howdy")
	bo.sees(".bubble", "Howdy")
	bo.sees(".unread", "1")
	bo.photograph("bubble")
	ann.tap("dialog .taunts button")
	bo.sees(".log", "Ann: Trust me!")
	ann.tap("dialog .round")

	// A tap on a seat is a move while its player is picking one, and only one player can be.
	accuser, hearer, name := ann, bo, "Ann"
	if ann.has(".seat.target") {
		accuser, hearer, name = bo, ann, "Bo"
	}
	said := strings.Count(hearer.text(".log [data-weight=talk]"), name)
	accuser.tap(".seat:not(.you):has([data-role=''])")
	accuser.tap("#accuse")
	hearer.until(script(`[...document.querySelectorAll(".log [data-weight=talk]")].map(e => e.textContent).join().split(%s).length > %s`,
		name, said+1))
}

func TestTheLanguageIsTheBrowsersUntilOneIsPicked(t *testing.T) {
	t.Parallel()
	_, front := newHost(t)
	ann, link := makeTable(t, front, "Ann")
	bo := newPhone(t, link+"?lang=en-XA")
	bo.enter("name", "Bo")
	bo.waitFor(".lobby")
	dealTo(ann, bo)
	assert.Equal(t, "Players", ann.text("#open-players"))
	assert.NotContains(t, bo.text("#open-players, .in-play, .pile"), "e", "each viewer has their own")

	bo.tap("#settings")
	eval[bool](bo, `{ const s = document.querySelector("[name=language]"); s.value = "en"; s.dispatchEvent(new Event("change")) }`)
	bo.sees("#open-players", "Players")
	bo.sees(".seat.you", "Bo")
}
