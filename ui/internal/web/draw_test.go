package web_test

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/game/play"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/resources"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/web"
)

// drawn is the part of the page's JSON that these tests read.
type drawn struct {
	Table struct {
		Seats []struct {
			Role, RolePicture string
			Moves             []string
		}
		Dice         []struct{ Markable bool }
		Buttons      []struct{ Move string }
		RerollLabels []string
		Log          []struct {
			Number int
			Words  string
		}
	}
}

func draw(t *testing.T, state room.State) (page drawn) {
	t.Helper()
	require.NoError(t, json.Unmarshal(web.Draw(lang.Printer{}, state), &page))
	return page
}

// everyMoment visits each question put to a person in a few games, as that person sees it, and each end.
func everyMoment(t *testing.T, visit func(room.State)) {
	t.Helper()
	for seed, players := range []int{3, 5, 8} {
		session := deal(t, allModules, players, uint64(seed))
		playUntil(t, session, uint64(seed), func(table *bang.Table, _ play.Step) bool {
			if int(table.Asked) < len(people) {
				visit(seenFrom(session, max(table.Asked, 0)))
			}
			return false
		})
	}
}

func TestThePageIsOfferedExactlyTheLegalMoves(t *testing.T) {
	everyMoment(t, func(state room.State) {
		table := draw(t, state).Table
		var offered, legal []string
		for _, button := range table.Buttons {
			offered = append(offered, button.Move)
		}
		for _, seat := range table.Seats {
			offered = append(offered, seat.Moves...)
		}
		rerolls := 0
		for _, move := range state.Match.View.Legal() {
			if move.Verb() == bang.VerbReroll {
				rerolls++
			} else {
				legal = append(legal, move.String())
			}
		}
		require.ElementsMatch(t, legal, offered)
		if rerolls > 0 {
			markable := len(slices.DeleteFunc(table.Dice, func(die struct{ Markable bool }) bool { return !die.Markable }))
			require.Equal(t, rerolls, 1<<markable-1)
			require.Len(t, table.RerollLabels, markable+1)
		}
	})
}

func TestNoSeatShowsASecretRoleNotEvenTheViewers(t *testing.T) {
	everyMoment(t, func(state room.State) {
		for seat, card := range draw(t, state).Table.Seats {
			if state.Match.View.Players[seat].Role == roles.Secret {
				require.Empty(t, card.Role)
				require.Equal(t, "roles/secret", card.RolePicture)
			}
		}
	})
}

func TestThePageIsSentNoMissingPictureSentenceOrList(t *testing.T) {
	pictures := regexp.MustCompile(`"((?:dice|tokens|roles|portraits|regulars)/[^"]*)"`)
	keys, nulls := regexp.MustCompile(`\b(page|page-\w+|table|bang|network)\.[a-z]|<no value>`), regexp.MustCompile(`"(\w+)":null`)
	check := func(sent string) {
		require.NotRegexp(t, keys, sent)
		for _, picture := range pictures.FindAllStringSubmatch(sent, -1) {
			require.NotNil(t, resources.Art(resources.Picture(picture[1])), picture[1])
		}
		for _, null := range nulls.FindAllStringSubmatch(sent, -1) {
			require.Contains(t, []string{"table", "offer", "me", "remark", "speech", "result"}, null[1])
		}
	}
	_, boot, _ := strings.Cut(get(web.Options{}, "/").Body.String(), `id="boot"`)
	check(boot)
	check(string(web.Draw(lang.Printer{}, room.State{Phase: room.Lobby})))
	everyMoment(t, func(state room.State) { check(string(web.Draw(lang.Printer{}, state))) })
}

func TestThePiecesOfTheLogJoinUpToTheWholeOfIt(t *testing.T) {
	session, joined := deal(t, 0, 8, 1), map[int]string{}
	playUntil(t, session, 1, func(table *bang.Table, step play.Step) bool {
		if step%10 == 0 || table.Over() {
			for _, line := range draw(t, seenFrom(session, 0)).Table.Log {
				joined[line.Number] = line.Words
			}
		}
		return false
	})
	end := seenFrom(session, 0)
	whole := present.New(lang.Printer{}, *end.Match).WithMessages([]present.Message{{After: 1, Words: "Ann: Trust me!"}}).Log(0)
	require.Less(t, len(draw(t, end).Table.Log), len(whole))
	require.Len(t, joined, len(whole))
	for i, number := range slices.Sorted(maps.Keys(joined)) {
		assert.Equal(t, whole[i].Words, joined[number])
	}
}

func TestThePageSaysAllOfItsCatalogueAndNothingElse(t *testing.T) {
	var said []lang.Key
	source, calls := os.DirFS("src"), regexp.MustCompile(`[^.\w]say\("([^"]*)"\)`)
	require.NoError(t, fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(source, name)
		for _, call := range calls.FindAllSubmatch(text, -1) {
			said = append(said, "page."+lang.Key(call[1]))
		}
		return err
	}))
	slices.Sort(said)
	assert.ElementsMatch(t, lang.Keys("page"), slices.Compact(said))
}

func BenchmarkDrawAFinishedGameOfEight(b *testing.B) {
	state := scene(b, allModules, 8, asking(bang.Over))
	for b.Loop() {
		b.ReportMetric(float64(len(web.Draw(lang.Printer{}, state))), "bytes")
	}
}
