package playing

import (
	"context"
	"errors"
	"time"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/match"
	"saloon/game/play"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/kit/sound"
)

// undoMoment is how long the next throw waits, at normal speed, for a last click to be taken back.
const undoMoment = 1100 * time.Millisecond

// proceed takes the next step, if all that it waits for is there.
func (g *Game) proceed() {
	if !g.entered || g.phase != showing || g.animator.Busy() {
		return
	}
	g.catchUp()
	move, automatic := g.automatic()
	switch {
	case g.now.Over():
		g.end()
	case g.roles.open:
	case g.nextTip():
		g.phase = explaining
	case g.myMove() && !automatic:
		g.ask()
	case g.held():
	case automatic:
		g.play(move)
	case g.now.CanUndo && !g.lingered && g.animator.Tempo.Others > 0:
		g.linger()
	default:
		g.phase = waiting
		g.wait()
	}
	g.draw()
}

// myMove reports whether the next move must come from this screen. A remote table makes forced moves
// by itself, except for a turn's first throw.
func (g *Game) myMove() bool {
	_, forced := g.now.Forced()
	return g.now.MyMove() && (g.local != nil || !forced || firstThrow(&g.now.View))
}

func firstThrow(view *bang.View) bool { return view.Ask == bang.AskRoll && view.Dice == dice.Hand{} }

// automatic returns the person's move if there is nothing to ask. They do throw their own first
// dice, which gives them time to look at the table.
func (g *Game) automatic() (bang.Move, bool) {
	if !g.myMove() || g.now.Offline {
		return bang.Move{}, false
	}
	if move, ok := g.Standings().Get(g.now.View.Ask).Answer(&g.now.View.Table); ok && !g.undone {
		return move, true
	}
	move, forced := g.now.Forced()
	return move, forced && !startsTurn(&g.now)
}

// startsTurn reports whether the question is a turn's first throw, with no die chosen just before.
func startsTurn(now *match.Snapshot) bool {
	_, chosen := now.Events[len(now.Events)-1].(bang.DieChosen)
	return firstThrow(&now.View) && !chosen
}

func (g *Game) linger() {
	g.phase = lingering
	share := max(g.animator.Tempo.Others, 0.5)
	g.task = g.Env.Scheduler.After(time.Duration(share*float64(undoMoment)), g.stopLingering)
}

func (g *Game) stopLingering() {
	g.task.Stop()
	g.phase, g.lingered = showing, true
	g.proceed()
}

// wait follows the next change that somebody else makes. With nothing to animate, local bots play
// on until a person is asked.
func (g *Game) wait() {
	game, seen, rush := g.game, g.now.Version, g.local != nil && g.animator.Tempo == table.Tempo{}
	g.watch.Stop()
	g.watch = g.Env.Scheduler.Go(func(ctx context.Context) func() {
		err := game.Wait(ctx, seen)
		for more := err; rush && more == nil; {
			more = game.Wait(ctx, game.Snapshot().Version)
		}
		switch {
		case err == nil:
			return g.update
		case errors.Is(err, match.ErrIdle):
			return nil
		}
		return func() { g.stalled(err) }
	})
}

// listen keeps up with a remote table at times when a local one could not change.
func (g *Game) listen() {
	if g.remote != nil {
		g.wait()
	}
}

func (g *Game) stalled(err error) {
	if g.local != nil {
		g.setPaused(true)
	}
	g.Env.Tell(g.Env.Lang.Say("table-window.stalled"), err.Error())
}

// play makes a move for whoever is asked at this screen.
func (g *Game) play(move bang.Move) {
	if err := g.game.Play(g.now.Step, move); errors.Is(err, play.ErrStale) {
		g.update()
		return
	} else if err != nil {
		g.refuse(move, err)
		return
	}
	g.paused, g.undone = false, false
	g.animator.Hold(g.held())
	g.Table.Scene.Change(func(s *table.Scene) { s.Prompt = "" })
	g.update()
}

func (g *Game) end() {
	g.listen()
	if g.phase = ended; !g.endedAt.IsZero() {
		return // the person has only come back from the review
	}
	g.endedAt = g.Env.Scheduler.Now()
	switch outcome := g.now.View.Outcome; {
	case outcome.Reason == bang.AllFell:
		g.Env.Sound.Play(sound.Tie)
	case outcome.Winners&g.now.Mine != 0, g.now.Mine == 0:
		g.Env.Sound.Play(sound.Win)
	default:
		g.Env.Sound.Play(sound.Lose)
	}
}
