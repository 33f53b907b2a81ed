package live

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/dossier"
	"saloon/ui/internal/bang/look"
	"saloon/ui/internal/bang/prefs"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/bang/stage"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

const (
	// doubleClick is the time in which a second click is taken for part of the first.
	doubleClick = 300 * time.Millisecond
	// resultStays is how long the result is safe from a stray press.
	resultStays = time.Second
)

// TapTable implements [scene.Input].
func (g *Game) TapTable() {
	if g.stage.Skip() {
		g.lastClick = g.Env.Scheduler.Now()
	}
}

// TapDie implements [scene.Input].
func (g *Game) TapDie(die int) {
	if g.phase == asking {
		g.toggleDie(die)
	} else {
		g.TapTable()
	}
}

// TapSeat implements [scene.Input].
func (g *Game) TapSeat(seat bang.Seat) {
	switch view := g.host.View(); {
	case g.phase != asking && (!g.paused || g.stage.Moving()):
		g.TapTable()
	case !g.fresh():
	case g.phase == asking && (g.picksSeat(&view) || view.Ask == bang.AskPedro):
		g.answer(view.MoveAt(seat))
	default:
		g.TapRole(seat)
	}
}

// TapRole implements [scene.Input].
func (g *Game) TapRole(seat bang.Seat) {
	shown := g.Room.Scene.Get()
	if shown.View.RoleOf(seat) != roles.Secret {
		if g.phase == asking {
			g.complain(bangtext.WhyNotSeat(&shown.View, seat))
		}
		return
	}
	file := dossier.File{View: shown.View, Seat: seat, Reading: shown.Readings[seat]}
	if prefs.Suspicion.Get(g.Env.Settings) {
		file.Clues = g.host.Adviser().Evidence(seat)
	}
	g.Env.ShowDialog(file.Dialog(func(guess roles.Role) {
		g.host.Pin(seat, guess)
		g.Room.Scene.Change(func(s *scene.Scene) { s.Readings[seat].Guess = guess })
	}))
}

// Press implements [scene.Input].
func (g *Game) Press(button scene.Button) {
	switch button.Command {
	case scene.Pause, scene.Slower, scene.Faster, scene.Hint:
		g.do(button)
	case scene.NewGame, scene.Options:
		// These lie where the buttons that lead to the table were.
		if g.Env.Scheduler.Now().Sub(g.enteredAt) >= look.Settling {
			g.do(button)
		}
	default:
		// These buttons make way for others, which the second half of a double click would press.
		if g.fresh() {
			g.do(button)
		}
	}
}

// fresh reports whether a click is one of its own, and not the end of a double click.
func (g *Game) fresh() bool {
	now := g.Env.Scheduler.Now()
	if now.Sub(g.lastClick) < doubleClick {
		return false
	}
	g.lastClick = now
	return true
}

var commandKeys = map[fyne.KeyName]scene.Command{
	fyne.KeyH: scene.Hint, fyne.KeyU: scene.Undo, fyne.KeyBackspace: scene.Undo,
	fyne.KeyP: scene.Pause, fyne.KeyMinus: scene.Slower, fyne.KeyEqual: scene.Faster, fyne.KeyPlus: scene.Faster,
	fyne.KeyO: scene.Options,
}

var arrowKeys = map[fyne.KeyName]look.Point{
	fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1},
}

// Key takes a key.
func (g *Game) Key(key fyne.KeyName) {
	die := slices.Index([]fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4, fyne.Key5}, key)
	switch {
	case commandKeys[key] != 0:
		g.do(scene.Button{Command: commandKeys[key]})
	case key == fyne.KeyReturn:
		g.enter()
	case key == fyne.KeyR && g.phase == ended && g.lesson == nil:
		g.Leave(scene.Review)
	case key == fyne.KeyEscape && g.lesson != nil:
		g.Leave(scene.LeaveLesson)
	case g.phase != asking:
		if key == fyne.KeySpace {
			g.stage.Skip()
		}
	case die >= 0:
		g.toggleDie(die)
	case key == fyne.KeyS && g.host.Check(bang.Pass()) == nil:
		g.answer(bang.Pass())
	case key == fyne.KeyS:
		g.answer(bang.Stay())
	case arrowKeys[key] != look.Point{}:
		g.steer(arrowKeys[key])
	}
}

// enter always moves the game on: by the default button, or else past whatever is being shown.
func (g *Game) enter() {
	button, ok := g.Room.Scene.Get().Buttons.Default()
	switch {
	case ok:
		g.do(button)
	case g.phase == lingering:
		g.stopLingering()
	default:
		g.stage.Skip()
	}
}

func (g *Game) do(button scene.Button) {
	switch button.Command {
	case scene.Answer, scene.AlwaysAnswer:
		if g.phase != asking {
			return
		}
		if button.Command == scene.AlwaysAnswer {
			prefs.PedroAlways.Set(g.Env.Settings, true)
		}
		g.answer(button.Move)
	case scene.Undo:
		g.Undo()
	case scene.Hint:
		g.hint()
	case scene.Pause:
		g.setPaused(!g.paused)
	case scene.Slower:
		g.shiftSpeed(-1)
	case scene.Faster:
		g.shiftSpeed(1)
	case scene.SkipToEnd:
		g.skipToEnd()
	case scene.PlayAgain:
		if g.phase == ended && g.Env.Scheduler.Now().Sub(g.endedAt) >= resultStays {
			g.Leave(button.Command)
		}
	default:
		g.Leave(button.Command)
	}
}

func (g *Game) setPaused(paused bool) {
	g.paused = paused
	g.applyHold()
}

func (g *Game) shiftSpeed(by int) {
	speeds := kit.Speeds()
	g.Speed = speeds[min(max(slices.Index(speeds, g.Speed)+by, 0), len(speeds)-1)]
	g.stage.Tempo = stage.TempoOf(g.Speed)
	g.OnSpeed(g.Speed)
	g.dress()
}

func (g *Game) skipToEnd() {
	g.stage.Tempo = stage.TempoOf(kit.Instant)
	g.stage.Skip()
	g.setPaused(false)
}
