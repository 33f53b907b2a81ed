package room

import "slices"

// keptMessages is how much of the chat a latecomer can read.
const keptMessages = 30

// Say sends what a member typed to everybody.
func (r *Room) Say(token Token, typed string) error {
	return r.as(token, func(me *member) error {
		text, err := tidy(typed, LongestMessage, ErrLongMessage, ErrNoMessage)
		if err == nil {
			r.announce(Said, me, text)
		}
		return err
	})
}

// Taunt sends a quick message to everybody.
func (r *Room) Taunt(token Token, taunt Taunt) error {
	return r.as(token, func(me *member) error {
		if !slices.Contains(Taunts(), taunt) {
			return ErrNoMessage
		}
		r.announce(Taunted, me, string(taunt))
		return nil
	})
}

func (r *Room) announce(kind MessageKind, about *member, text string) {
	message := Message{Number: 1, Kind: kind, From: about.ID, Name: about.Name, Text: text, Game: r.Game}
	if last := len(r.Messages) - 1; last >= 0 {
		message.Number = r.Messages[last].Number + 1
	}
	if r.match != nil {
		message.After = len(r.match.Snapshot(0).Events)
	}
	r.Messages, r.unsaved = append(r.Messages[max(0, len(r.Messages)+1-keptMessages):], message), true
}
