package playing

import (
	"fmt"

	"saloon/game/bang"
	"saloon/game/bang/coach"
	"saloon/ui/internal/bang/options"
	"saloon/ui/internal/bang/table"
	"saloon/ui/internal/text/bangtext"
)

// catchUp shows the position itself, now that its events have been shown.
func (g *Game) catchUp() {
	if g.thought != nil {
		g.suspicion = g.thought.suspicion
	}
	g.Table.Scene.Change(func(s *table.Scene) {
		if s.View = g.host.View(); s.Prompt == "" {
			s.Prompt = bangtext.Prompt(&s.View)
		}
		for seat := range s.View.Seats().Each() {
			s.Readings[seat] = table.Reading{Guess: g.host.Pinned(seat)}
			if options.Suspicion.Get(g.Env.Settings) {
				s.Readings[seat].Odds = g.suspicion[seat]
			}
		}
		if g.lesson != nil {
			card := bangtext.Lesson(g.lesson.Beat())
			beat, of := g.lesson.Progress()
			s.Note = table.Note{Title: fmt.Sprintf("%d of %d: %s", beat, of, card.Title), Text: card.Text}
		}
	})
}

// Restyle follows a change to the table's options, or to a pinned guess.
func (g *Game) Restyle() {
	if g.thought != nil && !g.animator.Busy() {
		g.catchUp()
	}
	g.showChoices()
}

// showChoices shows what the person can do now.
func (g *Game) showChoices() {
	g.Table.Scene.Change(func(s *table.Scene) {
		s.Choice, s.Result, s.Buttons, s.Refused = table.Choice{}, table.Result{}, table.Buttons{}, false
		s.Pace = table.Pace{Speed: g.Speed, Paused: g.paused}
		if g.lesson == nil {
			s.Note = g.choice.hint
		}
		switch g.phase {
		case ended:
			s.Result, s.Buttons = table.ResultOf(&s.View, g.host.Resigned()), g.endButtons()
		case asking, weighing:
			g.showQuestion(s)
		default:
			s.Buttons = g.waitingButtons(&s.View)
			if g.watching(&s.View) {
				s.Note = table.Note{Title: "You are out", Text: bangtext.Watching(&s.View)}
			}
		}
	})
}

func (g *Game) showQuestion(s *table.Scene) {
	view := &s.View
	s.Prompt, s.Refused = g.choice.complaint, g.choice.complaint != ""
	if !s.Refused {
		s.Prompt = bangtext.Asking(view)
	}
	s.Choice = table.ChoiceOf(&view.Table, g.choice.move)
	s.Choice.Hinted = g.choice.move == g.choice.hinted
	if marked := s.Choice.Marked; marked != 0 && options.Odds.Get(g.Env.Settings) {
		s.Choice.Risks, s.Choice.WithRisks = coach.ThrowOdds(&view.Table, marked), true
	}
	s.Buttons = g.questionButtons(view)
}

// watching reports whether the game goes on without the person, and the table has shown that.
func (g *Game) watching(shown *bang.View) bool { return !shown.Alive.Has(shown.Seat) && !g.host.Over() }

func (g *Game) picksSeat(view *bang.View) bool {
	return table.ChoiceOf(&view.Table, g.choice.move).Targets != 0
}
