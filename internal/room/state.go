// Package room is one table on the network, from its lobby through any number of games: who is
// there, who owns it, what they say, and the night's score. It runs a [match.Match] at a pace that
// can be followed, and has a bot stand in for whoever walks off. It knows no socket.
package room

import (
	"slices"

	"saloon/game/bang"
	"saloon/game/bang/match"
	"saloon/game/play"
)

// Phase is how far a table has got.
type Phase string

// The phases.
const (
	Lobby   Phase = "lobby"
	Playing Phase = "playing"
	Over    Phase = "over"
)

// MemberID names a member in public. It is no secret, and proves nothing. An onlooker's is 0.
type MemberID int

// Member is somebody who has joined, as everybody sees them.
type Member struct {
	ID   MemberID `json:"id"`
	Name string   `json:"name"`
	// Seat is [bang.NoSeat] for one who is not in this game.
	Seat  bang.Seat `json:"seat"`
	Owner bool      `json:"owner,omitempty"`
	// Watches says that they want no seat, as a TV does.
	Watches bool `json:"watches,omitempty"`
	// Here says that they are connected, and Away that a bot stands in for them.
	Here bool `json:"here,omitempty"`
	Away bool `json:"away,omitempty"`
	// Left says that they have given their place up, and are listed until their seat is played out.
	Left bool `json:"left,omitempty"`
	// Ready says that they have seen their role in this game.
	Ready bool `json:"ready,omitempty"`
	// Wins of Games is their score at this table.
	Wins  int `json:"wins,omitempty"`
	Games int `json:"games,omitempty"`
}

// State is all that one viewer may know of a table.
type State struct {
	Code  Code
	Phase Phase
	// Step rises with every move and deal, and never goes back.
	Step play.Step
	// Game counts the deals.
	Game     int
	Settings Settings
	You      MemberID
	Members  []Member
	// Messages are the latest, oldest first.
	Messages []Message
	// Dealing says that the bots wait for people to read their roles.
	Dealing bool
	// Match is nil in the lobby. Its step is the table's.
	Match *match.Snapshot
}

// Me returns the viewer, or false for an onlooker.
func (s *State) Me() (Member, bool) {
	i := slices.IndexFunc(s.Members, func(m Member) bool { return m.ID == s.You })
	if i < 0 {
		return Member{Seat: bang.NoSeat}, false
	}
	return s.Members[i], true
}

// Missed returns the member whose move it is, if they are not connected and no bot stands in.
func (s *State) Missed() (Member, bool) {
	if s.Phase == Playing {
		for _, m := range s.Members {
			if m.Seat == s.Match.View.Asked && !m.Here && !m.Away {
				return m, true
			}
		}
	}
	return Member{}, false
}
