package remote

import (
	"context"

	"saloon/internal/room"
	"saloon/internal/wire"
)

func (c *Client) do(ctx context.Context, verb string, request any) error {
	_, err := c.line.post(ctx, verb, request)
	return err
}

// Start deals a game. Only the owner may.
func (c *Client) Start(ctx context.Context) error { return c.do(ctx, "start", nil) }

// Configure changes the table's settings. Only the owner may.
func (c *Client) Configure(ctx context.Context, settings room.Settings) error {
	return c.do(ctx, "settings", wire.SettingsOf(settings))
}

// Remove makes somebody leave. Only the owner may.
func (c *Client) Remove(ctx context.Context, member room.MemberID) error {
	return c.do(ctx, "remove", wire.Remove{Member: member})
}

// Hand gives one member's place to the device of another who has no seat. Only the owner may.
func (c *Client) Hand(ctx context.Context, from, to room.MemberID) error {
	return c.do(ctx, "hand", wire.Hand{From: from, To: to})
}

// Ready says that the person has seen their role.
func (c *Client) Ready(ctx context.Context) error { return c.do(ctx, "ready", nil) }

// Back takes the seat back from a bot that stands in.
func (c *Client) Back(ctx context.Context) error { return c.do(ctx, "back", nil) }

// Leave gives the place up for good.
func (c *Client) Leave(ctx context.Context) error { return c.do(ctx, "leave", nil) }

// SetWatching says whether the person wants no seat from the next deal on.
func (c *Client) SetWatching(ctx context.Context, watches bool) error {
	return c.do(ctx, "watch", wire.Watch{Watch: watches})
}

// Say sends a message to the table.
func (c *Client) Say(ctx context.Context, text string) error {
	return c.do(ctx, "say", wire.Say{Text: text})
}

// Taunt sends a quick message.
func (c *Client) Taunt(ctx context.Context, taunt room.Taunt) error {
	return c.do(ctx, "say", wire.Say{Taunt: taunt})
}
