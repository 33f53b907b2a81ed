package cazadortext

import (
	"math"

	"saloon/game/cazador"
	"saloon/internal/lang"
)

// Advice names a hint's step.
func (w Words) Advice(h cazador.Hint) string {
	if h.Safe() {
		return w.Say("cazador-hints.step", lang.Parts{"Step": Place(h.Step)})
	}
	return w.Say("cazador-hints.best-bet", lang.Parts{"Step": Place(h.Step)})
}

// Why gives a hint's reason in a sentence or two.
func (w Words) Why(h cazador.Hint, v *cazador.View) string {
	e := explainer{w, h, v, lang.Parts{
		"Step": Place(h.Step), "Clue": Place(h.Clue), "Other": Place(h.Other), "Support": w.somePlaces(h.Support),
		"Pinned": w.And(placeNames(h.Pinned)), "Risk": w.chance(h.Chance.Predator), "Prey": w.chance(h.Chance.Prey),
	}}
	switch h.Reason {
	case cazador.Opening:
		return w.Say("cazador-hints.opening")
	case cazador.Accounted:
		return e.accounted()
	case cazador.Cornered:
		return e.bySupport(e.hidden(h.Clue).Prey, "cazador-hints.cornered", "cazador-hints.cornered-by-one", "cazador-hints.cornered-by-many")
	case cazador.Overlap:
		return e.overlap()
	case cazador.Overflow:
		return e.overflow()
	case cazador.Contradiction:
		return w.Count("cazador-hints.contradiction", len(h.Support), e.parts)
	case cazador.AllPlaced:
		return e.bySupport(len(h.Pinned), "cazador-hints.none-hiding", "cazador-hints.all-placed-by-one", "cazador-hints.all-placed-by-many")
	case cazador.Totals:
		return Paragraph(w.Count("cazador-hints.hiding", v.Score.PredatorsLeft, e.number(v.Score.PreyLeft)),
			w.Count("cazador-hints.totals", len(h.Support), e.parts))
	case cazador.Guess:
		return w.Say("cazador-hints.guess", e.parts)
	default:
		return w.Say("cazador-hints.estimate", e.parts)
	}
}

// An explainer words one hint. Its parts are the hint's squares and odds.
type explainer struct {
	Words
	hint  cazador.Hint
	view  *cazador.View
	parts lang.Parts
}

func (e explainer) number(n int) lang.Parts { return lang.Parts{"Number": e.Number(n)} }

// hidden returns what a clue counts that the hunter has yet to find.
func (e explainer) hidden(clue cazador.Square) cazador.Clue {
	return e.view.Missing(clue, cazador.Marks{})
}

// bySupport picks a sentence by whether no other clue, one or several support it.
func (e explainer) bySupport(count int, none, one, several lang.Key) string {
	return e.Count([...]lang.Key{none, one, several}[min(len(e.hint.Support), 2)], count, e.parts)
}

func (e explainer) accounted() string {
	counted, pinned := e.view.At(e.hint.Clue).Clue.Predators, len(e.hint.Pinned)
	where := lang.Key("cazador-hints.pinned-many")
	switch {
	case counted == 0:
		return e.Say("cazador-hints.no-predator", e.parts)
	case pinned == 0:
		return e.Count("cazador-hints.all-met", counted, e.parts)
	case pinned == 1:
		where = "cazador-hints.pinned-one"
	}
	so := e.Say("cazador-hints.accounted", e.parts, e.number(counted))
	if counted > pinned {
		so = e.Count("cazador-hints.accounted-with-met", counted-pinned, e.parts, e.number(counted))
	}
	return Paragraph(e.Count(where, len(e.hint.Support), e.parts), so)
}

func (e explainer) overlap() string {
	pinned, so := len(e.hint.Pinned), e.Say("cazador-hints.overlap-all", e.parts)
	if pinned > 0 {
		so = e.Count("cazador-hints.overlap-all-with", pinned, e.parts)
	}
	shared := e.hidden(e.hint.Clue).Predators - pinned
	return Paragraph(e.bySupport(shared, "cazador-hints.overlap", "cazador-hints.overlap-by-one", "cazador-hints.overlap-by-many"), so)
}

func (e explainer) overflow() string {
	so := e.Say("cazador-hints.so-prey", e.parts)
	if len(e.hint.Support) > 0 {
		so = e.Count("cazador-hints.so-prey-given", len(e.hint.Support), e.parts)
	}
	return Paragraph(e.Count("cazador-hints.overflow", e.hidden(e.hint.Clue).Prey, e.parts, e.number(e.hidden(e.hint.Other).Prey)), so)
}

// mostNamed is how many clues a sentence names before it only counts the rest.
const mostNamed = 4

func (w Words) somePlaces(squares []cazador.Square) string {
	if len(squares) <= mostNamed {
		return w.And(placeNames(squares))
	}
	return w.And(append(placeNames(squares[:mostNamed-1]), w.Count("cazador-hints.more", len(squares)-mostNamed+1)))
}

// AllClues names every clue of a long proof, for a reader who cannot see them lit. It is empty when
// [Words.Why] has named them all.
func (w Words) AllClues(h cazador.Hint) string {
	if len(h.Support) <= mostNamed {
		return ""
	}
	return w.Say("cazador-hints.all-clues", lang.Parts{"Clues": w.And(placeNames(h.Clues()))})
}

func placeNames(squares []cazador.Square) []string {
	places := make([]string, len(squares))
	for i, at := range squares {
		places[i] = Place(at)
	}
	return places
}

// chance spells a chance as the board's odds do.
func (w Words) chance(chance float64) string { return w.Percent(float64(Points(chance)) / 100) }

// Points rounds a chance to a whole percentage, and to 0 or 100 only if it is certain.
func Points(chance float64) int {
	points := int(math.Round(chance * 100))
	if 0 < chance && chance < 1 {
		return min(max(points, 1), 99)
	}
	return points
}
