package table

import (
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/match"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/effects"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/kittest"
)

// nobody is an audience that never clicks.
type nobody struct{ Input }

func newGame(t testing.TB, seed uint64) *bang.Game {
	setup, err := bang.Shuffle(roles.MaxPlayers, seed)
	require.NoError(t, err)
	game, err := bang.NewGame(setup)
	require.NoError(t, err)
	return game
}

func newAnimator(t testing.TB, game *bang.Game) (*Animator, *kittest.World) {
	world := kittest.New(t)
	table := New(world.Env, nobody{})
	world.ShowObject(table.Object)
	s := NewAnimator(world.Env, table, func() {})
	s.Tempo = TempoOf(kit.Normal)
	s.Jump(match.Snapshot{View: game.View(0), Events: []bang.Event{bang.TurnBegan{Roller: game.Table().Roller}}})
	return s, world
}

// botsPlay has easy bots play a game out, and hands each move's events to show.
func botsPlay(t testing.TB, game *bang.Game, show func([]bang.Event)) {
	bot, memory := ai.New(ai.Easy), ai.Memory{}
	for !game.Over() {
		view := game.View(game.Table().Asked)
		move, events, err := game.Play(bot.Choose(&view, &memory, ai.KeyFor(1, game.Step())))
		require.NoError(t, err)
		memory.Observe(&view.Table, move)
		show(events)
	}
}

func TestEventsAloneBringTheSceneToWhereTheRulesAre(t *testing.T) {
	game := newGame(t, 1)
	s, world := newAnimator(t, game)
	botsPlay(t, game, func(events []bang.Event) {
		s.Play(events)
		require.True(t, world.Clock.Settle())
		shown, table := s.table.Scene.Get().View, game.Table()
		require.Equal(t, table.Players, shown.Players)
		require.Equal(t, table.Alive, shown.Alive)
		require.Equal(t, table.Pile, shown.Pile)
		require.Equal(t, table.Roller, shown.Roller)
		require.Equal(t, table.Dice, shown.Dice)
		require.Empty(t, kittest.Find[*kit.Picture](s.table.Effects.Object), "nothing is left in the air")
		require.Zero(t, s.table.Scene.Get().Airborne, "every die is back in its place")
	})
}

func TestEveryChangeMovesForUnderEightTenthsOfASecond(t *testing.T) {
	moved := map[string]bool{}
	for seed := range uint64(20) {
		game := newGame(t, seed)
		shown := game.View(0)
		botsPlay(t, game, func(events []bang.Event) {
			for len(events) > 0 {
				b := nextBeat(events, &shown)
				if b.then != nil {
					b.length += b.then.length
				}
				require.Less(t, b.length, 800*time.Millisecond)
				if b.effect != nil {
					moved[fmt.Sprintf("%T", events[0])] = true
				}
				for _, event := range b.events {
					present.Follow(&shown, event)
				}
				events = events[len(b.events):]
			}
		})
	}
	for _, event := range []bang.Event{bang.TurnBegan{}, bang.Thrown{}, bang.ArrowTaken{}, bang.ArrowsReturned{}, bang.Attacked{},
		bang.Exploded{}, bang.Aimed{}, bang.Fired{}, bang.Wounded{}, bang.Healed{}, bang.Eliminated{}, bang.Ended{}} {
		assert.Contains(t, moved, fmt.Sprintf("%T", event))
	}
}

func TestSkippingABeatStillShowsWhatItBrought(t *testing.T) {
	s, world := newAnimator(t, newGame(t, 1))
	hand := dice.Hand{dice.Beer, dice.Beer, dice.One, dice.Two, dice.Gatling}
	s.Play([]bang.Event{bang.Thrown{Dice: hand, Thrown: dice.All}})
	assert.Equal(t, dice.All, s.table.Scene.Get().Airborne)
	assert.Len(t, s.table.Log.Lines(), 1, "the log does not spoil the throw")

	assert.True(t, s.Skip())
	assert.Equal(t, hand, s.table.Scene.Get().View.Dice)
	assert.Len(t, kittest.Find[*kit.Picture](s.table.ring.middle.dice[0].face), 1, "the dice can be seen again")
	assert.False(t, s.Busy())
	assert.Zero(t, world.Clock.Pending())
	assert.False(t, s.Skip())
}

func TestEvenTheBusiestRoundKeepsToItsAllowance(t *testing.T) {
	view := newGame(t, 1).View(0)
	var r round
	r.begin(1, &view)
	assert.InDelta(t, 1, r.allow(time.Second), 0, "an ordinary beat is not hurried")
	spent := time.Second
	for range 500 {
		spent += time.Duration(r.allow(time.Second) * float64(time.Second))
	}
	assert.LessOrEqual(t, spent, (roles.MaxPlayers-1)*turnAllowance)
}

func TestSlowFramesDoNotStretchARound(t *testing.T) {
	const beats, length, overrun = 50, 100 * time.Millisecond, 40 * time.Millisecond
	var m timekeeper
	began := time.Unix(1000, 0)
	now := began
	for range beats {
		now = now.Add(time.Duration(m.allow(now, length)*float64(length)) + overrun)
	}
	assert.InDelta(t, (beats*length + overrun).Seconds(), now.Sub(began).Seconds(), 0.001)
	assert.InDelta(t, 1, m.allow(now.Add(time.Minute), length), 0, "a pause is not made up for")
}

// BenchmarkFrame times our own work for one frame of each of the busiest effects at a table of
// eight, and for the frame in which a beat lands and the table and the log are drawn again.
func BenchmarkFrame(b *testing.B) {
	game := newGame(b, 1)
	s, world := newAnimator(b, game)
	world.Window.Resize(fyne.NewSize(1366, 690))
	var wounds []bang.Wounded
	for seat := range game.Table().Seats().Each() {
		wounds = append(wounds, bang.Wounded{Seat: seat, Lost: 2, Life: 5})
	}
	for name, effect := range map[string]effects.Effect{
		"tumble":  effects.Tumble(dice.All, dice.Cup{}.Row(dice.Hand{dice.Beer, dice.Arrow, dice.One, dice.Two, dice.Gatling}, dice.None)),
		"attack":  effects.Attack(game.Table().Alive),
		"gatling": effects.Gatling(0, bang.Points{0, 1, 1, 1, 1, 1, 1, 1}),
		"drain":   effects.Drain(wounds),
	} {
		b.Run(name, func(b *testing.B) {
			for frame := 0; b.Loop(); frame++ {
				s.table.Effects.Draw(effect, float32(frame%40)/40)
			}
		})
	}
	b.Run("landing", func(b *testing.B) {
		for frame := 0; b.Loop(); frame++ {
			if frame%12 == 0 { // a turn has about that many events
				s.Jump(match.Snapshot{View: game.View(0), Events: []bang.Event{bang.TurnBegan{}}})
			}
			s.follow([]bang.Event{bang.Wounded{Seat: bang.Seat(frame % 7), Lost: 1, Life: int8(1 + frame%6)}})
		}
	})
}
