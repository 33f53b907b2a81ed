package archive

import (
	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
	"saloon/game/internal/chance"
	"saloon/game/record"
)

// Table is a game of BANG! in brief.
type Table struct {
	Players int
	Level   bang.Driver
	// Name, Role and Character are the person's, and are empty if only bots played.
	Name      string
	Role      roles.Role
	Character characters.ID
	Winners   roles.Side
	Dice      Dice
	// Stream is the same for games that throw their dice from the same seed. It does not tell the seed.
	Stream uint32
}

// Seated reports whether a person played.
func (t Table) Seated() bool { return t.Role != roles.Secret }

// sumTable applies the moves itself, since a session would make events for thousands of games.
func sumTable(s *Summary, rec record.Record) error {
	setup, err := bang.ParseSetup(rec.Setup)
	if err != nil {
		return err
	}
	game, err := bang.NewGame(setup)
	if err != nil {
		return err
	}
	person := setup.Person()
	s.Game, s.Table = rec.Game, Table{Players: len(setup.Chairs), Level: setup.Bots(), Stream: uint32(chance.Key(setup.Seed, 0))}
	if person != bang.NoSeat {
		chair := setup.Chairs[person]
		s.Table.Name, s.Table.Role, s.Table.Character = chair.Name, chair.Role, chair.Character
	}
	err = s.Table.Dice.play(game, person, rec.Moves)
	s.Moves, s.Resigned = int(game.Step()), rec.Resigned && err == nil && !game.Over()
	if outcome := game.Table().Outcome; game.Over() {
		s.Result, s.Table.Winners = Watched, outcome.Side
		if person != bang.NoSeat {
			s.Result = wonIf(outcome.Winners.Has(person))
		}
	}
	return err
}

func (r Results) addTable(s *Summary) {
	count(r.ByRole, s.Table.Role, s.Result)
	count(r.ByPlayers, s.Table.Players, s.Result)
	count(r.ByLevel, s.Table.Level, s.Result)
}
