// Package replay walks through a recorded game of BANG! on the real table, with the coach's reading
// of each move once the game has no secrets left.
package replay

import (
	"context"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/game/bang/host"
	"saloon/game/play"
	"saloon/ui/internal/bang/room"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/bang/stage"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

const pace = 1100 * time.Millisecond

// Actions is where a replay leads.
type Actions struct {
	// Practise starts a practice game.
	Practise func(*host.Host)
	// Press takes the verdict's button.
	Press func(scene.Command)
	Close func()
}

// Viewer shows one replay after another in a room.
type Viewer struct {
	// Bar is the replay's controls, for the foot of the page.
	Bar *kit.ReplayBar

	env      kit.Env
	room     *room.Room
	stage    *stage.Stage
	press    func(scene.Command)
	allRoles *kit.Switch
	coached  *kit.Switch
	replay   *host.Replay
	reading  kit.Cancel
}

// New returns a viewer with nothing to show yet.
func New(env kit.Env, in *room.Room, actions Actions) *Viewer {
	v := &Viewer{env: env, room: in, press: actions.Press}
	v.stage = stage.New(env, in, v.dress)
	v.stage.Tempo = stage.Brisk
	v.allRoles = kit.NewSwitch("All roles", func(bool) { v.jump(v.replay.Step()) })
	v.coached = kit.NewSwitch("Coach", func(bool) { v.jump(v.replay.Step()) })
	practise := func(table *host.Host, err error) {
		if err != nil {
			env.Tell("This game cannot be played on", err.Error())
			return
		}
		actions.Practise(table)
	}
	v.Bar = kit.NewReplayBar(env.Scheduler, kit.ReplayActions{
		Show:         v.show,
		PlayFromHere: func(play.Step) { practise(v.replay.PlayFromHere()) },
		SameDeal:     func() { practise(v.replay.SameDealAgain()) },
		Close:        actions.Close,
	}, v.allRoles, v.coached)
	v.Bar.Pace = pace
	return v
}

// Replay returns the game on show.
func (v *Viewer) Replay() *host.Replay { return v.replay }

// Enter takes over the room and shows a game after step moves, with or without every role.
func (v *Viewer) Enter(replay *host.Replay, step play.Step, allRoles bool) {
	v.replay = replay
	for toggle, on := range map[*kit.Switch]bool{v.allRoles: allRoles, v.coached: true} {
		toggle.SetOn(on && replay.Finished())
		toggle.SetEnabled(replay.Finished())
	}
	replay.Seek(replay.Last())
	last := replay.View()
	v.Bar.Load(replay.Last(), last.Over())
	v.Bar.Seek(step)
}

// Exit gives the room up.
func (v *Viewer) Exit() {
	v.Bar.Pause()
	v.stage.Stop()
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
			v.press(scene.Review)
		}
	default:
		v.Bar.Key(key)
	}
}

func (v *Viewer) reviewable() bool { return v.replay.Finished() && v.replay.Seat() != bang.NoSeat }

// show plays one step forward as it happened, and goes anywhere else at once.
func (v *Viewer) show(step play.Step) {
	if step != v.replay.Step()+1 {
		v.jump(step)
		return
	}
	v.reading.Stop()
	v.stage.Jump(v.replay.View(), v.replay.Name(), v.replay.Events())
	events, _ := v.replay.Forward() // the bar goes no further than the last move
	v.stage.Play(events)
}

func (v *Viewer) jump(step play.Step) {
	v.replay.Seek(step)
	v.replay.Reveal(v.allRoles.On())
	v.stage.Jump(v.replay.View(), v.replay.Name(), v.replay.Events())
	v.dress()
}

// dress shows the position with the move that was made in it.
func (v *Viewer) dress() {
	view := v.replay.View()
	next, goesOn := v.replay.Next()
	v.room.Scene.Change(func(s *scene.Scene) {
		s.View = view
		switch {
		case goesOn:
			s.Prompt, s.Choice = bangtext.Coming(&view, next), scene.ChoiceOf(&view.Table, next)
			s.Choice.Past = true
		case v.replay.Finished():
			s.Verdict = scene.VerdictOf(&view, v.replay.Resigned())
			if v.reviewable() {
				s.Buttons.Main[0] = scene.Button{Command: scene.Review, Label: "Review", Key: "R"}
			}
		default:
			s.Prompt = bangtext.Unfinished
		}
	})
	v.read()
}

func (v *Viewer) read() {
	v.reading.Stop()
	if !v.coached.On() {
		return
	}
	replay, step := v.replay, v.replay.Step()
	v.reading = v.env.Scheduler.Go(func(context.Context) func() {
		reading, ok := replay.Reading(step)
		if !ok {
			return nil
		}
		label, text, _ := strings.Cut(bangtext.Reading(reading), ": ")
		return func() { v.room.Scene.Change(func(s *scene.Scene) { s.Note = scene.Note{Title: label, Text: text} }) }
	})
}

// TapTable implements [scene.Input].
func (v *Viewer) TapTable() { v.stage.Skip() }

// TapSeat implements [scene.Input].
func (v *Viewer) TapSeat(bang.Seat) { v.TapTable() }

// TapDie implements [scene.Input].
func (v *Viewer) TapDie(int) { v.TapTable() }

// TapRole shows every role, if the game is finished. It implements [scene.Input].
func (v *Viewer) TapRole(bang.Seat) { v.allRoles.Toggle() }

// Press implements [scene.Input].
func (v *Viewer) Press(button scene.Button) { v.press(button.Command) }
