package present

import (
	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/dice"
	"saloon/game/bang/roles"
	"saloon/internal/lang"
)

// Seat is one player's card.
type Seat struct {
	Seat bang.Seat
	// Place is how far clockwise from the viewer the seat is.
	Place int
	// Name is the person's or the regular's, or else the same as Character.
	Name, Character, Ability string
	Portrait                 string
	// Badge is a regular's picture and Manner says how they play. Anybody else has neither.
	Badge, Manner string

	Life, MaxLife int
	// Arrows counts the plain ones, and Chief says that the player holds the Chief's Arrow.
	Arrows int
	Chief  bool
	// Haunted pictures the faces that the Ghost has put on the player.
	Haunted []string

	// Role is [roles.Secret] unless the viewer knows it. Then RoleWords and RolePicture give their Guess.
	Role, Guess            roles.Role
	RoleWords, RolePicture string

	You, Person, Out, Ghost, Turn, Winner, Away bool
	// Dimmed sets the seat back from those that can be picked.
	Dimmed      bool
	Status      Status
	StatusWords string

	// Hits counts the wounds aimed at the seat, and Reach names the roller's shots that could hit it.
	Hits, Reach string
	// Mark says, with three players, that this is the viewer's target or hunter.
	Mark string
	// Says is what the player has just said.
	Says string
	// Move is what a tap on the card plays, or zero.
	Move bang.Move
}

// Status is why a seat stands out.
type Status uint8

// The statuses.
const (
	NoStatus Status = iota
	HasTurn
	// MustChoose is a person who is asked on somebody else's turn.
	MustChoose
	IsOut
	IsGhost
	IsAway
	HasWon
	// CanShoot, CanHeal and CanPick are the seats that a tap picks.
	CanShoot
	CanHeal
	CanPick
	// Cursor is the one of those that Enter picks, Hinted the coach's, and Chosen the one picked in a replay.
	Cursor
	Hinted
	Chosen
)

// String returns the status's id, or "" for none.
func (s Status) String() string {
	return [...]string{"", "turn", "choosing", "out", "ghost", "away", "winner", "shoot", "heal", "pick", "cursor", "hint", "chosen"}[s]
}

func (p Presenter) seats(choice Choice) []Seat {
	view := &p.game.View
	seats, targets := make([]Seat, view.Size()), p.targets(choice)
	bubbles := p.bubbles()
	for seat := range view.Seats().Each() {
		s := p.seat(seat)
		s.Says = bubbles[seat]
		s.Dimmed = targets != 0 && !targets.Has(seat) && !s.Out && seat != view.Asked
		if s.Status = p.status(&s, targets, choice); s.Status != NoStatus {
			s.StatusWords = p.lang.Say(lang.Key("table.status-" + s.Status.String()))
		}
		if targets.Has(seat) && !choice.Past {
			s.Move = p.MoveAt(seat, choice)
		}
		if p.marking(choice) && view.Alive.Has(view.Roller) {
			s.Reach = p.reach(seat)
		}
		seats[seat] = s
	}
	return seats
}

func (p Presenter) seat(seat bang.Seat) Seat {
	view := &p.game.View
	player := view.Players[seat]
	s := Seat{
		Seat: seat, Place: (int(seat-max(view.Seat, 0)) + view.Size()) % view.Size(),
		Name: p.words.Name(seat), Character: p.words.Character(seat), Ability: p.words.Ability(player.Character),
		Portrait: Portrait(player.Character),
		Life:     int(player.Life), MaxLife: int(player.MaxLife), Arrows: int(player.Arrows), Chief: player.Chief,
		Ghost: player.Ghost && seat != view.Sheriff, // whose fall ends the game
		Role:  view.RoleOf(seat), Guess: p.game.Guesses[seat], Mark: p.mark(seat),
		You: seat == view.Seat, Out: !view.Alive.Has(seat), Turn: seat == view.Roller && !p.over(), Winner: view.Outcome.Winners.Has(seat),
	}
	if p.describePlayer(&s); s.Ghost {
		s.Ability = p.lang.Say("table.ghost-ability")
	}
	for _, face := range player.Haunted.Faces() {
		s.Haunted = append(s.Haunted, FacePicture(face))
	}
	s.RoleWords, s.RolePicture = p.words.Role(s.Role), RolePicture(s.Role)
	if s.Role == roles.Secret {
		s.RoleWords, s.RolePicture = p.words.SeatReading(ai.Odds{}, s.Guess), RolePicture(s.Guess)
	}
	if aimed := view.Aimed[seat]; aimed > 0 && !s.Out && !p.over() {
		s.Hits = p.words.Hits(aimed)
	}
	return s
}

// Targets returns the seats that a tap can pick now.
func (p Presenter) Targets() bang.Seats { return p.targets(Choice{}) }

func (p Presenter) targets(choice Choice) bang.Seats {
	if view := &p.game.View; p.shows(choice) && view.Ask != bang.AskPedro && view.Ask != bang.AskMolly { // these two have no choice of seat
		return view.Targets()
	}
	return 0
}

func (p Presenter) status(s *Seat, targets bang.Seats, choice Choice) Status {
	view := &p.game.View
	switch {
	case targets.Has(s.Seat):
		return targetStatus(view.MoveAt(s.Seat), choice)
	case s.Winner:
		return HasWon
	case s.Away && !p.over():
		return IsAway
	case s.Turn:
		return HasTurn
	case s.Ghost:
		return IsGhost
	case s.Out:
		return IsOut
	case s.Seat == view.Asked && p.Asking():
		return MustChoose
	}
	return NoStatus
}

func targetStatus(move bang.Move, choice Choice) Status {
	switch chosen := move.Seat() == choice.Move.Seat(); {
	case chosen && choice.Past:
		return Chosen
	case chosen && choice.Hinted:
		return Hinted
	case chosen:
		return Cursor
	case move.Verb() == bang.VerbShoot:
		return CanShoot
	case move.Verb() == bang.VerbHeal:
		return CanHeal
	}
	return CanPick
}

func (p Presenter) reach(seat bang.Seat) string {
	view := &p.game.View
	switch one, two := view.Reach(dice.One).Has(seat), view.Reach(dice.Two).Has(seat); {
	case one && two:
		return p.lang.Say("table.reach-both")
	case one:
		return p.lang.Say("table.reach-1")
	case two:
		return p.lang.Say("table.reach-2")
	}
	return ""
}

// mark holds only while all three are alive. After that the last one standing wins.
func (p Presenter) mark(seat bang.Seat) string {
	view := &p.game.View
	if !view.ThreeWay() || view.Alive != view.Seats() || p.over() {
		return ""
	}
	viewer, yours := view.Seat, "table.your-"
	if viewer == bang.NoSeat {
		viewer, yours = view.Roller, "table.rollers-"
	}
	switch target, hunter := p.targetAndHunter(viewer); seat {
	case target:
		return p.lang.Say(lang.Key(yours + "target"))
	case hunter:
		return p.lang.Say(lang.Key(yours + "hunter"))
	}
	return ""
}
