package cazador

import (
	"strings"

	"saloon/game/cazador"
	"saloon/game/record"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// A telling is the events of a hunt so far, move by move.
type telling [][]cazador.Event

// notes returns the journal's notes, oldest first.
func (t telling) notes(v *cazador.View, notifying bool) []note {
	notes := []note{{picture: "hunt/hunter", title: "The hunt begins", body: text.Welcome(v)}}
	for _, events := range t {
		notes = append(notes, notesOf(events, notifying)...)
	}
	return notes
}

// A hunt is the session being played, and what the screen is saying about it.
type hunt struct {
	session *cazador.Session
	// kept says that the session is being saved.
	kept bool
	telling
	// hint is the hint for this position, if the player has asked.
	hint *cazador.Hint
	// answer is the reply to the player's latest click or command, if that was not a move.
	answer note
}

// recall tells the moves that were made before the hunt was opened.
func (h *hunt) recall() {
	h.session.Replay(h.session.Step(), func(_ *cazador.Game, _ cazador.Move, events []cazador.Event) {
		h.telling = append(h.telling, events)
	})
}

func (h *hunt) scene() scene {
	sc := scene{view: cazador.ViewOf(h.session), marks: cazador.MarksOf(h.session), hint: h.hint}
	if h.session.Note(record.NotePractice) != "" {
		sc.occasion = "Practice"
	}
	return sc
}

func (h *hunt) calloutNow() note {
	switch {
	case h.answer != note{}:
		return h.answer
	case h.session.Over():
		return resultOf(h.session)
	case h.hint != nil:
		return note{title: text.Advice(*h.hint), body: text.Why(*h.hint, cazador.ViewOf(h.session)), ink: kit.Accent}
	case h.session.Step() == 0:
		return note{title: "Take your first step", body: text.FirstStep}
	}
	return note{}
}

// resultOf sums up a finished hunt.
func resultOf(session *cazador.Session) note {
	v, marks, wrong := cazador.ViewOf(session), cazador.MarksOf(session), 0
	for at := range v.Size.Squares() {
		if !marks.At(at).Fits(v.At(at).Animal) {
			wrong++
		}
	}
	result := note{
		picture: "tokens/burst", title: text.Result(session), ink: kit.Danger,
		body: text.Ending(v), end: strings.TrimSpace(text.Effort(session) + " " + text.WrongMarks(wrong)),
	}
	if v.Outcome.IsWin() {
		result.picture, result.ink = "tokens/trophy", kit.Good
	}
	return result
}
