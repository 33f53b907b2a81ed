package web

import (
	"slices"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"saloon/game/bang"
	"saloon/game/bang/ai"
	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/ui/internal/text/roomtext"
)

// party is what lasts from game to game: the people at a table, their talk and their rules.
type party struct {
	Code  room.Code `json:"code"`
	Title string    `json:"title"`
	// Status tells a newcomer how things stand, Waiting who is to deal, and Bots how many seats are empty.
	Status  string `json:"status"`
	Waiting string `json:"waiting"`
	Bots    string `json:"bots"`
	// Game counts the deals.
	Game int `json:"game"`

	// These are about the viewer. An onlooker is no Member.
	Member  bool `json:"member"`
	Owner   bool `json:"owner"`
	Watches bool `json:"watches"`
	Playing bool `json:"playing"`
	Ready   bool `json:"ready"`
	Away    bool `json:"away"`

	People   []person  `json:"people"`
	Setup    setup     `json:"setup"`
	Messages []message `json:"messages"`
	// Speech is the latest thing that a person has said.
	Speech *speech `json:"speech"`
}

type person struct {
	ID    room.MemberID `json:"id"`
	Name  string        `json:"name"`
	Notes string        `json:"notes"`
	Score string        `json:"score"`
	You   bool          `json:"you"`
	// Initial is the letter on their badge, and Absent says that they are not at their screen.
	Initial string `json:"initial"`
	Absent  bool   `json:"absent"`
	// Removable says that the viewer can take them off the table.
	Removable bool `json:"removable"`
	// Seated says that they are in the game on the table, and Newcomer that they wait for the next.
	Seated   bool `json:"seated"`
	Newcomer bool `json:"newcomer"`
}

// setup is the body of a request to change the settings.
type setup struct {
	Players  int      `json:"players"`
	Level    ai.Level `json:"level"`
	Modules  []string `json:"modules"`
	Patience int      `json:"patience"`
}

type message struct {
	Number int    `json:"number"`
	Words  string `json:"words"`
	// Notice says that the table speaks, and not a person.
	Notice bool `json:"notice"`
}

func partyOf(p lang.Printer, state *room.State) party {
	me, member := state.Me()
	c := party{
		Code: state.Code, Title: p.Say("page-parts.table", lang.Parts{"Code": string(state.Code)}), Game: state.Game,
		Member: member, Owner: me.Owner, Watches: me.Watches, Playing: state.Phase == room.Playing && me.Seat != bang.NoSeat, Ready: me.Ready, Away: me.Away,
		People: each(state.Members, func(m room.Member) person { return personOf(p, state, m) }),
		Setup:  setupOf(state.Settings), Speech: latestSpeech(p, state),
		Messages: each(state.Messages, func(m room.Message) message {
			return message{m.Number, roomtext.Message(p, m), !spoken(m)}
		}),
	}
	c.Status = p.Say("page-parts.here", lang.Parts{"Names": p.And(each(c.People, func(p person) string { return p.Name }))})
	empty := state.Settings.Players
	for _, m := range state.Members {
		if m.Owner {
			c.Waiting = p.Say("page-parts.waiting", lang.Parts{"Name": m.Name})
		}
		if !m.Watches {
			empty--
		}
	}
	if state.Phase == room.Playing {
		c.Status = p.Say("page-parts.under-way")
	} else if empty > 0 {
		c.Bots = p.Count("page-parts.bots", empty)
	}
	return c
}

func personOf(p lang.Printer, state *room.State, m room.Member) person {
	shown := person{ID: m.ID, Name: m.Name, You: m.ID == state.You, Seated: m.Seat != bang.NoSeat}
	shown.Newcomer = state.Phase != room.Lobby && !shown.Seated && !m.Watches
	initial, _, _, _ := uniseg.FirstGraphemeClusterInString(m.Name, -1)
	me, _ := state.Me()
	shown.Initial, shown.Absent, shown.Removable = strings.ToUpper(initial), m.Away || !m.Here, me.Owner && !shown.You && !m.Left
	var notes []string
	note := func(holds bool, key lang.Key) {
		if holds {
			notes = append(notes, p.Say(key))
		}
	}
	note(shown.You, "page-parts.is-you")
	note(m.Owner, "page-parts.is-owner")
	note(m.Watches, "page-parts.is-watching")
	note(shown.Newcomer, "page-parts.is-waiting")
	note(m.Left, "page-parts.has-left")
	note(m.Away && !m.Left, "page-parts.is-away")
	note(!m.Here && !m.Left, "page-parts.is-gone")
	shown.Notes = strings.Join(notes, " ")
	if m.Games > 0 {
		shown.Score = p.Count("page-parts.score", m.Wins, lang.Parts{"Games": p.Number(m.Games)})
	}
	return shown
}

func setupOf(settings room.Settings) setup {
	on := slices.DeleteFunc(bang.Modules(), func(module bang.Module) bool { return !settings.Modules.Has(module) })
	return setup{settings.Players, settings.Level, each(on, bang.Module.String), int(settings.Patience / time.Second)}
}

func spoken(m room.Message) bool { return m.Kind == room.Said || m.Kind == room.Taunted }

func latestSpeech(p lang.Printer, state *room.State) *speech {
	for _, m := range slices.Backward(state.Messages) {
		speaker := slices.IndexFunc(state.Members, func(member room.Member) bool { return member.ID == m.From })
		if !spoken(m) || speaker < 0 {
			continue
		}
		if m.Kind == room.Taunted {
			m.Text = roomtext.Taunt(p, room.Taunt(m.Text))
		}
		return &speech{Number: m.Number, Seat: state.Members[speaker].Seat, Words: m.Text}
	}
	return nil
}
