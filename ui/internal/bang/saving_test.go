package bang

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// restart quits, and starts again with the same data folder.
func (p *player) restart() *player {
	home := filepath.Dir(filepath.Dir(p.Env.Store.Current(record.Bang)))
	p.screen.SetActive(false)
	again := sitDownIn(p.t, kittest.NewAt(p.t, home), kit.Launch{Speed: kit.Instant})
	again.wait()
	return again
}

func TestAGameIsSavedFromTheFirstMoveAndResumesMidTurn(t *testing.T) {
	p := dealt(t, kit.Instant, host.Options{Players: 5, Seed: 3})
	assert.Empty(t, p.Env.Store.Current(record.Bang))
	p.Key(fyne.KeyReturn)
	p.wait()
	require.NotEqual(t, bang.AskRoll, p.scene().View.Ask)

	again := p.restart()
	assert.Equal(t, p.shown(), again.shown())
	assert.Equal(t, p.scene().Note, again.scene().Note)
	assert.Equal(t, p.log(), again.log())
	again.enterOut()
	ended := again.restart()
	assert.Equal(t, again.shown().Result, ended.shown().Result, "the result is still there")
	assert.Equal(t, again.log(), ended.log())
	ended.screen.NewGame()
	assert.NotNil(t, ended.restart().find("Deal me in"), "until the person moves on")
}

func TestADamagedGameGoesOnFromItsLastWholeMove(t *testing.T) {
	p := set(t, kit.Instant, nil, "roll 1 1 B G G, stay")
	path := p.Env.Store.Current(record.Bang)
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, append(text, "3. shoot 2;\n"...), 0o600))

	again := p.restart()
	assert.Contains(t, again.Words(), filepath.Base(path))
	again.Key(fyne.KeyEscape)
	assert.Equal(t, p.scene().View, again.scene().View)
}

func TestResumeFromHistoryGoesOnInTheSameFile(t *testing.T) {
	p := set(t, kit.Instant, nil, "roll 1 1 B G G, stay")
	path := p.Env.Store.Current(record.Bang)
	p.screen.deal(host.Options{Players: 3})
	require.NoError(t, p.screen.Resume(path))
	p.wait()
	p.make(bang.Shoot(4))
	assert.Equal(t, path, p.Env.Store.Current(record.Bang))
	assert.EqualValues(t, 3, p.saved().Step())
	require.Error(t, p.screen.Resume(path+".missing"))
}

func TestUndoTakesBackClicksButNeverAThrow(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll 1 1 B G G")
	p.make(bang.Stay())
	p.make(bang.Shoot(1))
	p.click("Undo")
	p.wait()
	assert.Equal(t, bang.Points{}, p.scene().View.Aimed)
	assert.NotContains(t, p.log(), "aim")
	p.screen.Undo()
	p.wait()
	assert.Equal(t, bang.AskKeep, p.scene().View.Ask)

	p.Key(fyne.KeyU)
	assert.Contains(t, p.Words(), p.words().NoUndo())
	assert.EqualValues(t, 1, p.saved().Step())
}

func TestTheNextThrowWaitsForAnUndoExceptAtInstant(t *testing.T) {
	for speed, waits := range map[kit.Speed]bool{kit.Slow: true, kit.Normal: true, kit.Fast: true, kit.Instant: false} {
		p := set(t, speed, nil, "roll D D G G B, stay")
		p.click("seat 2")
		p.Clock.Until(func() bool { return p.scene().View.Roller != 0 || p.scene().View.Ask == bang.AskRoll })
		p.Clock.Advance(time.Second / 2)
		p.Key(fyne.KeyBackspace)
		p.wait()
		assert.Equal(t, waits, p.now().Step == 2, speed)
	}
}

func TestResigningShowsEveryRole(t *testing.T) {
	p := set(t, kit.Normal, nil, "roll 1 1 B G G")
	require.True(t, p.screen.CanResign())
	p.screen.Resign()
	p.wait()
	assert.Contains(t, p.Words(), "You resigned")
	assert.Equal(t, roles.Renegade, p.scene().View.Players[4].Role)
	assert.True(t, p.saved().Resigned())
	assert.False(t, p.screen.CanResign())
}

func finished(t *testing.T) *player {
	p := dealt(t, kit.Instant, host.Options{Players: 5, Role: roles.Sheriff, Seed: 4})
	p.playOut(4, func() {})
	return p
}

func TestReplayStepsEitherWayAndShowsRolesOnRequest(t *testing.T) {
	p := finished(t)
	session, seat := p.saved(), p.now().View.Seat
	p.click("Replay")
	for _, stop := range []struct {
		key  fyne.KeyName
		step play.Step
	}{{fyne.KeyRight, 1}, {fyne.KeyRight, 2}, {fyne.KeyLeft, 1}, {fyne.KeyEnd, session.Step()}, {fyne.KeyHome, 0}} {
		p.Key(stop.key)
		p.wait()
		assert.Equal(t, session.At(stop.step).View(seat), p.scene().View)
		requireTidy(t, p)
	}
	assert.Contains(t, p.Words(), "Secret role")
	p.Key(fyne.KeyA)
	assert.NotContains(t, p.Words(), "Secret role")

	p.Key(fyne.KeySpace)
	p.Clock.Advance(10 * time.Second)
	assert.Greater(t, p.screen.viewer.Bar.Step(), play.Step(5))
	p.Key(fyne.KeyEscape)
	p.wait()
	assert.NotNil(t, p.find("Play again"))
}

func TestAnUnfinishedReplayKeepsItsSecrets(t *testing.T) {
	p := set(t, kit.Instant, nil, "roll 1 1 B G G, stay")
	require.Error(t, p.screen.Review(p.saved().Record()))
	p.Key(fyne.KeyA, fyne.KeyC, fyne.KeyR, fyne.KeyEnd)
	p.click("role 2")
	p.wait()
	assert.Equal(t, roles.Secret, p.scene().View.Players[2].Role)
	assert.Empty(t, p.scene().Note)
	assert.Contains(t, p.Words(), p.words().Unfinished())
}

func TestPracticeGamesStartFromAReplay(t *testing.T) {
	p := finished(t)
	session, seat := p.saved(), p.now().View.Seat
	for button, step := range map[string]play.Step{"Play from here": 9, "Play from the start": 0} {
		require.NoError(t, p.screen.Replay(session.Record()))
		p.screen.viewer.Bar.Seek(9)
		p.click(button)
		assert.Equal(t, session.At(step).View(seat), p.scene().View, button)
		p.begin()
		p.Key(fyne.KeyReturn)
		p.wait()
		assert.Equal(t, "yes", p.saved().Note(record.NotePractice), button)
	}
}

func TestAGameOfBotsAloneIsWatched(t *testing.T) {
	setup, err := bang.Shuffle(6, 1)
	require.NoError(t, err)
	for i := range setup.Chairs {
		setup.Chairs[i].Driver = "easy"
	}
	session, err := bang.NewSession(setup)
	require.NoError(t, err)
	for !session.Over() {
		_, err := session.Play(session.Step(), session.Game().Table().Legal()[0])
		require.NoError(t, err)
	}
	p := sitDown(t, kit.Launch{})
	require.NoError(t, p.screen.Review(session.Record()))
	p.Key(fyne.KeyRight)
	p.wait()
	assert.NotContains(t, p.Words(), "Your role")
	requireTidy(t, p)
	p.Key(fyne.KeyEnd)
	assert.Contains(t, p.shown().Result.Headline, "win")
	p.Key(fyne.KeyEscape)
	assert.NotNil(t, p.find("Deal me in"))
}
