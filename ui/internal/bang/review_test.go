package bang

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/game/play"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

// playedBadly returns a finished game in which the person in seat 0 played at random.
func playedBadly(t *testing.T, rules bang.Rules, players int, seed uint64) *bang.Session {
	setup, err := rules.Shuffle(players, seed)
	require.NoError(t, err)
	for i := range setup.Chairs {
		setup.Chairs[i].Driver = ai.Easy.Driver()
	}
	setup.Chairs[0].Driver = bang.Person
	session, err := bang.NewSession(setup)
	require.NoError(t, err)
	for !session.Over() {
		view, bot := session.Game().View(session.Game().Table().Asked), ai.New(ai.Easy)
		if view.Seat == 0 {
			bot = ai.New(ai.Random)
		}
		_, err := session.Play(session.Step(), bot.Choose(&view, new(ai.Memory), ai.KeyFor(seed, session.Step())))
		require.NoError(t, err)
	}
	return session
}

func reviewing(t *testing.T, session *bang.Session) (*player, coach.Report) {
	report, err := host.NewReplay(session).Review(t.Context(), 0)
	require.NoError(t, err)
	p := sitDown(t, kit.Launch{})
	require.NoError(t, p.screen.Review(session.Record()))
	assert.Contains(t, p.Words(), english.Reviewing())
	p.wait()
	return p, report
}

func TestReviewShowsAMistakeBesideTheBetterMoveAndLetsYouTryAgain(t *testing.T) {
	session := playedBadly(t, bang.RulesOf(bang.Modules()...), 5, 2)
	p, report := reviewing(t, session)
	for _, words := range []string{english.Luck(report), english.Play(report)} {
		assert.Contains(t, p.Words(), words)
	}
	mistakes := bangtext.Costly(report, 4)
	require.Len(t, mistakes, 4)
	for rank, mistake := range mistakes {
		require.NotEqual(t, mistake.Played, mistake.Best)
		p.click("decision ", rank)
		words := english.At(&mistake.View, bangtext.Names{})
		better, worse := words.Chances(mistake.Chance, mistake.Chance-mistake.Loss)
		assert.Contains(t, p.Words(), "Your move\n"+worse+" to win\n"+words.Move(&mistake.View, mistake.Played))
		assert.Contains(t, p.Words(), "Better\n"+better+" to win\n"+words.Move(&mistake.View, mistake.Best))
		assert.Contains(t, p.Words(), words.Situation(mistake)+"\n"+words.Reasons(&mistake.View, mistake.Why))
		requireTidy(t, p)
	}

	p.Key(fyne.KeyUp, fyne.KeyW)
	p.wait()
	third := mistakes[2]
	assert.Equal(t, third.Step, p.screen.viewer.Bar.Step())
	assert.Contains(t, p.scene().Note.Text, p.words().Mistake(third))

	p.Key(fyne.KeyEscape, fyne.KeyReturn)
	assert.Equal(t, third.View, p.now().View, "the game goes on from the mistake, with the secrets kept")
	assert.True(t, p.now().Practice)
}

func TestReviewScalesItsChartToLowChances(t *testing.T) {
	for seed := range uint64(40) {
		if session := playedBadly(t, 0, 6, seed); session.Game().View(0).Role == roles.Renegade {
			p, report := reviewing(t, session)
			require.Less(t, report.Ceiling(), 1.0)
			assert.Contains(t, p.Words(), "\n"+english.Percent(report.Ceiling())+"\n")
			assert.NotContains(t, p.Words(), "100%")
			assert.NotNil(t, p.Window.Canvas().Capture(), "the chart paints")
			return
		}
	}
	require.Fail(t, "no deal made the person a Renegade")
}

func TestReviewNamesTheCommonestMistakeOfTheSavedGames(t *testing.T) {
	p := sitDown(t, kit.Launch{})
	var reports []coach.Report
	var session *bang.Session
	for seed := range uint64(3) {
		session = playedBadly(t, 0, 4, seed)
		require.NoError(t, p.Env.Store.Keep(session).Wait())
		report, err := host.NewReplay(session).Review(t.Context(), 0)
		require.NoError(t, err)
		reports = append(reports, report)
	}
	require.NoError(t, p.Env.Store.Keep(session.Practice(session.Step())).Wait())
	require.NoError(t, p.screen.Review(session.Record()))
	p.wait()
	require.NotEmpty(t, coach.Habits(reports...))
	assert.Contains(t, p.Words(), english.Habit(coach.Habits(reports...), 3), "a practice game does not count")
}

func TestReviewIsTranslatedAndFitsWithEightPlayers(t *testing.T) {
	p, report := reviewing(t, playedBadly(t, bang.RulesOf(bang.Modules()...), 8, 1))
	p.screen = p.SetLanguage(lang.Pseudo()).(*Screen)
	p.wait()
	p.AssertTranslated()
	require.NotEmpty(t, bangtext.Costly(report, 4))
	for range bangtext.Costly(report, 4) {
		p.Key(fyne.KeyDown)
		p.AssertTranslated()
	}
}

func TestReplayMarksYourTurnsAndEachFall(t *testing.T) {
	session := playedBadly(t, bang.RulesOf(bang.ModuleGhost), 6, 3)
	var turns, falls []play.Step
	for step := range session.Step() + 1 {
		before, now := session.At(step-1).Table(), session.At(step).Table()
		if now.Alive != before.Alive {
			falls = append(falls, step)
		}
		if now.Roller == 0 && (step == 0 || before.Roller != 0) {
			turns = append(turns, step)
		}
	}
	p := sitDown(t, kit.Launch{})
	require.NoError(t, p.screen.Replay(session.Record()))
	marked := map[bool][]play.Step{}
	for _, mark := range p.screen.viewer.Bar.Marks() {
		marked[mark.Picture != ""] = append(marked[mark.Picture != ""], mark.Step)
	}
	assert.Equal(t, map[bool][]play.Step{false: turns, true: falls}, marked)

	stops := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(slices.Concat(turns, falls)))), func(step play.Step) bool { return step == 0 })
	p.Key(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyUp)
	assert.Equal(t, stops[1], p.screen.viewer.Bar.Step())
}
