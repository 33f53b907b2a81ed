package archive

import (
	"time"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/roles"
	"saloon/game/cazador"
	"saloon/game/dragons"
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

// Hunt is a game of El Cazador in brief.
type Hunt struct {
	Size   cazador.Size
	Fair   bool
	Hunter string
	Score  cazador.Score
	Played time.Duration
}

// Duel is a game of Dragon Trainers in brief.
type Duel struct {
	Rival dragons.Rival
	// Format is as [dragons.Format] spells it.
	Format string
	Score  dragons.Score
}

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

func sumHunt(s *Summary, rec record.Record) error {
	session, err := cazador.OpenSession(rec)
	if session == nil {
		return err
	}
	game := session.Game()
	setup := game.Setup()
	s.Game, s.Moves, s.Resigned = rec.Game, int(session.Step()), session.Resigned()
	s.Hunt = Hunt{setup.Size, setup.Fair, setup.Hunter, game.Score(), cazador.Played(session)}
	if game.Over() {
		s.Result = wonIf(game.Outcome().IsWin())
	}
	return err
}

func sumDuel(s *Summary, rec record.Record) error {
	session, err := dragons.OpenSession(rec)
	if session == nil {
		return err
	}
	view := session.Game().View()
	s.Game, s.Moves, s.Resigned = rec.Game, int(session.Step()), session.Resigned()
	s.Duel = Duel{view.Rival, view.Format.String(), view.Score}
	if view.Over {
		if s.Result = Tied; view.Score.Result() != dragons.Tie {
			s.Result = wonIf(view.Score.Result() == dragons.Win)
		}
	}
	return err
}
