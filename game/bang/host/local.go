package host

import (
	"context"
	"errors"
	"sync"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/match"
	"saloon/game/bang/roles"
	"saloon/game/play"
	"saloon/game/store"
)

// Local is a game whose people all sit at this screen. It is a [match.Table], with what only such a
// game can offer: undo, resigning, a look at one's own role, and for one person the coach.
type Local struct {
	mu    sync.Mutex
	match *match.Match
}

// Deal starts a game.
func Deal(options Options) (*Local, error) { return localOf(New(options)) }

// Open takes over a session, finished or not. Make no more moves in it except through the table.
func Open(session *bang.Session) (*Local, error) { return localOf(Resume(session)) }

func localOf(h *Host, err error) (*Local, error) {
	if err != nil {
		return nil, err
	}
	return h.Local(), nil
}

// Local returns the same game with every person at this screen. From then on, change it only through that.
func (h *Host) Local() *Local { return h.local }

// lock gives the match to this goroutine, until the function returned is called.
func (l *Local) lock() (unlock func()) {
	l.mu.Lock()
	return l.mu.Unlock
}

// Snapshot implements [match.Table]. With several people it holds no secret.
func (l *Local) Snapshot() match.Snapshot { return l.snapshot(l.match.People()) }

func (l *Local) snapshot(mine bang.Seats) match.Snapshot {
	defer l.lock()()
	return l.match.Snapshot(mine)
}

// Play implements [match.Table].
func (l *Local) Play(step play.Step, move bang.Move) error {
	defer l.lock()()
	_, err := l.match.Play(l.match.Asked(), step, move)
	return err
}

// Check returns why whoever is asked cannot make move now, or nil.
func (l *Local) Check(move bang.Move) error {
	defer l.lock()()
	return l.match.Check(l.match.Asked(), move)
}

// Claim implements [match.Table].
func (l *Local) Claim(claim ai.Claim) error {
	defer l.lock()()
	return l.match.Claim(claim)
}

// Wait implements [match.Table].
func (l *Local) Wait(ctx context.Context, seen match.Version) error {
	unlock := l.lock()
	thought, now := l.match.Think(), l.match.Snapshot(0)
	unlock()
	switch {
	case now.Version != seen:
		return nil
	case !now.BotsMove():
		return match.ErrIdle
	}
	decision, err := thought.Run(ctx)
	if err != nil {
		return err
	}
	defer l.lock()()
	if _, err := l.match.Accept(decision); !errors.Is(err, play.ErrStale) {
		return err
	}
	return nil // something else came first, and that is a change too
}

// Peek returns what the person at seat knows, to be shown to them alone. It is false for a bot's seat.
func (l *Local) Peek(seat bang.Seat) (view bang.View, ok bool) {
	if !l.match.People().Has(seat) {
		return bang.View{}, false
	}
	return l.snapshot(bang.SeatsOf(seat)).View, true
}

// Adviser returns the coach's help for the position as it now stands. With several people there is
// none, because advice would give a role away, and a rated game has none either.
func (l *Local) Adviser() (adviser *Adviser, ok bool) {
	if now := l.Snapshot(); now.Shared() || now.Rated {
		return nil, false
	}
	defer l.lock()()
	return adviserAt(l.match, l.match.People().First()), true
}

// Undo takes back the last choice, as long as no other person has been asked since.
func (l *Local) Undo() error {
	defer l.lock()()
	return l.match.Undo(l.match.People())
}

// Resign ends an unfinished game as a loss for every person.
func (l *Local) Resign() {
	defer l.lock()()
	l.match.Resign()
}

// CountHint notes that the person was helped. Statistics count such games apart.
func (l *Local) CountHint() {
	defer l.lock()()
	l.match.CountHint()
}

// Pin keeps the one person's guess at a seat's role with the game. [roles.Secret] takes it off.
func (l *Local) Pin(seat bang.Seat, guess roles.Role) {
	defer l.lock()()
	l.match.Pin(seat, guess)
}

// MarkRepeat is [match.Match.MarkRepeat].
func (l *Local) MarkRepeat(saved *store.Store) bool {
	defer l.lock()()
	return l.match.MarkRepeat(saved)
}

// OnFirstMove is [match.Match.OnFirstMove]. keep is called on the goroutine that makes the move, which
// may be that of [Local.Wait], and must not use the table.
func (l *Local) OnFirstMove(keep func(store.Session)) {
	defer l.lock()()
	l.match.OnFirstMove(keep)
}

// Replay returns a cursor at the start of the game as played so far.
func (l *Local) Replay() *Replay {
	defer l.lock()()
	return NewReplay(l.match.Copy())
}
