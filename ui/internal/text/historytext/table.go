package historytext

import (
	"slices"

	"saloon/game/archive"
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/ui/internal/text/bangtext"
	"saloon/ui/internal/text/plain"
)

// longestName keeps a line that lists eight people readable.
const longestName = 20

// table is the words for BANG!.
type table struct{ Words }

func (t table) narrator() bangtext.Narrator { return bangtext.In(t.Printer) }

func (t table) story(session archive.Session) []string {
	return t.narrator().Story(session.(*bang.Session))
}

func (t table) headline(s *archive.Summary) string {
	switch {
	case !s.Table.Seated():
		return t.Say("history.table-of-bots")
	case s.Table.Role != roles.Secret:
		return t.Say("history.character-and-role", lang.Parts{
			"Character": t.narrator().CharacterName(s.Table.Character), "Role": t.narrator().Role(s.Table.Role),
		})
	}
	var names []string
	for _, person := range t.people(s) {
		names = append(names, person.Label)
	}
	return t.And(names)
}

func (t table) details(s *archive.Summary) []string {
	details := []string{t.Count("history.players", s.Table.Players)}
	if key := lang.Key("history.bots-" + s.Table.Level); isLevel(s.Table.Level) {
		details = append(details, t.Say(key))
	} else if s.Table.Level != "" {
		details = append(details, t.Say("history.bots-other", lang.Parts{"Style": t.Level(s.Table.Level)}))
	}
	if s.Table.Rules != 0 {
		details = append(details, t.Say("history.expansion"))
	}
	if s.Table.Network {
		details = append(details, t.Say("history.network"))
	}
	return details
}

func (t table) facts(s *archive.Summary) []Fact {
	facts := []Fact{t.fact("history.fact-player", s.Table.Name)}
	if s.Table.People() > 1 {
		facts = t.people(s)
	}
	facts = append(facts,
		t.fact("history.fact-table", t.Count("history.players", s.Table.Players)),
		t.fact("history.fact-bots", t.Level(s.Table.Level)))
	if s.Finished() && !s.Resigned {
		facts = append(facts, t.fact("history.fact-winners", t.winners(&s.Table)))
	}
	return facts
}

// people gives each person their character or, once that is no secret, their role and result.
func (t table) people(s *archive.Summary) (facts []Fact) {
	for _, seat := range s.Table.Seats {
		if !seat.Person {
			continue
		}
		character := t.narrator().CharacterName(seat.Character)
		fact := Fact{character, character}
		if seat.Name != "" {
			fact.Label = Name(seat.Name)
		}
		if key := lang.Key("history.role-lost"); s.Finished() && !s.Resigned {
			if seat.Won {
				key = "history.role-won"
			}
			fact.Value = t.Say(key, lang.Parts{"Role": t.narrator().Role(seat.Role)})
		}
		facts = append(facts, fact)
	}
	return facts
}

func (t table) winners(game *archive.Table) string {
	if game.Winners == roles.Law && game.Players == roles.MinPlayers {
		return t.Say("history.side-deputy") // a table of three has no Sheriff
	}
	return t.Say(map[roles.Side]lang.Key{
		roles.Nobody: "history.side-nobody", roles.Law: "history.side-law",
		roles.Outlaws: "history.side-outlaws", roles.Renegades: "history.side-renegade",
	}[game.Winners])
}

// Name makes a person's name safe and short enough for a list.
func Name(typed string) string { return plain.Printable(plain.Shorten(typed, longestName)) }

// Level names the bots' level, or gives any other driver as its record spells it.
func (w Words) Level(driver bang.Driver) string {
	if isLevel(driver) {
		return bangtext.In(w.Printer).Level(ai.Level(driver))
	}
	return Name(string(driver))
}

func isLevel(driver bang.Driver) bool { return slices.Contains(ai.AllLevels(), ai.Level(driver)) }
