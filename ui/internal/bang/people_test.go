package bang

import (
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/game/bang/match"
	"saloon/game/bang/roles"
	"saloon/ui/internal/kit"
)

var people = []string{"Ann", "Bo", "Cal", "Dee", "Eve", "Flo", "Gus", "Hal"}

// seatPeople gives the first chairs to named people.
func seatPeople(count int) func([]bang.Chair) {
	return func(chairs []bang.Chair) {
		for i := range count {
			chairs[i].Driver, chairs[i].Name = bang.Person, people[i]
		}
	}
}

// together is a table of that many people, with easy bots in any other seats.
func together(count, players int, seed uint64) host.Options {
	chosen := host.Options{Players: players, Name: people[0], Seed: seed}
	for i := range count - 1 {
		chosen.Others[i] = host.Other{Person: true, Name: people[i+1]}
	}
	return chosen
}

// hold keeps the mouse down on a button for a moment, and returns what lets it go.
func (p *player) hold(label string) (release func()) {
	p.t.Helper()
	button, ok := p.find(label).(*kit.Button)
	require.True(p.t, ok, "no button says %q", label)
	button.MouseDown(nil)
	p.wait()
	return func() { button.MouseUp(nil) }
}

// requireNoSecret checks that a shared screen shows only what an onlooker may know, and no help.
func requireNoSecret(t *testing.T, p *player) {
	t.Helper()
	scene := p.scene()
	require.Equal(t, bang.NoSeat, scene.View.Seat)
	require.Equal(t, roles.Secret, scene.Deal.Role)
	require.Zero(t, scene.Help.Odds)
	require.Zero(t, scene.Choice, "nothing is suggested")
	require.Nil(t, p.find("Hint"))
	require.Nil(t, p.find("Role odds"))
}

func TestWholeGamesWithSeveralPeopleByTaps(t *testing.T) {
	for _, c := range []struct{ people, players int }{{2, 5}, {3, 3}, {8, 8}} {
		t.Run(fmt.Sprint(c.people, " people"), func(t *testing.T) {
			p := sitDown(t, kit.Launch{Speed: kit.Instant})
			p.screen.deal(together(c.people, c.players, 6))
			p.wait()
			requireTidy(t, p)
			p.click("Start the game")
			p.wait()

			asked := bang.Seats(0)
			p.playOut(1, func() {
				view := p.scene().View
				if asked.Has(view.Asked) && p.now().Step%10 != 0 { // the checks are slower than the game
					return
				}
				asked = asked.With(view.Asked)
				requireNoSecret(t, p)
				requireTidy(t, p)
				require.Contains(t, p.Words(), p.words().WhoseChoice(&view))
			})
			requireTidy(t, p)
			saved := p.saved()
			assert.Equal(t, c.people, asked.Len(), "everybody had a choice")
			assert.Equal(t, match.People(saved.Game().Setup()), asked)
			assert.True(t, saved.Over())
			assert.Equal(t, 1, saved.Game().RecordVersion())
			assert.Zero(t, saved.Hints())
		})
	}
}

func TestNewGameSeatsNamedPeopleAndPlayAgainKeepsThem(t *testing.T) {
	p := sitDown(t, kit.Launch{Speed: kit.Instant})
	p.wait()
	p.choose("other 1", "A person")
	p.nameBoxes()[1].SetText("Bo")
	p.click("Deal me in")
	p.wait()
	names := func() (all []string) {
		for _, occupant := range p.now().Occupants {
			if occupant.Name != "" {
				all = append(all, occupant.Name)
			}
		}
		return all
	}
	assert.ElementsMatch(t, []string{"Player 1", "Bo"}, names())

	first := p.game()
	assert.NotEmpty(t, p.screen.ResignWarning())
	p.screen.Resign()
	p.Clock.Advance(2 * time.Second)
	assert.Contains(t, p.Words(), "Game given up")
	p.Key(fyne.KeyN)
	assert.NotSame(t, first, p.game())
	assert.ElementsMatch(t, []string{"Player 1", "Bo"}, names())

	again := sitDownIn(t, p.World, kit.Launch{Speed: kit.Instant})
	again.screen.NewGame()
	again.Key(fyne.KeyReturn)
	assert.Equal(t, 2, again.now().Mine.Len(), "one key starts the last set-up")
}

func TestARoleShowsOnlyWhileItsKeyOrButtonIsHeld(t *testing.T) {
	p := set(t, kit.Instant, seatPeople(3), "roll 1 1 B G G")
	deputy, outlaw := english.Goal(roles.Deputy, 5), english.Goal(roles.Outlaw, 5)
	p.Key(fyne.KeyR)
	p.KeyUp(fyne.KeyR)
	p.wait()
	assert.NotContains(t, p.Words(), deputy, "a slip of the finger shows nothing")

	for name, hold := range map[string]func() (release func()){
		"key":    func() func() { p.Key(fyne.KeyR); p.wait(); return func() { p.KeyUp(fyne.KeyR) } },
		"button": func() func() { return p.hold("Hold to see your role") },
		"window": func() func() {
			p.Key(fyne.KeyR)
			p.wait()
			return func() { p.SetMinimised(true); p.SetMinimised(false) }
		},
	} {
		release := hold()
		assert.Contains(t, p.Words(), deputy, name)
		requireTidy(t, p)
		release()
		assert.NotContains(t, p.Words(), deputy, name)
	}

	p.click("Somebody else looks")
	release := p.hold("Cal")
	assert.Contains(t, p.Words(), outlaw)
	assert.NotContains(t, p.Words(), deputy)
	release()
	p.Key(fyne.Key1)
	p.wait()
	assert.Contains(t, p.Words(), deputy)
	p.KeyUp(fyne.Key1)
	p.Key(fyne.KeyReturn)
	requireNoSecret(t, p)
	assert.EqualValues(t, 1, p.now().Step)
}

func TestOnlyATableWithSecretsIsToldToLookAway(t *testing.T) {
	for players, secret := range map[int]bool{3: false, 4: true} {
		p := sitDown(t, kit.Launch{Speed: kit.Instant})
		p.screen.deal(together(3, players, 1))
		p.wait()
		assert.Equal(t, secret, strings.Contains(p.Words(), "look away"), players)
		requireTidy(t, p)
	}
}

func TestANumberInANameIsThatPersonsKey(t *testing.T) {
	names := []string{"Player 3", "Zoe", "Player 1", "Agent 73", "Mario 3"}
	p := set(t, kit.Instant, func(chairs []bang.Chair) {
		for i, name := range names {
			chairs[i].Driver, chairs[i].Name = bang.Person, name
		}
	}, "roll 1 1 B G G")
	p.Key(fyne.KeyE)
	for key, name := range map[fyne.KeyName]string{"1": "Player 1", "2": "Zoe", "3": "Player 3", "4": "Agent 73", "5": "Mario 3"} {
		p.Key(key)
		p.wait()
		assert.Equal(t, name, names[p.scene().Deal.Seat])
		p.KeyUp(key)
	}
}

func TestDealingTheRolesAgainChangesNoPixelOfASharedScreen(t *testing.T) {
	film := func(deal ...roles.Role) (frames []image.Image) {
		p := resumed(t, kit.Instant, func(chairs []bang.Chair) {
			seatPeople(len(chairs))(chairs)
			for i, role := range deal {
				chairs[i].Role = role
			}
		}, "")
		photograph := func() {
			p.wait()
			frames = append(frames, p.Window.Canvas().Capture())
		}
		photograph()
		p.hold("Ann")()
		photograph()
		p.Key(fyne.KeyReturn)
		random := rand.New(rand.NewPCG(1, 0))
		for move := range 24 {
			p.wait()
			view := p.scene().View
			legal := view.Legal()
			if p.make(legal[random.IntN(len(legal))]); move%4 == 0 {
				p.Key(fyne.KeyH, fyne.KeyRight)
				photograph()
			}
		}
		p.click("role 2")
		photograph()
		return frames
	}
	first := film(roles.Deputy, roles.Sheriff, roles.Outlaw, roles.Outlaw, roles.Renegade)
	second := film(roles.Outlaw, roles.Sheriff, roles.Renegade, roles.Deputy, roles.Outlaw)
	require.Len(t, second, len(first))
	for i := range first {
		require.True(t, reflect.DeepEqual(first[i], second[i]), "frame %d differs", i)
	}
	assert.False(t, reflect.DeepEqual(first[2], first[3]), "the photographs do follow the game")
}

func TestASharedScreenGivesNoWarningAndEnterMakesNoChoice(t *testing.T) {
	p := set(t, kit.Instant, func(chairs []bang.Chair) {
		seatPeople(3)(chairs)
		chairs[1].Wounds = 9
	}, "roll G G G D D")
	p.Key(fyne.KeyReturn)
	p.wait()
	assert.EqualValues(t, 1, p.now().Step)
	assert.Contains(t, p.Words(), "Choose first")

	p.Key(fyne.KeyS)
	p.wait()
	assert.Nil(t, p.Dialog(), "a warning would tell everybody that Ann is the Deputy")
	assert.True(t, p.over())
}

func TestUndoOnASharedScreenTakesBackOnlyYourOwnChoice(t *testing.T) {
	p := set(t, kit.Instant, seatPeople(2), "roll 1 B D D G, stay")
	p.make(bang.Shoot(4))
	p.click("Undo")
	p.wait()
	assert.Equal(t, bang.AskShoot, p.scene().View.Ask)

	p.make(bang.Shoot(4))
	p.make(bang.Heal(0))
	require.Equal(t, bang.Seat(1), p.scene().View.Asked)
	step := p.now().Step
	p.Key(fyne.KeyU)
	assert.Equal(t, step, p.now().Step, "Bo cannot take back Ann's Beer")

	again := p.restart()
	assert.Equal(t, p.shown(), again.shown())
	requireNoSecret(t, again)
}

func TestEachOfSeveralPeopleCanBeReviewed(t *testing.T) {
	p := set(t, kit.Instant, seatPeople(2), "roll 1 B D D G, stay, shoot 4, heal 0, roll 1 1 D D G, stay")
	p.screen.Resign()
	p.wait()
	for _, seat := range []bang.Seat{1, 0} {
		p.Key(fyne.KeyR)
		p.Tap(people[seat])
		p.wait()
		assert.Equal(t, seat, p.screen.review.Replay().Seat())
		p.Key(fyne.KeyEscape)
		p.wait()
	}
}
