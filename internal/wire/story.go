package wire

import (
	"errors"
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/game/bang/characters"
	"saloon/game/bang/match"
	"saloon/game/bang/regulars"
	"saloon/game/bang/roles"
	"saloon/game/record"
)

// ErrStory says that a snapshot does not tell a game that the rules allow.
var ErrStory = errors.New("the host sent a game that this Saloon cannot follow")

// Story is what a screen with the rules in it needs to tell the whole game. All of it is public.
type Story struct {
	Moves     []string   `json:"moves"`
	Occupants []Occupant `json:"occupants"`
	Remarks   []Remark   `json:"remarks,omitempty"`
}

// Occupant is a [match.Occupant].
type Occupant struct {
	Name    string      `json:"name,omitempty"`
	Person  bool        `json:"person,omitempty"`
	Level   ai.Level    `json:"level,omitempty"`
	Regular regulars.ID `json:"regular,omitempty"`
	Away    bool        `json:"away,omitempty"`
}

// Line is a [regulars.Line].
type Line struct {
	Speaker bang.Seat     `json:"speaker"`
	About   bang.Seat     `json:"about"`
	Regular regulars.ID   `json:"regular,omitempty"`
	Kind    regulars.Kind `json:"kind"`
	Variant int           `json:"variant"`
}

// Remark is a [match.Remark].
type Remark struct {
	Line
	After int `json:"after"`
}

// StoryOf writes down the game so far.
func StoryOf(snapshot *match.Snapshot) *Story {
	story := &Story{Moves: make([]string, len(snapshot.Moves))}
	for i, move := range snapshot.Moves {
		story.Moves[i] = move.String()
	}
	for _, occupant := range snapshot.Occupants[:snapshot.View.Size()] {
		story.Occupants = append(story.Occupants, Occupant(occupant))
	}
	for _, remark := range snapshot.Remarks {
		story.Remarks = append(story.Remarks, Remark{Line(remark.Line), remark.After})
	}
	return story
}

// retell plays the story's moves again, with a guess for each role that is secret. Those seats have
// been alive all along, so whatever the guess, the same things happen, and the view hides it again.
func (s *Snapshot) retell() (*match.Snapshot, error) {
	if s.Story == nil || len(s.Story.Occupants) != len(s.View.Seats) {
		return nil, ErrStory
	}
	session, err := s.session()
	if err != nil {
		return nil, errors.Join(ErrStory, err)
	}
	seats := session.Game().Table().Seats()
	var mine bang.Seats
	if s.You != nil {
		mine = bang.SeatsOf(*s.You) & seats
	}
	told := match.New(session).Snapshot(mine)
	told.Step, told.CanUndo = s.Step, false
	for seat, occupant := range s.Story.Occupants {
		told.Occupants[seat] = match.Occupant(occupant)
	}
	for _, remark := range s.Story.Remarks {
		if !remark.fits(seats, len(told.Events)) {
			continue
		}
		told.Remarks = append(told.Remarks, match.Remark{Line: regulars.Line(remark.Line), After: remark.After})
		if remark.Regular == "" {
			told.Memory.Hear(remark.claim())
		}
	}
	return &told, nil
}

func (r Remark) fits(seats bang.Seats, events int) bool {
	return seats.Has(r.Speaker) && (seats.Has(r.About) || r.About == bang.NoSeat) && 0 <= r.After && r.After <= events &&
		slices.Contains(regulars.Kinds(), r.Kind) && 0 <= r.Variant && r.Variant < r.Kind.Variants()
}

func (r Remark) claim() ai.Claim {
	if r.Kind == regulars.Accuse {
		return ai.Claim{Speaker: r.Speaker, About: r.About, Stance: ai.Accuses}
	}
	return ai.Claim{Speaker: r.Speaker, About: r.About, Stance: ai.Vouches}
}

func (s *Snapshot) session() (*bang.Session, error) {
	setup, err := s.setup()
	if err != nil {
		return nil, err
	}
	start, err := bang.NewSession(setup)
	if err != nil {
		return nil, err
	}
	rec := start.Record()
	for _, move := range s.Story.Moves {
		rec.Apply(record.Move{Text: move})
	}
	return bang.OpenSession(rec)
}

func (s *Snapshot) setup() (setup bang.Setup, err error) {
	if len(s.View.Seats) < roles.MinPlayers || len(s.View.Seats) > roles.MaxPlayers {
		return setup, ErrStory
	}
	setup = bang.Setup{Turn: bang.NoSeat, Chairs: make([]bang.Chair, len(s.View.Seats))}
	if s.View.Expansion != nil {
		if setup.Rules, err = rulesOf(s.View.Modules); err != nil {
			return setup, err
		}
	}
	unseen := roles.Deck(len(setup.Chairs))
	for i, seat := range s.View.Seats {
		chair := &setup.Chairs[i]
		if chair.Character, err = characters.Parse(seat.Character); err == nil && seat.Role != nil {
			chair.Role, err = roles.Parse(*seat.Role)
			unseen[chair.Role]--
		}
		if err != nil {
			return setup, err
		}
	}
	for i := range setup.Chairs {
		for _, role := range roles.All() {
			if setup.Chairs[i].Role == roles.Secret && unseen[role] > 0 {
				setup.Chairs[i].Role = role
				unseen[role]--
			}
		}
	}
	return setup, nil
}
