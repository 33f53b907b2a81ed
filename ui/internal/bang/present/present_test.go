package present

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/match"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/resources"
)

// position plays moves at a table of plain characters who hold those roles. Seat 0 starts.
func position(t *testing.T, rules bang.Rules, deal []roles.Role, moves string) *match.Match {
	t.Helper()
	setup := bang.Setup{Rules: rules}
	for i, role := range deal {
		setup.Chairs = append(setup.Chairs, bang.Chair{Role: role, Character: characters.Plain, Driver: bang.Person, Name: string(rune('A' + i))})
	}
	session, err := bang.NewSession(setup)
	require.NoError(t, err)
	for text := range strings.FieldsFuncSeq(moves, func(r rune) bool { return r == ',' }) {
		move, err := bang.ParseMove(text)
		require.NoError(t, err)
		_, err = session.Play(session.Step(), move)
		require.NoError(t, err)
	}
	return match.New(session)
}

var (
	five  = []roles.Role{roles.Outlaw, roles.Sheriff, roles.Deputy, roles.Outlaw, roles.Renegade}
	three = []roles.Role{roles.Deputy, roles.Outlaw, roles.Renegade}
)

func seenBy(game *match.Match, seats ...bang.Seat) Presenter {
	return New(lang.Printer{}, game.Snapshot(bang.SeatsOf(seats...)))
}

func each[T, V any](all []T, part func(T) V) (parts []V) {
	for _, one := range all {
		parts = append(parts, part(one))
	}
	return parts
}

func TestDiceShowWhatIsToBecomeOfThem(t *testing.T) {
	for _, c := range []struct {
		rules  bang.Rules
		moves  string
		marked dice.Set
		want   []DieState
	}{
		{0, "", 0, []DieState{Waiting, Waiting, Waiting, Waiting, Waiting}},
		{0, "roll 1 D B A G", dice.SetOf(3), []DieState{Kept, Locked, Kept, Rerolled, Kept}},
		{0, "roll 1 1 B A G, stay", 0, []DieState{InUse, InUse, Lying, Spent, Spent}},
		{0, "roll 1 1 G G G, stay, shoot 1", 0, []DieState{Spent, InUse, Lying, Lying, Lying}},
		{0, "roll 1 2 B B D, stay, shoot 1, shoot 2, heal 0", 0, []DieState{Spent, Spent, Spent, InUse, Spent}},
		{bang.RulesOf(bang.ModuleDice), "die loudmouth, roll 1 B D D 11, stay, shoot 1, shoot 1", 0, []DieState{Spent, Lying, Spent, Spent, InUse}},
	} {
		shown := seenBy(position(t, c.rules, five, c.moves), 0).Table(Choice{Marked: c.marked})
		assert.Equal(t, c.want, each(shown.Dice, func(d Die) DieState { return d.State }), c.moves)
	}
}

func TestAfterStayingTheDiceAreFinal(t *testing.T) {
	assert.Equal(t, "Dice are final", seenBy(position(t, 0, five, "roll 1 1 B A G, stay"), 0).Table(Choice{}).Rerolls)
}

func TestSeatsShowWhatAShotWouldReachWhileDiceAreChosen(t *testing.T) {
	game := position(t, 0, five, "roll 1 D B A G")
	reach := func(s Seat) string { return s.Reach }
	assert.Equal(t, []string{"", "Range 1", "Range 2", "Range 2", "Range 1"}, each(seenBy(game, 0).Table(Choice{}).Seats, reach))
	assert.Equal(t, make([]string, 5), each(seenBy(game, 1).Table(Choice{}).Seats, reach))
}

func TestThreePlayersSeeTheirTargetAndTheirHunter(t *testing.T) {
	game := position(t, 0, three, "")
	for seat, role := range three {
		for other, card := range seenBy(game, bang.Seat(seat)).Table(Choice{}).Seats {
			assert.Equal(t, three[other] == role.Quarry(), card.Mark == "Your target")
			assert.Equal(t, three[other].Quarry() == role, card.Mark == "Hunts you")
		}
	}
}

func TestTheRoleCardSaysHowTheOthersSeeYou(t *testing.T) {
	for moves, want := range map[string]string{
		"":                                       "The others cannot tell your role yet.",
		"roll 1 1 D D G, stay, shoot 1, shoot 1": "To the others you look like an Outlaw.",
	} {
		game := position(t, 0, five, moves)
		assert.Equal(t, want, seenBy(game, 0).Table(Choice{}).Me.SeenAs)
		assert.Empty(t, seenBy(game, 1).Table(Choice{}).Me.SeenAs, "the Sheriff is no secret")
	}
}

func TestARenegadeGhostHasANewGoalAndNoAbility(t *testing.T) {
	now := position(t, bang.RulesOf(bang.ModuleGhost), five, "").Snapshot(bang.SeatsOf(4))
	Follow(&now.View, bang.Eliminated{Seat: 4, Role: roles.Renegade})
	Follow(&now.View, bang.GhostRose{Seat: 4, Side: roles.Outlaws})
	shown := New(lang.Printer{}, now).Table(Choice{})
	assert.Equal(t, "As the Ghost, you now win with the Outlaws.", shown.Me.Goal)
	assert.Contains(t, shown.Seats[4].Ability, "The Ghost has no ability")
}

func TestSinceCoversOnlyTheOthersTurnsSinceTheLast(t *testing.T) {
	const round = "roll 1 D D G G, stay, shoot 1, roll 1 B D D G, stay, shoot 0, heal 0, roll G G G D D, stay"
	game := position(t, 0, three, round)
	assert.Equal(t, []string{"You lost 2 life: B\u00a0(1) and C with the Gatling\u00a0(1).", "You gained 1 life: B."}, seenBy(game, 0).Since())
	assert.Equal(t, []string{"You lost 1 life: C with the Gatling."}, seenBy(game, 1).Since(), "A's shot came before B's turn")
	assert.Equal(t, "A gained 1 life: B.", seenBy(game, 0, 1).Since()[1])
	assert.Empty(t, seenBy(position(t, 0, three, ""), 0).Since())

	presenter := seenBy(game)
	assert.Equal(t, []Deed{{From: 0, To: 1, Shots: 1}, {From: 1, To: 0, Shots: 1, Heals: 1}}, presenter.Deeds())
	assert.Equal(t, "B shot A once. B healed A once.", presenter.DeedWords(presenter.Deeds()[1]))
}

func TestTheStoryNamesTheMostDamageAndTheBestBluff(t *testing.T) {
	game := position(t, 0, five, "roll 1 B B D D, stay, shoot 4, heal 1, heal 1, roll 1 1 1 D D, stay, shoot 0, shoot 0, shoot 2")
	assert.Nil(t, seenBy(game, 0).Result())
	game.Resign()
	assert.Equal(t, []string{"Most damage: B (3). You dealt 1.", "Best bluff: A\u00a0(Outlaw) healed the Sheriff 2 times."}, seenBy(game, 0).Result().Story)
}

// playouts plays random games of every size, with and without the modules, and visits each step.
func playouts(t *testing.T, visit func(before, after match.Snapshot)) {
	for seed := range uint64(12) {
		rules, random := bang.Rules(0), rand.New(rand.NewPCG(seed, 0))
		if seed >= 4 {
			rules = bang.RulesOf(bang.Modules()...)
		}
		setup, err := rules.Shuffle(roles.MinPlayers+int(seed%6), seed)
		require.NoError(t, err)
		for i := range setup.Chairs {
			setup.Chairs[i].Driver = bang.Person
		}
		session, err := bang.NewSession(setup)
		require.NoError(t, err)
		game := match.New(session)
		for now := game.Snapshot(game.People()); !now.Over(); {
			legal := now.View.Legal()
			_, err := game.Play(now.View.Asked, now.Step, legal[random.IntN(len(legal))])
			require.NoError(t, err)
			next := game.Snapshot(game.People())
			visit(now, next)
			now = next
		}
	}
}

func TestFollowingTheEventsReachesTheSameTable(t *testing.T) {
	playouts(t, func(before, after match.Snapshot) {
		view := before.View
		for _, event := range after.Events[len(before.Events):] {
			Follow(&view, event)
		}
		require.Equal(t, after.View.Players, view.Players)
		require.Equal(t, after.View.Pile, view.Pile)
		require.Equal(t, after.View.Alive, view.Alive)
		require.Equal(t, after.View.Row(), turnOf(&view, after.Events).row)
	})
}

func TestEveryLegalMoveIsOfferedAndNoOther(t *testing.T) {
	playouts(t, func(now, _ match.Snapshot) {
		presenter, offered := New(lang.Printer{}, now), map[bang.Move]bool{}
		choices := []Choice{{}}
		if now.View.Ask == bang.AskHaunt {
			choices = append(choices, Choice{Marked: dice.SetOf(1)})
		}
		var markable dice.Set
		for _, choice := range choices {
			shown := presenter.Table(choice)
			require.LessOrEqual(t, len(shown.Buttons), 3)
			for _, button := range shown.Buttons {
				offered[button.Move] = true
			}
			for _, seat := range shown.Seats {
				offered[seat.Move] = true
			}
			for i, die := range shown.Dice {
				if die.Markable && shown.Marking {
					markable |= dice.SetOf(i)
				}
			}
		}
		for set := markable; set != 0; set = (set - 1) & markable {
			offered[bang.Reroll(set)] = true
		}
		delete(offered, bang.Move{})
		require.ElementsMatch(t, now.View.Legal(), slices.Collect(maps.Keys(offered)))
	})
}

func TestEveryPictureExistsAndEverySentenceIsInTheCatalogue(t *testing.T) {
	key := regexp.MustCompile(`\b(table|bang|coach)[a-z-]*\.[a-z]|{{`)
	playouts(t, func(before, now match.Snapshot) {
		presenter := New(lang.Printer{}, now)
		tips := presenter.Tips(len(before.Events))
		for _, tip := range tips {
			require.NotEmpty(t, resources.Art(resources.Picture(tip.Picture)), tip.Picture)
		}
		if now.Step%7 == 0 || now.Over() {
			shown := presenter.Table(Choice{})
			require.NotRegexp(t, key, fmt.Sprint(shown, shown.Result, tips, presenter.Since(), presenter.Log(TurnStart(now.Events))))
		}
	})
}

func BenchmarkTable(b *testing.B) {
	setup, err := bang.Shuffle(roles.MaxPlayers, 1)
	require.NoError(b, err)
	session, err := bang.NewSession(setup)
	require.NoError(b, err)
	now := match.New(session).Snapshot(bang.SeatsOf(0))
	for b.Loop() {
		New(lang.Printer{}, now).Table(Choice{})
	}
}
