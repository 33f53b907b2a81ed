package web_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/play"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/web"
)

// readable is the part of the page's JSON that a player reads.
type readable struct {
	Room struct {
		People []struct {
			Notes     string
			Removable bool
		}
	}
	Table struct {
		Prompt string
		Seats  []struct {
			Tag   string
			Heals bool
		}
	}
}

func read(t *testing.T, state room.State) (page readable) {
	t.Helper()
	require.NoError(t, json.Unmarshal(web.Draw(lang.Printer{}, state), &page))
	return page
}

func TestThePageSaysWhenItWaitsForSomebodyWhoIsNotConnected(t *testing.T) {
	session := deal(t, 0, 5, 1)
	require.True(t, playUntil(t, session, 1, func(table *bang.Table, _ play.Step) bool { return table.Asked == 2 }))
	state := seenFrom(session, 0)
	assert.NotContains(t, read(t, state).Table.Prompt, "connected")
	state.Members[2].Here = false
	assert.Equal(t, "Bo is not connected, and the table is waiting.", read(t, state).Table.Prompt)

	state.Members[2].Away, state.Members[2].Left = true, true
	page := read(t, state)
	assert.NotContains(t, page.Table.Prompt, "connected", "a bot plays")
	assert.Equal(t, "Has left.", page.Room.People[2].Notes)
	assert.False(t, page.Room.People[2].Removable)
	assert.True(t, page.Room.People[1].Removable)
}

func TestASeatThatIsAwayStillShowsWhetherItIsInReach(t *testing.T) {
	state := scene(t, 0, 8, freeDice)
	before := read(t, state).Table.Seats
	for seat := range state.Match.Occupants {
		state.Match.Occupants[seat].Away = true
	}
	for seat, card := range read(t, state).Table.Seats {
		if before[seat].Tag != "" {
			assert.Equal(t, before[seat].Tag, card.Tag)
		} else if state.Match.View.Alive.Has(bang.Seat(seat)) {
			assert.Equal(t, "Away", card.Tag)
		}
	}
}

func TestHealingDoesNotLookLikeShooting(t *testing.T) {
	t.Parallel()
	page := newStage(t, lang.Printer{})
	const colour = `getComputedStyle(document.querySelector(".target .tag:not(.hits)")).backgroundColor`
	page.show(scene(t, 0, 5, asking(bang.AskShoot)))
	shooting := eval[string](page.tab, colour)
	page.show(scene(t, 0, 5, asking(bang.AskBeer)))
	assert.NotEqual(t, shooting, eval[string](page.tab, colour))
}

func TestTheLongestTipLeavesEveryCardReadable(t *testing.T) {
	t.Parallel()
	state := scene(t, allModules, 8, asking(bang.AskTake))
	for _, p := range []lang.Printer{{}, lang.For("de"), lang.For("cs")} {
		page := newStage(t, p)
		page.showWithTips(state)
		page.waitFor(".tip [src*=chief]") // it is what the question is about, so it comes first
		page.assertFits("tip-"+p.Tag(), phone)
	}
}

func TestTheNamesOfDiceAreNotCutShort(t *testing.T) {
	t.Parallel()
	state := scene(t, allModules, 8, func(table *bang.Table, _ play.Step) bool {
		return table.Ask == bang.AskShoot && slices.Contains(table.Row().Faces(), dice.DoubleGatling)
	})
	for _, p := range []lang.Printer{{}, lang.For("de"), lang.For("cs")} {
		page := newStage(t, p)
		page.show(state)
		page.assertFits("long-die-"+p.Tag(), phone, tablet)
	}
}

func TestTheEndingIsNotClosedByAKeyMeantForTheTable(t *testing.T) {
	t.Parallel()
	page := newStage(t, lang.Printer{})
	page.show(scene(t, 0, 5, asking(bang.Over)))
	page.waitFor("dialog .result")
	page.do(chromedp.KeyEvent(kb.Enter))
	assert.True(t, page.has("dialog[open]"))
	assert.Equal(t, "Ann", page.text(".roles .you bdi"))
}

func TestASeatsBoxNamesARoleThatIsKnown(t *testing.T) {
	t.Parallel()
	page, state := newStage(t, lang.Printer{}), scene(t, 0, 5, freeDice)
	page.show(state)
	page.tap(fmt.Sprintf(".seat[data-seat='%d']", state.Match.View.Sheriff))
	page.sees("dialog .known-role", "Sheriff")
}

func TestOnlyWhatPeopleSayCountsAsUnread(t *testing.T) {
	t.Parallel()
	page, state := newStage(t, lang.Printer{}), scene(t, 0, 5, freeDice)
	page.show(state)
	state.Messages = append(state.Messages,
		room.Message{Number: 2, Kind: room.Joined, Name: "Cy"}, room.Message{Number: 3, Kind: room.Said, Name: "Cy", Text: "Howdy"})
	page.scenes <- state
	page.waitFor(".unread")
	assert.Equal(t, "1", page.text(".unread"))
}

// The picture in docs/phone.md is this test's phone.png.
func TestATurnAtAFullTable(t *testing.T) {
	t.Parallel()
	page := newStage(t, lang.Printer{})
	page.show(scene(t, 0, 8, func(table *bang.Table, step play.Step) bool {
		return freeDice(table, step) && table.Asked == 0 && table.Alive == table.Seats()
	}))
	page.tap(".dice li:first-child .die")
	page.tap(".dice li:last-child .die")
	page.waitFor("[data-move='reroll 0 4']")
	page.photograph("phone")
}
