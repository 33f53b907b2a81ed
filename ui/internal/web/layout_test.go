package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/play"
	"saloon/internal/lang"
	"saloon/internal/room"
)

// misfits lists what is off the screen, on top of something else, too small for a finger or not drawn.
const misfits = `(() => {
	const faults = [], name = (e) => e.className + " " + e.textContent.slice(0, 30);
	const parts = [...document.querySelectorAll(".seat, .supply, .die, .prompt, .tray .button, .tab")].filter((e) => e.offsetWidth);
	const felt = document.querySelector(".felt");
	if (felt.scrollHeight > felt.clientHeight + 1) faults.push("the table scrolls");
	for (const [i, part] of parts.entries()) {
		const a = part.getBoundingClientRect();
		if (a.left < 0 || a.top < 0 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1) faults.push("off the screen: " + name(part));
		if (part.matches("button") && Math.min(a.width, a.height) < 32) faults.push("too small: " + name(part));
		if (part.matches(".seat, .button") && part.scrollWidth > part.clientWidth + 1) faults.push("spills: " + name(part));
		if (part.matches(".seat") && part.scrollHeight > part.clientHeight + 1) faults.push("too tall: " + name(part));
		for (const other of parts.slice(i + 1)) {
			const b = other.getBoundingClientRect();
			if (a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1)
				faults.push("overlap: " + name(part) + " and " + name(other));
		}
	}
	const box = (e) => e.getBoundingClientRect();
	for (const seat of document.querySelectorAll(".seat:not(.out)")) {
		const [title, life, held, role] = [".seat-name", ".life", ".held", ".seat-role"].map((part) => box(seat.querySelector(part)));
		if (life.top < title.bottom - 1 || held.bottom > role.top + 1) faults.push("squashed: " + name(seat));
	}
	for (const word of document.querySelectorAll(".die-word"))
		if (word.scrollWidth > word.clientWidth + 1) faults.push("cut short: " + name(word));
	const latest = document.querySelector(".latest");
	for (const line of [...latest.children].slice(0, -1))
		if (box(line).top < box(latest).top - 1 && box(line).bottom > box(latest).top + 4) faults.push("half a line: " + name(line));
	return faults.concat([...document.images].filter((i) => !i.naturalWidth).map((i) => "no picture: " + i.src));
})()`

func (b *tab) assertFits(name string, screens ...screen) {
	b.t.Helper()
	for _, s := range screens {
		b.resize(s)
		b.settle()
		b.photograph(name + "-" + s.name)
		assert.Empty(b.t, eval[[]string](b, misfits), "%s on a %s", name, s.name)
	}
	b.resize(phone)
}

func sixDice(table *bang.Table, step play.Step) bool {
	return asking(bang.AskKeep)(table, step) && table.Row().Len() == dice.Most
}

func TestEveryQuestionFitsAPhoneWithEightSeats(t *testing.T) {
	t.Parallel()
	var questions []room.State
	for _, ask := range bang.Asks() {
		if ask != bang.Over {
			questions = append(questions, scene(t, allModules, 8, asking(ask)))
		}
	}
	for _, p := range []lang.Printer{{}, lang.Pseudo(), lang.For("de"), lang.For("cs")} {
		page := newStage(t, p)
		for _, question := range questions {
			page.show(question)
			page.assertFits(fmt.Sprintf("ask-%s-%s", question.Match.View.Ask, p.Tag()), phone)
		}
	}
}

func TestEveryTableFitsEveryScreen(t *testing.T) {
	t.Parallel()
	page := newStage(t, lang.Printer{})
	for players := 3; players < 8; players++ {
		page.show(scene(t, 0, players, asking(bang.AskShoot)))
		page.assertFits(fmt.Sprint("seats-", players), phone, laptop)
	}
	page.show(scene(t, allModules, 8, sixDice))
	page.tap(".die[aria-pressed]")
	page.assertFits("six-dice", phone, sideways, tablet, laptop, desktop)
}

// openers is what to tap for each of a game's boxes.
var openers = map[string]string{
	"help": "#help", "settings": "#settings", "players": "#open-players", "log": "#open-log", "talk": "#open-talk",
	"seat": ".seat:not(.you):has([data-role=''])",
}

func TestEveryScreenOfAGameIsAccessibleInLightAndDark(t *testing.T) {
	t.Parallel()
	page := newStage(t, lang.Printer{})
	keeping, shooting := scene(t, allModules, 8, sixDice), scene(t, 0, 8, asking(bang.AskShoot))
	over := scene(t, 0, 8, asking(bang.Over))
	check := func(name string) {
		for _, theme := range []string{"light", "dark"} {
			eval[string](page.tab, script("document.documentElement.dataset.theme = %s", theme))
			page.photograph(name + "-" + theme)
			page.assertAccessible(name + " in the " + theme)
		}
	}

	page.showWithTips(keeping)
	check("tip")
	page.show(keeping)
	for name, opener := range openers {
		page.tap(opener)
		page.waitFor("dialog[open]")
		check(name)
		page.do(chromedp.KeyEvent(kb.Escape))
		page.waitForNo("dialog")
	}
	page.show(shooting)
	check("shoot")
	page.resize(desktop)
	check("shoot-desktop")
	page.resize(phone)

	page.show(notReady(shooting))
	check("deal")
	page.show(over)
	page.waitFor("dialog .result")
	check("ending")
}

// tooWide lists what reaches past the side of the screen, or out of its own button, and each word
// of a button that is broken over two lines.
const tooWide = `[...document.querySelectorAll("dialog *, .lobby *")]
	.filter((e) => e.offsetWidth > 1 && (e.getBoundingClientRect().right > innerWidth + 1 || e.matches("button, label") && e.scrollWidth > e.clientWidth + 1))
	.map((e) => e.className + " " + e.textContent.slice(0, 30))
	.concat([...document.querySelectorAll(".button")].flatMap((e) => [...e.childNodes]).filter((n) => n.nodeType === Node.TEXT_NODE)
		.flatMap((n) => [...n.data.matchAll(/\p{L}+/gu)].filter((word) => {
			const range = new Range();
			range.setStart(n, word.index);
			range.setEnd(n, word.index + word[0].length);
			return range.getClientRects().length > 1;
		}).map((word) => "broken: " + word[0])))`

func TestEveryBoxAndTheLobbyFitAPhoneInGermanAndCzech(t *testing.T) {
	t.Parallel()
	keeping, over := scene(t, allModules, 8, sixDice), scene(t, 0, 8, asking(bang.Over))
	lobby := over
	lobby.Phase, lobby.Match = room.Lobby, nil
	for _, p := range []lang.Printer{lang.For("de"), lang.For("cs")} {
		page := newStage(t, p)
		check := func(name, selector string) {
			page.waitFor(selector)
			page.settle()
			page.photograph("box-" + name + "-" + p.Tag())
			assert.Empty(t, eval[[]string](page.tab, tooWide), "%s in %s", name, p.Tag())
		}
		page.scenes <- lobby
		check("lobby", ".lobby")
		page.show(keeping)
		for name, opener := range openers {
			page.tap(opener)
			check(name, "dialog[open]")
			page.do(chromedp.KeyEvent(kb.Escape))
			page.waitForNo("dialog")
		}
		page.show(notReady(keeping))
		check("deal", "#ready")
		page.show(over)
		check("ending", "dialog .result")
	}
}

// notReady is the scene as it is for a player who has yet to read their role.
func notReady(state room.State) room.State {
	state.Members = append([]room.Member{}, state.Members...)
	state.Members[state.You-1].Ready = false
	return state
}
