package bangtext_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/lesson"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/resources"
	"saloon/ui/internal/text/bangtext"
)

var english = bangtext.In(lang.Printer{})

func narrator(view *bang.View) bangtext.Narrator { return english.At(view, bangtext.Names{}) }

// table seats the person as Sheriff, then an Outlaw, the Deputy, an Outlaw and the Renegade.
func table(mine characters.ID) bang.Setup {
	return bang.Setup{Turn: bang.NoSeat, Chairs: []bang.Chair{
		{Role: roles.Sheriff, Character: mine, Driver: bang.Person, Wounds: 6},
		{Role: roles.Outlaw, Character: characters.ElGringo},
		{Role: roles.Deputy, Character: characters.SuzyLafayette, Wounds: 3},
		{Role: roles.Outlaw, Character: characters.PaulRegret, Wounds: 8, Arrows: 2},
		{Role: roles.Renegade, Character: characters.VultureSam, Wounds: 4},
	}}
}

func played(t *testing.T, setup bang.Setup, moves string) (*bang.Session, []bang.Event) {
	t.Helper()
	session, err := bang.NewSession(setup)
	require.NoError(t, err)
	var all []bang.Event
	for _, text := range strings.FieldsFunc(moves, func(r rune) bool { return r == ',' }) {
		move, err := bang.ParseMove(text)
		require.NoError(t, err)
		events, err := session.Play(session.Step(), move)
		require.NoError(t, err)
		all = append(all, events...)
	}
	return session, all
}

func viewAfter(t *testing.T, setup bang.Setup, moves string) *bang.View {
	t.Helper()
	session, _ := played(t, setup, moves)
	return new(session.Game().View(setup.Person()))
}

func TestNarration(t *testing.T) {
	for _, row := range []struct {
		mine        characters.ID
		moves, want string
	}{
		{characters.Plain, "roll A A 1 B D", "You throw a 1, a Beer, two Arrows and a Dynamite. You take 2 arrows (2 held, 5 in the pile)."},
		{characters.Plain, "roll G G G B B,reroll 0 1 2 3 4,roll G G G B B,reroll 0,roll 2", "You keep two Beers and two Gatlings. You throw a 2. Final dice: a 2, two Beers and two Gatlings."},
		{characters.Plain, "roll 1 1 2 G G,stay,shoot 1,shoot 1,shoot 2", "You aim two 1s at El Gringo and a 2 at Suzy Lafayette. El Gringo loses 2 life (5 left). Suzy Lafayette loses 1 life (4 left). You take an arrow for hurting El Gringo (1 held, 6 in the pile). El Gringo's turn."},
		{characters.Plain, "roll 2 G G D D,stay,shoot 3", "Paul Regret is out, and was an Outlaw. Paul Regret's 2 arrows go back to the pile. Vulture Sam gains 2 life because a player is out (now 7)."},
		{characters.Plain, "roll G G G A D,stay", "You fire the Gatling! El Gringo (6 left), Suzy Lafayette (4 left) and Vulture Sam (4 left) each lose 1 life. Your arrow goes back to the pile."},
		{characters.Plain, "roll D D D B B,heal 1,heal 2", "You lose 1 life to the Dynamite (3 left). You give El Gringo a Beer (already at full life). You give Suzy Lafayette a Beer (now 6 life)."},
		{characters.Plain, "roll D D D G G,roll D D D G G,roll D D D G G", "Suzy Lafayette gains 2 life for a turn without shots (now 6)."},
		{characters.Plain, "roll A A A A A,reroll 0 1,roll A A", "Indian attack! All arrows go back. You lose 4 life to the attack (0 left). Paul Regret loses 1 life to the attack (0 left). You are out, and were the Sheriff."},
		{characters.JesseJones, "roll D D D B B,heal 0,heal 0", "You drink two Beers at double strength (now 8 life)."},
		{characters.SidKetchum, "heal 0", "You heal yourself (now 5 life)."},
		{characters.SlabTheKiller, "roll 1 B G G D,stay,double 1,shoot 4", "You spend a Beer to double a 1. You aim a doubled 1 at Vulture Sam."},
		{characters.KitCarlson, "roll G G A D D,stay,discard 3,pass", "A Gatling die sends one of Paul Regret's arrows back (1 held). You send no arrow back."},
		{characters.PedroRamirez, "roll D D D A G,discard 0", "You send an arrow back for the life lost (0 held)."},
		{characters.BartCassidy, "roll D D D G G,roll D D D 1 1,shoot 0,shoot 0,arrow,pass", "You take an arrow instead of a wound (1 held, 6 in the pile). You take the wound, not an arrow. You lose 1 life (2 left). Suzy Lafayette's turn."},
	} {
		session, events := played(t, table(row.mine), row.moves)
		assert.Contains(t, strings.Join(narrator(new(session.Game().View(0))).Tell(events), " "), row.want)
	}
}

func TestPromptsAndLabels(t *testing.T) {
	for _, row := range []struct {
		mine                characters.ID
		moves, prompt, last string
	}{
		{characters.Plain, "", "Your turn. Roll the dice.", "Roll"},
		{characters.Plain, "roll 1 1 B D D", "Pick dice to reroll, or stay. 2 rerolls left.", "Reroll 3 dice"},
		{characters.Plain, "roll 1 1 B D D,stay", "Aim a 1: pick a target. 2 shots to go.", "Shoot Vulture Sam"},
		{characters.Plain, "roll D D D B G", "Who gets the Beer?", "Heal Vulture Sam"},
		{characters.Plain, "roll D D D G G", "El Gringo is about to roll.", "Roll"},
		{characters.SlabTheKiller, "roll D D D B 1", "Spend a Beer to double one shot?", "Keep the Beer"},
		{characters.KitCarlson, "roll D D D G G", "Whose arrow goes back to the pile? 2 Gatlings to go.", "Leave the arrows"},
		{characters.PedroRamirez, "roll D D D A G", "You lost life. Send one of your arrows back?", "Keep the arrows"},
		{characters.BartCassidy, "roll D D D G G,roll D D D 1 G,shoot 0", "Take an arrow instead of a wound?", "Take the wound"},
	} {
		view := viewAfter(t, table(row.mine), row.moves)
		legal := view.Legal()
		assert.Equal(t, row.prompt, narrator(view).Prompt(view))
		assert.Equal(t, row.last, narrator(view).Label(view, legal[len(legal)-1]))
	}
}

func TestWhyNot(t *testing.T) {
	setup := table(characters.KitCarlson)
	keeping, aiming := viewAfter(t, setup, "roll 1 G B D D"), viewAfter(t, setup, "roll 1 G B D D,stay")
	discarding, watching := viewAfter(t, setup, "roll D D D G G"), viewAfter(t, setup, "roll D D D G G,pass")
	for _, row := range [][2]string{
		{"", narrator(keeping).WhyNotDie(keeping, 0)},
		{"", narrator(aiming).WhyNotSeat(aiming, 1)},
		{"Dynamite is locked: it cannot be rerolled.", narrator(keeping).WhyNotDie(keeping, 4)},
		{"The dice are final. Aim a 1: pick a target.", narrator(aiming).WhyNotDie(aiming, 0)},
		{"Not now. Pick dice to reroll, or stay. 2 rerolls left.", narrator(keeping).WhyNotSeat(keeping, 1)},
		{"You cannot shoot yourself.", narrator(aiming).WhyNotSeat(aiming, 0)},
		{"Paul Regret is 2 places away. This 1 reaches El Gringo or Vulture Sam.", narrator(aiming).WhyNotSeat(aiming, 3)},
		{"There is no such seat.", narrator(aiming).WhyNotSeat(aiming, 7)},
		{"You hold no arrow.", narrator(discarding).WhyNotSeat(discarding, 0)},
		{"Paul Regret is out of the game.", narrator(aiming).WhyNotSeat(viewAfter(t, setup, "roll D D D 2 B,shoot 3"), 3)},
		{"Not your move. El Gringo is about to roll.", narrator(watching).WhyNotSeat(watching, 1)},
	} {
		assert.Equal(t, row[0], row[1])
	}
}

func TestEveryEndingSaysWhoWonAndWhy(t *testing.T) {
	// The person sits first, and every living player has one life.
	duel := func(arrows int, cast ...roles.Role) bang.Setup {
		setup := bang.Setup{}
		for _, role := range cast {
			chair := bang.Chair{Role: role, Character: characters.Plain, Arrows: arrows}
			chair.Wounds = chair.MaxLife() - 1
			setup.Chairs = append(setup.Chairs, chair)
		}
		setup.Chairs[0].Driver = bang.Person
		return setup
	}
	const gatling = "roll G G G D D,stay"
	for _, row := range []struct {
		setup                   bang.Setup
		moves, headline, result string
	}{
		{duel(0, roles.Sheriff, roles.Outlaw, roles.Outlaw, roles.Renegade), gatling, "You win!", "No Outlaw or Renegade is left. The Law wins: you."},
		{duel(0, roles.Outlaw, roles.Sheriff, roles.Outlaw, roles.Renegade), gatling, "You win!", "The Sheriff is out. The Outlaws win: you and Stranger 3."},
		{duel(0, roles.Renegade, roles.Sheriff, roles.Outlaw, roles.Outlaw), gatling, "You win!", "The Sheriff is out, and only a Renegade is left standing. You win alone."},
		{duel(0, roles.Deputy, roles.Outlaw, roles.Renegade), gatling, "You win!", "The Deputy took out their target, the Renegade. You win."},
		{duel(0, roles.Deputy, roles.Outlaw, roles.Renegade), "roll D D D G G," + gatling, "You lose", "The Outlaw is the last one alive. Stranger 2 wins."},
		{duel(2, roles.Deputy, roles.Outlaw, roles.Renegade), "roll A A A G G", "Nobody wins", "The last players went out together. Nobody wins."},
	} {
		view := viewAfter(t, row.setup, row.moves)
		assert.Equal(t, row.headline, narrator(view).Headline(view))
		assert.Equal(t, row.result, narrator(view).Result(view))
	}
}

func TestStoryKeepsTheSecretsOfAnUnfinishedGame(t *testing.T) {
	one, other := table(characters.Plain), table(characters.Plain)
	one.Chairs[0].Name, other.Chairs[0].Name = "Ana\x1b[2J", "Ana\x1b[2J"
	other.Chairs[1].Role, other.Chairs[4].Role = roles.Renegade, roles.Outlaw
	const moves = "roll 2 G G D D,stay,shoot 3"
	session, _ := played(t, one, moves)
	twin, _ := played(t, other, moves)
	story := english.Story(session)
	assert.Equal(t, story, english.Story(twin))
	assert.Subset(t, story, []string{`Played by Ana\x1b[2J.`, "Seat 1: El Gringo, 7 of 7 life.", "Your turn.", "The game is not finished."})

	session.Resign()
	assert.Subset(t, english.Story(session), []string{"Seat 1: El Gringo, Outlaw, 7 of 7 life.", english.Resigned()})
}

func TestEverySentenceOfRandomGamesIsWellFormed(t *testing.T) {
	bot := ai.New(ai.Random)
	for seed := range uint64(48) {
		setup, err := bang.Rules(seed%16).Shuffle(3+int(seed%6), seed)
		require.NoError(t, err)
		game, err := bang.NewGame(setup)
		require.NoError(t, err)
		for !game.Over() {
			asked, mine := game.View(game.Table().Asked), game.View(1)
			move := bot.Choose(&asked, &ai.Memory{}, ai.KeyFor(seed, game.Step()))
			_, events, err := game.Play(move)
			require.NoError(t, err)
			lines := append(narrator(&mine).Tell(events), narrator(&mine).Prompt(&mine), narrator(&asked).Move(&asked, move)+".")
			onlooker := game.View(bang.NoSeat)
			lines = append(append(lines, narrator(&onlooker).Tell(events)...), narrator(&mine).Coming(&asked, move))
			lines = append(lines, narrator(&mine).Seat(&mine, asked.Seat), narrator(&asked).Answer(&asked, move)+".")
			lines = append(lines, strings.ReplaceAll(strings.Join(narrator(&asked).Question(&asked), ""), "  ", "")+"Go.")
			for _, event := range events {
				for _, novelty := range narrator(&mine).Novelties(event) {
					lines = append(lines, novelty.Title+": "+novelty.Text)
				}
			}
			for _, line := range lines {
				require.Truef(t, wellFormed.MatchString(line) && !illFormed.MatchString(line), "%q", line)
			}
		}
	}
}

var (
	wellFormed = regexp.MustCompile(`^[A-Z].*[.!?]$`)
	illFormed  = regexp.MustCompile(`%!|\{\{|bang[.-]|coach[.-]|  | \.|blank|Secret|[Yy]ou's|^You (is|was|\w+s) |\b1 (arrows|rerolls)`)
)

func TestHelpAndManualAgreeWithTheCards(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/bang.md")
	require.NoError(t, err)
	help := resources.Help("bang")
	for _, id := range append(characters.All(), characters.OldSaloon()...) {
		ability := english.Ability(id)
		assert.NotEmpty(t, ability)
		assert.LessOrEqual(t, len(ability), 75, id)
		card := fmt.Sprintf(" | %d | %s |", id.Traits().Life, ability)
		assert.Contains(t, help, fmt.Sprintf("![](art:portraits/%v) **%s**", id, english.CharacterName(id))+card)
		if !id.InOldSaloon() {
			assert.Contains(t, string(manual), fmt.Sprintf("%s | `%v`", id.Name(), id)+card)
		}
	}
	for _, level := range []ai.Level{ai.Easy, ai.Normal, ai.Hard} {
		assert.Contains(t, string(manual), fmt.Sprintf("`%v` | %s |", strings.ToLower(english.Level(level)), english.AboutLevel(level)))
	}
	for _, face := range dice.Faces() {
		assert.Contains(t, help, "**"+english.Face(face))
	}
}

func TestRolesAndGoalsFitTheTable(t *testing.T) {
	assert.Equal(t, "1 Sheriff, 2 Deputies, 3 Outlaws and 2 Renegades", english.Roles(roles.Deck(8)))
	assert.Contains(t, english.Goal(roles.Deputy, 8), "both Renegades")
	assert.Contains(t, english.Goal(roles.Outlaw, 3), "Your target is the Deputy")
}

func TestEveryBeatOfTheLessonHasShortWords(t *testing.T) {
	for beat := range lesson.Won + 1 {
		card := english.Lesson(beat)
		assert.NotContains(t, []string{card.Title, card.Text, card.Wrong}, "")
		assert.LessOrEqual(t, len(card.Text), 150, card.Title)
	}
}
