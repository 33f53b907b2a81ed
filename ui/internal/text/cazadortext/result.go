package cazadortext

import (
	"saloon/game/cazador"
	"saloon/internal/lang"
)

// Result names how a finished hunt ended, as a heading.
func (w Words) Result(s *cazador.Session) string {
	switch outcome := s.Game().Outcome(); {
	case outcome == cazador.WonUnhurt:
		return w.Say("cazador.won-unhurt")
	case outcome == cazador.Won:
		return w.Say("cazador.won")
	case s.Resigned():
		return w.Say("cazador.resigned")
	}
	return w.Say("cazador.lost")
}

// Ending is the last paragraph of a finished hunt's story.
func (w Words) Ending(v *cazador.View) string {
	hunter, freed := lang.Parts{"Hunter": w.Hunter(v.Hunter)}, w.Count("cazador.freed", v.Score.CP)
	switch {
	case v.Outcome == cazador.WonUnhurt:
		return Paragraph(freed, w.Say("cazador.end-unhurt", hunter))
	case v.Outcome == cazador.Won:
		return Paragraph(freed, w.Say("cazador.end-hurt", hunter))
	case v.Score.HP > 0:
		return w.Count("cazador.end-resigned", v.Score.PreyLeft, hunter)
	}
	return w.Count("cazador.end-died", v.Score.PreyLeft, hunter)
}

// Effort gives the time played and the help that was used.
func (w Words) Effort(s *cazador.Session) string {
	effort := w.Count("cazador.effort", s.Hints(), lang.Parts{"Time": Clock(cazador.Played(s))})
	if cazador.SawOdds(s) {
		return Paragraph(effort, w.Say("cazador.saw-odds"))
	}
	return effort
}

// Verdict sums up a finished hunt in one paragraph.
func (w Words) Verdict(s *cazador.Session) string {
	result := w.Result(s)
	if s.Resigned() {
		result = w.Say("cazador.resigned-sentence")
	} else if s.Game().Outcome() == cazador.Lost {
		result = w.Say("cazador.lost-sentence")
	}
	return Paragraph(result, w.Ending(cazador.ViewOf(s)), w.Effort(s))
}

// Star is one of the three stars of a grade.
type Star struct {
	Label  string
	Earned bool
}

// Stars says what each star of a hunt is for, and whether it was earned.
func (w Words) Stars(s *cazador.Session) [3]Star {
	grade, target := cazador.GradeOf(s), s.Game().Setup().Kind().Target()
	return [...]Star{
		{w.Say("cazador.star-unhurt"), grade.Unhurt},
		{w.Say("cazador.star-unaided"), grade.Unaided},
		{w.Say("cazador.star-quick", lang.Parts{"Time": Clock(target)}), grade.Quick},
	}
}

// Rank announces a place in the top ten, counted from 1. It is empty for no place.
func (w Words) Rank(place int) string {
	switch place {
	case 0:
		return ""
	case 1:
		return w.Say("cazador.new-best")
	}
	return w.Say("cazador.top-ten-place", lang.Parts{"Place": w.Number(place)})
}

// TopTen heads the best hunts of a kind.
func (w Words) TopTen(k cazador.Kind) string {
	return w.Say("cazador.top-ten", lang.Parts{"Kind": w.Kind(k)})
}

// Code gives the code of a hunt's board. It is empty if the board has none.
func (w Words) Code(s *cazador.Session) string {
	if code, ok := cazador.CodeOf(s); ok {
		return w.Say("cazador.code", lang.Parts{"Code": code.String()})
	}
	return ""
}
