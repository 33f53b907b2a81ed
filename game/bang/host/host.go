package host

import (
	"errors"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/match"
	"saloon/game/bang/roles"
	"saloon/game/play"
	"saloon/game/store"
)

// Why a host refuses, besides the rules' own reasons and [play.ErrStale] and [play.ErrOver].
var (
	ErrNoPerson    = errors.New("only bots sit at that table")
	ErrNotYourMove = match.ErrNotYourMove
	ErrSetDice     = match.ErrSetDice
	ErrOffScript   = match.ErrOffScript
	ErrNoUndo      = match.ErrNoUndo
)

// Host is one game in progress, as its first person may see and play it. No bot plays for another
// person: [Host.Local] seats them all.
type Host struct {
	match *match.Match
	seat  bang.Seat
	local *Local
}

// New deals a game.
func New(options Options) (*Host, error) {
	setup, err := options.setup()
	if err != nil {
		return nil, err
	}
	session, err := bang.NewSession(setup)
	if err != nil {
		return nil, err
	}
	return Resume(session)
}

// Scripted starts a practice game in which every move and throw is laid down beforehand, as in a
// lesson. The person's other moves are refused with [ErrOffScript].
func Scripted(setup bang.Setup, script []bang.Move) (*Host, error) {
	session, err := bang.NewSession(setup)
	if err != nil {
		return nil, err
	}
	return seatAt(match.Scripted(session, script))
}

// Resume takes over a session, finished or not. Make no more moves in it except through the host.
func Resume(session *bang.Session) (*Host, error) { return seatAt(match.New(session)) }

func seatAt(m *match.Match) (*Host, error) {
	if m.People() == 0 {
		return nil, ErrNoPerson
	}
	return &Host{match: m, seat: m.People().First(), local: &Local{match: m}}, nil
}

// now goes through the lock, so that a lesson can read its host while the table's bots move.
func (h *Host) now() *match.Snapshot { return new(h.local.snapshot(bang.SeatsOf(h.seat))) }

// OnFirstMove has keep called once, just before the person first moves or resigns, or as a game
// ends without them. That is when to start saving a new or a practice game.
func (h *Host) OnFirstMove(keep func(store.Session)) { h.match.OnFirstMove(keep) }

// Seat returns where the person sits.
func (h *Host) Seat() bang.Seat { return h.seat }

// Name returns what the person chose to be called, if anything.
func (h *Host) Name() string { return h.now().Occupants[h.seat].Name }

// Level returns how well the bots play.
func (h *Host) Level() ai.Level { return h.now().Level() }

// Practice reports whether statistics leave this game out.
func (h *Host) Practice() bool { return h.now().Practice }

// Step returns the number of moves made. The person's next move carries it.
func (h *Host) Step() play.Step { return h.now().Step }

// View returns what the person knows. Once the game is over or resigned, that is every role.
func (h *Host) View() bang.View { return h.now().View }

// Events returns all that has happened, from the first [bang.TurnBegan]. An undo shortens it.
func (h *Host) Events() []bang.Event { return slices.Clone(h.now().Events) }

// Over reports whether the game has ended or been resigned.
func (h *Host) Over() bool { return h.now().Over() }

// Resigned reports whether the person gave up.
func (h *Host) Resigned() bool { return h.now().Resigned }

// Out reports whether the person has been eliminated.
func (h *Host) Out() bool { return !h.now().View.Alive.Has(h.seat) }

// PersonsMove reports whether the game waits for the person, on any player's turn.
func (h *Host) PersonsMove() bool { return h.now().MyMove() }

// BotsMove reports whether the game waits for a bot.
func (h *Host) BotsMove() bool { return h.now().BotsMove() }

// Forced returns the person's move when it is the only legal one. A throw is such a move. In a
// scripted game only a throw is, so that the person makes every move.
func (h *Host) Forced() (move bang.Move, ok bool) { return h.now().Forced() }

// Check returns why the person cannot make move now, or nil.
func (h *Host) Check(move bang.Move) error { return h.match.Check(h.seat, move) }

// Play makes the person's move, which answers step, and tells what happened. A refused move
// changes nothing.
func (h *Host) Play(step play.Step, move bang.Move) ([]bang.Event, error) {
	return h.match.Play(h.seat, step, move)
}

// CanUndo reports whether the person's last choice can be taken back: since it, no die has been
// thrown, no role shown and no other player has answered. So an undo never teaches anything.
func (h *Host) CanUndo() bool { return h.now().CanUndo }

// Undo takes back the person's last choice, with any forced moves after it. Decisions that bots
// were still thinking about become stale.
func (h *Host) Undo() error { return h.match.Undo(bang.SeatsOf(h.seat)) }

// Resign ends an unfinished game as the person's loss.
func (h *Host) Resign() { h.match.Resign() }

// CountHint notes that the person was shown a hint. Statistics count such games apart.
func (h *Host) CountHint() { h.match.CountHint() }

// Pin keeps the person's own guess at a seat's role with the game. [roles.Secret] takes it off.
func (h *Host) Pin(seat bang.Seat, guess roles.Role) { h.match.Pin(seat, guess) }

// Pinned returns the person's guess at a seat's role, or [roles.Secret].
func (h *Host) Pinned(seat bang.Seat) roles.Role {
	if now := h.now(); now.View.Seats().Has(seat) {
		return now.Guesses[seat]
	}
	return roles.Secret
}

// Replay returns a cursor at the start of the game as played so far.
func (h *Host) Replay() *Replay { return NewReplay(h.match.Copy()).SeenFrom(h.seat) }
