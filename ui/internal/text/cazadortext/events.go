package cazadortext

import (
	"errors"

	"saloon/game/cazador"
	"saloon/game/play"
	"saloon/internal/lang"
)

// Standing gives the HP, the CP and the prey left.
func (w Words) Standing(score cazador.Score) string {
	return w.Count("cazador.standing", score.PreyLeft, lang.Parts{"HP": w.Number(score.HP), "CP": w.Number(score.CP)})
}

// Encounter is a catch or an attack, in the three parts that a screen lays out.
type Encounter struct {
	At     cazador.Square
	Animal cazador.Animal
	// Headline says what happened, Line tells it as a story, and Tally gives the HP lost and the score.
	Headline, Line, Tally string
}

// Encounter tells of an event, if it is a catch or an attack.
func (w Words) Encounter(event cazador.Event) (Encounter, bool) {
	switch e := event.(type) {
	case cazador.Caught:
		return Encounter{e.At, e.Animal, w.about(e.Animal, "meet"), w.line(e.Animal, e.Score.CP), w.Standing(e.Score)}, true
	case cazador.Attacked:
		tally := Paragraph(w.Say("cazador.hurt", lang.Parts{"HP": w.Number(e.Lost)}), w.Standing(e.Score))
		return Encounter{e.At, e.Animal, w.about(e.Animal, "meet"), w.line(e.Animal, e.Score.PredatorsLeft), tally}, true
	}
	return Encounter{}, false
}

// Nothing tells of a step on an empty square.
func (w Words) Nothing(e cazador.Cleared) string {
	return w.Say("cazador.nothing", lang.Parts{"Square": Place(e.At), "Clue": e.Clue.String()})
}

// Clearing tells that a step opened more squares.
func (w Words) Clearing(squares int) string { return w.Count("cazador.clearing", squares) }

// Announcing confirms that clearings will be announced, or will not.
func (w Words) Announcing(on bool) string {
	if on {
		return w.Say("cazador.clearings-on")
	}
	return w.Say("cazador.clearings-off")
}

// Refusal says why a step or a sweep at a square was refused.
func (w Words) Refusal(err error, at cazador.Square, size cazador.Size) string {
	square := lang.Parts{"Square": Place(at)}
	switch {
	case errors.Is(err, cazador.ErrOffGrid):
		return w.offGrid(Place(at), size)
	case errors.Is(err, cazador.ErrAlreadyOpen), errors.Is(err, cazador.ErrNotClue):
		return w.Say("cazador.already-open", square)
	case errors.Is(err, cazador.ErrUnaccounted):
		return w.Say("cazador.unaccounted", square)
	case errors.Is(err, cazador.ErrOvermarked):
		return w.Say("cazador.overmarked", square)
	case errors.Is(err, cazador.ErrNothingToAdd):
		return w.Say("cazador.nothing-to-open", square)
	case errors.Is(err, play.ErrOver):
		return w.Say("cazador.over")
	}
	return w.Say("cazador.cannot", lang.Parts{"Cause": err.Error()})
}

func (w Words) offGrid(what string, size cazador.Size) string {
	return w.Say("cazador.off-grid", lang.Parts{"Square": what, "Size": w.size(size)})
}

// Story tells a whole hunt, a line for each thing that happened.
func (w Words) Story(s *cazador.Session) []string {
	setup, opening := s.Game().Setup(), lang.Key("cazador.story-classic")
	if setup.Fair {
		opening = "cazador.story-fair"
	}
	parts := lang.Parts{"Hunter": w.Hunter(setup.Hunter), "Size": w.size(setup.Size), "Animals": w.Population(setup.Size)}
	lines := []string{Paragraph(w.Say(opening, parts), w.stakes(setup.Mode))}
	s.Replay(s.Step(), func(_ *cazador.Game, _ cazador.Move, events []cazador.Event) {
		for _, event := range events {
			if line := w.storyLine(event); line != "" {
				lines = append(lines, line)
			}
		}
	})
	if !s.Over() {
		return append(lines, Paragraph(w.Say("cazador.story-unfinished"), w.Standing(s.Game().Score())))
	}
	return append(lines, w.Verdict(s))
}

func (w Words) storyLine(event cazador.Event) string {
	if e, ok := w.Encounter(event); ok {
		return Paragraph(Place(e.At)+":", e.Headline, e.Line, e.Tally)
	}
	switch cleared, ok := event.(cazador.Cleared); {
	case !ok:
		return ""
	case cleared.Spread() > 0:
		return Paragraph(w.Nothing(cleared), w.Clearing(cleared.Spread()))
	default:
		return w.Nothing(cleared)
	}
}
