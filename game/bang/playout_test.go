package bang_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/roles"
	"saloon/game/gametest"
)

func anyLegal(game *bang.Game, random *rand.Rand) bang.Move {
	legal := game.Table().Legal()
	return legal[random.IntN(len(legal))]
}

func everyMove() []bang.Move {
	moves := []bang.Move{{}, bang.Roll(), bang.Pass(), bang.TakeArrow(), bang.TakePlain(), bang.TakeChief(), bang.DiscardChief()}
	for die := range dice.Coward + 2 {
		moves = append(moves, bang.ChooseDie(die))
	}
	for seat := bang.NoSeat; seat <= bang.MaxSeats; seat++ {
		moves = append(moves, bang.Shoot(seat), bang.Heal(seat), bang.Discard(seat), bang.Give(seat), bang.Shield(seat))
		for _, face := range [...]dice.Face{dice.None, dice.Arrow, dice.Beer, dice.Bullet} {
			moves = append(moves, bang.Haunt(seat, face))
		}
	}
	for _, face := range dice.AllFaces() {
		moves = append(moves, bang.Double(face))
	}
	for set := range dice.Set(1<<dice.Most + 1) {
		moves = append(moves, bang.Reroll(set))
	}
	return moves
}

type visitor func(session *bang.Session, before bang.Table, events []bang.Event)

// playouts plays random games at every table size, and shows visit each step: that many base games, and
// a tenth as many with each combination of modules.
func playouts(t *testing.T, games uint64, visit visitor) {
	playoutsWith(t, 0, games, visit)
	for _, rules := range bangtest.AllRules()[1:] {
		playoutsWith(t, rules, games/10+1, visit)
	}
}

func playoutsWith(t *testing.T, rules bang.Rules, games uint64, visit visitor) {
	for players := roles.MinPlayers; players <= roles.MaxPlayers; players++ {
		for game := range games {
			seed := game + uint64(rules)<<32
			session, random := bangtest.DealtWith(t, rules, players, seed), rand.New(rand.NewPCG(seed, 1))
			for !session.Over() {
				before := *session.Game().Table()
				events, err := session.Play(session.Step(), anyLegal(session.Game(), random))
				if err != nil || session.Step() > 5000 {
					require.FailNow(t, "the game is stuck", "modules %q, %d players, seed %d: %v", rules, players, seed, err)
				}
				visit(session, before, events)
			}
		}
	}
}

func TestPlayout(t *testing.T) {
	t.Run("base game", func(t *testing.T) { testPlayout(t, 0) })
	t.Run("all modules", func(t *testing.T) { testPlayout(t, bang.RulesOf(bang.Modules()...)) })
}

func testPlayout(t *testing.T, rules bang.Rules) {
	gametest.Run(t, gametest.Subject[*bang.Game, bang.Move, bang.Event]{
		New: func(seed uint64) *bang.Session {
			return bangtest.DealtWith(t, rules, roles.MinPlayers+int(seed%6), seed)
		},
		Open:  bang.OpenSession,
		Legal: anyLegal,
		Illegal: func(game *bang.Game) []bang.Move {
			legal := game.Table().Legal()
			return slices.DeleteFunc(everyMove(), func(move bang.Move) bool { return slices.Contains(legal, move) })
		},
	}, 6)
}

// brokenRule names the first of the rules' "always true" list that table breaks.
func brokenRule(table *bang.Table) string {
	arrows := table.Pile
	for seat := range table.Seats().Each() {
		player := table.Players[seat]
		arrows += player.Arrows
		switch {
		case player.Life < 0 || player.Life > player.MaxLife:
			return "life is between 0 and the start"
		case table.Alive.Has(seat) != (player.Life > 0):
			return "a player with no life is out"
		case player.Life == 0 && (player.Arrows > 0 || player.Chief || player.Haunted != 0 || player.Role == roles.Secret):
			return "a player who is out holds no arrows, and is shown"
		}
	}
	switch {
	case arrows != bang.Arrows:
		return "pile plus arrows held is nine"
	case table.Over():
		return ""
	case table.ArrowsLeft() < 1:
		return "the pile is never empty at an ask"
	case !table.Alive.Has(table.Asked) && (table.Asked != table.Ghost() || table.Asked != table.Roller) || table.Targets()&^table.Alive != 0:
		return "a player who is out is never asked, and never a target"
	case len(table.Legal()) == 0 || table.Left() < 1:
		return "an ask has an answer"
	}
	return ""
}

// brokenModuleRule is brokenRule for what the modules add.
func brokenModuleRule(table *bang.Table) string {
	var chiefs, ghosts, haunted int
	for _, player := range table.Players[:table.Size()] {
		chiefs, ghosts, haunted = chiefs+one(player.Chief), ghosts+one(player.Ghost), haunted+one(player.Haunted != 0)
		if !table.Rules.Allows(player.Character) {
			return "a character is dealt only with its modules"
		}
	}
	row := table.Row()
	for position, face := range row.Faces() {
		if face != dice.None && !row.Die(position).Has(face) {
			return "a die shows one of its own faces"
		}
	}
	switch {
	case chiefs > one(table.Rules.Has(bang.ModuleChief)):
		return "there is one Chief's Arrow, with its module"
	case ghosts != one(table.Rules.Has(bang.ModuleGhost) && table.Size() >= bang.GhostPlayers && table.Alive != table.Seats()):
		return "there is one Ghost, from the first player out"
	case haunted > ghosts:
		return "a haunting is over before the Ghost's next turn"
	case row.Special() != dice.Plain && !table.Rules.Has(bang.ModuleDice):
		return "a special die needs its module"
	}
	return ""
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func TestAlwaysTrue(t *testing.T) {
	asked := map[bang.Ask]bool{}
	playouts(t, 300, func(session *bang.Session, _ bang.Table, _ []bang.Event) {
		table := session.Game().Table()
		asked[table.Ask] = true
		if rule := cmp.Or(brokenRule(table), brokenModuleRule(table)); rule != "" {
			require.FailNow(t, rule, "%s", session.Record().Text())
		}
	})
	assert.Len(t, asked, len(bang.Asks()), "the playouts must reach every ask")
}

func TestEventsTellEveryChangeToAPlayer(t *testing.T) {
	playouts(t, 60, func(session *bang.Session, told bang.Table, events []bang.Event) {
		for _, event := range events {
			switch e := event.(type) {
			case bang.Wounded:
				told.Players[e.Seat].Life -= e.Lost
			case bang.Healed:
				told.Players[e.Seat].Life += e.Gained
			case bang.ArrowTaken:
				told.Players[e.Seat].Arrows++
			case bang.ArrowsReturned:
				told.Players[e.Seat].Arrows -= e.Count
			case bang.Eliminated:
				told.Players[e.Seat].Role, told.Players[e.Seat].Haunted = e.Role, 0
			case bang.ChiefTaken:
				if e.From != bang.NoSeat {
					told.Players[e.From].Chief = false
				}
				told.Players[e.Seat].Chief = true
			case bang.ChiefReturned:
				told.Players[e.Seat].Chief = false
			case bang.GhostRose:
				told.Players[e.Seat].Ghost = true
			case bang.Haunted:
				told.Players[e.Target].Haunted = e.Haunting
			case bang.Thrown:
				if e.Haunted != 0 {
					told.Players[e.Roller].Haunted = 0
				}
			case bang.Ended:
				for seat, role := range e.Roles {
					told.Players[seat].Role = role
				}
				if ghost := session.Game().Table().Ghost(); ghost != bang.NoSeat {
					told.Players[ghost].Ghost = true // one that the last fall made may go untold
				}
			default: // the others change no player
			}
		}
		if actual := session.Game().Table().Players; told.Players != actual {
			require.Equal(t, actual, told.Players, "%#v", events)
		}
	})
}

func TestDealingTheSecretsAgainChangesNoViewOrLog(t *testing.T) {
	log := func(session *bang.Session) (all []bang.Event) {
		session.Replay(session.Step(), func(_ *bang.Game, _ bang.Move, events []bang.Event) { all = append(all, events...) })
		return all
	}
	redealt := 0
	playouts(t, 8, func(session *bang.Session, _ bang.Table, _ []bang.Event) {
		if session.Step()%23 != 0 {
			return
		}
		viewer := bang.Seat(int(session.Step()) % session.Game().Table().Size())
		twin := bangtest.Redeal(t, session, viewer)
		require.Equal(t, session.Game().View(viewer), twin.Game().View(viewer))
		require.Equal(t, log(session), log(twin))
		if session.Game().Position() != twin.Game().Position() {
			redealt++
		}
	})
	assert.Greater(t, redealt, 100, "the roles must really move")
}

func TestDiceAreFair(t *testing.T) {
	const throws = 60_000
	var single [dice.Count]map[dice.Face]float64
	for die := range single {
		single[die] = map[dice.Face]float64{}
	}
	pairs := map[[2]dice.Face]float64{}
	for seed := range uint64(throws) {
		setup := bangtest.Setup(t, "S O D O R")
		setup.Seed = seed
		game, err := bang.NewGame(setup)
		require.NoError(t, err)
		throw, err := game.Apply(bang.Roll())
		require.NoError(t, err)
		faces := throw.Faces()
		for die, face := range faces {
			single[die][face]++
		}
		pairs[[2]dice.Face(faces)]++
	}
	require.Len(t, pairs, dice.Sides*dice.Sides)
	// The limits are those of p = 0.001, for 5 and for 35 degrees of freedom.
	for die, counts := range single {
		assert.Less(t, chiSquared(counts), 20.5, "die %d", die)
	}
	assert.Less(t, chiSquared(pairs), 66.6, "two dice together")
}

func TestMovesAllocateNothingWhenNobodyListens(t *testing.T) {
	session, random := bangtest.Dealt(t, 8, 1), rand.New(rand.NewPCG(1, 1))
	start := *session.Game()
	var moves []bang.Move
	for !session.Over() {
		moves = append(moves, anyLegal(session.Game(), random))
		_, err := session.Play(session.Step(), moves[len(moves)-1])
		require.NoError(t, err)
	}
	var game bang.Game
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		game = start
		for _, move := range moves {
			_, _ = game.Apply(move)
		}
	}))
	assert.True(t, game.Over())
}

func Example() {
	setup, _ := bang.Shuffle(5, 7)
	game, _ := bang.NewGame(setup)
	for !game.Over() {
		// Every seat plays the first legal move in its own view.
		view := game.View(game.Table().Asked)
		if _, err := game.Apply(view.Legal()[0]); err != nil {
			fmt.Println(err)
			return
		}
	}
	fmt.Println("won by:", game.Table().Outcome.Side)
	// Output: won by: law
}
