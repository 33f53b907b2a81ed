// Package roomtext has the sentences of a table on the network: its messages, its score and its refusals.
package roomtext

import (
	"errors"

	"saloon/internal/lang"
	"saloon/internal/room"
	"saloon/internal/wire"
	"saloon/ui/internal/text/plain"
)

// Message words one line of the chat.
func Message(p lang.Printer, message room.Message) string {
	text := plain.Printable(message.Text)
	if message.Kind == room.Taunted {
		message.Kind, text = room.Said, Taunt(p, room.Taunt(text))
	}
	key := lang.Key("network.message-" + plain.Printable(string(message.Kind)))
	return p.Say(key, lang.Parts{"Name": plain.Printable(message.Name), "Text": text})
}

// Taunt words a quick message.
func Taunt(p lang.Printer, taunt room.Taunt) string { return p.Say(lang.Key("network.taunt-" + taunt)) }

// Score words a member's night so far.
func Score(p lang.Printer, member room.Member) string {
	return p.Count("network.score", member.Wins, lang.Parts{"Name": plain.Printable(member.Name), "Games": p.Number(member.Games)})
}

// Explain says why a table refused, or could not be reached.
func Explain(p lang.Printer, err error) string {
	if errors.Is(err, wire.ErrStory) {
		return p.Say("network.unfollowable")
	}
	refusal, refused := errors.AsType[room.Refusal](err)
	key := lang.Key("network.refused-" + refusal)
	if !refused || !p.Has(key) {
		return p.Say("network.unreachable", lang.Parts{"Cause": plain.Printable(err.Error())})
	}
	return p.Say(key, lang.Parts{"Name": p.Number(room.LongestName), "Message": p.Number(room.LongestMessage)})
}

// Missed says that the table waits for somebody who is not connected, or returns "".
func Missed(p lang.Printer, state *room.State) string {
	member, missed := state.Missed()
	if !missed {
		return ""
	}
	return p.Say("network.awaited", lang.Parts{"Name": plain.Printable(member.Name)})
}
