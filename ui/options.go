package ui

import (
	"errors"
	"net"
	"slices"
	"strconv"

	"saloon/game/bang/roles"
	"saloon/game/record"
	"saloon/internal/lang"
	"saloon/ui/internal/kit"
)

// Options says where the window opens. The zero value opens it as the person left it.
type Options struct {
	// Game is the tab to show. If it is "", any of Players, Seed and Speed means BANG!.
	Game record.Kind
	// Players, unless nil, deals a new game of BANG! at a table of that size.
	Players *int
	// Seed, unless nil, deals a new game that can be repeated.
	Seed *uint64
	// Speed is slow, normal, fast or instant, or "" for the person's own.
	Speed string
	// File is a record to open, or "".
	File string
	// Link is the link of a friend's table to join, or "".
	Link string
	// Listen is the HOST:PORT at which to listen once a game is hosted, or "" for the usual one.
	Listen string
	// Lang is the code of a language, such as "it", or "" for the person's own.
	Lang string
}

// Validate reports the first option that cannot be followed, in the language of Lang.
func (o Options) Validate() error {
	p, codes, spoken := findLanguage(o.Lang)
	fault := func(key lang.Key, parts lang.Parts) error { return errors.New(p.Say(key, parts)) }
	deals := o.Game != "" || o.Players != nil || o.Seed != nil
	switch game := o.game(); {
	case o.Lang != "" && !spoken:
		return fault("app.no-such-language", lang.Parts{"Code": o.Lang, "Codes": p.Or(codes)})
	case game != "" && !slices.Contains(gameNames(), string(game)):
		return fault("app.no-such-game", lang.Parts{"Game": string(game), "Games": p.Or(gameNames())})
	case o.File != "" && deals:
		return fault("app.file-has-own-game", nil)
	case o.Link != "" && deals:
		return fault("app.link-has-own-game", nil)
	case o.Players != nil && game != record.Bang:
		return fault("app.players-for-bang", nil)
	case o.Players != nil && (*o.Players < roles.MinPlayers || *o.Players > roles.MaxPlayers):
		return fault("app.players-range", lang.Parts{
			"Least": p.Number(roles.MinPlayers), "Most": p.Number(roles.MaxPlayers), "Players": p.Number(*o.Players),
		})
	case o.Speed != "" && !slices.Contains(speedNames(), o.Speed):
		return fault("app.no-such-speed", lang.Parts{"Speed": o.Speed, "Speeds": p.Or(speedNames())})
	case o.Listen != "" && !isAddress(o.Listen):
		return fault("app.bad-listen", lang.Parts{"Address": o.Listen})
	default:
		return nil
	}
}

func gameNames() (names []string) {
	for _, t := range tabs() {
		if t.isGame {
			names = append(names, string(t.name))
		}
	}
	return names
}

func speedNames() (names []string) {
	for _, speed := range kit.Speeds() {
		names = append(names, string(speed))
	}
	return names
}

func isAddress(text string) bool {
	_, port, err := net.SplitHostPort(text)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	return err == nil
}

func (o Options) game() record.Kind {
	if o.Game == "" && (o.Players != nil || o.Seed != nil || o.Speed != "" || o.Link != "") {
		return record.Bang
	}
	return o.Game
}

func (o Options) launch() kit.Launch {
	launch := kit.Launch{Speed: kit.Speed(o.Speed)}
	if o.Players != nil {
		launch.Players = *o.Players
	}
	if o.Seed != nil {
		launch.Seed, launch.Seeded = *o.Seed, true
	}
	return launch
}
