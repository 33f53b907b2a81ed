package lesson_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/lesson"
	"saloon/game/bang/roles"
)

// follow plays the lesson to its end, and calls asked before each move of the player's.
func follow(t *testing.T, l *lesson.Lesson, asked func(wanted bang.Move)) {
	t.Helper()
	for h := l.Host(); !h.Over(); {
		_, err := h.PlayBots(t.Context())
		require.NoError(t, err)
		if h.Over() {
			return
		}
		wanted, ok := h.Adviser().Default()
		require.True(t, ok)
		asked(wanted)
		_, err = h.Play(h.Step(), wanted)
		require.NoError(t, err)
	}
}

func TestLessonEndsInThePlayersWin(t *testing.T) {
	l := lesson.New()
	var beats []lesson.Beat
	follow(t, l, func(bang.Move) { beats = append(beats, l.Beat()) })

	view := l.Host().View()
	assert.Equal(t, bang.TownCleared, view.Outcome.Reason)
	assert.True(t, view.Outcome.Winners.Has(view.Seat))
	assert.True(t, l.Host().Practice())
	assert.True(t, slices.IsSorted(beats))
	assert.NotContains(t, beats, lesson.WatchRoles)
	assert.NotContains(t, beats, lesson.WatchRenegade)
	beat, of := l.Progress()
	assert.Equal(t, of, beat)
	assert.Len(t, slices.Compact(beats), of-3, "the player moves in every beat but two and the end")
}

func TestPlayerMeetsEveryRuleAtFirstHand(t *testing.T) {
	l := lesson.New()
	follow(t, l, func(bang.Move) {})
	you, events := l.Host().Seat(), l.Host().Events()

	for _, want := range []bang.Event{
		bang.ArrowTaken{Seat: you, Cause: bang.ByDice, Held: 1, Pile: 4},
		bang.Attacked{Roller: you},
		bang.Exploded{Roller: you},
		bang.Aimed{Roller: you, Target: 3, Shot: bang.Shot{Face: dice.One, Hits: 1}},
		bang.Aimed{Roller: you, Target: 0, Shot: bang.Shot{Face: dice.Two, Hits: 1}},
		bang.Healed{Seat: you, Roller: you, Cause: bang.ByBeer, Gained: 1, Life: 10},
		bang.Fired{Roller: you, Cause: bang.ByGatling, Hits: bang.Points{1, 1, 0, 0, 1}},
		bang.ArrowsReturned{Seat: you, Cause: bang.ByGatling, Count: 2, Pile: 9},
	} {
		assert.Contains(t, events, want)
	}
}

func TestNoWrongMoveDerailsIt(t *testing.T) {
	l := lesson.New()
	h := l.Host()
	follow(t, l, func(wanted bang.Move) {
		view, step := h.View(), h.Step()
		for _, move := range view.Legal() {
			if move != wanted {
				_, err := h.Play(step, move)
				require.ErrorIs(t, err, host.ErrOffScript)
			}
		}
		require.ErrorIs(t, h.Undo(), host.ErrNoUndo)
		_, forced := h.Forced()
		assert.Equal(t, wanted == bang.Roll(), forced, "only a throw is made for the player")
		assert.Equal(t, view, h.View())
	})
}

func TestTheOddsAgreeWithTheLesson(t *testing.T) {
	l := lesson.New()
	h := l.Host()
	for !h.Over() {
		adviser, view := h.Adviser(), h.View()
		if l.Beat() >= lesson.PileRunsLow {
			for seat, role := range map[bang.Seat]roles.Role{0: roles.Outlaw, 1: roles.Deputy, 4: roles.Renegade} {
				assert.Greater(t, adviser.Suspicion()[seat][role], 0.5, "seat %d at beat %d", seat, l.Beat())
			}
		}
		move, _ := adviser.Default()
		switch {
		case l.Beat() == lesson.PileRunsLow:
			assert.InDelta(t, 0.20, adviser.Odds(view.Throwing).Attack, 0.005)
		case l.Beat() == lesson.ChasingGatling && view.Ask == bang.AskKeep:
			assert.InDelta(t, 0.31, adviser.Odds(move.Dice()).Gatling, 0.005)
		}
		var err error
		if h.PersonsMove() {
			_, err = h.Play(h.Step(), move)
		} else {
			decision, _ := h.Think().Run(t.Context())
			_, err = h.Accept(decision)
		}
		require.NoError(t, err)
	}
}
