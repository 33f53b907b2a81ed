package cazadortext

import (
	"saloon/game/cazador"
	"saloon/internal/lang"
)

// Bite says whether an attack could have been foreseen, and then from which clues.
func (w Words) Bite(b cazador.Bite) (headline, why string) {
	parts := lang.Parts{"Square": Place(b.At), "Step": Place(b.Better.Step), "Clues": w.somePlaces(b.Clues)}
	proof := func(byClues, withTotals, byTotals lang.Key) string {
		switch {
		case len(b.Clues) == 0:
			return w.Say(byTotals, parts)
		case b.Totals:
			return w.Count(withTotals, len(b.Clues), parts)
		}
		return w.Count(byClues, len(b.Clues), parts)
	}
	risk := w.Say("cazador-hints.risk", parts, lang.Parts{"Risk": w.chance(b.Risk)})
	switch least := b.Better.Chance.Predator; {
	case b.Blame == cazador.Certain:
		return w.Say("cazador-hints.bite-certain"),
			proof("cazador-hints.proved", "cazador-hints.proved-with-totals", "cazador-hints.proved-by-totals")
	case b.Blame == cazador.Needless:
		return w.Say("cazador-hints.bite-needless"),
			Paragraph(risk, proof("cazador-hints.safe", "cazador-hints.safe-with-totals", "cazador-hints.safe-by-totals"))
	case Points(least) < Points(b.Risk):
		return w.Say("cazador-hints.bite-unlucky"),
			Paragraph(risk, w.Say("cazador-hints.better", parts, lang.Parts{"Risk": w.chance(least)}))
	}
	return w.Say("cazador-hints.bite-unlucky"), Paragraph(risk, w.Say("cazador-hints.none-better"))
}
