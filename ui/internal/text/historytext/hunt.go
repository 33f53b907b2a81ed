package historytext

import (
	"fmt"

	"saloon/game/archive"
	"saloon/game/cazador"
	"saloon/internal/lang"
	"saloon/ui/internal/text/cazadortext"
)

// MostStars is the best grade of a hunt.
const MostStars = 3

// hunt is the words for El Cazador.
type hunt struct{ Words }

func (h hunt) story(session archive.Session) []string {
	return cazadortext.In(h.Printer).Story(session.(*cazador.Session))
}

func (h hunt) headline(s *archive.Summary) string {
	size := lang.Parts{"Size": Size(s.Hunt.Size)}
	if s.Hunt.Fair {
		return h.Say("history.fair-hunt", size)
	}
	return h.Say("history.classic-hunt", size)
}

// Size names a board's size.
func Size(size cazador.Size) string { return fmt.Sprintf("%d×%d", size, size) }

func (h hunt) details(s *archive.Summary) (details []string) {
	if s.Hunt.Difficulty != cazador.BySize {
		details = append(details, cazadortext.In(h.Printer).Difficulty(s.Hunt.Difficulty))
	}
	if s.Hunt.Mode != cazador.Standard {
		details = append(details, cazadortext.In(h.Printer).Mode(s.Hunt.Mode))
	}
	details = append(details, h.Say("history.prey", lang.Parts{"Caught": h.Number(s.Hunt.Score.CP), "All": h.Number(s.Hunt.Size.Animals())}))
	if s.Hunt.Played > 0 {
		details = append(details, cazadortext.Clock(s.Hunt.Played))
	}
	return details
}

func (h hunt) facts(s *archive.Summary) []Fact {
	facts := []Fact{
		h.fact("history.fact-hunter", s.Hunt.Hunter),
		h.fact("history.fact-prey", h.OutOf(s.Hunt.Score.CP, s.Hunt.Size.Animals())),
		h.fact("history.fact-health", h.Say("history.health", lang.Parts{"Points": h.Number(s.Hunt.Score.HP)})),
	}
	if s.Hunt.Played > 0 {
		facts = append(facts, h.fact("history.fact-time", cazadortext.Clock(s.Hunt.Played)))
	}
	if s.Hunt.Grade.Won {
		facts = append(facts, h.fact("history.fact-stars", h.OutOf(s.Hunt.Grade.Stars(), MostStars)))
	}
	return facts
}
