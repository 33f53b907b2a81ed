package term

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/internal/text/bangtext"
)

func typeAtBang(t *testing.T, st *store.Store, input string, game func(*Console) error) string {
	t.Helper()
	var out, errs strings.Builder
	require.NoError(t, NewConsole(strings.NewReader(input), &out, &errs, st).Run(game))
	require.Empty(t, errs.String())
	return out.String()
}

// bangTable gives the turn to the person, a Deputy. Their numbers are 1 you, 2 Black Jack,
// 3 Lucky Duke, 4 the Sheriff, at one life, and 5 Willy the Kid.
func bangTable(mine characters.ID) bang.Setup {
	easy := ai.Easy.Driver()
	return bang.Setup{Turn: 2, Rules: bang.Needs(mine), Chairs: []bang.Chair{
		{Role: roles.Sheriff, Character: characters.RoseDoolan, Wounds: 10, Driver: easy},
		{Role: roles.Outlaw, Character: characters.WillyTheKid, Driver: easy},
		{Role: roles.Deputy, Character: mine, Wounds: 2, Arrows: 1, Driver: bang.Person},
		{Role: roles.Outlaw, Character: characters.BlackJack, Driver: easy},
		{Role: roles.Renegade, Character: characters.LuckyDuke, Driver: easy},
	}}
}

// resumeBang saves a game after moves and types lines at it. Both lists are separated by ";". It
// returns the output and the game as it was left on the disk.
func resumeBang(t *testing.T, setup bang.Setup, moves, lines string) (string, *bang.Session) {
	t.Helper()
	session, err := bang.NewSession(setup)
	require.NoError(t, err)
	for text := range strings.SplitSeq(moves, ";") {
		move, err := bang.ParseMove(text)
		require.NoError(t, err)
		_, err = session.Play(session.Step(), move)
		require.NoError(t, err)
	}
	st := store.Open(t.TempDir())
	require.NoError(t, st.Keep(session).Wait())
	out := typeAtBang(t, st, strings.ReplaceAll(lines, ";", "\n")+"\n", func(c *Console) error { return c.ResumeBang(t.Context()) })
	saved, err := store.Load(st.Current(record.Bang), bang.OpenSession)
	require.NoError(t, err)
	return out, saved.Session
}

func TestBangReadsEveryKindOfMove(t *testing.T) {
	const keeping, aiming = "roll 1 B G A D", "roll 1 B D D D"
	for _, row := range []struct {
		mine               characters.ID
		moves, typed, want string
	}{
		{characters.Plain, keeping, "1 4", "reroll 0 3"},
		{characters.Plain, keeping, "REROLL 4,1", "reroll 0 3"},
		{characters.Plain, keeping, "keep 12", "reroll 2 3"},
		{characters.Plain, keeping, "all", "reroll 0 1 2 3"},
		{characters.Plain, keeping, "keep all", "stay"},
		{characters.Plain, keeping, "5;6;dance;stay", "stay"},
		{characters.Plain, aiming, "2", "shoot 3"},
		{characters.Plain, aiming, "heal 2;3;me;shoot willy", "shoot 1"},
		{characters.Plain, "roll B G D D D", "me", "heal 2"},
		{characters.SlabTheKiller, aiming, "2;maybe;yes", "double 1"},
		{characters.SlabTheKiller, aiming, "no", "pass"},
		{characters.PedroRamirez, aiming, "what;y", "discard 2"},
		{characters.KitCarlson, "roll G G D D D", "jack;no", "pass"},
		{characters.ElenaFuente, "roll A G G 1 1", "give lucky", "give 4"},
		{characters.MollyStark, "roll G G D D D;roll 1 G G D D;stay;shoot 4", "yes", "shield 4"},
		{characters.BartCassidy, "roll G G D D D;roll 1 G D D D;shoot 2", "yes", "arrow"},
	} {
		_, saved := resumeBang(t, bangTable(row.mine), row.moves, row.typed)
		step := strings.Count(row.moves, ";") + 1
		require.Greater(t, len(saved.Moves()), step, row.typed)
		assert.Equal(t, row.want, saved.Moves()[step].String(), row.typed)
	}
}

func TestBangCommandsAnswerAndPlayNothing(t *testing.T) {
	for typed, want := range map[string]string{
		"help":                 "At any prompt:",
		"rules":                "Deputy: Keep the Sheriff alive",
		"cards":                "2. Black Jack: May reroll Dynamite",
		"table;goal":           "4. Rose Doolan, Sheriff, 1 of 11 life.",
		"hint":                 "Next best: ",
		"odds 1 2":             "Rerolling two Gatlings. Attack 0%, three Dynamite 0%, Gatling 0%.",
		"odds 9":               "Name dice by their numbers, from 1 to 5",
		"guess 3 outlaw;roles": "Your guess: Outlaw.",
		"guess 3;guess 3 cook": "Name a player and a role",
		"why willy":            "Chose to shoot the Sheriff once. That looks like an Outlaw.",
		"why 4":                "Rose Doolan's role is no secret: Sheriff.",
		"why":                  "Name one player",
		"log":                  "Willy the Kid aims a 1 at Rose Doolan.",
		"undo":                 "Nothing to undo.",
		"skip":                 "You can skip to the end once you are out.",
		"accuse 3":             "“I say Lucky Duke is an Outlaw.”",
		"vouch for me":         "Name another player.",
		"vouch 4":              "Rose Doolan's role is no secret: Sheriff.",
		"talk;ask":             "Say talk on, or talk off.",
		"resign;;quit;stay":    "Go on later with",
		"\x1b[2J":              `"\x1b[2j" is not an answer here.`,
	} {
		setup := bangTable(characters.Plain)
		setup.Turn, setup.Chairs[0].Wounds = 1, 9
		out, saved := resumeBang(t, setup, "roll 1 G D D D;shoot 0;roll G G 1 B A", typed)
		assert.Contains(t, out, want)
		assert.Len(t, saved.Moves(), 3)
		assert.False(t, saved.Over())
		assert.Equal(t, 1+strings.Count(typed, "hint"), saved.Hints(), "the move for Enter counts once")
	}
}

func TestBangPausesSoThatTheTurnsLastChoiceCanBeUndone(t *testing.T) {
	out, saved := resumeBang(t, bangTable(characters.Plain), "roll B G D D D", "2;hint;odds;stay;undo;4")
	assert.Contains(t, out, "Enter to go on, or undo: Taken back.")
	assert.Equal(t, []bang.Move{bang.Heal(0)}, saved.Moves()[1:])
}

func TestBangWarnsBeforeALosingMove(t *testing.T) {
	const warning = "Your Gatling takes the Sheriff's last life"
	for typed, loses := range map[string]bool{"stay;": false, "stay;no": false, "stay;eh;yes": true, "warning off;stay": true} {
		out, saved := resumeBang(t, bangTable(characters.Plain), "roll G G G D D", typed)
		assert.Equal(t, !strings.HasPrefix(typed, "warning"), strings.Contains(out, warning), typed)
		assert.Equal(t, loses, saved.Over(), typed)
	}
}

func TestBangLetsAPlayerWhoIsOutWatchOrSkip(t *testing.T) {
	setup := bangTable(characters.Plain)
	setup.Chairs[0].Wounds, setup.Chairs[2].Wounds = 0, 7
	out, saved := resumeBang(t, setup, "roll D D D G G", ";skip")
	assert.Equal(t, 2, strings.Count(out, "You are out. Enter to watch"))
	assert.True(t, saved.Over())
}

func TestBangResignationShowsTheRoles(t *testing.T) {
	out, saved := resumeBang(t, bangTable(characters.Plain), "roll G G G D D", "resign;yes")
	assert.Contains(t, out, "3. Lucky Duke, Renegade, 8 of 8 life.")
	assert.True(t, saved.Resigned())
}

func TestEnterAlonePlaysBangToItsEnd(t *testing.T) {
	for players := roles.MinPlayers; players <= roles.MaxPlayers; players++ {
		st, options := store.Open(t.TempDir()), host.Options{Players: players, Level: ai.Easy, Seed: uint64(players)}
		out := typeAtBang(t, st, strings.Repeat("\n", 2000), func(c *Console) error { return c.PlayBang(t.Context(), options) })
		saved, err := store.Load(st.Current(record.Bang), bang.OpenSession)
		require.NoError(t, err)
		require.True(t, saved.Session.Over())
		view := saved.Session.Game().View(saved.Session.Game().Setup().Person())
		n := bangtext.In(lang.Printer{}).At(&view, bangtext.Names{})
		assert.Contains(t, out, n.Result(&view)+"\n\n"+n.Headline(&view))
		assert.NotContains(t, out, "\x1b")
	}
}

func TestBangLessonRefusesAWrongMoveWithItsReason(t *testing.T) {
	st := store.Open(t.TempDir())
	out := typeAtBang(t, st, "roll\nstay\nhint\n2 4 5\n"+strings.Repeat("\n", 20), func(c *Console) error { return c.TeachBang(t.Context()) })
	assert.Contains(t, out, "Keep the 1 and the Beer: you need them.")
	for beat := 1; beat <= 16; beat++ {
		assert.Equal(t, 1, strings.Count(out, fmt.Sprintf("Lesson %d of 16", beat)))
	}
	assert.Contains(t, out, "You win!")
	assert.Empty(t, st.Current(record.Bang))
}

func TestBangReadsTheMovesOfEveryModule(t *testing.T) {
	for _, row := range []struct {
		mine               characters.ID
		module             bang.Module
		moves, typed, want string
	}{
		{characters.SidKetchum, bang.ModuleDice, "heal 2", "dice;coward", "die coward"},
		{characters.Plain, bang.ModuleDice, "die coward;roll 1 1 G G R", "2;me", "discard 2"},
		{characters.JoseDelgado, bang.ModuleDice, "die loudmouth;roll 1 1 G G B 22", "7;56", "reroll 4 5"},
		{characters.Plain, bang.ModuleChief, "roll A 1 G G B", "yes;chief", "take chief"},
		{characters.KitCarlson, bang.ModuleChief, "roll A G D D D;take chief", "chief", "discard chief"},
	} {
		setup := bangTable(row.mine)
		setup.Rules, setup.Chairs[0].Arrows = setup.Rules.With(row.module), 1
		_, saved := resumeBang(t, setup, row.moves, row.typed)
		step := strings.Count(row.moves, ";") + 1
		require.Greater(t, len(saved.Moves()), step, row.typed)
		assert.Equal(t, row.want, saved.Moves()[step].String(), row.typed)
	}
}

func TestTheGhostHauntsWithTheDieNamed(t *testing.T) {
	setup := bangTable(characters.Plain)
	setup.Rules, setup.Chairs[2].Wounds = bang.RulesOf(bang.ModuleGhost), 7
	out, saved := resumeBang(t, setup, "roll D D D G G;roll D D D G G;roll D D D G G", "quit")
	assert.NotContains(t, out, "You are out. Enter to watch", "the Ghost still has turns")
	require.Equal(t, bang.Seat(2), saved.Game().Table().Ghost())

	setup.Chairs[0].Wounds = 0
	_, saved = resumeBang(t, setup, strings.Repeat("roll D D D G G;", 5)+"roll B A;stay", "jack;jack 3;jack 2")
	assert.Equal(t, "haunt 3 A", saved.Moves()[7].String())
}

func TestMollyIsAskedOnlyAsOftenAsSheWants(t *testing.T) {
	const question = "Lose it instead?"
	setup := bangTable(characters.MollyStark)
	setup.Turn = 1
	// The Gatling wounds three others, and only the Sheriff is down to the last life.
	for typed, asked := range map[string]int{"no;no;no;yes": 3, "ask life": 2, "ask never": 1} {
		out, saved := resumeBang(t, setup, "roll G G 1 D D;stay;shoot 2", typed)
		assert.Equal(t, asked, strings.Count(out, question), typed)
		assert.Equal(t, typed != "ask life", saved.Over(), typed)
	}
}

func TestWithoutASuggestionAGameIsUnaided(t *testing.T) {
	st, options := store.Open(t.TempDir()), host.Options{Players: 5, Role: roles.Sheriff, Character: characters.Plain, Seed: 2}
	play := func(c *Console) error { return c.PlayBang(t.Context(), options) }
	typeAtBang(t, st, "suggest off\n", play)
	out := typeAtBang(t, st, "\n\n", play)
	assert.Contains(t, out, "Your move: Type your move, or help.", "the choice is remembered")
	saved, err := store.Load(st.Current(record.Bang), bang.OpenSession)
	require.NoError(t, err)
	assert.Zero(t, saved.Session.Hints())
	assert.Empty(t, saved.Session.Note(record.NotePractice))

	assert.Contains(t, typeAtBang(t, st, "\n", play), "this is a practice game")
	saved, err = store.Load(st.Current(record.Bang), bang.OpenSession)
	require.NoError(t, err)
	assert.NotEmpty(t, saved.Session.Note(record.NotePractice))
}

func TestRegularsTalkUnlessToldNotTo(t *testing.T) {
	options := host.Options{Players: 6, Level: ai.Easy, Regulars: true, Seed: 4}
	for first, talks := range map[string]bool{"talk on": true, "talk off": false} {
		st, play := store.Open(t.TempDir()), func(c *Console) error { return c.PlayBang(t.Context(), options) }
		typeAtBang(t, st, first, play)
		out := typeAtBang(t, st, strings.Repeat("\n", 30), play)
		assert.Equal(t, talks, strings.Contains(out, ": “"), first)
	}
}

func TestBangLeavesNoPlainEnglishInAnotherLanguage(t *testing.T) {
	options := host.Options{Players: 8, Level: ai.Easy, Regulars: true, Rules: bang.RulesOf(bang.Modules()...), Seed: 3}
	const commands = "help\nrules\ncards\ntable\ngoal\n\n\nhint\nodds\nroles\nwhy 3\nguess 3 outlaw\naccuse 3\nundo\nskip\nlog\n9\n"
	out := typeAtBang(t, store.Open(t.TempDir()), commands+strings.Repeat("\n", 3000), func(c *Console) error {
		return c.In(lang.Pseudo()).PlayBang(t.Context(), options)
	})
	assert.Contains(t, out, lang.Pseudo().Say("bang.fact-out"))
	assert.Empty(t, regexp.MustCompile(`.{0,30}[A-Za-z]{2}.{0,30}`).FindAllString(out, 5))
}
