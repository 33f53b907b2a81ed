package cazador

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/cazador"
	"saloon/internal/daily"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// takeTheChallenge starts a daily hunt as the Today tab does.
func (p *player) takeTheChallenge() {
	session, err := daily.Day(0).StartHunt(p.Env.Store, p.Clock.Now())
	require.NoError(p.t, err)
	journal := p.Env.Store.Keep(session)
	require.NoError(p.t, journal.Wait())
	require.NoError(p.t, p.screen.Resume(journal.Path()))
	p.Clock.Advance(time.Second)
}

func TestADailyHuntSaysSoAndLeadsBackToToday(t *testing.T) {
	p := arrive(t, kittest.New(t), kit.Launch{})
	p.takeTheChallenge()
	assert.Contains(t, p.Words(), "Daily challenge · Fair")
	p.Key(fyne.KeyEscape, fyne.KeyEscape)
	assert.Empty(t, p.Requests, "until the end, Escape pauses")

	p.screen.Resign()
	assert.Contains(t, p.Words(), "Back to Today")
	p.Key(fyne.KeyEscape)
	assert.Equal(t, []kittest.Request{{Method: "ShowToday"}}, p.Requests)

	p.Key(restartKey)
	p.win(0)
	assert.Contains(t, p.Words(), "Next hunt")
	assert.NotContains(t, p.Words(), "Back to Today")
}

func TestOddsLeftOnElsewhereDoNotCostAHuntItsStar(t *testing.T) {
	for name, open := range map[string]func(p *player){
		"a daily challenge": (*player).takeTheChallenge,
		"a friend's code":   func(p *player) { p.screen.beginCode(daily.Day(1).Hunt().String()) },
		"back from a replay": func(p *player) {
			finished := p.session()
			p.takeTheChallenge()
			p.screen.watchAgain(finished)
			oddsSetting.Set(p.Env.Settings, true)
			p.screen.goBack()
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := hunting(t, 9, true, 3)
			oddsSetting.Set(p.Env.Settings, true)
			p.win(time.Second)
			open(p)
			p.Clock.Advance(time.Second)
			assert.False(t, cazador.Aided(p.session()))
			p.Type("%")
			p.Clock.Advance(time.Second)
			assert.True(t, cazador.Aided(p.session()))
		})
	}
}
