package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
)

const lostNotice = "Connection lost"

func TestACutConnectionIsToldAndComesBack(t *testing.T) {
	wifi, front := newHost(t)
	ann, _ := firstThrow(t, front)
	step := ann.step()

	wifi.cut()
	ann.sees(".notice", lostNotice)
	ann.photograph("lost")
	ann.tap("[data-move=roll]")
	wifi.mend()
	ann.until(script(`!document.querySelector(".notice").textContent.includes(%s)`, lostNotice))
	ann.until(`document.querySelector(".asking, .result")`)
	if ann.step() == step {
		ann.answer(0)
	}
	assert.Greater(t, ann.step(), step)
}

// countStreams makes the page count the streams that it opens from now on.
const countStreams = `{
	const real = fetch;
	window.opened = 0;
	window.fetch = (address, options) => (window.opened += address.includes("/events"), real(address, options));
	true
}`

func TestAPhoneThatWakesDoesNotWaitForItsDeadStream(t *testing.T) {
	wifi, front := newHost(t)
	ann, link := makeTable(t, front, "Ann")
	bo := newPhone(t, strings.Replace(link, wifi.address(), newNetwork(t, wifi.server).address(), 1))
	bo.waitFor("input[name=name]")
	wifi.stall()
	bo.enter("name", "Bo")
	bo.waitFor(".lobby")

	eval[bool](ann, countStreams)
	assert.Equal(t, 1, eval[int](ann, `opened = 0, document.dispatchEvent(new Event("visibilitychange")), opened`))
	ann.sees(".people", "Bo")
	assert.Equal(t, 1, eval[int](ann, "opened"), "the first try got through")
}

func TestASilentStreamIsNoticedByItsMissingHeartbeat(t *testing.T) {
	wifi, front := newHost(t)
	ann, link := makeTable(t, front, "Ann")
	wifi.stall()
	join(t, link, "Bo")
	ann.sees(".people", "Bo")
}

func TestThePageOutlivesAKilledHost(t *testing.T) {
	browser(t)
	folder := t.TempDir()
	address, kill := startProcess(t, folder)
	wifi := newNetwork(t, address)
	ann, _ := firstThrow(t, wifi.address())
	before := ann.text(".seat")

	kill()
	ann.sees(".notice", lostNotice)
	address, _ = startProcess(t, folder)
	wifi.lead(address)
	ann.waitFor(".notice:empty")
	assert.Equal(t, before, ann.text(".seat"))
	playOut(ann)
}

func TestASecondTabAndARefreshStayRight(t *testing.T) {
	_, front := newHost(t)
	first, link := firstThrow(t, front)
	second := first.newTab(link)
	second.waitFor("[data-move=roll]")
	assert.False(t, second.has("dialog"), "the deal has been seen")
	step := second.step()

	second.tap("[data-move=roll]")
	first.waitForStepAfter(step)
	first.do(chromedp.Reload())
	first.waitFor(".asking, .result")
	second.waitForStepAfter(first.step() - 1)
	assert.Equal(t, first.text(".seat, .dice, .prompt"), second.text(".seat, .dice, .prompt"))
}

func TestTheOwnerHandsASeatToANewPhone(t *testing.T) {
	_, front := newHost(t)
	ann, link := makeTable(t, front, "Ann")
	old := join(t, link, "Bo")
	dealTo(ann, old)
	seat := eval[string](old, `document.querySelector(".you").dataset.seat`)

	borrowed := join(t, link, "Bo")
	ann.tap("#open-players")
	ann.waitFor(".hand-over")
	assert.Equal(t, 3, eval[int](ann, `new Set([...document.querySelectorAll(".people bdi")].map(e => e.textContent)).size`),
		"equal names are told apart")
	eval[bool](ann, `{ const s = document.querySelector(".hand-over select"); s.selectedIndex = 2; s.dispatchEvent(new Event("change")) }`)
	ann.find(".hand-over button:enabled")
	ann.photograph("hand-over")
	ann.assertAccessible("handing a seat over")
	ann.tap(".hand-over button")
	borrowed.waitFor(".you[data-seat='" + seat + "']")
	old.sees(".notice", "no longer at this table")
	old.waitFor(".welcome")
}

func TestABotStandsInUntilThePlayerIsBack(t *testing.T) {
	_, front := newHost(t)
	ann, link := makeTable(t, front, "Ann")
	bo := join(t, link, "Bo")
	ann.configure(`{"players":8}`)
	dealTo(ann, bo)
	for number := 0; !bo.has(".asking"); number++ {
		if ann.has(".result") { // out before a turn: rare, but the deal is not ours to choose
			dealTo(ann, bo)
		}
		ann.answer(number)
	}

	ann.configure(`{"patience":1,"pace":"normal"}`)
	ann.sees(".seat.away", "Bo")
	ann.configure(`{"patience":0}`)
	bo.photograph("away")
	bo.tap("#back")
	ann.until(`![...document.querySelectorAll(".seat.away")].some(e => e.textContent.includes("Bo"))`)
}

func TestTheOwnerRemovesAPlayerAndThenLeaves(t *testing.T) {
	_, front := newHost(t)
	ann, link := makeTable(t, front, "Ann")
	pest, bo := join(t, link, "Pest"), join(t, link, "Bo")
	ann.sees(".people", "Bo")
	ann.tap(".people .twice")
	ann.sees(".people .twice", "Sure?")
	ann.tap(".people .twice")
	pest.sees(".notice", "no longer at this table")

	ann.tap("#settings")
	ann.tap("dialog .twice")
	ann.sees("dialog .twice", "Sure?")
	ann.tap("dialog .twice")
	ann.waitFor("input[name=code]")
	bo.waitFor("#start")
}

func TestTheLinkIsCopiedOnPlainHTTP(t *testing.T) {
	_, front := newHost(t)
	ann, link := makeTable(t, front, "Ann")
	assert.False(t, eval[bool](ann, `!!(navigator.clipboard || navigator.wakeLock)`))
	eval[bool](ann, `!document.addEventListener("copy", () => { window.copied = String(getSelection()) })`)
	ann.tap("#copy")
	ann.sees(".notice", "The link is copied.")
	assert.Equal(t, link, eval[string](ann, "copied"))
}

func TestWhatPeopleTypeStaysTextOrIsRefusedWithTheLimit(t *testing.T) {
	const name, message = "<b>Bo</b> &amp;", `<img src="x"><script>alert(1)</script>`
	_, front := newHost(t)
	ann, link := makeTable(t, front, "Ann")
	bo := newPhone(t, link)
	bo.enter("name", strings.Repeat("Bo", 5000))
	bo.sees(".notice", "24")
	bo.enter("name", "Bo\u202e")
	bo.until(`/\S/.test(document.querySelector(".notice").textContent) && !document.querySelector(".notice").textContent.includes("24")`)
	assert.True(t, bo.has(".welcome"))
	bo.enter("name", name)

	bo.enter("message", strings.Repeat("x", 10_000))
	bo.sees(".notice", "140")
	assert.Equal(t, 10_000, eval[int](bo, `document.querySelector("[name=message]").value.length`), "nothing typed is lost")
	bo.enter("message", message)
	ann.sees(".messages", name+": "+message)
	dealTo(ann, bo)
	ann.sees(".seat-name", name)
	assert.False(t, ann.has("#page script, img[src=x], .seat-name b"))
}

func TestAWrongCodeSaysSoAndTakesAnother(t *testing.T) {
	_, front := newHost(t)
	_, link := makeTable(t, front, "Ann")
	bo := newPhone(t, front+"NOPE")
	bo.sees(".problem", "no table with that code")
	bo.enter("code", link+"/")
	bo.tap("#watch")
	bo.sees(".people", "Ann")
}
