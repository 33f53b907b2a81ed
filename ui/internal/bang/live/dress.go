package live

import (
	"fmt"

	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/ui/internal/bang/prefs"
	"saloon/ui/internal/bang/scene"
	"saloon/ui/internal/text/bangtext"
)

// catchUp shows the position itself, now that its events have been shown.
func (g *Game) catchUp() {
	if g.thought != nil {
		g.suspicion = g.thought.suspicion
	}
	g.Room.Scene.Change(func(s *scene.Scene) {
		if s.View = g.host.View(); s.Prompt == "" {
			s.Prompt = bangtext.Prompt(&s.View)
		}
		for seat := range s.View.Seats().Each() {
			s.Readings[seat] = scene.Reading{Guess: g.host.Pinned(seat)}
			if prefs.Suspicion.Get(g.Env.Settings) {
				s.Readings[seat].Odds = g.suspicion[seat]
			}
		}
		if g.lesson != nil {
			card := bangtext.Lesson(g.lesson.Beat())
			beat, of := g.lesson.Progress()
			s.Note = scene.Note{Title: fmt.Sprintf("%d of %d: %s", beat, of, card.Title), Text: card.Text}
		}
	})
}

// Restyle follows a change to the table's options, or to a pinned guess.
func (g *Game) Restyle() {
	if g.thought != nil && !g.stage.Busy() {
		g.catchUp()
	}
	g.dress()
}

// dress shows what the person can do now.
func (g *Game) dress() {
	g.Room.Scene.Change(func(s *scene.Scene) {
		s.Choice, s.Verdict, s.Buttons, s.Refused = scene.Choice{}, scene.Verdict{}, scene.Buttons{}, false
		s.Pace = scene.Pace{Speed: g.Speed, Paused: g.paused}
		if g.lesson == nil {
			s.Note = g.choice.hint
		}
		switch g.phase {
		case ended:
			s.Verdict, s.Buttons = scene.VerdictOf(&s.View, g.host.Resigned()), g.endButtons()
		case asking, weighing:
			g.dressQuestion(s)
		default:
			s.Buttons = g.waitingButtons(&s.View)
			if g.watching(&s.View) {
				s.Note = scene.Note{Title: "You are out", Text: bangtext.Watching(&s.View)}
			}
		}
	})
}

func (g *Game) dressQuestion(s *scene.Scene) {
	view := &s.View
	s.Prompt, s.Refused = g.choice.complaint, g.choice.complaint != ""
	if !s.Refused {
		s.Prompt = bangtext.Asking(view)
	}
	s.Choice = scene.ChoiceOf(&view.Table, g.choice.move)
	s.Choice.Hinted = g.choice.move == g.choice.hinted
	if marked := s.Choice.Marked; marked != 0 && prefs.Odds.Get(g.Env.Settings) {
		s.Choice.Risks, s.Choice.WithRisks = coach.ThrowOdds(&view.Table, marked), true
	}
	s.Buttons = g.questionButtons(view)
}

// watching reports whether the game goes on without the person, and the table has shown that.
func (g *Game) watching(shown *bang.View) bool { return !shown.Alive.Has(shown.Seat) && !g.host.Over() }

func (g *Game) picksSeat(view *bang.View) bool {
	return scene.ChoiceOf(&view.Table, g.choice.move).Targets != 0
}
