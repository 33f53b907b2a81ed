package ui

import (
	"errors"
	"fmt"
	"slices"

	"saloon/game/bang/roles"
	"saloon/game/record"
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
}

// Validate reports the first option that cannot be followed.
func (o Options) Validate() error {
	switch game := o.game(); {
	case !slices.Contains([]record.Kind{"", record.Bang, record.Cazador, record.Dragons}, game):
		return fmt.Errorf("there is no game %q: choose bang, cazador or dragons", game)
	case o.File != "" && (o.Game != "" || o.Players != nil || o.Seed != nil):
		return errors.New("a file holds its own game: leave out --game, --players and --seed")
	case o.Players != nil && game != record.Bang:
		return errors.New("--players is for --game bang")
	case o.Players != nil && (*o.Players < roles.MinPlayers || *o.Players > roles.MaxPlayers):
		return fmt.Errorf("--players must be from %d to %d, not %d", roles.MinPlayers, roles.MaxPlayers, *o.Players)
	case o.Speed != "" && !slices.Contains(kit.Speeds(), kit.Speed(o.Speed)):
		return fmt.Errorf("there is no speed %q: choose slow, normal, fast or instant", o.Speed)
	default:
		return nil
	}
}

func (o Options) game() record.Kind {
	if o.Game == "" && (o.Players != nil || o.Seed != nil || o.Speed != "") {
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
