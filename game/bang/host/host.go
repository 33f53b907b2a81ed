package host

import (
	"errors"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/game/store"
)

// Why a host refuses, besides the rules' own reasons and [play.ErrStale] and [play.ErrOver].
var (
	ErrNoPerson    = errors.New("only bots sit at that table")
	ErrNotYourMove = errors.New("it is another player's move")
	ErrSetDice     = errors.New("dice are thrown, not set")
	ErrOffScript   = errors.New("the lesson asks for another move")
	ErrNoUndo      = errors.New("there is no move that can be taken back")
)

// Host is one game in progress, as its one person may see and play it.
type Host struct {
	session *bang.Session
	setup   bang.Setup
	seat    bang.Seat
	script  []bang.Move
	past    history
	// version counts changes. Steps repeat after an undo, so they cannot date a bot's decision.
	version     int
	onFirstMove func(store.Session)
}

// New deals a game.
func New(options Options) (*Host, error) {
	setup, err := options.setup()
	if err != nil {
		return nil, err
	}
	return start(setup)
}

// Scripted starts a practice game in which every move and throw is laid down beforehand, as in a
// lesson. The person's other moves are refused with [ErrOffScript].
func Scripted(setup bang.Setup, script []bang.Move) (*Host, error) {
	h, err := start(setup)
	if err != nil {
		return nil, err
	}
	h.script = slices.Clone(script)
	h.session.SetNote(record.NotePractice, "yes")
	return h, nil
}

func start(setup bang.Setup) (*Host, error) {
	session, err := bang.NewSession(setup)
	if err != nil {
		return nil, err
	}
	return Resume(session)
}

// Resume takes over a session, finished or not. Make no more moves in it except through the host.
func Resume(session *bang.Session) (*Host, error) {
	setup := session.Game().Setup()
	seat := setup.Person()
	if seat == bang.NoSeat {
		return nil, ErrNoPerson
	}
	return &Host{session: session, setup: setup, seat: seat, past: recall(session, seat)}, nil
}

// OnFirstMove has keep called once, just before the person first moves or resigns, or as a game
// ends without them. That is when to start saving a new or a practice game.
func (h *Host) OnFirstMove(keep func(store.Session)) { h.onFirstMove = keep }

// Seat returns where the person sits.
func (h *Host) Seat() bang.Seat { return h.seat }

// Name returns what the person chose to be called, if anything.
func (h *Host) Name() string { return h.setup.Chairs[h.seat].Name }

// Level returns how well the bots play.
func (h *Host) Level() ai.Level { return levelOf(h.setup.Bots()) }

// Practice reports whether statistics leave this game out.
func (h *Host) Practice() bool { return h.session.Note(record.NotePractice) != "" }

// Step returns the number of moves made. The person's next move carries it.
func (h *Host) Step() play.Step { return h.session.Step() }

// View returns what the person knows. Once the game is over or resigned, that is every role.
func (h *Host) View() bang.View {
	view := h.session.Game().View(h.seat)
	if h.Resigned() {
		reveal(&view, h.setup)
	}
	return view
}

func reveal(view *bang.View, setup bang.Setup) {
	for seat, chair := range setup.Chairs {
		view.Players[seat].Role = chair.Role
	}
}

// Events returns all that has happened, from the first [bang.TurnBegan]. An undo shortens it.
func (h *Host) Events() []bang.Event { return slices.Clone(h.past.events) }

// Over reports whether the game has ended or been resigned.
func (h *Host) Over() bool { return h.session.Over() }

// Resigned reports whether the person gave up.
func (h *Host) Resigned() bool { return h.session.Resigned() }

// Out reports whether the person has been eliminated.
func (h *Host) Out() bool { return !h.table().Alive.Has(h.seat) }

// PersonsMove reports whether the game waits for the person, on any player's turn.
func (h *Host) PersonsMove() bool { return !h.Over() && h.table().Asked == h.seat }

// BotsMove reports whether the game waits for a bot.
func (h *Host) BotsMove() bool { return !h.Over() && !h.PersonsMove() }

// Forced returns the person's move when it is the only legal one. A throw is such a move. In a
// scripted game only a throw is, so that the person makes every move.
func (h *Host) Forced() (move bang.Move, ok bool) {
	legal := h.table().Legal()
	if !h.PersonsMove() || len(legal) != 1 || h.script != nil && legal[0] != bang.Roll() {
		return bang.Move{}, false
	}
	return legal[0], true
}

// Check returns why the person cannot make move now, or nil.
func (h *Host) Check(move bang.Move) error {
	switch {
	case h.Over():
		return play.ErrOver
	case !h.PersonsMove():
		return ErrNotYourMove
	case move.Verb() == bang.VerbRoll && move != bang.Roll():
		return ErrSetDice
	}
	if err := h.table().Check(move); err != nil {
		return err
	}
	if wanted, ok := scripted(h.script, h.Step()); ok && move != withoutFaces(wanted) {
		return ErrOffScript
	}
	return nil
}

// Play makes the person's move, which answers step, and tells what happened. A refused move
// changes nothing.
func (h *Host) Play(step play.Step, move bang.Move) ([]bang.Event, error) {
	if step != h.Step() {
		return nil, play.ErrStale
	}
	if err := h.Check(move); err != nil {
		return nil, err
	}
	if wanted, ok := scripted(h.script, step); ok {
		move = wanted
	}
	h.startSaving()
	return h.apply(move)
}

// Resign ends an unfinished game as the person's loss.
func (h *Host) Resign() {
	if !h.Over() {
		h.startSaving()
		h.session.Resign()
		h.version++
	}
}

// Replay returns a cursor at the start of the game as played so far.
func (h *Host) Replay() *Replay { return NewReplay(h.session) }

func (h *Host) table() *bang.Table { return h.session.Game().Table() }

func (h *Host) apply(move bang.Move) ([]bang.Event, error) {
	before, step := *h.table(), h.Step()
	events, err := h.session.Play(step, move)
	if err != nil {
		return nil, err
	}
	h.past.add(step, &before, move, events)
	h.version++
	if h.Over() {
		h.startSaving()
	}
	return events, nil
}

func (h *Host) startSaving() {
	if keep := h.onFirstMove; keep != nil {
		h.onFirstMove = nil
		keep(h.session)
	}
}

func scripted(script []bang.Move, step play.Step) (bang.Move, bool) {
	if int(step) >= len(script) {
		return bang.Move{}, false
	}
	return script[step], true
}

func withoutFaces(move bang.Move) bang.Move {
	if move.Verb() == bang.VerbRoll {
		return bang.Roll()
	}
	return move
}
