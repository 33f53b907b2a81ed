package host

import (
	"sync"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/bang/match"
	"saloon/game/play"
)

// Adviser is the person's knowledge at one step, with the coach to weigh it. It shares nothing
// that the host changes, so its methods can run on any goroutine.
type Adviser struct {
	step   play.Step
	view   bang.View
	memory ai.Memory
	asked  bool
	// wanted is the move that a lesson lays down, if scripted.
	wanted   bang.Move
	scripted bool
	// setup and moves are read only for what is public in them.
	setup bang.Setup
	moves []bang.Move
}

// Adviser returns advice for the position as it now stands. Ask again after any move or undo.
func (h *Host) Adviser() *Adviser { return adviserAt(h.match, h.seat) }

func adviserAt(m *match.Match, seat bang.Seat) *Adviser {
	now := m.Snapshot(bang.SeatsOf(seat))
	a := &Adviser{step: now.Step, view: now.View, memory: now.Memory, asked: now.MyMove(), setup: m.Setup(), moves: now.Moves}
	a.wanted, a.scripted = m.Wanted(now.Step)
	return a
}

// Step returns the step that the advice is for.
func (a *Adviser) Step() play.Step { return a.step }

// View returns what the advice rests on.
func (a *Adviser) View() bang.View { return a.view }

// Suspicion returns every seat's odds, as the person's seat can work them out.
func (a *Adviser) Suspicion() [bang.MaxSeats]ai.Odds {
	belief := a.memory.Belief(&a.view)
	var odds [bang.MaxSeats]ai.Odds
	for seat := range a.view.Seats().Each() {
		odds[seat] = belief.Odds(seat)
	}
	return odds
}

// Evidence returns the free choices by which seat has given itself away, oldest first.
func (a *Adviser) Evidence(seat bang.Seat) []coach.Clue {
	session, err := sessionOf(a.setup, a.moves)
	if err != nil {
		return nil // these moves have been played once already
	}
	return coach.Evidence(session, a.step, seat)
}

// Hint returns the best move and the next best, with their reasons. It is false unless the person
// has a choice to make. Call [Host.CountHint] on showing it.
func (a *Adviser) Hint() (advice coach.Advice, ok bool) {
	if !a.asked || a.view.Ask == bang.AskRoll {
		return coach.Advice{}, false
	}
	c := coaches.Get().(*coach.Coach)
	defer coaches.Put(c)
	return c.Among(a.opponents()).Hint(&a.view, &a.memory), true
}

// Best returns the move that [Adviser.Hint] would give, sooner. It is false unless the person is asked.
// It is help as much as a hint is.
func (a *Adviser) Best() (move bang.Move, ok bool) {
	if !a.asked {
		return bang.Move{}, false
	}
	return ai.NewEvaluatorAmong(a.opponents()).Rank(&a.view, &a.memory)[0].Move, true
}

func (a *Adviser) opponents() ai.Level { return coach.Opponents(a.setup, a.view.Seat) }

// Odds returns the exact odds if the roller throws those dice. It is quick enough for every click.
func (a *Adviser) Odds(thrown dice.Set) coach.Odds { return coach.ThrowOdds(&a.view.Table, thrown) }

// Fatal reports whether move loses the person the game within this turn while another does not.
// It takes as long as a hint.
func (a *Adviser) Fatal(move bang.Move) bool {
	if !a.asked || a.scripted || len(a.view.Legal()) < 2 {
		return false
	}
	c := coaches.Get().(*coach.Coach)
	defer coaches.Put(c)
	return c.Among(a.opponents()).Fatal(&a.view, &a.memory, move)
}

// coaches lends out coaches, each to one goroutine at a time.
var coaches = sync.Pool{New: func() any { return coach.New() }}
