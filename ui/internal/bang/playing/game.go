// Package playing runs one game of BANG! on the table: it waits for the other players, puts each
// question to the people at this screen, and passes their answers on. It plays only through a
// [match.Table], so a game across the network is played in just the same way.
//
// After every change the animator shows the new events, and then [Game.proceed] takes the next step.
package playing

import (
	"context"
	"errors"
	"slices"
	"time"

	"saloon/game/bang"
	"saloon/game/bang/dice"
	"saloon/game/bang/host"
	"saloon/game/bang/lesson"
	"saloon/game/bang/match"
	"saloon/game/play"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
)

// undoMoment is how long the next throw waits, at normal speed, for a last click to be taken back.
const undoMoment = 1100 * time.Millisecond

// phase is what a game is waiting for.
type phase uint8

const (
	// showing waits for the animator.
	showing phase = iota
	// explaining waits for a tip to be read.
	explaining
	// lingering gives the person a moment to undo.
	lingering
	// waiting is for another player to move.
	waiting
	// asking waits for a person at this screen.
	asking
	// weighing has the coach look at the person's move before it is made.
	weighing
	ended
)

// Config is what a game needs from the screen around it.
type Config struct {
	Env   kit.Env
	Table *table.Page
	Speed kit.Speed
	// OnSpeed hears that the person changed the speed.
	OnSpeed func(kit.Speed)
	// Leave takes the commands that lead away from this game.
	Leave func(table.Command)
}

// Game is one game, or the lesson, being played.
type Game struct {
	Config
	game match.Table
	// local is the same game if it is run here, with all that only such a game can do. Otherwise remote is set.
	local  *host.Local
	remote *Remote
	lesson *lesson.Lesson

	// now is the latest snapshot taken. The table may still be showing the events that led to it.
	now      match.Snapshot
	animator *table.Animator
	phase    phase
	// task is a hint, a weighing or the moment to undo. watch is the wait for another player, and
	// suggesting the search for a move to suggest.
	task, watch, suggesting kit.Cancel

	choice   choice
	coach    coaching
	roles    roleCard
	tips     tips
	messages []present.Message
	// ownAnswers is the standing answers of a shared screen.
	ownAnswers options.ForOneGame

	entered, active, paused bool
	// lingered says that the moment to undo has been given, and undone
	// that the person has just come back to this question.
	lingered, undone              bool
	enteredAt, lastClick, endedAt time.Time
}

func newGame(config Config, game match.Table) *Game {
	g := &Game{game: game, now: game.Snapshot(), ownAnswers: options.ForOneGame{}}
	g.tips.read = len(g.now.Events) - 1
	g.MoveTo(config)
	return g
}

// New returns a game that is run at this screen. It shows nothing until [Game.Enter].
func New(config Config, local *host.Local) *Game {
	g := newGame(config, local)
	g.local = local
	if g.now.Step == 0 && !g.now.Scripted {
		g.roles.deal(&g.now)
	}
	return g
}

// Resume is [New] for a saved game that has had that many hints. Help that lasts, such as the
// suggested move, is not counted again.
func Resume(config Config, local *host.Local, hints int) *Game {
	g := New(config, local)
	g.coach = coaching{suggested: hints > 0, showedOdds: hints > 0}
	return g
}

// NewLesson returns the lesson as a game.
func NewLesson(config Config) *Game {
	taught := lesson.New()
	g := New(config, taught.Host().Local())
	g.lesson = taught
	return g
}

// MoveTo has a game that is not on any table go on at another screen, as when the language changes.
func (g *Game) MoveTo(config Config) {
	g.Config, g.animator = config, table.NewAnimator(config.Env, config.Table, g.proceed)
	g.animator.Tempo = table.TempoOf(config.Speed)
}

// Snapshot returns the game as it stands, which may be ahead of what the table shows.
func (g *Game) Snapshot() *match.Snapshot {
	now := g.game.Snapshot()
	return &now
}

// IsLesson reports whether this is the lesson.
func (g *Game) IsLesson() bool { return g.lesson != nil }

// CanResign reports whether the game can be given up at this screen.
func (g *Game) CanResign() bool { return g.local != nil && !g.IsLesson() && !g.Snapshot().Over() }

// Replay returns the game so far, or nil while a remote table has no record to give.
func (g *Game) Replay() *host.Replay {
	switch {
	case g.local != nil:
		return g.local.Replay()
	case g.remote.Replay != nil:
		return g.remote.Replay()
	}
	return nil
}

// Standings returns the standing answers of the people at this screen.
func (g *Game) Standings() options.Standings {
	if g.now.Shared() {
		return g.ownAnswers
	}
	return options.Kept{Settings: g.Env.Settings}
}

// Enter takes over the table, and shows the game as it stands.
func (g *Game) Enter() {
	g.enteredAt, g.entered = g.Env.Scheduler.Now(), true
	g.lastClick = g.enteredAt
	g.jump(g.game.Snapshot())
}

// Exit gives the table up. A local game stays as it is until the next [Game.Enter].
func (g *Game) Exit() {
	g.stopWork()
	g.roles.hide()
	g.animator.Stop()
	g.active, g.entered = false, false
}

func (g *Game) stopWork() {
	g.task.Stop()
	g.watch.Stop()
	g.suggesting.Stop()
}

// SetActive lets the game go on, or makes it wait.
func (g *Game) SetActive(active bool) {
	if g.active = active; !active {
		g.roles.hide()
	}
	g.applyHold()
}

// Resign gives the game up.
func (g *Game) Resign() {
	if g.CanResign() {
		g.local.Resign()
		g.paused, g.roles = false, roleCard{}
		g.Enter()
		g.applyHold()
	}
}

// Undo takes back the last choice made at this screen, or says why it cannot.
func (g *Game) Undo() {
	if g.local == nil {
		g.complain(g.Env.Lang.Say("table-window.no-undo-online"))
		return
	}
	if err := g.local.Undo(); err != nil {
		g.refuse(bang.Move{}, err)
		return
	}
	g.Env.Sound.Play(sound.Click)
	g.undone = true
	g.Enter()
}

// held reports whether the game must stand still. A remote game does not wait behind a dialog.
func (g *Game) held() bool { return g.paused || g.roles.open || !g.active && g.local != nil }

func (g *Game) applyHold() {
	if g.held() && (g.phase == lingering || g.phase == waiting) {
		// Either starts afresh when the person is back.
		g.task.Stop()
		g.watch.Stop()
		g.phase = showing
	}
	g.animator.Hold(g.held())
	g.proceed()
	g.draw()
}

// mostBehind is how many events a remote table may get ahead before the screen skips to it.
const mostBehind = 80

// update follows whatever has changed since the last snapshot.
func (g *Game) update() {
	last, next := g.now, g.game.Snapshot()
	if !follows(&last, &next) || g.remote != nil && len(next.Events)-len(last.Events) > mostBehind {
		g.jump(next)
		return
	}
	g.take(next)
	g.drawTalk()
	g.animator.Play(next.Events[len(last.Events):])
	g.draw()
}

// jump shows a snapshot with no animation.
func (g *Game) jump(next match.Snapshot) {
	if g.remote != nil && !follows(&g.now, &next) {
		g.messages, g.endedAt, g.tips = nil, time.Time{}, tips{}
		g.roles.deal(&next)
	}
	g.tips.read = min(g.tips.read, len(next.Events))
	g.take(next)
	g.animator.Jump(g.heard())
	g.drawTalk()
	g.catchUp()
	g.animator.Hold(g.held())
	g.animator.Play(nil)
	g.draw()
}

// take makes a snapshot the latest. A question that still stands keeps the choice made so far.
func (g *Game) take(next match.Snapshot) {
	g.stopWork()
	if next.Step != g.now.Step || next.View != g.now.View || !next.MyMove() {
		g.choice, g.lingered = choice{}, false
	}
	g.now, g.phase = next, showing
	g.consult()
}

// follows reports whether next is the same game as last, with nothing taken back.
func follows(last, next *match.Snapshot) bool {
	sameCharacter := func(a, b bang.Player) bool { return a.Character == b.Character }
	return last.View.Seat == next.View.Seat && slices.EqualFunc(last.View.Players[:], next.View.Players[:], sameCharacter) &&
		len(last.Events) <= len(next.Events) && slices.Equal(last.Events, next.Events[:len(last.Events)])
}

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
