package bang

import (
	"errors"
	"net"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	goqr "github.com/piglig/go-qr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/host"
	"saloon/game/bang/roles"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
	"saloon/ui/internal/remote"
	"saloon/ui/server"
)

// networked returns a person at a window whose background work may wait for the network.
func networked(t *testing.T, world *kittest.World) *player {
	world.Clock.Detach(t)
	p := sitDownIn(t, world, kit.Launch{Speed: kit.Instant})
	t.Cleanup(func() { p.screen.Close() })
	return p
}

func (p *player) say(key lang.Key, parts ...lang.Parts) string { return p.Env.Lang.Say(key, parts...) }

func (p *player) await(what string, done func() bool) {
	p.t.Helper()
	kittest.Await(what, done, p.World)
}

func (p *player) awaitWords(words string) {
	p.t.Helper()
	p.await(words+" is on show", func() bool { return strings.Contains(p.Words(), words) })
}

// host opens a table as Ann, and returns the link in its QR code.
func (p *player) host() remote.Link {
	p.t.Helper()
	p.screen.Host()
	kittest.Find[*kit.Entry](p.Dialog())[0].SetText("Ann")
	p.Key(fyne.KeyReturn)
	p.awaitWords(p.say("online.invite"))
	return p.scan()
}

// scan reads the QR code as a phone would.
func (p *player) scan() remote.Link {
	p.t.Helper()
	for _, raster := range kittest.Find[*canvas.Raster](kittest.Front(p.Window.Canvas())) {
		if size := raster.Size(); raster.ScaleMode == canvas.ImageScalePixels {
			text, err := goqr.Decode(raster.Generator(int(size.Width), int(size.Height)))
			require.NoError(p.t, err)
			link, err := remote.ParseLink(text)
			require.NoError(p.t, err)
			return link
		}
	}
	require.FailNow(p.t, "no QR code is on show")
	return remote.Link{}
}

func phone(t *testing.T, link remote.Link, name string) *remote.Client {
	client, err := remote.Join(t.Context(), link, name, nil)
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return client
}

// moveOn has a phone make its first legal move, if it is asked.
func moveOn(t *testing.T, client *remote.Client) {
	game := client.Game()
	if game == nil {
		return
	}
	if state := client.State(); state.Dealing {
		if me, _ := state.Me(); !me.Ready {
			require.NoError(t, client.Ready(t.Context()))
		}
	}
	if now := game.Snapshot(); now.MyMove() {
		_ = game.Play(now.Step, now.View.Legal()[0]) // the table may have moved on
	}
}

// playWith answers whenever the window is asked, and plays the phones, until the result shows.
func (p *player) playWith(t *testing.T, phones ...*remote.Client) {
	p.await("the game is over", func() bool {
		for _, each := range phones {
			moveOn(t, each)
		}
		if _, ok := p.screen.playing(); !ok {
			return false
		}
		if p.scene().Deal.Open {
			p.Key(fyne.KeyReturn)
		} else if p.now().MyMove() {
			p.clickFirstMove()
		}
		return p.over()
	})
}

// clickFirstMove clicks the first legal move, if the screen has caught up and offers it.
func (p *player) clickFirstMove() {
	view := p.now().View
	move := view.Legal()[0]
	if view.Ask == bang.AskKeep {
		move = bang.Stay()
	}
	if p.screen.table.Presenter().Targets().Has(move.Seat()) {
		p.click("seat ", move.Seat())
	} else if label := p.words().Answer(&view, move); p.find(label) != nil {
		p.click(label)
	}
}

// elsewhere opens a table on a server of its own, and returns its owner, Cy.
func elsewhere(t *testing.T) *remote.Client {
	srv, err := server.Open(server.Options{Folder: t.TempDir(), OneTable: true, NoRateLimit: true})
	require.NoError(t, err)
	code, token, err := srv.Host("Cy", room.Settings{Players: 4, Level: ai.Easy, Pace: room.Instant}, false)
	require.NoError(t, err)
	web := httptest.NewServer(srv)
	t.Cleanup(func() {
		web.CloseClientConnections()
		web.Close()
		assert.NoError(t, srv.Close())
	})
	owner, err := remote.Enter(t.Context(), remote.Link{Server: web.URL + "/", Code: code}, token, nil)
	require.NoError(t, err)
	t.Cleanup(owner.Close)
	return owner
}

func (p *player) join(link, name string) {
	p.screen.Join(link)
	kittest.Find[*kit.Entry](p.Dialog())[1].SetText(name)
	p.Key(fyne.KeyReturn)
}

func TestAJoinedGameIsPlayedToItsEndKeptAndDealtAgain(t *testing.T) {
	owner := elsewhere(t)
	p := networked(t, kittest.New(t))
	p.join(strings.TrimPrefix(owner.Link().String(), "http://"), "Ann")
	p.awaitWords("Waiting for Cy to deal.")
	assert.Nil(t, p.find("Deal"))

	require.NoError(t, owner.Start(t.Context()))
	p.playWith(t, owner)
	var kept []string
	p.await("the game is in History", func() bool { kept, _ = p.Env.Store.Games(); return len(kept) == 1 })
	saved, err := store.Load(kept[0], bang.OpenSession)
	require.NoError(t, err)
	assert.True(t, saved.Session.Over())
	assert.Equal(t, p.now().Mine.First(), host.NewReplay(saved.Session).Seat())
	p.await("the game can be reviewed", func() bool { return p.find("Review") != nil })
	assert.Regexp(t, `(?s) wins?\b.*Ann: [01] wins? out of 1`, p.log(), "the log ends with the night's score")

	require.NoError(t, owner.Start(t.Context()))
	p.await("the next deal is on show", func() bool { return !p.now().Over() })
}

func TestTheHostSetsUpTheTableAndClosingItStopsListening(t *testing.T) {
	p := networked(t, kittest.New(t))
	link := p.host()
	assert.Contains(t, p.Words(), strings.TrimPrefix(link.String(), "http://"))
	assert.Contains(t, p.Words(), "only on this computer")
	bo, cy := phone(t, link, "Bo <b>"), phone(t, link, "Cy")
	p.awaitWords("At the table: 3 of 5")
	assert.Contains(t, p.Words(), "Bo <b>")

	for _, label := range []string{"7", english.Level(ai.Hard), english.Module(bang.ModuleChief), "Never"} {
		p.click(label)
	}
	want := room.Settings{Players: 7, Level: ai.Hard, Modules: bang.RulesOf(bang.ModuleChief), Pace: room.Normal}
	p.await("quick clicks all reach the phones", func() bool { return bo.State().Settings == want })

	p.Tap("") // the last cross, which is Cy's
	p.Tap("Remove")
	p.await("Cy is off the table", func() bool { return cy.State().Ended != nil })

	p.click("Close the table")
	p.Tap("Close the table")
	p.await("Bo hears that the table has closed", func() bool { return bo.State().Ended != nil })
	p.await("nothing listens", func() bool {
		_, err := remote.Watch(t.Context(), link)
		return errors.As(err, new(*net.OpError))
	})
	assert.NotNil(t, p.find("Host a game"))
}

func TestTheWindowTalksAndTauntsInTheLobbyAndAtTheTable(t *testing.T) {
	owner := elsewhere(t)
	p := networked(t, kittest.New(t))
	p.join(owner.Link().String(), "Ann")
	p.awaitWords("Waiting for Cy")
	heard := func(words string) {
		p.await("Cy hears "+words, func() bool { messages := owner.State().Messages; return messages[len(messages)-1].Text == words })
	}
	box := func() *kit.Entry { return kittest.Find[*kit.Entry](p.Dialog())[0] }

	p.Key(fyne.KeyT)
	box().SetText("Howdy <b>")
	p.Tap("Send")
	heard("Howdy <b>")
	require.NoError(t, owner.Taunt(t.Context(), "liar"))
	p.awaitWords("Cy: That's a lie!")

	speech := strings.Repeat("la ", room.LongestMessage)
	box().SetText(speech)
	p.Tap("Send")
	p.await("a refused message is back in the box", func() bool { return box().Text == speech })

	require.NoError(t, owner.Start(t.Context()))
	p.await("the role is on show", func() bool { _, ok := p.screen.playing(); return ok && p.Dialog() == nil })
	p.Key(fyne.KeyReturn)
	p.Key(fyne.KeyT)
	p.Tap("Why me?")
	heard("why-me")
	p.await("the taunt is in the log", func() bool { return strings.Contains(p.log(), "Ann: Why me?") })
}

func TestTheTVViewShowsNoSecretRole(t *testing.T) {
	p := networked(t, kittest.New(t))
	bo := phone(t, p.host(), "Bo")
	p.click("TV view")
	p.awaitWords("At the table: 1 of 5")
	p.Key(fyne.KeyD)
	p.await("the table is on show", func() bool { _, ok := p.screen.playing(); return ok })
	assert.Zero(t, p.now().Mine)
	for seat := range p.now().View.Seats().Each() {
		assert.Contains(t, []roles.Role{roles.Secret, roles.Sheriff}, p.now().View.Players[seat].Role)
	}
	p.await("Bo has a seat", func() bool { return bo.Game() != nil })
	assert.NotZero(t, bo.Game().Snapshot().Mine)
}

func TestASeatIsHandedToANewDeviceInMidGame(t *testing.T) {
	p := networked(t, kittest.New(t))
	old := phone(t, p.host(), "Bo")
	p.awaitWords("2 of 5")
	p.Key(fyne.KeyD)
	p.await("the game is dealt", func() bool { _, ok := p.screen.playing(); return ok && old.Game() != nil })
	seat := old.Game().Snapshot().Mine

	p.screen.Host()
	p.click("New device")
	tablet := phone(t, p.scan(), "Tablet")
	p.awaitWords("Give the seat to Tablet")
	p.Tap("Give the seat to Tablet")
	p.await("the tablet has the seat", func() bool { return tablet.Game().Snapshot().Mine == seat && old.State().Ended != nil })
	p.Key(fyne.KeyEscape)
	assert.Contains(t, p.log(), "Bo")
}

func TestATableOutlivesItsWindowAndAChangeOfLanguage(t *testing.T) {
	home := t.TempDir()
	p := networked(t, kittest.NewAt(t, home))
	link := p.host()
	phone(t, link, "Bo")
	p.awaitWords("2 of 5")
	p.Key(fyne.KeyD)
	p.await("the game is dealt", func() bool { _, ok := p.screen.playing(); return ok })
	players := p.now().View.Players

	p.screen = p.SetLanguage(lang.Pseudo()).(*Screen)
	assert.Equal(t, players[0].Character, p.now().View.Players[0].Character)
	p.screen.Close()
	p.Env.Store.Wait()

	p = networked(t, kittest.NewAt(t, home))
	p.screen.Host()
	p.Key(fyne.KeyReturn)
	p.await("the game is back", func() bool { _, ok := p.screen.playing(); return ok })
	assert.Equal(t, players[0].Character, p.now().View.Players[0].Character)
	p.screen.Host()
	assert.Equal(t, link.Code, p.scan().Code)
}

func TestTheUsualCausesAreNamedUntilSomebodyGetsThrough(t *testing.T) {
	p := networked(t, kittest.New(t))
	link := p.host()
	assert.NotContains(t, p.Words(), "firewall")
	p.Clock.Advance(time.Minute)
	for _, cause := range []string{"firewall", "Guest Wi-Fi", "mobile data"} {
		assert.Contains(t, p.Words(), cause)
	}
	phone(t, link, "Bo")
	p.await("the causes are gone", func() bool { return !strings.Contains(p.Words(), "firewall") })
}

func TestAPortInUseIsExplained(t *testing.T) {
	taken, err := net.Listen("tcp", kittest.Loopback)
	require.NoError(t, err)
	defer func() { assert.NoError(t, taken.Close()) }()
	world := kittest.New(t)
	world.Env.Listen = taken.Addr().String()
	p := networked(t, world)
	p.screen.Host()
	p.Key(fyne.KeyReturn)
	p.awaitWords("cannot listen at " + world.Env.Listen)
}

func TestAFailedJoinSaysWhyAndKeepsWhatWasTyped(t *testing.T) {
	link := elsewhere(t).Link()
	wrongCode := remote.Link{Server: link.Server, Code: room.Code(strings.Repeat("B", len(link.Code)))}
	for _, c := range []struct {
		link, name string
		cause      lang.Key
	}{
		{"a link", "Ann", "network.refused-link"},
		{wrongCode.String(), "Ann", "network.refused-no-table"},
		{link.String(), strings.Repeat("Ann", 20), "network.refused-long-name"},
	} {
		p := networked(t, kittest.New(t))
		p.join(c.link, c.name)
		p.awaitWords(p.say(c.cause, lang.Parts{"Name": p.Env.Lang.Number(room.LongestName)}))
		entries := kittest.Find[*kit.Entry](p.Dialog())
		assert.Equal(t, []string{c.link, c.name}, []string{entries[0].Text, entries[1].Text})
	}
}

func TestSomebodyWhoWalksOffOrIsRemovedIsTold(t *testing.T) {
	owner := elsewhere(t)
	p := networked(t, kittest.New(t))
	p.join(owner.Link().String(), "Ann")
	p.awaitWords("Waiting for Cy")
	settings := owner.State().Settings
	settings.Patience, settings.Pace = time.Second, room.Normal
	require.NoError(t, owner.Configure(t.Context(), settings))
	require.NoError(t, owner.Start(t.Context()))
	p.await("the role is on show", func() bool { _, ok := p.screen.playing(); return ok && p.scene().Deal.Open })
	p.Key(fyne.KeyReturn)
	p.await("a bot stands in", func() bool { moveOn(t, owner); return p.Dialog() != nil })

	settings.Patience = 0
	require.NoError(t, owner.Configure(t.Context(), settings))
	p.Tap("I am back")
	p.await("the seat is Ann's again", func() bool { return !owner.State().Members[1].Away })

	require.NoError(t, owner.Remove(t.Context(), owner.State().Members[1].ID))
	p.awaitWords("You are no longer at the table")
}

func TestAFullLobbyFitsInEveryLanguage(t *testing.T) {
	for _, language := range append(lang.BuiltIn().All(), lang.Pseudo()) {
		world := kittest.New(t)
		world.SetLanguage(language)
		p := networked(t, world)
		link := p.host()
		names := []string{"Ann", "Wilhelmina Montgomery Jr", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"}
		check := func() {
			if assert.Empty(t, kittest.Clipped(kittest.Front(p.Window.Canvas())), language.Tag()); language == lang.Pseudo() {
				p.AssertTranslated(append(names, string(link.Code))...)
			}
		}
		p.Clock.Advance(time.Minute)
		check()
		p.click("8")
		first := phone(t, link, names[1])
		p.await("there are eight seats", func() bool { return first.State().Settings.Players == len(names) })
		for _, name := range names[2:] {
			phone(t, link, name)
		}
		p.awaitWords("Gus")
		check()
		p.Key(fyne.KeyT)
		check()
		p.Key(fyne.KeyEscape)
		p.Key(fyne.KeyD)
		p.await("the game is dealt", func() bool { _, ok := p.screen.playing(); return ok })
		p.screen.Host()
		check()
		p.click(p.say("online.new-device"))
		check()
	}
}
