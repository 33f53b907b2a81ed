package ai_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/bottest"
)

// oddSetup returns a set position that leans to the extremes. The rules may refuse it.
func oddSetup(t *testing.T, random *rand.Rand) bang.Setup {
	rules := bangtest.AllRules()
	setup, err := rules[random.IntN(len(rules))*random.IntN(2)].Shuffle(tableSize(random.Uint64()), random.Uint64())
	require.NoError(t, err)
	setup.Turn = bang.Seat(random.IntN(len(setup.Chairs)))
	for i := range setup.Chairs {
		chair := &setup.Chairs[i]
		if random.IntN(8) == 0 {
			chair.Character = characters.Plain
		}
		chair.Wounds = []int{0, chair.MaxLife(), chair.MaxLife() - 1, random.IntN(chair.MaxLife())}[random.IntN(4)]
		if chair.Wounds < chair.MaxLife() {
			chair.Arrows = []int{0, 0, 0, 1, 2, random.IntN(bang.Arrows + 1)}[random.IntN(6)]
			chair.Chief = setup.Rules.Has(bang.ModuleChief) && random.IntN(4) == 0
		} else {
			chair.Ghost = setup.Rules.Has(bang.ModuleGhost) && random.IntN(2) == 0
		}
	}
	return setup
}

func TestNoPositionThatTheRulesAcceptUpsetsTheEvaluator(t *testing.T) {
	random, evaluator, expert := rand.New(rand.NewPCG(1, 2)), ai.NewEvaluatorAmong(ai.Normal), ai.New(ai.Expert)
	for accepted := uint64(0); accepted < bottest.Games(120, 1500); {
		game, err := bang.NewGame(oddSetup(t, random))
		if err != nil {
			continue
		}
		accepted++
		memory := ai.MemoryFor(expert)
		for range 12 {
			for seat := bang.NoSeat; int(seat) < game.Table().Size(); seat++ {
				view := game.View(seat)
				require.InDelta(t, 0.5, evaluator.Chance(&view, &memory), 0.5, "%v", game.Fields())
				for _, choice := range evaluator.Rank(&view, &memory) {
					require.InDelta(t, 0.5, choice.Chance, 0.50001, "%v", game.Fields())
				}
			}
			if game.Over() {
				break
			}
			before, view := game.Position(), game.View(game.Table().Asked)
			require.NoError(t, view.Check(expert.Choose(&view, &memory, 1)), "%v", game.Fields())
			legal := view.Legal()
			move, err := game.Apply(legal[random.IntN(len(legal))])
			require.NoError(t, err)
			if view.Ask == bang.AskRoll && random.IntN(20) == 0 {
				luck, err := evaluator.Luck(before, move, &memory, bang.Seat(random.IntN(view.Size())), 1)
				require.NoError(t, err)
				require.InDelta(t, 0, luck, 1)
			}
			memory.Observe(&view.Table, move)
		}
	}
}
