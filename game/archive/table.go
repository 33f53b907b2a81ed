package archive

import (
	"strconv"

	"saloon/game/bang"
	"saloon/game/bang/characters"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/game/internal/chance"
	"saloon/game/record"
)

// Table is a game of BANG! in brief.
type Table struct {
	Players int
	// Level is that of the bots, and empty if there were none.
	Level bang.Driver
	Rules bang.Rules
	// Name, Role and Character are the person's. They are empty if only bots played, or if several
	// people shared one screen.
	Name      string
	Role      roles.Role
	Character characters.ID
	Winners   roles.Side
	Seats     [bang.MaxSeats]Seat
	// Network says that the people sat at different screens. Such a game has no seed.
	Network bool
	Dice    Dice
	// Stream is the same for games that throw their dice from the same seed. It does not tell the seed.
	Stream uint32
}

// Seat is one player of a [Table].
type Seat struct {
	Person    bool
	Name      string
	Regular   regulars.ID
	Character characters.ID
	// Role is secret, and Won false, until the game is finished.
	Role roles.Role
	Won  bool
}

// Seated reports whether a person played.
func (t Table) Seated() bool { return t.Role != roles.Secret || t.People() > 0 }

// People counts the seats that people played.
func (t Table) People() (people int) {
	for _, seat := range t.Seats {
		if seat.Person {
			people++
		}
	}
	return people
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
	s.Game, s.Table = rec.Game, newTable(setup)
	own := s.Table.seatOwner(setup, rec.Notes.Get(record.NoteSeat))
	err = s.Table.Dice.play(game, &s.Table.Seats, rec.Moves)
	s.Moves, s.Resigned = int(game.Step()), rec.Resigned && err == nil && !game.Over()
	if !game.Over() && !s.Resigned {
		return err
	}
	outcome := game.Table().Outcome
	s.Table.Winners = outcome.Side
	for i, chair := range setup.Chairs {
		s.Table.Seats[i].Role, s.Table.Seats[i].Won = chair.Role, outcome.Winners.Has(bang.Seat(i))
	}
	switch {
	case own != bang.NoSeat:
		s.Result = wonIf(outcome.Winners.Has(own))
	case s.Table.Seated():
		s.Result = Shared
	case game.Over():
		s.Result = Watched
	}
	return err
}

func newTable(setup bang.Setup) Table {
	t := Table{Players: len(setup.Chairs), Level: setup.Bots(), Rules: setup.Rules, Stream: uint32(chance.Key(setup.Seed, 0))}
	if bot, ok := regulars.PlayerOf(t.Level); ok {
		t.Level = bang.Driver(bot.Level)
	}
	for i, chair := range setup.Chairs {
		bot, _ := regulars.PlayerOf(chair.Driver) // a person is no regular
		t.Seats[i] = Seat{Person: chair.Driver == bang.Person, Name: chair.Name, Regular: bot.Regular, Character: chair.Character}
	}
	return t
}

// seatOwner makes the table that of whoever keeps the record, and returns their seat: the one that
// the note names, or else the only person's.
func (t *Table) seatOwner(setup bang.Setup, note string) bang.Seat {
	own := setup.Person()
	if noted, err := strconv.Atoi(note); err == nil && noted >= 0 && noted < t.Players {
		own, t.Network = bang.Seat(noted), true
	} else if t.People() != 1 {
		return bang.NoSeat
	}
	chair := setup.Chairs[own]
	t.Name, t.Role, t.Character = chair.Name, chair.Role, chair.Character
	return own
}

func (r Results) addTable(s *Summary) {
	count(r.ByRole, s.Table.Role, s.Result)
	count(r.ByPlayers, s.Table.Players, s.Result)
	if s.Table.Level != "" {
		count(r.ByLevel, s.Table.Level, s.Result)
	}
}
