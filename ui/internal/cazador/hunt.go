package cazador

import (
	"time"

	"saloon/game/cazador"
	"saloon/game/play"
	"saloon/game/record"
	"saloon/ui/internal/kit"
	text "saloon/ui/internal/text/cazadortext"
)

// moveEvents is the events of a hunt so far, move by move.
type moveEvents [][]cazador.Event

// eventsUpTo plays a hunt again as far as a step, and returns the position there too.
func eventsUpTo(session *cazador.Session, step play.Step) (all moveEvents, game *cazador.Game) {
	game = session.Replay(step, func(_ *cazador.Game, _ cazador.Move, events []cazador.Event) { all = append(all, events) })
	return all, game
}

// notes returns the log's notes, oldest first.
func (m moveEvents) notes(words text.Words, v *cazador.View, clearings bool) []note {
	notes := []note{{picture: "hunt/hunter", title: words.Say("cazador-window.hunt-begins"), body: words.Welcome(v)}}
	for _, events := range m {
		notes = append(notes, notesOf(words, events, clearings)...)
	}
	return notes
}

// latestAttack returns the last attack of the latest move, if that had one.
func (m moveEvents) latestAttack() (attack cazador.Attacked, found bool) {
	for _, events := range m[max(len(m)-1, 0):] {
		for _, event := range events {
			if attacked, ok := event.(cazador.Attacked); ok {
				attack, found = attacked, true
			}
		}
	}
	return attack, found
}

// A moment is all that the page shows of a hunt or a replay.
type moment struct {
	boardState
	events moveEvents
	played time.Duration
	// occasion says so if this is no ordinary hunt.
	occasion string
	callout  note
	notes    []note
	// won is the hunt, if it has just been won, and place its place in the top ten, or 0.
	won   *cazador.Session
	place int
}

// explain adds a look back at a bite: in the callout, or at the head of the log if that is taken.
func (m *moment) explain(words text.Words, bite *cazador.Bite) {
	title, why := words.Bite(*bite)
	if m.bite = bite; m.callout == (note{}) {
		m.callout = note{title: title, body: why, ink: kit.Accent}
	} else {
		m.notes = append(m.notes, note{picture: "hunt/mark-predator", title: title, body: why, ink: kit.Accent})
	}
}

// A hunt is the session being played, and what the screen is saying about it.
type hunt struct {
	session *cazador.Session
	// kept says that the session is being saved.
	kept, paused bool
	events       moveEvents
	// hint is the hint for this position, if the player has asked.
	hint *cazador.Hint
	// answer is the reply to the player's latest click or command, if that was not a move.
	answer note
	// place is the hunt's place in the top ten, or 0.
	place int
}

// daily reports whether the hunt was started from the Today tab.
func (h *hunt) daily() bool { return h.session.Note(record.NoteDaily) != "" }

func (h *hunt) moment(words text.Words) moment {
	now := moment{
		boardState: boardState{view: cazador.ViewOf(h.session), marks: cazador.MarksOf(h.session), hint: h.hint, paused: h.paused},
		events:     h.events, callout: h.answer, place: h.place,
	}
	if h.session.Note(record.NotePractice) != "" {
		now.occasion = words.Say("cazador-window.practice")
	} else if h.daily() {
		now.occasion = words.Say("today.challenge")
	}
	switch {
	case now.view.Outcome.IsWin():
		now.won = h.session
	case h.session.Over():
		now.callout = resultOf(words, h.session)
	case h.answer != note{}, h.paused:
	case h.hint != nil:
		now.callout = note{title: words.Advice(*h.hint), body: words.Why(*h.hint, now.view), ink: kit.Accent}
	case h.session.Step() == 0:
		now.callout = note{title: words.Say("cazador-window.first-step"), body: words.Say("cazador-window.first-step-how")}
	}
	return now
}

// resultOf sums up a finished hunt.
func resultOf(words text.Words, session *cazador.Session) note {
	v := cazador.ViewOf(session)
	result := note{picture: "tokens/skull", title: words.Result(session), ink: kit.Danger, body: words.Ending(v), end: effortOf(words, session)}
	if v.Outcome.IsWin() {
		result.picture, result.ink = "tokens/trophy", kit.Good
	} else if session.Resigned() {
		result.picture = "hunt/hunter"
	}
	return result
}

// effortOf gives a finished hunt's time and help, and counts the marks that its board crosses out.
func effortOf(words text.Words, session *cazador.Session) string {
	v, marks, wrong := cazador.ViewOf(session), cazador.MarksOf(session), 0
	for at := range v.Size.Squares() {
		if !marks.At(at).Fits(v.At(at).Animal) {
			wrong++
		}
	}
	if wrong == 0 {
		return words.Effort(session)
	}
	return text.Paragraph(words.Effort(session), words.Count("cazador.wrong-marks", wrong))
}
