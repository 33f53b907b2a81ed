package review

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/game/play"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/filetext"
)

const pace = 1100 * time.Millisecond

// ViewerActions is where a replay leads.
type ViewerActions struct {
	// Practise starts a practice game.
	Practise func(*host.Local)
	// Press takes the result's button.
	Press func(table.Command)
	Close func()
}

// Viewer shows one replay after another on a table.
type Viewer struct {
	// Bar is the replay's controls, for the foot of the page.
	Bar *kit.ReplayBar

	env      kit.Env
	table    *table.Page
	animator *table.Animator
	press    func(table.Command)
	allRoles *kit.Switch
	coached  *kit.Switch
	replay   *host.Replay
	reading  kit.Cancel
}

// NewViewer returns a viewer with nothing to show yet.
func NewViewer(env kit.Env, in *table.Page, actions ViewerActions) *Viewer {
	v := &Viewer{env: env, table: in, press: actions.Press}
	v.animator = table.NewAnimator(env, in, v.showMove)
	v.animator.Tempo = table.Brisk
	v.allRoles = kit.NewSwitch(env.Lang.Say("table-review.all-roles"), func(bool) { v.jump(v.replay.Step()) })
	v.coached = kit.NewSwitch(env.Lang.Say("table-review.coach"), func(bool) { v.jump(v.replay.Step()) })
	v.Bar = env.NewReplayBar(kit.ReplayActions{
		Show:         v.show,
		PlayFromHere: func(play.Step) { practise(env, v.replay.PlayFromHere, actions.Practise) },
		SameDeal:     func() { practise(env, v.replay.SameDealAgain, actions.Practise) },
		Close:        actions.Close,
	}, v.allRoles, v.coached)
	v.Bar.Pace = pace
	return v
}

// practise starts a practice game and hands it to begin, or tells why it cannot be played.
func practise(env kit.Env, start func() (*host.Host, error), begin func(*host.Local)) {
	game, err := start()
	if err != nil {
		env.Tell(env.Lang.Say("table-review.cannot-play-on"), filetext.Cause(env.Lang, err))
		return
	}
	begin(game.Local())
}

// Replay returns the game on show.
func (v *Viewer) Replay() *host.Replay { return v.replay }

// Enter takes over the table and shows a game after step moves, with or without every role.
func (v *Viewer) Enter(replay *host.Replay, step play.Step, allRoles bool) {
	v.replay = replay
	for toggle, on := range map[*kit.Switch]bool{v.allRoles: allRoles, v.coached: true} {
		toggle.SetOn(on && replay.Finished())
		toggle.SetEnabled(replay.Finished())
	}
	marks := marksOf(replay)
	replay.Seek(replay.Last())
	last := replay.View()
	v.Bar.Load(replay.Last(), last.Over())
	v.Bar.SetMarks(marks)
	v.Bar.Seek(step)
}

// TakeOver goes on where another viewer is, as when the language changes.
func (v *Viewer) TakeOver(from *Viewer) { v.Enter(from.replay, from.Bar.Step(), from.allRoles.On()) }

// Exit gives the table up.
func (v *Viewer) Exit() {
	v.Bar.Pause()
	v.animator.Stop()
	v.reading.Stop()
}

// SetActive stops the replay while it cannot be seen.
func (v *Viewer) SetActive(active bool) {
	if !active {
		v.Bar.Pause()
	}
}

// Key takes a key.
func (v *Viewer) Key(key fyne.KeyName) {
	switch key {
	case fyne.KeyA:
		v.allRoles.Toggle()
	case fyne.KeyC:
		v.coached.Toggle()
	case fyne.KeyR:
		if v.reviewable() {
			v.press(table.Review)
		}
	default:
		v.Bar.Key(key)
	}
}

func (v *Viewer) reviewable() bool { return v.replay.Finished() && v.replay.People() != 0 }

// show plays one step forward as it happened, and goes anywhere else at once.
func (v *Viewer) show(step play.Step) {
	if step != v.replay.Step()+1 {
		v.jump(step)
		return
	}
	v.reading.Stop()
	v.replay.Reveal(v.allRoles.On())
	v.animator.Jump(v.replay.Snapshot())
	events, _ := v.replay.Forward() // the bar goes no further than the last move
	v.animator.Play(events)
}

func (v *Viewer) jump(step play.Step) {
	v.replay.Seek(step)
	v.reveal()
	v.animator.Jump(v.replay.Snapshot())
	v.showMove()
}

// reveal shows every role if that is asked for, and always at the end of the game.
func (v *Viewer) reveal() { v.replay.Reveal(v.allRoles.On() || v.replay.Step() == v.replay.Last()) }

// showMove shows the position with the move that was made in it.
func (v *Viewer) showMove() {
	v.reveal()
	next, goesOn := v.replay.Next()
	words := v.table.Presenter().Words()
	v.table.Scene.Change(func(s *table.Scene) {
		switch s.Snapshot = v.replay.Snapshot(); {
		case goesOn:
			s.Prompt, s.Choice = words.Coming(&s.View, next), present.ChoiceOf(next)
			s.Choice.Past = true
		case v.reviewable():
			s.Buttons.Main = []table.Button{{Command: table.Review, Label: v.env.Lang.Say("table-window.review"), Key: "R"}}
		case !v.replay.Finished():
			s.Prompt = words.Unfinished()
		}
	})
	v.read()
}

func (v *Viewer) read() {
	v.reading.Stop()
	if !v.coached.On() {
		return
	}
	replay, step, words := v.replay, v.replay.Step(), v.table.Presenter().Words()
	v.reading = v.env.Scheduler.Go(func(context.Context) func() {
		reading, ok := replay.Reading(step)
		if !ok {
			return nil
		}
		note := table.Note{Title: words.Lang().Say("table-review.coach"), Text: words.Reading(reading)}
		return func() { v.table.Scene.Change(func(s *table.Scene) { s.Note = note }) }
	})
}

// TapTable implements [table.Input].
func (v *Viewer) TapTable() { v.animator.Skip() }

// TapSeat implements [table.Input].
func (v *Viewer) TapSeat(bang.Seat) { v.TapTable() }

// TapDie implements [table.Input].
func (v *Viewer) TapDie(int) { v.TapTable() }

// TapRole shows every role, if the game is finished. It implements [table.Input].
func (v *Viewer) TapRole(bang.Seat) { v.allRoles.Toggle() }

// Press implements [table.Input].
func (v *Viewer) Press(button table.Button) { v.press(button.Command) }
