package playing

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/kit"
	"saloon/ui/internal/text/bangtext"
)

const (
	// doubleClick is the time in which a second click is taken for part of the first.
	doubleClick = 300 * time.Millisecond
	// resultStays is how long the result is safe from a stray press.
	resultStays = time.Second
)

// TapTable implements [table.Input].
func (g *Game) TapTable() {
	if g.animator.Skip() {
		g.lastClick = g.Env.Scheduler.Now()
	}
}

// TapDie implements [table.Input].
func (g *Game) TapDie(die int) {
	if g.phase == asking {
		g.toggleDie(die)
	} else {
		g.TapTable()
	}
}

// TapSeat implements [table.Input].
func (g *Game) TapSeat(seat bang.Seat) {
	switch view := g.host.View(); {
	case g.phase != asking && (!g.paused || g.animator.Moving()):
		g.TapTable()
	case !g.fresh():
	case g.phase == asking && (g.picksSeat(&view) || view.Ask == bang.AskPedro):
		g.answer(view.MoveAt(seat))
	default:
		g.TapRole(seat)
	}
}

// TapRole implements [table.Input].
func (g *Game) TapRole(seat bang.Seat) {
	shown := g.Table.Scene.Get()
	if shown.View.RoleOf(seat) != roles.Secret {
		if g.phase == asking {
			g.complain(bangtext.WhyNotSeat(&shown.View, seat))
		}
		return
	}
	file := table.Suspect{View: shown.View, Seat: seat, Reading: shown.Readings[seat]}
	if options.Suspicion.Get(g.Env.Settings) {
		file.Clues = g.host.Adviser().Evidence(seat)
	}
	g.Env.ShowDialog(file.Dialog(func(guess roles.Role) {
		g.host.Pin(seat, guess)
		g.Table.Scene.Change(func(s *table.Scene) { s.Readings[seat].Guess = guess })
	}))
}

// Press implements [table.Input].
func (g *Game) Press(button table.Button) {
	switch button.Command {
	case table.Pause, table.Slower, table.Faster, table.Hint:
		g.do(button)
	case table.NewGame, table.Options:
		// These lie where the buttons that lead to the table were.
		if g.Env.Scheduler.Now().Sub(g.enteredAt) >= kit.DoubleClickTime {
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

var commandKeys = map[fyne.KeyName]table.Command{
	fyne.KeyH: table.Hint, fyne.KeyU: table.Undo, fyne.KeyBackspace: table.Undo,
	fyne.KeyP: table.Pause, fyne.KeyMinus: table.Slower, fyne.KeyEqual: table.Faster, fyne.KeyPlus: table.Faster,
	fyne.KeyO: table.Options,
}

var arrowKeys = map[fyne.KeyName]kit.Point{
	fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1},
}

// Key takes a key.
func (g *Game) Key(key fyne.KeyName) {
	die := slices.Index([]fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4, fyne.Key5}, key)
	switch {
	case commandKeys[key] != 0:
		g.do(table.Button{Command: commandKeys[key]})
	case key == fyne.KeyReturn:
		g.enter()
	case key == fyne.KeyR && g.phase == ended && g.lesson == nil:
		g.Leave(table.Review)
	case key == fyne.KeyEscape && g.lesson != nil:
		g.Leave(table.LeaveLesson)
	case g.phase != asking:
		if key == fyne.KeySpace {
			g.animator.Skip()
		}
	case die >= 0:
		g.toggleDie(die)
	case key == fyne.KeyS && g.host.Check(bang.Pass()) == nil:
		g.answer(bang.Pass())
	case key == fyne.KeyS:
		g.answer(bang.Stay())
	case arrowKeys[key] != kit.Point{}:
		g.steer(arrowKeys[key])
	}
}

// enter always moves the game on: by the default button, or else past whatever is being shown.
func (g *Game) enter() {
	button, ok := g.Table.Scene.Get().Buttons.Default()
	switch {
	case ok:
		g.do(button)
	case g.phase == lingering:
		g.stopLingering()
	default:
		g.animator.Skip()
	}
}

func (g *Game) do(button table.Button) {
	switch button.Command {
	case table.Answer, table.AlwaysAnswer:
		if g.phase != asking {
			return
		}
		if button.Command == table.AlwaysAnswer {
			options.PedroAlways.Set(g.Env.Settings, true)
		}
		g.answer(button.Move)
	case table.Undo:
		g.Undo()
	case table.Hint:
		g.hint()
	case table.Pause:
		g.setPaused(!g.paused)
	case table.Slower:
		g.shiftSpeed(-1)
	case table.Faster:
		g.shiftSpeed(1)
	case table.SkipToEnd:
		g.skipToEnd()
	case table.PlayAgain:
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
	g.animator.Tempo = table.TempoOf(g.Speed)
	g.OnSpeed(g.Speed)
	g.showChoices()
}

func (g *Game) skipToEnd() {
	g.animator.Tempo = table.TempoOf(kit.Instant)
	g.animator.Skip()
	g.setPaused(false)
}
