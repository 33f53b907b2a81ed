package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/game/play"
	"saloon/internal/lang"
)

func freeDice(table *bang.Table, step play.Step) bool {
	return asking(bang.AskKeep)(table, step) && table.Rerollable() == dice.All && table.Players[table.Asked].Role == roles.Secret
}

func TestTheRoleShowsOnlyWhileItIsHeld(t *testing.T) {
	t.Parallel()
	page, state := newStage(t, lang.Printer{}), scene(t, 0, 5, freeDice)
	page.show(state)
	assert.False(t, page.has(".role-card, .you [data-role]:not([data-role=''])"))

	x, y := page.find(".peek button")
	page.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	page.waitFor(".role-card [data-role=" + state.Match.View.Role.String() + "]")
	page.photograph("peek")
	page.assertAccessible("the role")
	page.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	page.waitForNo(".role-card")

	page.do(chromedp.KeyEvent(kb.Enter))
	page.waitFor(".role-card")
	page.do(chromedp.KeyEvent(kb.Tab))
	page.waitForNo(".role-card")
}

func TestATurnIsPlayedByKeyboardAlone(t *testing.T) {
	t.Parallel()
	page := newStage(t, lang.Printer{})
	page.show(scene(t, 0, 5, freeDice))
	assert.Equal(t, "Your move!", eval[string](page.tab, "new Promise(done => setTimeout(() => done(document.title), 200))"))
	page.until(`document.activeElement.matches(".prompt")`)
	for _, key := range []string{"5", "1", "3", "3"} {
		before := page.text(".dice")
		page.do(chromedp.KeyEvent(key))
		page.until(script(`document.querySelector(".dice").textContent !== %s`, before))
	}
	page.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter))
	assert.Equal(t, "reroll 0 4", page.sent())

	shooting := scene(t, 0, 5, asking(bang.AskShoot))
	page.show(shooting)
	page.until(`document.activeElement.matches(".prompt, .target")`)
	page.do(chromedp.Sleep(pastDoubleTap), chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter))
	assert.Regexp(t, `^shoot \d$`, page.sent())
}

func TestTwoDigitsWithinOneFrameMarkBothDice(t *testing.T) {
	t.Parallel()
	page := newStage(t, lang.Printer{})
	page.show(scene(t, 0, 5, freeDice))
	page.until(`document.title === "Your move!"`)
	eval[bool](page.tab, `(async () => {
		for (const code of ["Digit5", "Digit1"]) await new Promise(changed => {
			new MutationObserver(changed).observe(document.querySelector(".dice"), {subtree: true, attributes: true});
			document.dispatchEvent(new KeyboardEvent("keydown", {code}));
		});
		return true;
	})()`)
	page.tap("[data-move^=reroll]")
	assert.Equal(t, "reroll 0 4", page.sent())
}

func TestADoubleTapMakesOneMove(t *testing.T) {
	t.Parallel()
	page := newStage(t, lang.Printer{})
	page.show(scene(t, 0, 5, freeDice))
	eval[bool](page.tab, `{ const stay = document.querySelector("[data-move=stay]"); stay.click(); stay.click(); true }`)
	assert.Equal(t, "stay", page.sent())
	page.do(chromedp.Sleep(pastDoubleTap))
	page.tap(".die")
	page.tap("[data-move^=reroll]")
	assert.Equal(t, "reroll 0", page.sent())
}

func TestTheGhostPicksADieAndThenASeat(t *testing.T) {
	t.Parallel()
	page := newStage(t, lang.Printer{})
	state := scene(t, allModules, 8, func(table *bang.Table, _ play.Step) bool {
		return table.Ask == bang.AskHaunt && table.Dice[0] != table.Dice[1]
	})
	page.show(state)
	view := &state.Match.View
	page.tap(".dice li:last-child .die")
	page.waitFor(".dice li:last-child [aria-pressed=true]")
	page.tap(fmt.Sprintf(".seat[data-seat='%d']", view.Alive.First()))
	assert.Equal(t, bang.Haunt(view.Alive.First(), view.Dice[1]).String(), page.sent())
}

func TestMollyCanBeAskedOnlyToSaveALifeOrNever(t *testing.T) {
	t.Parallel()
	molly := func(lifeAtStake bool) moment {
		return func(table *bang.Table, _ play.Step) bool {
			return table.Ask == bang.AskMolly && table.LifeAtStake() == lifeAtStake
		}
	}
	page := newStage(t, lang.Printer{})
	page.show(scene(t, allModules, 8, molly(false)))
	page.tap(".tray .extra")
	page.tap("input[value=life]")
	assert.Equal(t, "pass", page.sent())

	page.show(scene(t, allModules, 8, molly(true)))
	page.tap("[data-move^=shield]")
	assert.Regexp(t, `^shield`, page.sent())
	page.tap(".tray .extra")
	page.tap("input[value=never]")
	assert.Equal(t, "pass", page.sent())
}

func TestAGuessIsPinnedAndThenScored(t *testing.T) {
	t.Parallel()
	session := deal(t, 0, 5, 1)
	playUntil(t, session, 1, asking(bang.AskKeep))
	page, state := newStage(t, lang.Printer{}), seenFrom(session, 0)
	page.show(state)
	page.tap(".seat:not(.you):has([data-role=''])")
	page.tap("input[value=outlaw]")
	page.do(chromedp.KeyEvent(kb.Escape))
	page.sees(".seat-role", "Outlaw?")
	seat := eval[int](page.tab, `+[...document.querySelectorAll(".seat")].find(e => e.textContent.includes("Outlaw?")).dataset.seat`)

	playUntil(t, session, 1, asking(bang.Over))
	end := seenFrom(session, 0)
	page.scenes <- end
	verdict := map[bool]string{true: "You guessed right", false: "You guessed wrong"}[end.Match.View.Players[seat].Role == roles.Outlaw]
	page.sees(fmt.Sprintf(".roles li:nth-child(%d)", seat+1), verdict)
}

func TestWhatBotsSayCanBeSwitchedOff(t *testing.T) {
	t.Parallel()
	page, state := newStage(t, lang.Printer{}), scene(t, 0, 8, asking(bang.AskKeep))
	state.Messages = nil
	page.show(state)
	page.waitFor(".log [data-weight=talk]")
	page.tap("#settings")
	page.tap("input[name=bot-talk]")
	page.waitForNo(".log [data-weight=talk]")
}

func TestNoPlainEnglishIsLeftInAnotherLanguage(t *testing.T) {
	t.Parallel()
	page := newStage(t, lang.Pseudo())
	page.show(scene(t, allModules, 8, sixDice))
	for _, opener := range []string{"#help", "#settings", "#open-players", "#open-talk", ".seat:not(.you)"} {
		page.tap(opener)
		page.waitFor("dialog")
		assert.Empty(t, eval[[]string](page.tab, `[...document.querySelectorAll("#page *:not(option)")]
			.flatMap(e => [...e.childNodes].map(n => n.nodeValue).concat(e.ariaLabel, e.alt, e.title))
			.map(text => (text ?? "").replace(/Maximilian\S*|Wolkensteins|Ann|Bo|BCDFG/g, ""))
			.filter(text => /[aeiou]/.test(text))`), opener)
		page.do(chromedp.KeyEvent(kb.Escape))
		page.waitForNo("dialog")
	}
}
