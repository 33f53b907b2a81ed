package host

import (
	"sync"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/coach"
	"saloon/game/bang/dice"
	"saloon/game/play"
)

// Adviser is the person's knowledge at one step, with the coach to weigh it. It shares nothing
// that the host changes, so its methods can run on any goroutine.
type Adviser struct {
	step   play.Step
	view   bang.View
	memory ai.Memory
	script []bang.Move
	// session is a copy, read only for its public moves.
	session *bang.Session
}

// Adviser returns advice for the position as it now stands. Ask again after any move or undo.
func (h *Host) Adviser() *Adviser {
	return &Adviser{
		step: h.Step(), view: h.session.Game().View(h.seat), memory: h.past.memory,
		script: h.script, session: snapshot(h.session),
	}
}

// Step returns the step that the advice is for.
func (a *Adviser) Step() play.Step { return a.step }

// View returns what the advice rests on.
func (a *Adviser) View() bang.View { return a.view }

func (a *Adviser) asked() bool { return !a.session.Over() && a.view.Asked == a.view.Seat }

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
	return coach.Evidence(a.session, a.step, seat)
}

// Hint returns the best move and the next best, with their reasons. It is false unless the person
// has a choice to make. Call [Host.CountHint] on showing it.
func (a *Adviser) Hint() (advice coach.Advice, ok bool) {
	if !a.asked() || a.view.Ask == bang.AskRoll {
		return coach.Advice{}, false
	}
	c := coaches.Get().(*coach.Coach)
	defer coaches.Put(c)
	return c.Hint(&a.view, &a.memory), true
}

// Odds returns the exact odds if the roller throws those dice. It is quick enough for every click.
func (a *Adviser) Odds(thrown dice.Set) coach.Odds { return coach.ThrowOdds(&a.view.Table, thrown) }

// Fatal reports whether move loses the person the game within this turn while another does not.
// It takes as long as a hint.
func (a *Adviser) Fatal(move bang.Move) bool {
	if !a.asked() || a.script != nil || len(a.view.Legal()) < 2 {
		return false
	}
	c := coaches.Get().(*coach.Coach)
	defer coaches.Put(c)
	return c.Fatal(&a.view, &a.memory, move)
}

// coaches lends out coaches, each to one goroutine at a time.
var coaches = sync.Pool{New: func() any { return coach.New() }}
