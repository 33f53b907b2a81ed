package playing

import (
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/kit"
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
	if g.answering() {
		g.toggleDie(die)
	} else {
		g.TapTable()
	}
}

// answering reports whether a question lies open on the table.
func (g *Game) answering() bool { return g.phase == asking && !g.roles.shown(&g.now).Open }

// TapSeat implements [table.Input].
func (g *Game) TapSeat(seat bang.Seat) {
	switch presenter := g.presenter(); {
	case g.roles.shown(&g.now).Open:
	case g.phase != asking && (!g.paused || g.animator.Moving()):
		g.TapTable()
	case !g.fresh():
	case g.phase == asking && (presenter.Targets() != 0 || g.now.View.Targets().Has(seat)):
		g.answer(presenter.MoveAt(seat, g.choice.Choice))
	default:
		g.TapRole(seat)
	}
}

// pinner is a table that keeps the person's guesses at roles.
type pinner interface{ Pin(bang.Seat, roles.Role) }

// TapRole implements [table.Input].
func (g *Game) TapRole(seat bang.Seat) {
	shown := g.Table.Scene.Get()
	if shown.View.RoleOf(seat) != roles.Secret {
		if g.phase == asking {
			g.complain(g.words().WhyNotSeat(&shown.View, seat))
		}
		return
	}
	suspect := table.Suspect{Seat: seat, Claim: g.do}
	if adviser, ok := g.adviser(); ok && shown.Help.Odds[seat] != (ai.Odds{}) {
		suspect.Clues = adviser.Evidence(seat)
	}
	if game, ok := g.game.(pinner); ok && !g.now.Shared() { // on a shared screen a guess would say something of the guesser
		suspect.Pin = func(guess roles.Role) {
			game.Pin(seat, guess)
			g.now.Guesses[seat] = guess
			g.Table.Scene.Change(func(s *table.Scene) { s.Guesses[seat] = guess })
		}
	}
	g.Table.ShowSuspect(suspect)
}

// Press implements [table.Input].
func (g *Game) Press(button table.Button) {
	switch button.Command {
	case table.Pause, table.Slower, table.Faster, table.Hint, table.RoleOdds, table.Send, table.Talk, table.Peek, table.EndPeek:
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
	fyne.KeyO: table.Options, fyne.KeyN: table.PlayAgain, fyne.KeyE: table.OpenDeal, fyne.KeyT: table.Talk,
}

var arrowKeys = map[fyne.KeyName]kit.Point{
	fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1},
}

// Key takes a key.
func (g *Game) Key(key fyne.KeyName) {
	switch {
	case g.roles.open:
		g.roleCardKey(key)
	case commandKeys[key] != 0:
		g.do(table.Button{Command: commandKeys[key]})
	case key == fyne.KeyReturn:
		g.enter()
	case key == fyne.KeyR && g.phase == ended:
		g.do(table.Button{Command: table.Review})
	case key == fyne.KeyR && g.phase == asking:
		g.peek(g.now.View.Asked, key)
	case key == fyne.KeyR:
		g.peek(g.Table.Scene.Get().View.Roller, key)
	case key == fyne.KeyEscape && g.IsLesson():
		g.Leave(table.Leave)
	case key == fyne.KeySpace:
		g.animator.Skip()
	case g.answering():
		g.answerKey(key)
	}
}

func (g *Game) answerKey(key fyne.KeyName) {
	switch number, _ := strconv.Atoi(string(key)); {
	case number >= 1 && number <= dice.Most:
		g.toggleDie(number - 1)
	case key == fyne.KeyS && g.check(bang.Pass()) == nil:
		g.answer(bang.Pass())
	case key == fyne.KeyS:
		g.answer(bang.Stay())
	case arrowKeys[key] != kit.Point{}:
		g.steer(arrowKeys[key])
	}
}

// enter moves the game on: by the default button, or else past whatever is being shown.
func (g *Game) enter() {
	button, ok := g.Table.Scene.Get().Buttons.Default()
	switch {
	case ok:
		g.do(button)
	case g.answering() && g.choice.pending:
		g.choice.wantsSuggested = true
	case g.answering():
		// The complaint lies over the question, and so repeats it.
		g.complain(g.Env.Lang.Say("table-window.choose-first") + " " + g.presenter().Table(g.choice.Choice).Prompt)
	case g.phase == lingering:
		g.stopLingering()
	default:
		g.animator.Skip()
	}
}

func (g *Game) do(button table.Button) {
	switch button.Command {
	case table.Answer:
		if g.answering() {
			g.answer(button.Move)
		}
	case table.AlwaysAnswer:
		g.answerFromNowOn(options.Always)
	case table.NeverAsk:
		g.answerFromNowOn(options.Never)
	case table.AskToSaveALife:
		g.answerFromNowOn(options.ToSaveALife)
	case table.Undo:
		g.Undo()
	case table.Hint:
		g.hint()
	case table.RoleOdds:
		g.switchRoleOdds()
	case table.Accuse:
		g.claim(button.Seat, ai.Accuses)
	case table.Vouch:
		g.claim(button.Seat, ai.Vouches)
	case table.Send:
		g.remote.Send(button.Label)
	case table.Talk:
		if g.IsRemote() && g.remote.Talk != nil {
			g.remote.Talk()
		}
	case table.Lobby:
		g.remote.Lobby()
	case table.Peek:
		g.peek(button.Seat, "")
	case table.EndPeek:
		g.endPeek()
	case table.OpenDeal, table.CloseDeal:
		g.openRoleCard(button.Command == table.OpenDeal)
	case table.CloseTip:
		g.closeTip()
	case table.Pause:
		g.setPaused(!g.paused && g.local != nil)
	case table.Slower:
		g.shiftSpeed(-1)
	case table.Faster:
		g.shiftSpeed(1)
	case table.SkipToEnd:
		g.skipToEnd()
	case table.PlayAgain, table.Review, table.Replay, table.NewGame, table.Options, table.Leave:
		g.leave(button.Command)
	}
}

// answerFromNowOn keeps a standing answer, and lets it answer this question too if it can.
func (g *Game) answerFromNowOn(standing options.Standing) {
	if !g.answering() {
		return
	}
	g.Standings().Set(g.now.View.Ask, standing)
	g.Env.Notify(g.Env.Lang.Say("table-window.change-in-options"))
	if move, ok := standing.Answer(&g.now.View.Table); ok {
		g.answer(move)
	} else {
		g.draw()
	}
}

func (g *Game) leave(command table.Command) {
	switch {
	case command == table.PlayAgain && (g.phase != ended || g.Env.Scheduler.Now().Sub(g.endedAt) < resultStays):
	case command == table.Review && !g.canReplay():
	case command == table.PlayAgain && g.now.Rated: // the next rated game is dealt there too
		g.Env.ShowToday()
	case command == table.PlayAgain && g.IsRemote():
		if g.remote.PlayAgain != nil {
			g.remote.PlayAgain()
		}
	case command == table.NewGame && g.IsRemote():
		g.remote.Leave()
	default:
		g.Leave(command)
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
	g.draw()
}

func (g *Game) skipToEnd() {
	g.animator.Tempo = table.TempoOf(kit.Instant)
	g.animator.Skip()
	g.setPaused(false)
}
