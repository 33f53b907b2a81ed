// Package playing runs one game of BANG! on the table: it keeps the bots going, puts each question to
// the person, and passes their answers on.
package playing

import (
	"time"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/host"
	"saloon/game/bang/lesson"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/kit/sound"
	"saloon/ui/internal/text/bangtext"
)

// undoMoment is how long the next throw waits, at normal speed, for a last click to be taken back.
const undoMoment = 1100 * time.Millisecond

// phase is what a game is waiting for.
type phase uint8

const (
	// showing waits for the animator and the thought.
	showing phase = iota
	// lingering gives the person a moment to undo.
	lingering
	// asking waits for the person.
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
	host     *host.Host
	lesson   *lesson.Lesson
	animator *table.Animator

	phase phase
	// task is the thought, wait or weighing under way. There is never more than one.
	task    kit.Cancel
	thought *thought
	choice  choice
	// suspicion is the odds last shown. They stand until the next thought is done.
	suspicion [bang.MaxSeats]ai.Odds

	entered, active, paused bool
	// lingered says that the moment to undo has been given, and undone
	// that the person has just come back to this question.
	lingered, undone              bool
	enteredAt, lastClick, endedAt time.Time
}

// New returns a game that shows nothing until [Game.Enter].
func New(config Config, game *host.Host) *Game {
	g := &Game{Config: config, host: game}
	g.animator = table.NewAnimator(config.Env, config.Table, g.proceed)
	g.animator.Tempo = table.TempoOf(config.Speed)
	return g
}

// NewLesson returns the lesson as a game.
func NewLesson(config Config) *Game {
	taught := lesson.New()
	g := New(config, taught.Host())
	g.lesson = taught
	return g
}

// Host returns the game that is being played.
func (g *Game) Host() *host.Host { return g.host }

// IsLesson reports whether this is the lesson.
func (g *Game) IsLesson() bool { return g.lesson != nil }

// Enter takes over the table, and shows the game as it stands.
func (g *Game) Enter() {
	now := g.Env.Scheduler.Now()
	g.enteredAt, g.lastClick, g.phase = now, now, showing
	g.animator.Jump(g.host.View(), g.host.Name(), g.host.Events())
	if g.host.Resigned() {
		g.Table.Log.Add(table.Line{Words: bangtext.Resigned, Weight: table.Final})
	}
	g.think()
	g.catchUp()
	if g.host.Step() == 0 && !g.entered && g.lesson == nil && !g.host.Over() {
		g.animator.Introduce()
	}
	g.entered = true
	g.show(nil)
}

// Exit gives the table up. The game stays as it is until the next [Game.Enter].
func (g *Game) Exit() {
	g.task.Stop()
	g.animator.Stop()
	g.active, g.thought = false, nil
}

// SetActive lets the game go on, or makes it wait.
func (g *Game) SetActive(active bool) {
	g.active = active
	g.applyHold()
}

// Resign gives the game up.
func (g *Game) Resign() {
	g.host.Resign()
	g.paused = false
	g.Enter()
	g.applyHold()
}

// Undo takes back the person's last choice, or says why it cannot.
func (g *Game) Undo() {
	if err := g.host.Undo(); err != nil {
		g.refuse(bang.Move{}, err)
		return
	}
	g.Env.Sound.Play(sound.Click)
	g.Enter()
	g.undone = true
}

func (g *Game) held() bool { return g.paused || !g.active }

func (g *Game) applyHold() {
	if g.held() && g.phase == lingering {
		// The moment starts afresh when the person is back.
		g.task.Stop()
		g.phase = showing
	}
	g.animator.Hold(g.held())
	g.proceed()
	g.showChoices()
}

// changed follows any change to the game.
func (g *Game) changed(events []bang.Event) {
	g.think()
	g.show(events)
}

func (g *Game) show(events []bang.Event) {
	g.phase, g.choice, g.lingered, g.undone = showing, choice{}, false, false
	g.animator.Play(events)
	g.showChoices()
}

// proceed takes the next step, if all that it waits for is there.
func (g *Game) proceed() {
	if g.phase != showing || g.thought == nil || g.animator.Busy() {
		return
	}
	g.catchUp()
	move, automatic := g.automatic()
	switch {
	case g.host.Over():
		g.end()
	case g.host.PersonsMove() && !automatic:
		g.ask()
	case g.held():
	case automatic:
		g.play(move)
	case g.host.CanUndo() && !g.lingered && g.animator.Tempo.Others > 0:
		g.linger()
	default:
		g.botsMove()
	}
	g.showChoices()
}

// automatic returns the person's move if there is nothing to ask. They do throw their own first
// dice, which gives them time to look at the table.
func (g *Game) automatic() (bang.Move, bool) {
	view := g.host.View()
	if g.host.PersonsMove() && view.Ask == bang.AskPedro && !g.undone && options.PedroAlways.Get(g.Env.Settings) {
		return bang.Discard(view.Seat), true
	}
	move, forced := g.host.Forced()
	return move, forced && !firstThrow(&view)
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

func (g *Game) botsMove() {
	err := g.thought.err
	var events []bang.Event
	if err == nil {
		events, err = g.host.Accept(g.thought.decision)
	}
	if err != nil {
		g.setPaused(true)
		g.Env.Tell("A bot could not move", err.Error())
	}
	g.changed(events)
}

// play makes a move for the person.
func (g *Game) play(move bang.Move) {
	events, err := g.host.Play(g.host.Step(), move)
	if err != nil {
		g.refuse(move, err)
		return
	}
	g.paused = false
	g.animator.Hold(g.held())
	g.Table.Scene.Change(func(s *table.Scene) { s.Prompt = "" })
	g.changed(events)
}

func (g *Game) end() {
	if g.phase = ended; !g.endedAt.IsZero() {
		return // the person has only come back from the review
	}
	g.endedAt = g.Env.Scheduler.Now()
	switch view := g.host.View(); {
	case view.Outcome.Winners.Has(view.Seat):
		g.Env.Sound.Play(sound.Win)
	case view.Outcome.Reason == bang.AllFell:
		g.Env.Sound.Play(sound.Tie)
	default:
		g.Env.Sound.Play(sound.Lose)
	}
}
