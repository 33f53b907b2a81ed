// Package playing runs one game of BANG! on the table: it waits for the other players, puts each
// question to the people at this screen, and passes their answers on. It plays only through a
// [match.Table], so a game across the network is played in just the same way.
//
// After every change the animator shows the new events, and then [Game.proceed] takes the next step.
package playing

import (
	"slices"
	"time"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/game/bang/lesson"
	"saloon/game/bang/match"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
)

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
	g.choice.complaint = "" // it is in the old language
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
