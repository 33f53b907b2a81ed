package room

import (
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/ai"
)

// memoryDisk lets these tests run on a clock of their own.
type memoryDisk struct {
	mu    sync.Mutex
	lines map[string][]string
	full  bool
}

func (d *memoryDisk) with(do func()) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.full {
		return errors.New("no space left")
	}
	do()
	return nil
}

func (d *memoryDisk) Keys() []string            { return slices.Collect(maps.Keys(d.lines)) }
func (d *memoryDisk) Lines(key string) []string { return d.lines[key] }
func (d *memoryDisk) Delete(key string) error   { return d.with(func() { delete(d.lines, key) }) }
func (d *memoryDisk) Put(key, line string) error {
	return d.with(func() { d.lines[key] = []string{line} })
}

func (d *memoryDisk) Add(key, line string) error {
	return d.with(func() { d.lines[key] = append(d.lines[key], line) })
}

// night is a table whose people are all connected.
type night struct {
	*Room
	t       *testing.T
	disk    *memoryDisk
	tokens  []Token
	screens []*Viewer
}

func atTable(t *testing.T, people int, settings Settings, test func(*testing.T, *night)) {
	synctest.Test(t, func(t *testing.T) {
		n := &night{t: t, disk: &memoryDisk{lines: map[string][]string{}}}
		hall := OpenHall(n.disk, slog.New(slog.DiscardHandler), []string{"Dusty"})
		defer hall.Close()
		for i := range people {
			var token Token
			var err error
			if arrival := (Arrival{Name: "P" + strconv.Itoa(i)}); i == 0 {
				n.Room, token, err = hall.Create(arrival, settings)
			} else {
				token, err = n.Join(arrival)
			}
			require.NoError(t, err)
			n.tokens, n.screens = append(n.tokens, token), append(n.screens, n.connect(token))
		}
		test(t, n)
	})
}

func (n *night) connect(token Token) *Viewer {
	viewer, err := n.Watch(token, true)
	require.NoError(n.t, err)
	return viewer
}

// after lets time pass, and returns what an onlooker then sees.
func (n *night) after(wait time.Duration) State {
	time.Sleep(wait)
	synctest.Wait()
	viewer := n.connect("")
	defer viewer.Close()
	state, err := viewer.State()
	require.NoError(n.t, err)
	return state
}

func asked(state State) int {
	return slices.IndexFunc(state.Members, func(m Member) bool { return m.Seat == state.Match.View.Asked })
}

func (n *night) move() error {
	state := n.after(0)
	return n.Play(n.tokens[asked(state)], state.Step, state.Match.View.Legal()[0].String())
}

func three(pace Pace, patience time.Duration) Settings {
	return Settings{Players: 3, Level: ai.Easy, Pace: pace, Patience: patience}
}

func TestABotStandsInUntilThePlayersNextMove(t *testing.T) {
	atTable(t, 3, three(Normal, time.Minute), func(t *testing.T, n *night) {
		require.NoError(t, n.Start(n.tokens[0]))
		first := n.after(59 * time.Second)
		slow := asked(first)
		assert.False(t, first.Members[slow].Away)

		stoodIn := n.after(time.Second)
		assert.True(t, stoodIn.Members[slow].Away)
		assert.True(t, stoodIn.Match.Occupants[first.Match.View.Asked].Away)
		assert.Greater(t, stoodIn.Step, first.Step)

		for asked(n.after(0)) != slow {
			require.NoError(t, n.move())
		}
		require.NoError(t, n.move())
		back := n.after(0)
		assert.False(t, back.Members[slow].Away)
		assert.Equal(t, CameBack, back.Messages[len(back.Messages)-1].Kind)
		assert.Equal(t, back.Step, n.after(59*time.Second).Step)
	})
}

func TestWithNoPatienceSetNoBotStandsIn(t *testing.T) {
	atTable(t, 3, three(Instant, 0), func(t *testing.T, n *night) {
		require.NoError(t, n.Start(n.tokens[0]))
		assert.Equal(t, n.after(0).Step, n.after(24*time.Hour).Step)
	})
}

func TestWhenAllHaveLeftTheTableWaits(t *testing.T) {
	atTable(t, 3, three(Instant, time.Second), func(t *testing.T, n *night) {
		require.NoError(t, n.Start(n.tokens[0]))
		for _, screen := range n.screens {
			screen.Close()
		}
		waiting := n.after(time.Hour)
		assert.Empty(t, waiting.Match.Moves)

		n.connect(n.tokens[(asked(waiting)+1)%3])
		assert.NotEmpty(t, n.after(time.Second).Match.Moves)
	})
}

func TestComingBackToAWaitingTableGivesTheFullTimeToMove(t *testing.T) {
	atTable(t, 3, three(Instant, time.Minute), func(t *testing.T, n *night) {
		require.NoError(t, n.Start(n.tokens[0]))
		for _, screen := range n.screens {
			screen.Close()
		}
		n.after(time.Hour)
		for _, token := range n.tokens {
			n.connect(token)
		}
		assert.Empty(t, n.after(59*time.Second).Match.Moves)
	})
}

func TestTheNextPlayerTakesOverFromAnOwnerWhoGoes(t *testing.T) {
	atTable(t, 3, three(Normal, time.Minute), func(t *testing.T, n *night) {
		n.screens[0].Close()
		assert.True(t, n.after(59 * time.Second).Members[0].Owner)
		assert.True(t, n.after(time.Second).Members[1].Owner)
		require.ErrorIs(t, n.Start(n.tokens[0]), ErrNotOwner)

		require.NoError(t, n.Leave(n.tokens[1]))
		require.NoError(t, n.Start(n.tokens[2]))
	})
}

func TestABotPlaysOutTheSeatOfSomebodyRemoved(t *testing.T) {
	atTable(t, 2, three(Instant, 0), func(t *testing.T, n *night) {
		require.NoError(t, n.Start(n.tokens[0]))
		require.NoError(t, n.Remove(n.tokens[0], 2))
		_, err := n.screens[1].State()
		require.ErrorIs(t, err, ErrToken)
		for n.after(0).Phase == Playing {
			require.NoError(t, n.move())
		}
		assert.Len(t, n.after(0).Members, 1)
	})
}

func TestBotsWaitForTheDealToBeReadAndThenTakeTheirTime(t *testing.T) {
	settings := Settings{Players: 8, Level: ai.Easy, Pace: Normal}
	for botFirst := false; !botFirst; {
		atTable(t, 1, settings, func(t *testing.T, n *night) {
			require.NoError(t, n.Start(n.tokens[0]))
			reading := n.after(dealPause - time.Second)
			assert.True(t, reading.Dealing)
			assert.Empty(t, reading.Match.Moves)
			if botFirst = asked(reading) < 0; botFirst {
				require.NoError(t, n.Ready(n.tokens[0]))
				assert.Len(t, n.after(movePause-time.Millisecond).Match.Moves, 1)
				assert.Greater(t, len(n.after(shockPause).Match.Moves), 1)
			}
		})
	}
}

func TestAChangeThatCannotBeSavedNeverHappened(t *testing.T) {
	atTable(t, 3, three(Instant, 0), func(t *testing.T, n *night) {
		require.NoError(t, n.Start(n.tokens[0]))
		require.NoError(t, n.move())
		before := n.after(0)
		n.disk.full = true
		require.ErrorIs(t, n.move(), ErrNotSaved)
		require.ErrorIs(t, n.Say(n.tokens[0], "hello"), ErrNotSaved)
		after := n.after(0)
		assert.Equal(t, before.Match.Moves, after.Match.Moves)
		assert.Equal(t, before.Messages, after.Messages)

		n.disk.full = false
		require.NoError(t, n.move())
	})
}

func TestATVSeesNoSecretAndNobodyPassesForABot(t *testing.T) {
	atTable(t, 2, Settings{Players: 4, Level: ai.Easy, Pace: Instant}, func(t *testing.T, n *night) {
		_, err := n.Join(Arrival{Name: "dusty"})
		require.NoError(t, err)
		require.NoError(t, n.SetWatching(n.tokens[0], true))
		require.NoError(t, n.Configure(n.tokens[0], func(s *Settings) error { s.Players = 6; return nil }))
		require.NoError(t, n.Start(n.tokens[0]))
		seen := n.after(0)
		tv, err := n.screens[0].State()
		require.NoError(t, err)
		assert.Equal(t, seen.Match.View, tv.Match.View)
		assert.Equal(t, bang.NoSeat, tv.Match.View.Seat)
		assert.Equal(t, 6, tv.Match.View.Size())
		assert.Equal(t, "dusty 2", tv.Members[2].Name)
	})
}

func TestOnlyAbandonedTablesAreClearedAway(t *testing.T) {
	atTable(t, 1, DefaultSettings(), func(t *testing.T, n *night) {
		n.hall.Sweep(time.Now().Add(tableLife))
		assert.Len(t, n.hall.Rooms(), 1, "somebody is connected")
		n.screens[0].Close()
		n.hall.Sweep(time.Now().Add(lobbyLife))
		assert.Len(t, n.hall.Rooms(), 1)
		n.hall.Sweep(time.Now().Add(lobbyLife + time.Second))
		assert.Empty(t, n.hall.Rooms())
		assert.Empty(t, n.disk.Keys())
	})
}

func TestOnlookersCannotCrowdOutPlayers(t *testing.T) {
	atTable(t, 1, DefaultSettings(), func(t *testing.T, n *night) {
		for range mostOnlookers {
			n.connect("")
		}
		_, err := n.Watch("", false)
		require.ErrorIs(t, err, ErrTooManyOpen)
		n.connect(n.tokens[0])
	})
}
