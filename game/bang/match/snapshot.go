package match

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/regulars"
	"saloon/game/play"
)

// Version counts a table's changes. Steps repeat after an undo, so they cannot do that.
type Version int

// Occupant is who plays a seat, which everybody may know.
type Occupant struct {
	// Name is what a person chose to be called, if anything.
	Name   string
	Person bool
	// Level is how well a bot plays, and Regular which of the regulars it is, if any.
	Level   ai.Level
	Regular regulars.ID
	// Away says that a bot stands in for this person.
	Away bool
}

// Snapshot is all that one screen may know of a game at one moment. Its slices are shared: read them,
// and do not change them.
type Snapshot struct {
	Version Version
	Step    play.Step
	// View is that of the screen's one seat, or else an onlooker's. Once the game is over or
	// resigned it shows every role.
	View bang.View
	// Mine is the seats that this screen answers for.
	Mine      bang.Seats
	Occupants [bang.MaxSeats]Occupant

	// Moves and Events are all that has happened, from the first [bang.TurnBegan].
	Moves  []bang.Move
	Events []bang.Event
	// Remarks is the table talk, oldest first.
	Remarks []Remark
	// Memory is what anybody could remember of those moves.
	Memory ai.Memory
	// Guesses are the roles that the screen's one person has pinned on the others.
	Guesses bang.Deal

	CanUndo, Resigned bool
	// Practice says that statistics leave the game out, and Scripted that it is a lesson.
	Practice, Scripted bool
	// Rated says that the game counts towards a rating, and so has no coach and no undo.
	Rated bool
	// Sending says that a move is on its way to another computer, and Offline that there is no
	// connection to it for now.
	Sending, Offline bool
}

// Snapshot returns what a screen that answers for those seats may know. It is the one filter: with
// one seat it holds that seat's role, and with none or several it holds no secret at all.
func (m *Match) Snapshot(mine bang.Seats) Snapshot {
	viewer := bang.NoSeat
	if mine.Len() == 1 {
		viewer = mine.First()
	}
	s := Snapshot{
		Version: m.version, Step: m.session.Step(), View: m.view(viewer), Mine: mine, Occupants: Occupants(m.setup),
		Moves: slices.Clip(m.past.moves), Events: slices.Clip(m.past.events), Remarks: slices.Clip(m.past.remarks),
		Memory:  m.past.memory,
		CanUndo: m.canUndo(mine), Resigned: m.session.Resigned(), Practice: m.practice(), Scripted: m.script != nil,
		Rated: m.rated(),
	}
	if viewer != bang.NoSeat && mine == m.people {
		s.Guesses = m.guesses
	}
	return s
}

func (m *Match) view(seat bang.Seat) bang.View {
	view := m.session.Game().View(seat)
	if m.session.Resigned() {
		for seat, chair := range m.setup.Chairs {
			view.Players[seat].Role = chair.Role
		}
	}
	return view
}

// Occupants returns who plays each seat of a set-up.
func Occupants(setup bang.Setup) (occupants [bang.MaxSeats]Occupant) {
	for seat, chair := range setup.Chairs {
		occupants[seat] = Occupant{Name: chair.Name, Person: chair.Driver == bang.Person}
		if !occupants[seat].Person {
			bot := botFor(chair.Driver)
			occupants[seat].Level, occupants[seat].Regular = bot.Level, bot.Regular
		}
	}
	return occupants
}

// Over reports whether the game has ended or been resigned.
func (s *Snapshot) Over() bool { return s.Resigned || s.View.Over() }

// MyMove reports whether the game waits for somebody at this screen.
func (s *Snapshot) MyMove() bool { return !s.Over() && !s.Sending && s.Mine.Has(s.View.Asked) }

// BotsMove reports whether the game waits for a bot.
func (s *Snapshot) BotsMove() bool { return !s.Over() && !s.Occupants[s.View.Asked].Person }

// Level returns how well the first bot plays, or [ai.Normal] at a table with none.
func (s *Snapshot) Level() ai.Level {
	if bot := (s.View.Seats() &^ s.People()).First(); bot != bang.NoSeat {
		return s.Occupants[bot].Level
	}
	return ai.Normal
}

// Shared reports whether several people look at this screen, so that it must give no role away.
func (s *Snapshot) Shared() bool { return s.Mine.Len() > 1 }

// People returns the seats that people play, at this screen or elsewhere.
func (s *Snapshot) People() (people bang.Seats) {
	for seat := range s.View.Seats().Each() {
		if s.Occupants[seat].Person {
			people = people.With(seat)
		}
	}
	return people
}

// Forced returns this screen's move when it is the only legal one. A throw is such a move. In a
// lesson only a throw is, so that the person makes every move.
func (s *Snapshot) Forced() (move bang.Move, ok bool) {
	legal := s.View.Legal()
	if !s.MyMove() || len(legal) != 1 || s.Scripted && legal[0] != bang.Roll() {
		return bang.Move{}, false
	}
	return legal[0], true
}

// Check returns why the rules forbid this screen to make move now, or nil. A lesson may refuse it still.
func (s *Snapshot) Check(move bang.Move) error {
	if s.Over() {
		return play.ErrOver
	}
	return check(&s.View.Table, s.Mine, move)
}
