package bang

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/match"
	"saloon/game/bang/roles"
	"saloon/game/store"
	"saloon/ui/internal/kit/kittest"
	"saloon/ui/internal/remote"
)

func (p *player) awaitTable() {
	p.t.Helper()
	p.await("the table is on show", func() bool { _, ok := p.screen.playing(); return ok })
}

func TestAGuessAtAFriendsTableIsScoredAndKept(t *testing.T) {
	owner := elsewhere(t)
	p := networked(t, kittest.New(t))
	p.join(owner.Link().String(), "Ann")
	p.awaitWords("Waiting for Cy to deal.")
	require.NoError(t, owner.Start(t.Context()))
	p.awaitTable()
	p.Key(fyne.KeyReturn)
	view, suspect := p.now().View, bang.NoSeat
	for seat := range view.Seats().Each() {
		if view.RoleOf(seat) == roles.Secret {
			suspect = seat
		}
	}
	game, _ := p.screen.playing()
	game.TapRole(suspect)
	p.Key(fyne.KeyRight, fyne.KeyEscape)
	guess := p.now().Guesses[suspect]
	require.NotEqual(t, roles.Secret, guess)

	p.playWith(t, owner)
	p.await("the guess is scored", func() bool { return p.now().Guesses[suspect] == guess })
	assert.Regexp(t, "You guessed 1 of 1 right|Your guess was wrong", p.Words())
	assert.Zero(t, owner.Game().Snapshot().Guesses)
	var kept []string
	p.await("the game is in History", func() bool { kept, _ = p.Env.Store.Games(); return len(kept) == 1 })
	saved, err := store.Load(kept[0], bang.OpenSession)
	require.NoError(t, err)
	assert.Equal(t, guess, match.Guesses(saved.Session)[suspect])
}

func TestALatecomerIsToldWhyTheyHaveNoSeat(t *testing.T) {
	owner := elsewhere(t)
	require.NoError(t, owner.Start(t.Context()))
	p := networked(t, kittest.New(t))
	p.join(owner.Link().String(), "Ann")
	p.awaitWords("You get a seat at the next deal.")
}

func TestTheTVSaysHowToJoinAndWhoIsNotConnected(t *testing.T) {
	p := networked(t, kittest.New(t))
	link := p.host()
	phones := []*remote.Client{phone(t, link, "Bo"), phone(t, link, "Cy"), phone(t, link, "Di")}
	p.click("TV view")
	p.awaitWords("At the table: 3 of 5")
	p.click("3")
	p.awaitWords("At the table: 3 of 3")
	p.Key(fyne.KeyD)
	p.awaitTable()
	assert.Regexp(t, `Latecomers can join at 127.0.0.1:\d+/`+string(link.Code), p.log())
	for _, each := range phones {
		each.Close()
	}
	p.awaitWords("is not connected, and the table is waiting.")
}

func TestHostSaysThatATableWhichWasNotClosedComesBack(t *testing.T) {
	p := networked(t, kittest.New(t))
	code := p.host().Code
	p.screen.online.Close()
	p.screen.Host()
	assert.Contains(t, p.Words(), "Table "+string(code)+" was still open")
	p.Key(fyne.KeyReturn)
	p.awaitWords(p.say("online.invite"))
	p.click("Close the table")
	p.screen.Host()
	assert.NotContains(t, p.Words(), "was still open")
}
