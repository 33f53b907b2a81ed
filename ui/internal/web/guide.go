package web

import (
	"slices"

	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/text/bangtext"
)

// chapter is one part of How to play.
type chapter struct {
	Title   string   `json:"title"`
	Text    string   `json:"text"`
	Entries []option `json:"entries"`
}

// guide teaches the game to somebody who has only the page.
func guide(p lang.Printer) []chapter {
	words := bangtext.In(p)
	titled := func(id string, entries ...option) chapter {
		return chapter{p.Say(lang.Key("page-guide." + id + "-title")), p.Say(lang.Key("page-guide." + id)), list(entries...)}
	}
	role := func(role roles.Role) option {
		return option{Name: words.Role(role), About: words.Goal(role, room.DefaultSettings().Players), Picture: present.RolePicture(role)}
	}
	face := func(face dice.Face) option {
		return option{Name: words.FaceUse(face), About: words.AboutFace(face), Picture: present.FacePicture(face)}
	}
	dealt := roles.All()
	plain := slices.DeleteFunc(dice.AllFaces(), func(face dice.Face) bool { return !dice.Plain.Has(face) })
	special := slices.DeleteFunc(dice.AllFaces(), dice.Plain.Has)
	return []chapter{
		titled("roles", each(dealt[:], role)...),
		titled("turn", each(plain, face)...),
		titled("arrows"), titled("page"), titled("keys"), titled("three"),
		titled("modules", slices.Concat(modules(words), each(special, face))...),
	}
}
