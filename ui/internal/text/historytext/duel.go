package historytext

import (
	"fmt"

	"saloon/game/archive"
	"saloon/game/dragons"
	"saloon/internal/lang"
	"saloon/ui/internal/text/dragonstext"
)

// duel is the words for Dragon Trainers.
type duel struct{ Words }

func (d duel) story(session archive.Session) []string {
	return dragonstext.In(d.Printer).Story(session.(*dragons.Session))
}

func (d duel) headline(s *archive.Summary) string {
	return dragonstext.In(d.Printer).Rival(s.Duel.Rival)
}

func (d duel) details(s *archive.Summary) []string {
	format := d.format(s)
	if s.Duel.Ladder {
		format = d.Say("history.ladder-game")
	} else if d.Tag() == (lang.Printer{}).Tag() {
		format = s.Duel.Format // a record spells it in English, and shorter
	}
	return []string{format, fmt.Sprintf("%d–%d", s.Duel.Score.Won, s.Duel.Score.Lost)}
}

func (d duel) facts(s *archive.Summary) []Fact {
	score := s.Duel.Score
	return []Fact{
		d.fact("history.fact-format", d.format(s)),
		d.fact("history.result-won", d.Number(score.Won)),
		d.fact("history.result-lost", d.Number(score.Lost)),
		d.fact("history.result-tied", d.Number(score.Tied)),
	}
}

func (d duel) format(s *archive.Summary) string {
	format, _ := dragons.ParseFormat(s.Duel.Format) // the archive spelt it
	return dragonstext.In(d.Printer).Format(format)
}
