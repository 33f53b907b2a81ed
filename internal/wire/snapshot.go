// Package wire is the JSON of the network protocol, which the server writes and the window and the
// terminal read. docs/network.md describes it.
package wire

import (
	"encoding/json"

	"saloon/game/bang"
	"saloon/game/bang/match"
	"saloon/game/play"
	"saloon/internal/room"
	"saloon/internal/viewjson"
)

// Snapshot is one event of a table's stream: the whole table, as one viewer may know it.
type Snapshot struct {
	Step  play.Step  `json:"step"`
	Phase room.Phase `json:"phase"`
	// You is the viewer's seat, if they have one.
	You   *bang.Seat     `json:"you"`
	Names []string       `json:"names"`
	View  *viewjson.View `json:"view"`

	Code     room.Code      `json:"code"`
	Game     int            `json:"game"`
	Member   room.MemberID  `json:"member"`
	Settings Settings       `json:"settings"`
	Members  []room.Member  `json:"members"`
	Messages []room.Message `json:"messages"`
	Dealing  bool           `json:"dealing,omitempty"`

	// Story and Page come only to a stream that asks for them.
	Story *Story          `json:"story,omitempty"`
	Page  json.RawMessage `json:"page,omitempty"`
}

// SnapshotOf writes a state down. name says what to call whoever plays a seat.
func SnapshotOf(state room.State, name func(match.Occupant) string) Snapshot {
	s := Snapshot{
		Step: state.Step, Phase: state.Phase, Names: []string{}, Code: state.Code, Game: state.Game, Member: state.You,
		Settings: SettingsOf(state.Settings), Members: state.Members, Messages: state.Messages, Dealing: state.Dealing,
	}
	if state.Match == nil {
		for _, member := range state.Members {
			if !member.Watches {
				s.Names = append(s.Names, member.Name)
			}
		}
		return s
	}
	view := &state.Match.View
	if s.View = new(viewjson.Of(view)); view.Seat != bang.NoSeat {
		s.You = new(view.Seat)
	}
	for seat := range view.Seats().Each() {
		s.Names = append(s.Names, name(state.Match.Occupants[seat]))
	}
	return s
}

// State reads a snapshot back. One with a game must have its story.
func (s *Snapshot) State() (room.State, error) {
	state := room.State{
		Code: s.Code, Phase: s.Phase, Step: s.Step, Game: s.Game, You: s.Member,
		Members: s.Members, Messages: s.Messages, Dealing: s.Dealing,
	}
	err := s.Settings.ApplyTo(&state.Settings)
	if err == nil && s.View != nil {
		state.Match, err = s.retell()
	}
	return state, err
}
