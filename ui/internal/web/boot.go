package web

import (
	"strconv"
	"strings"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/bang/present"
	"saloon/ui/internal/text/bangtext"
	"saloon/ui/internal/text/roomtext"
)

// boot is all that the page needs before it is at a table. Like each type that the page is sent, it
// has a twin in src/model.ts.
type boot struct {
	Language  string   `json:"language"`
	Languages []option `json:"languages"`
	// Words is the catalogue page.toml.
	Words    map[string]string `json:"words"`
	OneTable bool              `json:"oneTable"`
	Guide    []chapter         `json:"guide"`
	Taunts   []option          `json:"taunts"`

	// These are what a table's owner chooses among.
	Sizes    []option `json:"sizes"`
	Levels   []option `json:"levels"`
	Modules  []option `json:"modules"`
	Patience []option `json:"patience"`
}

// option is something with a name, and perhaps a line about it and a picture.
type option struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	About   string `json:"about"`
	Picture string `json:"picture"`
}

var modulePictures = map[bang.Module]string{
	bang.ModuleDice: "tokens/loudmouth", bang.ModuleChief: present.ChiefPicture,
	bang.ModuleCharacters: "portraits/molly-stark", bang.ModuleGhost: present.GhostPicture,
}

func bootOf(p lang.Printer, languages lang.Library, options Options) boot {
	words := bangtext.In(p)
	b := boot{
		Language: p.Tag(), Words: map[string]string{}, OneTable: options.OneTable, Guide: guide(p), Modules: modules(words),
		Languages: each(languages.All(), func(p lang.Printer) option { return option{ID: p.Tag(), Name: p.Name()} }),
		Taunts:    each(room.Taunts(), func(taunt room.Taunt) option { return option{ID: string(taunt), Name: roomtext.Taunt(p, taunt)} }),
		Levels: each(ai.AllLevels(), func(level ai.Level) option {
			return option{ID: string(level), Name: words.Level(level), About: words.AboutLevel(level)}
		}),
		Patience: each([]int{30, 60, 120}, func(seconds int) option {
			return option{ID: strconv.Itoa(seconds), Name: p.Count("page-parts.seconds", seconds)}
		}),
	}
	b.Patience = append(b.Patience, option{ID: "0", Name: p.Say("page-parts.never")})
	for players := roles.MinPlayers; players <= bang.MaxSeats; players++ {
		b.Sizes = append(b.Sizes, option{ID: strconv.Itoa(players), Name: p.Number(players), About: words.Roles(roles.Deck(players))})
	}
	for _, key := range lang.Keys("page") {
		b.Words[strings.TrimPrefix(string(key), "page.")] = p.Say(key)
	}
	return b
}

func modules(words bangtext.Narrator) []option {
	return each(bang.Modules(), func(module bang.Module) option {
		return option{module.String(), words.Module(module), words.AboutModule(module), modulePictures[module]}
	})
}

// each converts a list. The result is never nil, because the page takes no null for a list.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// list returns items, but never nil.
func list[T any](items ...T) []T { return append([]T{}, items...) }
