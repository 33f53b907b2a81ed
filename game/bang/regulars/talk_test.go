package regulars_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/internal/bangtest"
	"saloon/game/bang/internal/bottest"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
)

// spoken is a line, with what its speaker then believed of the seat named.
type spoken struct {
	regulars.Line
	role   roles.Role
	outlaw float64
}

func drivers(ids ...regulars.ID) (all []bang.Driver) {
	for _, id := range ids {
		all = append(all, regulars.Player{Level: ai.Easy, Regular: id}.Driver())
	}
	return all
}

// listen replays a game and returns all that is said, and the number of turns.
func listen(session *bang.Session, talk regulars.Talk) (lines []spoken, turns int) {
	var memory ai.Memory
	before := *session.At(0).Table()
	session.Replay(session.Step(), func(after *bang.Game, move bang.Move, events []bang.Event) {
		memory.Observe(&before, move)
		turns += count(after.Table().Roller != before.Roller)
		before = *after.Table()
		if line, ok := talk.After(events, after.View, &memory); ok {
			view := after.View(line.Speaker)
			said := spoken{Line: line, role: view.Role}
			if line.About != bang.NoSeat {
				said.outlaw = memory.Belief(&view).Odds(line.About)[roles.Outlaw]
			}
			lines = append(lines, said)
		}
	})
	return lines, turns
}

func easyGame(t *testing.T, players int, seed uint64) *bang.Session {
	return bottest.Play(t, players, seed, bottest.Everyone(ai.New(ai.Easy)), func(*bottest.Choice) {})
}

func TestTalkIsSparingUnrepeatedAndTheSameEveryTime(t *testing.T) {
	kinds, allLines, allTurns := map[regulars.Kind]bool{}, 0, 0
	for seed := range uint64(60) {
		players := roles.MinPlayers + int(seed%6)
		session := easyGame(t, players, seed)
		talk := regulars.NewTalk(drivers(regulars.Fill(nil, players, ai.Key(seed))...), ai.SealedKeyFor(seed, 0))
		lines, turns := listen(session, talk)
		again, _ := listen(session, talk)
		require.Equal(t, lines, again)

		heard := map[regulars.Line]bool{}
		for _, line := range lines {
			words := regulars.Line{Regular: line.Regular, Kind: line.Kind, Variant: line.Variant}
			require.False(t, heard[words], "%v is said twice", words)
			require.Less(t, line.Variant, line.Kind.Variants())
			require.NotEqual(t, line.Speaker, line.About)
			heard[words], kinds[line.Kind] = true, true
		}
		allLines, allTurns = allLines+len(lines), allTurns+turns
	}
	t.Logf("%d lines in %d turns", allLines, allTurns)
	assert.InDelta(t, 0.35, float64(allLines)/float64(allTurns), 0.15)
	assert.Len(t, kinds, len(regulars.Kinds()))
}

func TestOnlyRegularsTalk(t *testing.T) {
	lines, _ := listen(easyGame(t, 4, 1), regulars.NewTalk([]bang.Driver{bang.Person, "hard", "expert", ""}, 1))
	assert.Empty(t, lines)
}

func TestTalkRestsOnNoSecretOfAnotherSeat(t *testing.T) {
	spokeAtAll := false
	for seed := range uint64(20) {
		const seat = 1
		talk := regulars.NewTalk(drivers("", regulars.Dusty), ai.Key(seed))
		bottest.Play(t, 6, seed, bottest.Everyone(ai.New(ai.Easy)), func(c *bottest.Choice) {
			if c.Session.Step()%40 == 39 {
				lines, _ := listen(c.Session, talk)
				twins, _ := listen(bangtest.Redeal(t, c.Session, seat), talk)
				require.Equal(t, lines, twins)
				spokeAtAll = spokeAtAll || len(lines) > 0
			}
		})
	}
	assert.True(t, spokeAtAll)
}

func TestHowOftenARegularLiesIsPartOfItsManner(t *testing.T) {
	shareOfLies := func(id regulars.ID) float64 {
		lies, claims := 0, 0
		for seed := range uint64(150) {
			lines, _ := listen(easyGame(t, 5, seed), regulars.NewTalk(drivers("", "", id), ai.Key(seed)))
			for _, line := range lines {
				lie, aboutRoles := map[regulars.Kind]bool{
					regulars.Accuse: line.outlaw < 0.5, regulars.Vouch: line.outlaw > 0.5, regulars.Protest: line.role == roles.Outlaw,
				}[line.Kind]
				lies, claims = lies+count(lie), claims+count(aboutRoles)
			}
		}
		require.Greater(t, claims, 50)
		return float64(lies) / float64(claims)
	}
	assert.Zero(t, shareOfLies(regulars.Winslow))
	assert.Less(t, shareOfLies(regulars.Mabel), 0.15)
	assert.Greater(t, shareOfLies(regulars.Dusty), 0.5)
}

func TestAnAccusedRegularAnswers(t *testing.T) {
	game := bangtest.Session(t, "S O D O R", "").Game()
	answer := func(ids []regulars.ID, claim ai.Claim) regulars.Kind {
		talk := regulars.NewTalk(drivers(ids...), 1)
		line, _ := talk.Answer(claim, game.View, new(ai.Memory))
		return line.Kind
	}
	judges := []regulars.ID{"", regulars.Winslow, regulars.Winslow}
	assert.Equal(t, regulars.Protest, answer(judges, ai.Claim{About: 2, Stance: ai.Accuses}))
	assert.Equal(t, regulars.Threaten, answer(judges, ai.Claim{About: 1, Stance: ai.Accuses}), "he will not deny the truth")
	assert.Empty(t, answer(judges, ai.Claim{About: 2, Stance: ai.Vouches}))
	assert.Empty(t, answer(judges, ai.Claim{About: 3, Stance: ai.Accuses}))
	assert.Empty(t, answer(judges, ai.Claim{About: 99, Stance: ai.Accuses}))
}
