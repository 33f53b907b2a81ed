package server

import (
	"saloon/internal/room"
	"saloon/internal/wire"
)

// action is something that a member does at a table, with the request's body.
type action func(table *room.Room, token room.Token, body []byte) error

// actions are by the last word of their path.
var actions = map[string]action{
	"start": plain((*room.Room).Start),
	"ready": plain((*room.Room).Ready),
	"back":  plain((*room.Room).Ready),
	"leave": plain((*room.Room).Leave),
	"move": with(func(table *room.Room, token room.Token, move wire.Move) error {
		if move.Step == nil || move.Move == nil {
			return room.ErrUnreadable
		}
		return table.Play(token, *move.Step, *move.Move)
	}),
	"claim": with(func(table *room.Room, token room.Token, claim wire.Claim) error {
		if claim.About == nil {
			return room.ErrUnreadable
		}
		return table.Claim(token, *claim.About, claim.Stance)
	}),
	"say": with(func(table *room.Room, token room.Token, say wire.Say) error {
		if say.Taunt != "" {
			return table.Taunt(token, say.Taunt)
		}
		return table.Say(token, say.Text)
	}),
	"settings": with(func(table *room.Room, token room.Token, settings wire.Settings) error {
		return table.Configure(token, settings.ApplyTo)
	}),
	"watch": with(func(table *room.Room, token room.Token, watch wire.Watch) error {
		return table.SetWatching(token, watch.Watch)
	}),
	"remove": with(func(table *room.Room, token room.Token, remove wire.Remove) error {
		return table.Remove(token, remove.Member)
	}),
	"hand": with(func(table *room.Room, token room.Token, hand wire.Hand) error {
		return table.Hand(token, hand.From, hand.To)
	}),
}

func plain(do func(*room.Room, room.Token) error) action {
	return func(table *room.Room, token room.Token, _ []byte) error { return do(table, token) }
}

func with[Request any](do func(*room.Room, room.Token, Request) error) action {
	return func(table *room.Room, token room.Token, body []byte) error {
		request, err := wire.Parse[Request](body)
		if err != nil {
			return err
		}
		return do(table, token, request)
	}
}
