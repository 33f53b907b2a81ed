package bang_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/dice"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/roles"
	"saloon/game/record"
)

// TestModuleRules holds the rules that no worked case shows. Each names what must then hold, as
// [observe] reports it.
func TestModuleRules(t *testing.T) {
	type facts = map[string]any
	for name, c := range map[string]struct {
		seats, moves string
		want         facts
	}{
		"Sid heals before the die is chosen": {"+dice S:sid-ketchum O D O R", "heal 0", facts{"ask": "die"}},
		"a Bullet can end the turn":          {"+dice S *O1 D O R", "die loudmouth, roll 1 1 1 1 X", facts{"turn": bang.Seat(2), "life": []int8{10, 0, 8, 8, 8}}},
		"a Bullet and Dynamite both hurt":    {"+dice S O D O R", "die loudmouth, roll D D D G X", facts{"life": []int8{8, 8, 8, 8, 8}}},
		"Pedro discards for a Bullet":        {"+dice S/1:pedro-ramirez O D O R", "die loudmouth, roll G G B B X, discard 0", facts{"ask": "keep", "pile": int8(9)}},
		"a kept Broken Arrow acts once":      {"+dice S O/3 D O R", "die coward, roll G G B B R, discard 1, reroll 0, roll G", facts{"ask": "keep", "pile": int8(7)}},
		"a double shot stops Suzy healing":   {"+dice S5:suzy-lafayette O D O R", "die loudmouth, roll D D G G 11, stay, shoot 1, shoot 1", facts{"life": []int8{5, 6, 8, 8, 8}}},
		"Jesse's double Beer heals four":     {"+dice S3:jesse-jones O D O R", "die coward, roll D D G G BB, stay, heal 0, heal 0", facts{"life": []int8{7, 8, 8, 8, 8}}},
		"Kit's double Gatling discards two":  {"+dice S:kit-carlson O/3 D O R", "die loudmouth, roll D D A A GG, stay, discard 1, discard 1", facts{"turn": bang.Seat(1), "pile": int8(6)}},
		"a sixth Dynamite counts":            {"+all S:tequila-joe O D O R", "die coward, roll D D G G A D, take plain", facts{"turn": bang.Seat(1), "life": []int8{8, 8, 8, 8, 8}}},

		"Bart may take the Chief's Arrow":        {"+chief S O:bart-cassidy D/8 O R", "roll 1 1 G G D, stay, shoot 1, shoot 1, arrow, take chief", facts{"chief": bang.Seat(1), "life": []int8{10, 7, 8, 8, 8}}},
		"Bart never takes the last of ten":       {"+chief S O:bart-cassidy D/9 O R", "roll 1 G G D D, stay, shoot 1", facts{"turn": bang.Seat(1), "life": []int8{10, 7, 8, 8, 8}}},
		"El Gringo's arrow may be the Chief's":   {"+chief S O:el-gringo D O R", "roll 1 B G G D, stay, shoot 1, take chief", facts{"chief": bang.Seat(0), "ask": "beer"}},
		"Jourdonnais loses one with the Chief's": {"+chief S O/1^:jourdonnais D/7 O R", "roll A G G D D", facts{"life": []int8{9, 6, 1, 8, 8}}},
		"Pedro sends back the Chief's Arrow":     {"+chief S O^:pedro-ramirez D O R", "roll 1 G G D D, stay, shoot 1, discard chief", facts{"chief": nil, "turn": bang.Seat(1)}},
		"the Chief's Arrow leaves a fallen seat": {"+chief S O1^ D O R", "roll 1 G G D D, stay, shoot 1", facts{"chief": nil}},

		"Apache Kid steals only for a thrown Arrow": {"+all S:apache-kid O:el-gringo D^ O R", "die plain, roll 1 G G D D, stay, shoot 1", facts{"chief": bang.Seat(2), "pile": int8(8)}},
		"Bill's arrows come before his Dynamite":    {"+characters S *O1:bill-noface D/8 O R", "roll A D D D 1", facts{"life": []int8{10, 0, 0, 8, 8}, "turn": bang.Seat(3)}},
		"Bill's Broken Arrow is before his arrows":  {"+all S:bill-noface O D O R", "die coward, roll A A G G R", facts{"ask": "keep", "pile": int8(9)}},
		"Elena's gift lets its taker choose":        {"+all S:elena-fuente O D O R", "die plain, roll A A G G D, give 3, take chief", facts{"chief": bang.Seat(3), "pile": int8(8), "ask": "keep"}},
		"Elena may keep her arrows":                 {"+characters S:elena-fuente O D O R", "roll A A G G D, pass", facts{"arrows": []int8{2, 0, 0, 0, 0}}},
		"one shot does nothing to Vera":             {"+characters S O:vera-custer D O R", "roll 1 G G D D, stay, shoot 1", facts{"life": []int8{10, 7, 8, 8, 8}}},
		"Molly takes a Dynamite wound":              {"+characters S O D:molly-stark O R", "roll D D D G G, shield 0", facts{"life": []int8{10, 8, 7, 8, 8}}},
		"Molly's shield gives El Gringo nothing":    {"+characters S O:el-gringo D:molly-stark O R", "roll 1 G G D D, stay, shoot 1, shield 1", facts{"pile": int8(9), "turn": bang.Seat(1)}},
		"Molly chooses after Bart":                  {"+characters S O:bart-cassidy D:molly-stark O R", "roll 1 1 G D D, stay, shoot 1, shoot 1, arrow, pass, shield 1", facts{"life": []int8{10, 8, 7, 8, 8}}},
		"Pedro chooses after Molly's own fall":      {"+characters S O/1:pedro-ramirez *D1:molly-stark O R", "roll 1 1 B D D, stay, shoot 1, shoot 3, shield 3, discard 1", facts{"turn": bang.Seat(3), "pile": int8(9), "life": []int8{10, 7, 0, 8, 8}}},
		"an attack goes on after Molly's answer":    {"+characters S O/8 D:molly-stark O R", "roll A A G G D, pass, shield 1", facts{"life": []int8{9, 8, 0, 8, 8}, "pile": int8(8), "ask": "keep"}},

		"the Ghost is the first from the roller": {"+ghost S O1 *D O1 R", "roll G G G D D, stay", facts{"ghost": bang.Seat(3), "turn": bang.Seat(3)}},
		"nobody later becomes the Ghost":         {"+ghost S O0 D O R1", "roll 1 G G D D, stay, shoot 4", facts{"ghost": bang.Seat(1)}},
		"four players have no Ghost":             {"+ghost S O1 O R", "roll 1 G G D D, stay, shoot 1", facts{"ghost": nil, "turn": bang.Seat(2)}},
		"the Ghost has no ability":               {"+ghost,dice S *O0:lucky-duke D O R", "roll A A, reroll 0 1, roll A A, reroll 0, roll A", facts{"ask": "haunt", "pile": int8(9)}},
		"a Renegade Ghost joins the Law at six":  {"+ghost S O1 D R0 O0 O0", "roll 1 G G D D, stay, shoot 1", facts{"winners": []bang.Seat{0, 2, 3}}},
	} {
		got := observe(bangtest.Session(t, c.seats, c.moves).Game().Table())
		for key, want := range c.want {
			assert.Equal(t, want, got[key], "%s: %s", name, key)
		}
	}
}

func TestIllegalMovesWithModulesSayWhy(t *testing.T) {
	for _, c := range []struct {
		seats, moves, move string
		want               error
	}{
		{"S O D O R", "", "roll 1 1 1 1 11", bang.ErrWrongFace},
		{"+dice S O D O R", "die coward", "roll 1 1 1 1 G", bang.ErrWrongFace},
		{"+dice S O D O R", "die coward", "roll BB 1 1 1 1", bang.ErrWrongFace},
		{"+dice S O D O R", "die coward, roll 1 1 1 1 1", "reroll 5", bang.ErrNoSuchDie},
		{"+dice,chief S O^ D/1 O R", "die coward, roll 1 1 1 1 R", "discard 1", bang.ErrNoArrow},
		{"+chief S/1:pedro-ramirez O^ D O R", "roll D D D G G", "discard chief", bang.ErrChiefNotHeld},
		{"+characters S:elena-fuente O D O R", "roll A 1 1 1 1", "give 0", bang.ErrGiveToSelf},
		{"+characters S O D:molly-stark O R", "roll G G G D D, stay", "shield 3", bang.ErrNotWounded},
		{"+ghost S *O0 D O R", "roll D D", "haunt 0 A", bang.ErrWrongFace},
		{"+ghost S *O0 D O R", "roll D D", "haunt 1 D", bang.ErrSeatOut},
	} {
		move, err := bang.ParseMove(c.move)
		require.NoError(t, err)
		assert.ErrorIs(t, bangtest.Session(t, c.seats, c.moves).Game().Table().Check(move), c.want, c.move)
	}
}

func TestAGhostIsToldOfOnlyWhenItMatters(t *testing.T) {
	for seats, want := range map[string][]bang.Event{
		"+ghost S O D *O R1":  {bang.GhostRose{Seat: 4, Side: roles.Outlaws}},
		"+ghost S1 O D *O R1": {bang.GhostRose{Seat: 4, Side: roles.Outlaws}},
		"+ghost S1 O D *O R":  {},
	} {
		events := bangtest.Play(t, bangtest.Session(t, seats, "roll G G G D D"), "stay")
		assert.Equal(t, want, slices.DeleteFunc(events, func(event bang.Event) bool {
			_, rose := event.(bang.GhostRose)
			return !rose
		}), seats)
	}
}

func TestLifeAtStake(t *testing.T) {
	for position, want := range map[[2]string]bool{
		{"+characters S O1 D:molly-stark O R", "roll 1 G G D D, stay, shoot 1"}: true,
		{"+characters S O2 D:molly-stark O R", "roll 1 G G D D, stay, shoot 1"}: false,
		{"+characters S3/1:elena-fuente O D O R", "roll A A G G D"}:             true,
		{"+characters S4/1:elena-fuente O D O R", "roll A A G G D"}:             false,
	} {
		assert.Equal(t, want, bangtest.Session(t, position[0], position[1]).Game().Table().LifeAtStake(), position)
	}
}

func TestRulesReadBack(t *testing.T) {
	for _, rules := range bangtest.AllRules() {
		read, err := bang.ParseRules(rules.String())
		require.NoError(t, err)
		assert.Equal(t, rules, read)
	}
	read, err := bang.ParseRules(" Ghost, dice")
	require.NoError(t, err)
	assert.Equal(t, "dice,ghost", read.String())
	_, err = bang.ParseRules("dice,roles")
	assert.ErrorContains(t, err, `"roles" is not a module`)
}

func TestACharacterIsDealtOnlyWithItsModules(t *testing.T) {
	for text, want := range map[string]int{"": 16, "dice,chief,ghost": 16, "characters": 21, "characters,chief": 22, "characters,dice": 23, "all": 24} {
		rules, err := bang.ParseRules(text)
		require.NoError(t, err)
		assert.Len(t, rules.Characters(), want, text)
	}
	setup, err := bang.RulesOf(bang.ModuleCharacters).Shuffle(5, 1)
	require.NoError(t, err)
	assert.ErrorIs(t, setup.Grant(0, roles.Secret, characters.ApacheKid), bang.ErrNeedsModule)
}

// chiSquared measures how far counts are from all being equal.
func chiSquared[K comparable](counts map[K]float64) (sum float64) {
	total := 0.0
	for _, count := range counts {
		total += count
	}
	fair := total / float64(len(counts))
	for _, count := range counts {
		sum += (count - fair) * (count - fair) / fair
	}
	return sum
}

func TestSpecialDiceAreFair(t *testing.T) {
	source := rand.NewPCG(1, 2)
	for name, roll := range map[string]func(*bang.Table) bang.Move{
		"seed":   func(*bang.Table) bang.Move { return bang.Roll() },
		"source": func(table *bang.Table) bang.Move { return table.RollFrom(source) },
	} {
		for _, die := range []dice.Die{dice.Loudmouth, dice.Coward} {
			setup := bangtest.Setup(t, "+all S:tequila-joe O D O R")
			alone, paired := map[dice.Face]float64{}, map[[2]dice.Face]float64{}
			for setup.Seed = range uint64(20_000) {
				game, err := bang.NewGame(setup)
				require.NoError(t, err)
				_, _ = game.Apply(bang.ChooseDie(die))
				throw, err := game.Apply(roll(game.Table()))
				require.NoError(t, err)
				faces := throw.Faces()
				alone[faces[len(faces)-1]]++
				paired[[2]dice.Face(faces[len(faces)-2:])]++
			}
			// The limits are those of p = 0.001, for 5 and for 35 degrees of freedom.
			require.Len(t, paired, dice.Sides*dice.Sides)
			assert.Less(t, chiSquared(alone), 20.5, "%v from a %s", die, name)
			assert.Less(t, chiSquared(paired), 66.6, "%v and its neighbour from a %s", die, name)
		}
	}
}

func TestADealWithNoSeedIsFair(t *testing.T) {
	source, rules := rand.NewPCG(3, 4), bang.RulesOf(bang.Modules()...)
	sheriffs, cast := map[int]float64{}, map[characters.ID]float64{}
	for range 6000 {
		setup, err := rules.ShuffleFrom(6, source)
		require.NoError(t, err)
		require.Zero(t, setup.Seed)
		sheriffs[slices.IndexFunc(setup.Chairs, func(c bang.Chair) bool { return c.Role == roles.Sheriff })]++
		cast[setup.Chairs[0].Character]++
	}
	require.Len(t, cast, 24)
	assert.Less(t, chiSquared(sheriffs), 20.5)
	assert.Less(t, chiSquared(cast), 49.7) // p = 0.001 for 23 degrees of freedom
}

func TestOnlyAGameWithModulesIsFormatTwo(t *testing.T) {
	for _, rules := range bangtest.AllRules() {
		text := string(bangtest.DealtWith(t, rules, 5, 1).Record().Text())
		assert.Equal(t, rules != 0, strings.HasPrefix(text, "saloon record 2;"), text)
	}
}

func TestASetPositionWithModulesReadsBack(t *testing.T) {
	setup := bangtest.Setup(t, "+all S/8 *O0 D^ O R")
	setup.Chairs[3].Haunted, _ = bang.HauntingOf(dice.Beer, dice.Beer)
	game, err := bang.NewGame(setup)
	require.NoError(t, err)
	read, err := bang.ParseSetup(game.Fields())
	require.NoError(t, err)
	assert.Equal(t, setup, read)
}

// The sample must open for good: never write it again.
func TestSampleOfFormatTwoOpensWhole(t *testing.T) {
	text, err := os.ReadFile("testdata/old-saloon.saloon")
	require.NoError(t, err)
	rec, err := record.Parse(text)
	require.NoError(t, err)
	session, err := bang.OpenSession(rec)
	require.NoError(t, err)
	assert.True(t, session.Over())
	assert.Equal(t, string(text), string(session.Record().Text()))

	// Its seed still deals and throws the same.
	setup := session.Game().Setup()
	again := bangtest.DealtWith(t, setup.Rules, len(setup.Chairs), setup.Seed)
	for _, move := range session.Moves() {
		if move.Verb() == bang.VerbRoll {
			move = bang.Roll()
		}
		_, err := again.Play(again.Step(), move)
		require.NoError(t, err)
	}
	assert.Equal(t, session.Moves(), again.Moves())
}

func TestALongNameIsCutAndStillOpens(t *testing.T) {
	game := bangtest.Session(t, "S O D O R", "").Game()
	for name, want := range map[string]string{
		strings.Repeat("é", bang.MaxName):  strings.Repeat("é", bang.MaxName),
		strings.Repeat("é", 100_000) + "!": strings.Repeat("é", bang.MaxName),
	} {
		fields := game.Fields()
		fields.Set("name-1", name)
		session, err := bang.OpenSession(record.Record{Game: record.Bang, Setup: fields})
		require.NoError(t, err)
		assert.Equal(t, want, session.Game().Setup().Chairs[1].Name)
	}
}
