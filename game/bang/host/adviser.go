package host

import (
	"strconv"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
	"saloon/game/play"
	"saloon/game/record"
)

// Adviser is the person's knowledge at one step, with the coach to weigh it. It holds no secret and
// shares nothing that the host changes, so its methods can run on any goroutine.
type Adviser struct {
	step   play.Step
	view   bang.View
	memory ai.Memory
	script []bang.Move
}

// Adviser returns advice for the position as it now stands. Ask again after any move or undo.
func (h *Host) Adviser() *Adviser {
	return &Adviser{step: h.Step(), view: h.session.Game().View(h.seat), memory: h.past.memory, script: h.script}
}

// Step returns the step that the advice is for.
func (a *Adviser) Step() play.Step { return a.step }

// View returns what the advice rests on.
func (a *Adviser) View() bang.View { return a.view }

// Default returns the move for Enter: the hard bot's in the person's place, or a lesson's next.
// It is false unless the person is asked.
func (a *Adviser) Default() (move bang.Move, ok bool) {
	if !a.asked() {
		return bang.Move{}, false
	}
	if wanted, ok := scripted(a.script, a.step); ok {
		return withoutFaces(wanted), true
	}
	bot := bots[ai.Hard].Get().(ai.Bot)
	defer bots[ai.Hard].Put(bot)
	view, memory := a.view, a.memory
	return bot.Choose(&view, &memory, ai.KeyFor(0, a.step)), true
}

func (a *Adviser) asked() bool { return !a.view.Over() && a.view.Asked == a.view.Seat }

// Suspicion returns every seat's odds, as the person's seat can work them out.
func (a *Adviser) Suspicion() [bang.MaxSeats]ai.Odds {
	view, memory := a.view, a.memory
	belief := memory.Belief(&view)
	var odds [bang.MaxSeats]ai.Odds
	for seat := range view.Seats().Each() {
		odds[seat] = belief.Odds(seat)
	}
	return odds
}

// CountHint notes that the person was shown a hint. Statistics count such games apart.
func (h *Host) CountHint() { h.session.CountHint() }

// Pin keeps the person's own guess at a seat's role with the game. [roles.Secret] takes it off.
func (h *Host) Pin(seat bang.Seat, guess roles.Role) {
	if guess != h.Pinned(seat) {
		h.session.SetNote(guessKey(seat), guess.String())
	}
}

// Pinned returns the person's guess at a seat's role, or [roles.Secret].
func (h *Host) Pinned(seat bang.Seat) roles.Role {
	guess, _ := roles.Parse(h.session.Note(guessKey(seat))) // anything else is no guess
	return guess
}

func guessKey(seat bang.Seat) record.Key { return record.Key("guess-" + strconv.Itoa(int(seat))) }
